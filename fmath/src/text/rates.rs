//! Turn rates as text with a unit.
//!
//! Degrees are correctly rounded. Radians and turns are cut off at 2^-59 and multiplied by their
//! degrees in Q48, which together err by under 2^-22 raw.

use core::str::FromStr;

use super::angles::{DEGREES, RADIANS, TURNS, is_one_of, split_unit};
use super::parse::{ParseError, decimal};
use crate::TurnRate;
use crate::angle::RAW_PER_RADIAN;
use crate::kernel::round::shift_wide;

/// Reads a decimal and its unit: `720deg/s`, `720°/s`, `2 turns/s` or `6.5rad/s`.
///
/// ```
/// use fmath::{ParseError, TurnRate};
///
/// assert_eq!("-2 turns/s".parse(), Ok(TurnRate::from_degrees(-720)));
/// assert_eq!("720deg".parse::<TurnRate>(), Err(ParseError::RateUnit));
/// ```
impl FromStr for TurnRate {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (digits, unit) = split_unit(text.as_bytes());
        let number = decimal(digits, 59, false)?;
        let degrees_q48 = match unit {
            [unit @ .., b'/', b's' | b'S'] if is_one_of(unit, DEGREES) => 1 << 48,
            [unit @ .., b'/', b's' | b'S'] if is_one_of(unit, TURNS) => 360 << 48,
            [unit @ .., b'/', b's' | b'S'] if is_one_of(unit, RADIANS) => {
                (RAW_PER_RADIAN * 360) >> 48
            }
            _ => return Err(ParseError::RateUnit),
        };
        let magnitude = (i128::from(number.whole.min(1 << 16)) << 59) + i128::from(number.fraction);
        // What was cut off only breaks a tie. The cap is far out of range, and leaves room to round.
        let degrees =
            magnitude.saturating_mul(degrees_q48).min(1 << 126) | i128::from(number.is_inexact);
        let raw = shift_wide(
            if number.is_negative {
                -degrees
            } else {
                degrees
            },
            91,
        );
        raw.try_into()
            .map(Self::from_raw)
            .or(Err(ParseError::OutOfRange))
    }
}
