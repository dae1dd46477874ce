//! Decimal text for numbers and angles, by exact rational arithmetic and search.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use crate::exact::{TURN, round_quotient};
use crate::real::Real;

/// The sign, numerator and denominator of decimal text.
fn fraction(text: &str) -> Option<(i128, BigInt, BigInt)> {
    let (sign, text) = split_sign(text);
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (exponent_sign, exponent) = split_sign(exponent);
    let exponent = digits(exponent)? * exponent_sign - fraction.len();
    let all = digits(&format!("{whole}{fraction}"))?;

    // Past this exponent any digits are out of range or round to zero.
    let limit = BigInt::from(mantissa.len() + 12);
    let exponent = exponent.clamp(-&limit, limit).to_i32()?;
    let power = BigInt::from(10).pow(exponent.unsigned_abs());
    Some(match exponent {
        0.. => (sign, all * power, BigInt::from(1)),
        _ => (sign, all, power),
    })
}

fn nearest(numerator: BigInt, denominator: BigInt) -> Option<i128> {
    // Quarters, the last bit set if anything remains, round the way the exact value does.
    let quarters = numerator * 4u32;
    let inexact = !(&quarters % &denominator).is_zero();
    let quarters = (quarters / denominator).to_i128()? | i128::from(inexact);
    Some(round_quotient(quarters, 4))
}

/// The raw value nearest to decimal text, where 1.0 is `one`. `None` if malformed or out of range.
pub fn parse(text: &str, one: i128) -> Option<i32> {
    let (sign, numerator, denominator) = fraction(text)?;
    i32::try_from(sign * nearest(numerator * one, denominator)?).ok()
}

/// The raw value nearest to an angle with its unit, where a turn is `turn`. It is not wrapped.
pub fn parse_angle(text: &str, turn: i128) -> Option<i128> {
    let text = text.to_ascii_lowercase();
    let before = |units: &[&str]| {
        let number = units.iter().find_map(|unit| text.strip_suffix(unit))?;
        fraction(number.strip_suffix(' ').unwrap_or(number))
            .filter(|(_, numerator, denominator)| numerator / denominator < BigInt::from(1 << 24))
    };
    if let Some((sign, numerator, denominator)) = before(&["rad", "radian", "radians"]) {
        return Some(sign * (Real::ratio(numerator * turn, denominator) / Real::tau()).round());
    }
    let ((sign, numerator, denominator), per_turn) = match before(&["turn", "turns"]) {
        Some(turns) => (turns, 1),
        None => (before(&["deg", "°", "degree", "degrees"])?, 360),
    };
    Some(sign * nearest(numerator * turn, denominator * per_turn)?)
}

fn split_sign(text: &str) -> (i128, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn digits(text: &str) -> Option<BigInt> {
    text.bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| text.parse().ok())?
}

/// The shortest decimal that parses back to `raw`; of those the nearest, ties to an even digit.
pub fn format(raw: i32, one: i128) -> String {
    shortest(raw.into(), one, 1)
}

/// [`format()`] for an angle, in degrees.
pub fn format_angle(raw: i128) -> String {
    shortest(raw, TURN, 360) + "deg"
}

/// `per` units of the text are `one` raw.
fn shortest(raw: i128, one: i128, per: i128) -> String {
    let magnitude = raw.abs();
    let sign = if raw < 0 { "-" } else { "" };
    (0..)
        .find_map(|places| {
            let power = 10i128.pow(places as u32);
            let decimal = round_quotient(magnitude * power * per, one);
            (round_quotient(decimal * one, power * per) == magnitude).then(|| match places {
                0 => format!("{sign}{decimal}"),
                _ => format!("{sign}{}.{:0places$}", decimal / power, decimal % power),
            })
        })
        .expect("ten places tell all values apart")
}
