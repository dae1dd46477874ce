//! `UnitVec2` and `UnitVec3`.

use super::vectors::{self, slices};
use super::{Arguments, angles, rotations};
use crate::Answer;
use crate::exact::{
    FIXED_ONE, TURN, UNIT_ONE, cross, direction, dot, is_valid, kept_valid, length, negated,
    normalize, perpendicular, round_quotient, saturate, saturated, scaled, wrap, wrap_signed,
};

pub fn answer(method: &str, arguments: &Arguments) -> Option<Answer> {
    let [a, b, c] = slices(arguments);
    let is_2d = a.len() == 2;
    Some(match method {
        "neg" => negated(a).into(),
        "scale" => saturated(&scaled(a, b[0], UNIT_ONE)).into(),
        "is_valid" => is_valid(a).into(),
        "to_vec" => scaled(a, FIXED_ONE, UNIT_ONE).into(),
        "to_xz" => vec![a[0], 0, a[1]].into(),
        "dot" => clamped(dot(a, b)).into(),
        "cross" => clamped(cross(a, b)[0]).into(),
        "cross_direction" => normalize(&cross(a, b)).into(),
        "perpendicular" if is_2d => perpendicular(a).into(),
        "perpendicular" => direction(&perpendicular(a)).into(),
        "from_angle" => from_angle(a[0]).into(),
        "to_angle" => angles::atan2(a[1], a[0]).into(),
        "rotate" => kept_valid(vectors::rotate(a, b[0])).into(),
        "within_angle" => {
            (a == b || c[0] >= TURN / 2 || clamped(dot(a, b)) >= angles::sin_cos(c[0])[1]).into()
        }
        "angle" => angle(a, b).into(),
        "signed_angle" if is_2d => signed_angle(a, b).into(),
        "signed_angle" => with_sign(angle(a, b), a, b, c).into(),
        "rotate_towards" if angle(a, b) <= c[0] => b.to_vec().into(),
        "rotate_towards" => turn(a, b, c[0]).into(),
        "slerp" => slerp(a, b, c[0].clamp(0, FIXED_ONE)).into(),
        "slerp_unclamped" => slerp(a, b, c[0]).into(),
        _ => return None,
    })
}

/// A product of `Unit`s, rounded and clamped to ±1.
pub fn clamped(product: i128) -> i128 {
    round_quotient(product, UNIT_ONE).clamp(-UNIT_ONE, UNIT_ONE)
}

pub fn from_angle(angle: i128) -> Vec<i128> {
    let [sin, cos] = angles::sin_cos(angle);
    vec![cos, sin]
}

/// The signed angle between 2D directions.
pub fn signed_angle(from: &[i128], to: &[i128]) -> i128 {
    wrap_signed(angles::atan2(
        clamped(cross(from, to)[0]),
        clamped(dot(from, to)),
    ))
}

pub fn angle(a: &[i128], b: &[i128]) -> i128 {
    match a.len() {
        2 => signed_angle(a, b).abs(),
        _ => angles::atan2(
            length(&scaled(&cross(a, b), 1, UNIT_ONE)),
            clamped(dot(a, b)),
        ),
    }
}

/// The angle, negated if `from × to` points against `axis`.
pub fn with_sign(angle: i128, from: &[i128], to: &[i128], axis: &[i128]) -> i128 {
    saturate(if dot(&cross(from, to), axis) < 0 {
        -angle
    } else {
        angle
    })
}

/// The axis about which one 3D direction turns toward another.
pub fn axis(from: &[i128], to: &[i128]) -> Vec<i128> {
    normalize(&cross(from, to)).unwrap_or_else(|| direction(&perpendicular(from)))
}

fn turn(from: &[i128], to: &[i128], step: i128) -> Vec<i128> {
    kept_valid(match from.len() {
        2 if cross(from, to)[0] > 0 => vectors::rotate(from, step),
        2 => vectors::rotate(from, wrap(-step)),
        _ => rotations::rotate(&rotations::angle_axis(step, &axis(from, to)), from),
    })
}

fn slerp(from: &[i128], to: &[i128], t: i128) -> Vec<i128> {
    match t {
        FIXED_ONE => to.to_vec(),
        _ => turn(from, to, angles::scale(angle(from, to), t)),
    }
}
