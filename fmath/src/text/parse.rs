//! Reads decimal text of any length, correctly rounded.

use core::fmt;
use core::str::FromStr;

use crate::kernel::round::{fits, shift};
use crate::{Fixed, Unit};

/// A [`Fixed`] constant from a decimal literal, correctly rounded at compile time. No float is
/// involved.
///
/// ```
/// use fmath::{Fixed, fixed};
///
/// const GRAVITY: Fixed = fixed!(-9.81);
/// assert_eq!(GRAVITY.raw(), -642_908);
/// assert_eq!(fixed!(1_000.5), Fixed::from_fraction(2001, 2));
/// ```
///
/// A value out of range does not compile:
///
/// ```compile_fail,E0080
/// let too_far = fmath::fixed!(32768);
/// ```
#[macro_export]
macro_rules! fixed {
    ($value:literal) => {{
        const VALUE: $crate::Fixed = $crate::Fixed::from_literal(stringify!($value));
        VALUE
    }};
}

/// Why text is not a number of the type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// The number, or its exponent, has no digits.
    NoDigits,
    /// There is a comma.
    Comma,
    /// There is some other character that a decimal number cannot have at that place.
    UnexpectedCharacter,
    /// The rounded value is beyond the type's `MIN` or `MAX`.
    OutOfRange,
    /// An angle has no unit, or one that is not known.
    AngleUnit,
    /// A turn rate has no unit, or one that is not known.
    RateUnit,
}

impl ParseError {
    const fn message(self) -> &'static str {
        match self {
            Self::NoDigits => "digits are missing",
            Self::Comma => "the decimal mark is a point, and digits are not grouped",
            Self::UnexpectedCharacter => "not a decimal number such as -1.5 or 2e-3",
            Self::OutOfRange => {
                "out of range: a Fixed or a TurnRate in deg/s is at least -32768 and under 32768, a Unit at least -2 and under 2, an AngleDelta at least -180deg and under 180deg"
            }
            Self::AngleUnit => "an angle needs its unit, as in 90deg, 1.5rad or 0.25turn",
            Self::RateUnit => "a turn rate needs its unit, as in 720deg/s, 6.5rad/s or 2turns/s",
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for ParseError {}

impl Fixed {
    /// What [`fixed!`] calls at compile time, where a panic is a compile error.
    #[doc(hidden)]
    pub const fn from_literal(literal: &str) -> Self {
        match parse(literal.as_bytes(), Self::FRACTION_BITS, true) {
            Ok(raw) => Self::from_raw(raw),
            Err(error) => panic!("{}", error.message()),
        }
    }
}

/// Reads a decimal with an optional sign and exponent, such as `-1.5`, `.5` or `2e-3`.
impl FromStr for Fixed {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text.as_bytes(), Self::FRACTION_BITS, false).map(Self::from_raw)
    }
}

/// Reads the same text as [`Fixed`] does.
impl FromStr for Unit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text.as_bytes(), Self::FRACTION_BITS, false).map(Self::from_raw)
    }
}

/// Above any raw value, and above the length of any text, yet far from overflowing.
const HUGE: i64 = 1 << 56;

const fn min(a: i64, b: i64) -> i64 {
    if a < b { a } else { b }
}

/// A signed run of digits, with at most one point among them.
struct Digits<'a> {
    is_negative: bool,
    text: &'a [u8],
    count_before_point: i64,
}

/// Splits off the digits that `text` starts with. Rust literals may hold underscores.
const fn scan(
    text: &[u8],
    allows_point: bool,
    is_literal: bool,
) -> Result<(Digits<'_>, &[u8]), ParseError> {
    let (is_negative, text) = match text {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] => (false, rest),
        _ => (false, text),
    };
    let (mut end, mut count, mut point) = (0, 0, None);
    while end < text.len() {
        match text[end] {
            b'0'..=b'9' => count += 1,
            b'.' if allows_point && point.is_none() => point = Some(count),
            b'_' | b' ' if is_literal => {}
            b'e' | b'E' if allows_point && count > 0 => break,
            b',' => return Err(ParseError::Comma),
            _ => return Err(ParseError::UnexpectedCharacter),
        }
        end += 1;
    }
    if count == 0 {
        return Err(ParseError::NoDigits);
    }
    let (text, rest) = text.split_at(end);
    let count_before_point = if let Some(point) = point {
        point
    } else {
        count
    };
    Ok((
        Digits {
            is_negative,
            text,
            count_before_point,
        },
        rest,
    ))
}

