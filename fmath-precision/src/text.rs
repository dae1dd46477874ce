//! Numbers as people read them.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

/// Three significant digits, or all those before the point.
pub fn figure(value: f64) -> String {
    let scientific = format!("{value:.2e}");
    let exponent = scientific
        .split_once('e')
        .and_then(|(_, exponent)| exponent.parse::<i32>().ok());
    match exponent {
        _ if value == 0.0 => "0".into(),
        Some(exponent @ -3..=5) => format!("{value:.*}", (2 - exponent).max(0) as usize),
        _ => scientific,
    }
}

/// A length, in the unit that suits it.
pub fn metres(length: f64) -> String {
    let (size, unit) = [(1.0, "m"), (1e-3, "mm"), (1e-6, "µm")]
        .into_iter()
        .find(|&(size, _)| length >= size)
        .unwrap_or((1e-9, "nm"));
    format!("{} {unit}", figure(length / size))
}

pub fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

pub fn rational(value: f64) -> BigRational {
    BigRational::from_float(value).expect("it is finite")
}

/// Rounded to this many places, without trailing zeros.
pub fn decimal(value: &BigRational, places: usize) -> String {
    let units = (value * BigInt::from(10).pow(places as u32))
        .round()
        .to_integer();
    if units.is_zero() {
        return "0".into();
    }
    let digits = format!(
        "{:0>width$}",
        units.magnitude().to_string(),
        width = places + 1
    );
    let (whole, fraction) = digits.split_at(digits.len() - places);
    let fraction = fraction.trim_end_matches('0');
    let sign = if units.is_negative() { "-" } else { "" };
    let point = if fraction.is_empty() { "" } else { "." };
    format!("{sign}{whole}{point}{fraction}")
}

/// Every digit of a value whose denominator is a power of two.
pub fn exact(value: &BigRational) -> String {
    decimal(value, value.denom().bits() as usize)
}
