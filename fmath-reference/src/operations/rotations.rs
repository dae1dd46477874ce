//! `FQuat`.

use super::vectors::slices;
use super::{Arguments, angles, directions};
use crate::exact::{
    FIXED_ONE, TURN, UNIT_ONE, conjugate, cross, direction, dot, hamilton, is_valid, kept_valid,
    length, negated, normalize, on_side_of, round_quotient, round_sqrt, sandwich, saturate,
    saturated, scaled, wrap,
};
use crate::{Answer, elementary};

const X: [i128; 3] = [UNIT_ONE, 0, 0];
const Y: [i128; 3] = [0, UNIT_ONE, 0];
const Z: [i128; 3] = [0, 0, UNIT_ONE];
const IDENTITY: [i128; 4] = [0, 0, 0, UNIT_ONE];

pub fn answer(method: &str, arguments: &Arguments) -> Option<Answer> {
    let [a, b, c] = slices(arguments);
    Some(match method {
        "neg" => saturated(&negated(a)).into(),
        "is_valid" => is_valid(a).into(),
        "normalize" => normalize(a).into(),
        "conjugate" => saturated(&conjugate(a)).into(),
        "inverse" => conjugate(&kept_valid(a.to_vec())).into(),
        "dot" => directions::clamped(dot(a, b)).into(),
        "is_same_rotation" => (a == b || a == negated(b)).into(),
        "nlerp" => {
            let t = c[0].clamp(0, FIXED_ONE);
            direction(&blend(a, FIXED_ONE - t, &on_side_of(a, b), t)).into()
        }

        "mul" => mul(a, b).into(),
        "rotate" => saturated(&rotate(a, b)).into(),
        "rotate_unit" => kept_valid(rotate(a, b)).into(),

        "angle_axis" => angle_axis(a[0], b).into(),
        "euler" => mul(
            &mul(&angle_axis(b[0], &Y), &angle_axis(a[0], &X)),
            &angle_axis(c[0], &Z),
        )
        .into(),
        "from_to" => from_to(a, b).into(),
        "look_rotation" => look_rotation(a, b).unwrap_or_else(|| from_to(&Z, a)).into(),
        "to_angle_axis" => {
            let q = on_side_of(&IDENTITY, a);
            [vec![angle_of(&q)], axis_of(&q)].concat().into()
        }
        "to_euler" => to_euler(a).map(wrap).to_vec().into(),

        "angle" => angle(a, b).into(),
        "within_angle" => (angle(a, b) <= c[0]).into(),
        "rotate_towards" if angle(a, b) <= c[0] => b.to_vec().into(),
        "rotate_towards" => follow(a, b, c[0]).into(),
        "slerp_unclamped" if !(0..=FIXED_ONE).contains(&c[0]) => {
            follow(a, b, angles::scale(angle(a, b), c[0])).into()
        }
        "slerp" | "slerp_unclamped" => slerp(a, b, c[0]).into(),
        _ => return None,
    })
}

fn blend(a: &[i128], a_weight: i128, b: &[i128], b_weight: i128) -> Vec<i128> {
    a.iter()
        .zip(b)
        .map(|(a, b)| a * a_weight + b * b_weight)
        .collect()
}

pub fn mul(a: &[i128], b: &[i128]) -> Vec<i128> {
    kept_valid(scaled(&hamilton(a, b), 1, UNIT_ONE))
}

/// The rotated vector, not saturated. The matrix's columns are the images of the axes.
pub fn rotate(q: &[i128], vector: &[i128]) -> Vec<i128> {
    let columns = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
        .map(|axis| saturated(&scaled(&sandwich(q, &axis), 1, UNIT_ONE)));
    let row = |i: usize| columns.each_ref().map(|column| column[i]);
    (0..3)
        .map(|i| round_quotient(dot(&row(i), vector), UNIT_ONE))
        .collect()
}