/// The whole number that the first `count` digits spell, with zeros after the last, and the digits
/// that are left. Stops growing at [`HUGE`].
const fn take_whole(mut text: &[u8], mut count: i64) -> (i64, &[u8]) {
    let mut whole = 0;
    while let ([byte, rest @ ..], 1..) = (text, count) {
        if byte.is_ascii_digit() {
            whole = min(whole * 10 + (*byte - b'0') as i64, HUGE);
            count -= 1;
        }
        text = rest;
    }
    while count > 0 && whole > 0 && whole < HUGE {
        whole *= 10;
        count -= 1;
    }
    (min(whole, HUGE), text)
}

/// The fraction with `zeros` after the point and then these digits, times 2^`bits`: its whole part,
/// and whether more is left. Long multiplication from the last digit keeps it exact.
const fn scale_fraction(mut text: &[u8], mut zeros: i64, bits: u32) -> (i64, bool) {
    let (mut carry, mut is_inexact) = (0, false);
    loop {
        let digit = match text {
            [rest @ .., byte] => {
                text = rest;
                if !byte.is_ascii_digit() {
                    continue;
                }
                (*byte - b'0') as i64
            }
            [] if zeros > 0 && carry > 0 => {
                zeros -= 1;
                0
            }
            [] => return (carry, is_inexact),
        };
        let sum = (digit << bits) + carry;
        is_inexact |= sum % 10 != 0;
        carry = sum / 10;
    }
}

/// The magnitude of a decimal, cut off after some binary places.
pub(super) struct Decimal {
    pub is_negative: bool,
    /// Stops growing at [`HUGE`].
    pub whole: i64,
    pub fraction: i64,
    /// Whether the cut lost anything.
    pub is_inexact: bool,
}

/// Reads a decimal to `bits` binary places, at most 59.
pub(super) const fn decimal(
    text: &[u8],
    bits: u32,
    is_literal: bool,
) -> Result<Decimal, ParseError> {
    let (digits, rest) = match scan(text, true, is_literal) {
        Ok(parts) => parts,
        Err(error) => return Err(error),
    };
    let mut point = digits.count_before_point;
    if let [_e, exponent @ ..] = rest {
        let exponent = match scan(exponent, false, is_literal) {
            Ok((exponent, _)) => exponent,
            Err(error) => return Err(error),
        };
        let (places, _) = take_whole(exponent.text, exponent.count_before_point);
        point += if exponent.is_negative {
            -places
        } else {
            places
        };
    }
    let (whole, fraction) = take_whole(digits.text, point);
    let (fraction, is_inexact) = scale_fraction(fraction, -point, bits);
    Ok(Decimal {
        is_negative: digits.is_negative,
        whole,
        fraction,
        is_inexact,
    })
}

impl Decimal {
    /// The signed, rounded value of a magnitude of `half_units` and, if `is_inexact`, a little more.
    pub(super) const fn rounded(&self, half_units: i64, is_inexact: bool) -> i64 {
        let magnitude = shift(2 * half_units + is_inexact as i64, 2);
        if self.is_negative {
            -magnitude
        } else {
            magnitude
        }
    }
}

const fn parse(text: &[u8], fraction_bits: u32, is_literal: bool) -> Result<i32, ParseError> {
    let number = match decimal(text, fraction_bits + 1, is_literal) {
        Ok(number) => number,
        Err(error) => return Err(error),
    };
    let half_units = (min(number.whole, 1 << 20) << (fraction_bits + 1)) + number.fraction;
    let raw = number.rounded(half_units, number.is_inexact);
    if fits(raw) {
        Ok(raw as i32)
    } else {
        Err(ParseError::OutOfRange)
    }
}
