//! Exact integer arithmetic: rounding of quotients and square roots, and vector products.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

/// 1.0 as a raw `Fixed`.
pub const FIXED_ONE: i128 = 1 << 16;
/// 1.0 as a raw `Unit`.
pub const UNIT_ONE: i128 = 1 << 30;
/// A whole turn as a raw `Angle`.
pub const TURN: i128 = 1 << 32;
/// The least raw `Fixed` or `Unit`.
pub const MIN: i128 = i32::MIN as i128;
/// The greatest raw `Fixed` or `Unit`.
pub const MAX: i128 = i32::MAX as i128;

/// The nearest value that fits in 32 signed bits.
pub fn saturate(value: i128) -> i128 {
    value.clamp(MIN, MAX)
}

/// An angle reduced to [0, 1) turns.
pub fn wrap(angle: i128) -> i128 {
    angle.rem_euclid(TURN)
}

/// An angle reduced to [-1/2, 1/2) turns.
pub fn wrap_signed(angle: i128) -> i128 {
    wrap(angle + TURN / 2) - TURN / 2
}

/// Chooses between `floor` and the next integer, given how the value compares with their midpoint.
fn nearest_even(floor: i128, against_midpoint: Ordering) -> i128 {
    match against_midpoint {
        Ordering::Less => floor,
        Ordering::Equal => floor + floor.rem_euclid(2),
        Ordering::Greater => floor + 1,
    }
}

/// The integer nearest to a quotient, ties to even.
pub fn round_quotient(numerator: i128, denominator: i128) -> i128 {
    let (numerator, denominator) = (numerator * denominator.signum(), denominator.abs());
    let remainder = numerator.rem_euclid(denominator);
    nearest_even(
        numerator.div_euclid(denominator),
        (2 * remainder).cmp(&denominator),
    )
}

/// A quotient, rounded and saturated. Division by zero saturates by the numerator's sign.
pub fn quotient(numerator: i128, denominator: i128) -> i128 {
    saturate(match denominator {
        0 => numerator.signum() * TURN,
        _ => round_quotient(numerator, denominator),
    })
}

/// The integer nearest to the square root of a whole number.
pub fn round_sqrt(square: i128) -> i128 {
    let floor = square.isqrt();
    nearest_even(floor, (4 * square).cmp(&(2 * floor + 1).pow(2)))
}

/// The vector scaled to `length`, each component correctly rounded. `None` for the zero vector.
pub fn with_length(vector: &[i128], length: i128) -> Option<Vec<i128>> {
    let squared_length: BigInt = vector.iter().map(|&c| BigInt::from(c).pow(2)).sum();
    let component = |&c: &i128| {
        let square = (BigInt::from(c) * length).pow(2);
        let floor = (&square / &squared_length)
            .to_i128()
            .expect("at most length²")
            .isqrt();
        let midpoint = &squared_length * (2 * floor + 1).pow(2);
        c.signum() * length.signum() * nearest_even(floor, (square * 4u32).cmp(&midpoint))
    };
    (!is_zero(vector)).then(|| vector.iter().map(component).collect())
}

/// The correctly rounded direction of a vector. `None` for the zero vector.
pub fn normalize(vector: &[i128]) -> Option<Vec<i128>> {
    with_length(vector, UNIT_ONE)
}

/// Whether every component is zero.
pub fn is_zero(vector: &[i128]) -> bool {
    vector.iter().all(|&c| c == 0)
}

/// Whether a direction or rotation has a squared length within 2^-28 of 1.
pub fn is_valid(vector: &[i128]) -> bool {
    (dot(vector, vector) - UNIT_ONE * UNIT_ONE).abs() <= 1 << 32
}

/// The dot product.
pub fn dot(a: &[i128], b: &[i128]) -> i128 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// `a - b`.
pub fn difference(a: &[i128], b: &[i128]) -> Vec<i128> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

/// `-vector`, without saturation.
pub fn negated(vector: &[i128]) -> Vec<i128> {
    vector.iter().map(|c| -c).collect()
}

/// The cross product: one component for 2D vectors, three for 3D.
pub fn cross(a: &[i128], b: &[i128]) -> Vec<i128> {
    let minor = |i: usize, j: usize| a[i] * b[j] - a[j] * b[i];
    match a.len() {
        2 => vec![minor(0, 1)],
        _ => vec![minor(1, 2), minor(2, 0), minor(0, 1)],
    }
}

/// The Hamilton product of two quaternions in x, y, z, w order.
pub fn hamilton(a: &[i128], b: &[i128]) -> Vec<i128> {
    let across = cross(&a[..3], &b[..3]);
    let vector = (0..3).map(|i| a[3] * b[i] + b[3] * a[i] + across[i]);
    vector
        .chain([a[3] * b[3] - dot(&a[..3], &b[..3])])
        .collect()
}

/// `q v q*`: the vector rotated, and scaled by the quaternion's squared length.
pub fn sandwich(q: &[i128], v: &[i128]) -> Vec<i128> {
    hamilton(&hamilton(q, &[v[0], v[1], v[2], 0]), &conjugate(q))[..3].to_vec()
}

/// Each component times `factor / divisor`, rounded but not saturated.
pub fn scaled(vector: &[i128], factor: i128, divisor: i128) -> Vec<i128> {
    vector
        .iter()
        .map(|c| round_quotient(c * factor, divisor))
        .collect()
}

/// Each component saturated.
pub fn saturated(vector: &[i128]) -> Vec<i128> {
    vector.iter().map(|&c| saturate(c)).collect()
}

/// The correctly rounded length, not saturated.
pub fn length(vector: &[i128]) -> i128 {
    round_sqrt(dot(vector, vector))
}

/// The vector, or for zero the default direction: +X in 2D, +Z in 3D, the identity in 4D.
pub fn or_default_direction(vector: &[i128]) -> Vec<i128> {
    let mut vector = vector.to_vec();
    if is_zero(&vector) {
        let axis = if vector.len() == 2 {
            0
        } else {
            vector.len() - 1
        };
        vector[axis] = UNIT_ONE;
    }
    vector
}

/// The correctly rounded direction of a vector, or the default one for zero.
pub fn direction(vector: &[i128]) -> Vec<i128> {
    normalize(&or_default_direction(vector)).expect("it is not zero")
}

/// The vector if it is valid, else its direction.
pub fn kept_valid(vector: Vec<i128>) -> Vec<i128> {
    if is_valid(&vector) {
        vector
    } else {
        direction(&vector)
    }
}

/// `b` or `-b`, whichever makes no obtuse angle with `a`.
pub fn on_side_of(a: &[i128], b: &[i128]) -> Vec<i128> {
    if dot(a, b) < 0 {
        negated(b)
    } else {
        b.to_vec()
    }
}

/// The vector at right angles that the spec names, not normalized.
pub fn perpendicular(vector: &[i128]) -> Vec<i128> {
    match *vector {
        [x, y, z] if z.abs() > x.abs() => vec![0, z, -y],
        [x, y, _] => vec![-y, x, 0],
        _ => vec![-vector[1], vector[0]],
    }
}

/// (-x, -y, -z, w).
pub fn conjugate(q: &[i128]) -> Vec<i128> {
    vec![-q[0], -q[1], -q[2], q[3]]
}
