//! Angles as text with a unit, in both directions.
//!
//! Degrees and turns are correctly rounded. Radians are cut off at 2^-59 first, which is under 2^-29
//! raw; the 94 bits of 1/2π add 2^-43 raw.

use core::fmt::{self, Formatter};
use core::str::FromStr;

use super::parse::{ParseError, decimal};
use crate::angle::RAW_PER_RADIAN;
use crate::kernel::round::{divide_unsigned, shift};
use crate::{Angle, AngleDelta};

/// Whole degrees, radians or turns from here on are out of range, which keeps the products in range.
const TOO_MANY: i64 = 1 << 24;

pub(super) const DEGREES: &[&str] = &["deg", "°", "degree", "degrees"];
pub(super) const RADIANS: &[&str] = &["rad", "radian", "radians"];
pub(super) const TURNS: &[&str] = &["turn", "turns"];

pub(super) fn is_one_of(unit: &[u8], names: &[&str]) -> bool {
    names
        .iter()
        .any(|name| unit.eq_ignore_ascii_case(name.as_bytes()))
}

/// Splits `1.5 rad` into `1.5` and `rad`.
pub(super) fn split_unit(text: &[u8]) -> (&[u8], &[u8]) {
    let last = text
        .iter()
        .rposition(|&byte| byte.is_ascii_digit() || byte == b'.');
    let (number, unit) = text.split_at(last.map_or(0, |last| last + 1));
    (number, unit.strip_prefix(b" ").unwrap_or(unit))
}

/// The raw angle, rounded and not wrapped.
fn parse_turns(text: &[u8]) -> Result<i64, ParseError> {
    let (digits, unit) = split_unit(text);
    let is_radians = is_one_of(unit, RADIANS);
    let number = decimal(digits, if is_radians { 59 } else { 33 }, false)?;
    if number.whole >= TOO_MANY {
        return Err(ParseError::OutOfRange);
    }
    if is_radians {
        // In units of 2^-96 turn. The fraction's product needs 153 bits, so it takes two pieces.
        let (high, low) = (RAW_PER_RADIAN >> 32, RAW_PER_RADIAN & 0xffff_ffff);
        let fraction = i128::from(number.fraction);
        let turns = i128::from(number.whole) * RAW_PER_RADIAN
            + ((fraction * high + ((fraction * low) >> 32)) >> 27);
        // π is irrational, so there is no tie.
        return Ok(number.rounded((turns >> 63) as i64, true));
    }
    let per_turn = if is_one_of(unit, DEGREES) {
        360
    } else if is_one_of(unit, TURNS) {
        1
    } else {
        return Err(ParseError::AngleUnit);
    };
    let scaled = (number.whole << 33) + number.fraction;
    let is_inexact = number.is_inexact || scaled % per_turn != 0;
    Ok(number.rounded(scaled / per_turn, is_inexact))
}

/// Writes a raw angle as the shortest degrees that [`parse_turns`] reads back.
pub(super) fn write_degrees(f: &mut Formatter<'_>, raw: i64) -> fmt::Result {
    // 360·10^places / 2^32 in lowest terms. By 8 places a decimal step is under one raw unit.
    let (mut places, mut odd, mut twos, mut power) = (0, 45, 29, 1);
    let digits = loop {
        let digits = shift(raw.abs() * odd, twos) as u64;
        if divide_unsigned(digits << twos, odd as u64) == raw.unsigned_abs() {
            break digits;
        }
        (places, odd, twos, power) = (places + 1, odd * 5, twos - 1, power * 10);
    };
    let sign = if raw < 0 { "-" } else { "" };
    match (digits / power, digits % power) {
        (whole, 0) => write!(f, "{sign}{whole}deg"),
        (whole, fraction) => write!(f, "{sign}{whole}.{fraction:0places$}deg"),
    }
}

/// Reads a decimal and its unit: `90deg`, `90°`, `1.5 rad` or `0.25turn`. Whole turns are dropped.
///
/// ```
/// use fmath::{Angle, ParseError};
///
/// assert_eq!("-270°".parse(), Ok(Angle::QUARTER_TURN));
/// assert_eq!("90".parse::<Angle>(), Err(ParseError::AngleUnit));
/// assert_eq!(format!("{:#}", Angle::EPSILON).parse(), Ok(Angle::EPSILON));
/// ```
impl FromStr for Angle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_turns(text.as_bytes()).map(|raw| Self::from_raw(raw as u32))
    }
}

/// Reads the same text as [`Angle`] does, from -180° to just under 180°.
impl FromStr for AngleDelta {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let raw = i32::try_from(parse_turns(text.as_bytes())?);
        raw.map(Self::from_raw).or(Err(ParseError::OutOfRange))
    }
}
