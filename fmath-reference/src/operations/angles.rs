//! `Angle`, the conversions of `AngleDelta`, and trigonometry.

use super::Arguments;
use super::numbers::{self, scalars};
use crate::elementary::{self, rounded};
use crate::exact::{FIXED_ONE, TURN, round_quotient, saturate, wrap, wrap_signed};
use crate::real::Real;
use crate::{Answer, text};

/// To and from degrees and radians, before wrapping or saturation.
fn converted(method: &str, a: i128) -> Option<i128> {
    Some(match method {
        "from_degrees" => round_quotient(a * TURN, 360),
        "from_fixed_degrees" => round_quotient(a * TURN, 360 * FIXED_ONE),
        "from_radians" => (Real::from_raw(a, 16) / Real::tau()).scaled(32).round(),
        "to_degrees" => round_quotient(a * 360 * FIXED_ONE, TURN),
        "to_radians" => (Real::from_raw(a, 32) * Real::tau()).scaled(16).round(),
        _ => return None,
    })
}

pub fn as_text(family: &str, method: &str, argument: &[i128]) -> Answer {
    if method == "format" {
        return Answer::Text(text::format_angle(argument[0]));
    }
    let bytes: Vec<u8> = argument.iter().map(|&byte| byte as u8).collect();
    match text::parse_angle(&String::from_utf8_lossy(&bytes), TURN) {
        Some(raw) if family == "angle" => wrap(raw).into(),
        Some(raw) if raw == saturate(raw) => raw.into(),
        _ => Answer::Refused,
    }
}

pub fn delta(method: &str, arguments: &Arguments) -> Option<Answer> {
    let a = arguments[0][0];
    Some(Answer::from(match method {
        "to_angle" => wrap(a),
        "unsigned_abs" => a.abs(),
        _ => saturate(converted(method, a)?),
    }))
}

pub fn angle(method: &str, arguments: &Arguments) -> Option<Answer> {
    let [a, b, c] = scalars(arguments);
    let delta = wrap_signed(b - a);
    let unwrapped = match method {
        "to_signed" => return Some(wrap_signed(a).into()),
        "delta" => return Some(delta.into()),
        "within_angle" => return Some((delta.abs() <= c).into()),
        "add" | "add_delta" => a + b,
        "sub" | "sub_delta" => a - b,
        "neg" => -a,
        "mul_int" => a * b,
        "scale" => scale(a, b),
        "div_int" | "from_turns" if b == 0 => 0,
        "div_int" => round_quotient(a, b),
        "from_turns" => round_quotient(a * TURN, b),
        "lerp" => numbers::lerp(a, delta, c.clamp(0, FIXED_ONE)),
        "lerp_unclamped" => numbers::lerp(a, delta, c),
        "move_towards" => a + delta.clamp(-c, c),
        _ => converted(method, a)?,
    };
    Some(wrap(unwrapped).into())
}

pub fn trig(method: &str, arguments: &Arguments) -> Option<Answer> {
    let [a, b, _] = scalars(arguments);
    Some(match method {
        "sin" => sin_cos(a)[0].into(),
        "cos" => sin_cos(a)[1].into(),
        "sin_cos" => sin_cos(a).to_vec().into(),
        "half_sin_cos" => half_sin_cos(a).to_vec().into(),
        "tan" => rounded(&elementary::tan(a)).into(),
        "atan2" => atan2(a, b).into(),
        "asin" => elementary::asin(a).round().into(),
        "acos" => elementary::acos(a).round().into(),
        _ => return None,
    })
}

pub fn scale(angle: i128, factor: i128) -> i128 {
    wrap(round_quotient(angle * factor, FIXED_ONE))
}

pub fn sin_cos(angle: i128) -> [i128; 2] {
    half_sin_cos(2 * angle)
}

pub fn half_sin_cos(angle: i128) -> [i128; 2] {
    <[Real; 2]>::from(Real::from_raw(angle, 33).sin_cos()).map(|value| value.scaled(30).round())
}

pub fn atan2(y: i128, x: i128) -> i128 {
    wrap(elementary::atan2(y, x).round())
}
