//! Vectors and rotations in real numbers, straight from their textbook definitions.
//!
//! Angles are in turns, and quaternions in x, y, z, w order.

use crate::exact;
use crate::real::Real;

/// A vector or quaternion.
pub type Vector = Vec<Real>;

/// Raw integers as they stand.
pub fn reals(raw: &[i128]) -> Vector {
    raw.iter().map(|&c| Real::int(c)).collect()
}

/// The direction or rotation that raw components stand for, with a length of exactly 1.
pub fn unit(raw: &[i128]) -> Vector {
    normalized(&reals(raw))
}

/// The dot product.
pub fn dot(a: &[Real], b: &[Real]) -> Real {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The length.
pub fn length(vector: &[Real]) -> Real {
    dot(vector, vector).sqrt()
}

/// A vector other than zero, scaled to length 1.
pub fn normalized(vector: &[Real]) -> Vector {
    let length = length(vector);
    vector.iter().map(|c| c / &length).collect()
}

/// Each component times `factor`.
pub fn times(vector: &[Real], factor: &Real) -> Vector {
    vector.iter().map(|c| c * factor).collect()
}

/// `a + b * factor`.
pub fn plus_times(a: &[Real], b: &[Real], factor: &Real) -> Vector {
    a.iter().zip(b).map(|(a, b)| a + b * factor).collect()
}

fn cross(a: &[Real], b: &[Real]) -> Vector {
    [(1, 2), (2, 0), (0, 1)]
        .map(|(i, j)| &a[i] * &b[j] - &a[j] * &b[i])
        .to_vec()
}

/// The angle between two vectors other than zero, in any number of dimensions.
pub fn angle_between(a: &[i128], b: &[i128]) -> Real {
    let along = Real::int(exact::dot(a, b));
    let across = Real::int(exact::dot(a, a)) * Real::int(exact::dot(b, b)) - &along * &along;
    Real::atan2(&across.sqrt(), &along)
}

/// The point `angle` along the great circle from `a` through `b`; `a` if they are parallel.
pub fn along_arc(a: &[i128], b: &[i128], angle: &Real) -> Vector {
    let (a_a, a_b) = (exact::dot(a, a), exact::dot(a, b));
    let across: Vec<i128> = a.iter().zip(b).map(|(a, b)| b * a_a - a * a_b).collect();
    if exact::is_zero(&across) {
        return unit(a);
    }
    let (sin, cos) = angle.sin_cos();
    plus_times(&times(&unit(a), &cos), &unit(&across), &sin)
}

/// The rotation that applies `b`, then `a`.
pub fn product(a: &[Real], b: &[Real]) -> Vector {
    let vector = plus_times(&plus_times(&cross(a, b), &a[..3], &b[3]), &b[..3], &a[3]);
    [vector, vec![&a[3] * &b[3] - dot(&a[..3], &b[..3])]].concat()
}

/// A vector turned by a rotation of length 1.
pub fn rotate(q: &[Real], v: &[Real]) -> Vector {
    let twice = times(&cross(q, v), &Real::int(2));
    plus_times(
        &plus_times(v, &twice, &q[3]),
        &cross(q, &twice),
        &Real::int(1),
    )
}

/// The rotation by a raw angle about a raw axis.
pub fn angle_axis(angle: i128, axis: &[i128]) -> Vector {
    let (sin, cos) = Real::from_raw(angle, 33).sin_cos();
    [times(&unit(axis), &sin), vec![cos]].concat()
}

/// The rotation about Z, then X, then Y, by raw angles given in x, y, z order.
pub fn euler(angles: &[i128]) -> Vector {
    let about = |axis: usize| angle_axis(angles[axis], &[0, 1, 2].map(|i| i128::from(i == axis)));
    product(&product(&about(1), &about(0)), &about(2))
}

/// The shortest rotation from one direction to another. `None` for opposites.
pub fn from_to(from: &[i128], to: &[i128]) -> Option<Vector> {
    let axis = exact::cross(from, to);
    if exact::is_zero(&axis) {
        return (exact::dot(from, to) > 0).then(|| reals(&[0, 0, 0, 1]));
    }
    let (sin, cos) = angle_between(from, to).scaled(-1).sin_cos();
    Some([times(&unit(&axis), &sin), vec![cos]].concat())
}

/// The rotation that takes +Z to `forward` and +Y toward `up`. `None` if those are parallel.
pub fn look_rotation(forward: &[i128], up: &[i128]) -> Option<Vector> {
    let right = exact::cross(up, forward);
    if exact::is_zero(&right) {
        return None;
    }
    // Aim +Z first, then roll about it until +X points right.
    let aim = from_to(&[0, 0, 1], forward).unwrap_or_else(|| reals(&[0, 1, 0, 0]));
    let [x, y] =
        [[1, 0, 0], [0, 1, 0]].map(|axis| dot(&rotate(&aim, &reals(&axis)), &unit(&right)));
    let (sin, cos) = Real::atan2(&y, &x).scaled(-1).sin_cos();
    Some(product(&aim, &[Real::int(0), Real::int(0), sin, cos]))
}
