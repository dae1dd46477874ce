//! Decimal text for `Fixed` and `Unit`, by exact rational arithmetic and search.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use crate::exact::round_quotient;

/// The raw value nearest to decimal text, where 1.0 is `one`. `None` if malformed or out of range.
pub fn parse(text: &str, one: i128) -> Option<i32> {
    let (sign, text) = split_sign(text);
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (exponent_sign, exponent) = split_sign(exponent);
    let exponent = digits(exponent)? * exponent_sign - fraction.len();
    let scaled = digits(&format!("{whole}{fraction}"))? * one;

    // Past this exponent any digits are out of range or round to zero.
    let limit = BigInt::from(mantissa.len() + 12);
    let exponent = exponent.clamp(-&limit, limit).to_i32()?;
    let power = BigInt::from(10).pow(exponent.unsigned_abs());
    let (numerator, denominator) = match exponent {
        0.. => (scaled * power, BigInt::from(1)),
        _ => (scaled, power),
    };

    // Quarters, the last bit set if anything remains, round the way the exact value does.
    let quarters = numerator * 4u32;
    let inexact = !(&quarters % &denominator).is_zero();
    let quarters = (quarters / denominator).to_i128()? | i128::from(inexact);
    i32::try_from(sign * round_quotient(quarters, 4)).ok()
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
    let magnitude = i128::from(raw).abs();
    let sign = if raw < 0 { "-" } else { "" };
    (0..)
        .find_map(|places| {
            let power = 10i128.pow(places as u32);
            let decimal = round_quotient(magnitude * power, one);
            (round_quotient(decimal * one, power) == magnitude).then(|| match places {
                0 => format!("{sign}{decimal}"),
                _ => format!("{sign}{}.{:0places$}", decimal / power, decimal % power),
            })
        })
        .expect("ten places tell all values apart")
}