pub fn angle_axis(angle: i128, axis: &[i128]) -> Vec<i128> {
    let [sin, cos] = angles::half_sin_cos(angle);
    kept_valid([scaled(axis, sin, UNIT_ONE), vec![cos]].concat())
}

fn from_to(from: &[i128], to: &[i128]) -> Vec<i128> {
    angle_axis(directions::angle(from, to), &directions::axis(from, to))
}

fn look_rotation(f: &[i128], up: &[i128]) -> Option<Vec<i128>> {
    let r = normalize(&cross(up, f))?;
    let u = direction(&cross(f, &r));
    let (x, y, z, one) = (0, 1, 2, UNIT_ONE);
    let rows = [
        [
            one + r[x] - u[y] - f[z],
            r[y] + u[x],
            f[x] + r[z],
            u[z] - f[y],
        ],
        [
            r[y] + u[x],
            one - r[x] + u[y] - f[z],
            u[z] + f[y],
            f[x] - r[z],
        ],
        [
            f[x] + r[z],
            u[z] + f[y],
            one - r[x] - u[y] + f[z],
            r[y] - u[x],
        ],
        [
            u[z] - f[y],
            f[x] - r[z],
            r[y] - u[x],
            one + r[x] + u[y] + f[z],
        ],
    ];
    let (_, largest) = (0..4).map(|i| (rows[i][i], i)).max()?;
    normalize(&rows[largest])
}

fn angle_of(q: &[i128]) -> i128 {
    2 * angles::atan2(saturate(length(&q[..3])), saturate(q[3]))
}

pub fn axis_of(q: &[i128]) -> Vec<i128> {
    normalize(&q[..3]).unwrap_or(X.to_vec())
}

fn to_euler(q: &[i128]) -> [i128; 3] {
    let (x, y, z, w) = (q[0], q[1], q[2], q[3]);
    let (minus, plus) = ([w + x, y - z].map(saturate), [w - x, y + z].map(saturate));
    let [m, p] = [minus, plus].map(|[x, y]| angles::atan2(y, x));
    let pitch = 2 * angles::atan2(saturate(length(&minus)), saturate(length(&plus))) - TURN / 4;
    match (length(&plus), length(&minus)) {
        (..=1, _) => [pitch, 2 * m, 0],
        (_, ..=1) => [pitch, 2 * p, 0],
        _ => [pitch, p + m, p - m],
    }
}

/// The exact rotation that leads the short way from one to the other.
pub fn relative(from: &[i128], to: &[i128]) -> Vec<i128> {
    on_side_of(
        &IDENTITY,
        &hamilton(
            &conjugate(&kept_valid(from.to_vec())),
            &kept_valid(to.to_vec()),
        ),
    )
}

pub fn angle(a: &[i128], b: &[i128]) -> i128 {
    angle_of(&scaled(&relative(a, b), 1, UNIT_ONE))
}

pub fn follow(from: &[i128], to: &[i128], step: i128) -> Vec<i128> {
    mul(
        &kept_valid(from.to_vec()),
        &angle_axis(step, &axis_of(&relative(from, to))),
    )
}

fn slerp(from: &[i128], to: &[i128], t: i128) -> Vec<i128> {
    if t <= 0 || t >= FIXED_ONE {
        return if t <= 0 { from } else { to }.to_vec();
    }
    let to = on_side_of(from, to);
    let d = directions::clamped(dot(from, &to));
    let [sin, cos] = angles::sin_cos(angles::scale(elementary::acos(d).round(), t));
    let w = match d >= UNIT_ONE - (UNIT_ONE >> 20) {
        true => t * UNIT_ONE / FIXED_ONE,
        false => round_quotient(sin * UNIT_ONE, round_sqrt(UNIT_ONE * UNIT_ONE - d * d)),
    };
    let from_weight = cos - round_quotient(d * w, UNIT_ONE);
    kept_valid(scaled(&blend(from, from_weight, &to, w), 1, UNIT_ONE))
}
