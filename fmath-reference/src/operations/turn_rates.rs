//! `TurnRate`, which counts degrees a second as a `Fixed` does.

use super::Arguments;
use super::numbers::{self, scalars};
use crate::elementary::rounded;
use crate::exact::{FIXED_ONE, TURN, quotient, saturate};
use crate::real::Real;
use crate::{Answer, text};

pub fn answer(method: &str, arguments: &Arguments) -> Option<Answer> {
    if method == "parse" {
        return Some(parse(&arguments[0]).map_or(Answer::Refused, Answer::from));
    }
    let [a, b, _] = scalars(arguments);
    Some(Answer::from(match method {
        "format" => return Some(Answer::Text(text::format(a as i32, FIXED_ONE) + "deg/s")),
        "from_degrees" => return numbers::answer("fixed", "from_int", arguments),
        "from_fixed_degrees" | "to_degrees" => a,
        "from_radians" => rounded(&(Real::int(a * 360) / Real::tau())),
        "to_radians" => rounded(&(Real::ratio(a, 360) * Real::tau())),
        "mul" => quotient(a * b * TURN, 360 * FIXED_ONE * FIXED_ONE),
        "per_tick" => quotient(a * TURN, 360 * FIXED_ONE * b),
        _ => return numbers::answer("fixed", method, arguments),
    }))
}

fn parse(bytes: &[i128]) -> Option<i128> {
    let text = String::from_utf8(bytes.iter().map(|&byte| byte as u8).collect()).ok()?;
    let raw = text::parse_angle(
        text.to_ascii_lowercase().strip_suffix("/s")?,
        360 * FIXED_ONE,
    )?;
    (raw == saturate(raw)).then_some(raw)
}
