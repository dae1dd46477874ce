//! Reads what someone typed, exactly.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;

const MAX_LENGTH: usize = 200;
const MAX_EXPONENT: i32 = 300;

/// Why text is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum InputError {
    #[error(
        "Type a decimal such as -1.5, a fraction such as 1/60, or a raw value such as 98304 raw or 0x18000."
    )]
    Malformed,
    #[error("The decimal mark is a point, and digits are not grouped.")]
    Comma,
    #[error("The only units are m and °. Type 5 mm as 0.005, and an angle in degrees.")]
    UnknownUnit,
    #[error("This axis is in degrees.")]
    NotDegrees,
    #[error("This axis is not an angle.")]
    NotAnAngle,
    #[error("A fraction cannot have 0 below the line.")]
    ZeroDenominator,
    #[error("A raw value is a whole number of 32 bits, from -2147483648 to 4294967295.")]
    NotRaw,
    #[error(
        "The limit is {MAX_LENGTH} characters, and an exponent from -{MAX_EXPONENT} to {MAX_EXPONENT}."
    )]
    TooLarge,
}

pub enum Typed {
    /// With the unit that followed it, if any.
    Real(BigRational, Option<char>),
    /// In the range of an `i32` or of a `u32`.
    Raw(i64),
}

pub fn read(text: &str) -> Result<Typed, InputError> {
    if text.len() > MAX_LENGTH {
        return Err(InputError::TooLarge);
    }
    if text.contains(',') {
        return Err(InputError::Comma);
    }
    let text = text.trim().to_lowercase().replace('−', "-");
    let marked = text
        .strip_suffix("raw")
        .or(text.strip_prefix("raw"))
        .map(str::trim);
    let (sign, unsigned) = split_sign(marked.unwrap_or(&text));
    let (radix, digits) = match unsigned.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ if marked.is_some() => (10, unsigned),
        _ => return with_unit(&text),
    };
    let magnitude = u32::from_str_radix(&digits.replace('_', ""), radix).ok();
    let magnitude = magnitude.filter(|_| !digits.contains('+'));
    let raw = magnitude.map(|magnitude| sign * i64::from(magnitude));
    raw.filter(|&raw| raw >= i64::from(i32::MIN))
        .map(Typed::Raw)
        .ok_or(InputError::NotRaw)
}

fn with_unit(text: &str) -> Result<Typed, InputError> {
    let number = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '°');
    let value = fraction(number)?;
    match &text[number.len()..] {
        unit @ ("" | "m" | "°") => Ok(Typed::Real(value, unit.chars().next())),
        // An exponent that is still being typed.
        "e" => Err(InputError::Malformed),
        _ => Err(InputError::UnknownUnit),
    }
}

fn split_sign(text: &str) -> (i64, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn fraction(text: &str) -> Result<BigRational, InputError> {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    let (above, below) = (decimal(above.trim())?, decimal(below.trim())?);
    if below.is_zero() {
        return Err(InputError::ZeroDenominator);
    }
    Ok(above / below)
}

fn decimal(text: &str) -> Result<BigRational, InputError> {
    let signed_digits = |text: &str| {
        let (sign, digits) = split_sign(text);
        let is_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
        let value = digits.parse::<BigInt>().ok().filter(|_| is_digits);
        value.map(|value| value * sign).ok_or(InputError::Malformed)
    };
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if places.starts_with(['-', '+']) {
        return Err(InputError::Malformed);
    }
    let units = signed_digits(&format!("{whole}{places}"))?;
    let exponent = i32::try_from(signed_digits(exponent)?).ok();
    let exponent = exponent.filter(|exponent| (-MAX_EXPONENT..=MAX_EXPONENT).contains(exponent));
    let shift = exponent.ok_or(InputError::TooLarge)? - places.len() as i32;
    Ok(BigRational::from_integer(10.into()).pow(shift) * units)
}
