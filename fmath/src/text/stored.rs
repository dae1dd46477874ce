//! Values as they stand in a config or a saved game. serde and the npm package both read them here.

use core::fmt::{self, Display, Formatter};
use core::str::FromStr;

use super::ParseError;
use crate::kernel::normalize::normalize_long;
use crate::kernel::products::{is_unit, widen};
use crate::{Angle, AngleDelta, Fixed, TurnRate, Unit};

/// A type that is stored as one string.
pub trait Scalar: Copy + FromStr<Err = ParseError> {
    /// The type's name, for messages.
    const NAME: &str;
    /// The unit that it is written with, if it has one.
    const UNIT: &str;

    /// The value with this raw integer, if there is one.
    fn from_integer(raw: i64) -> Option<Self>;

    /// Writes text that reads back to the same bits, and never looks like an integer, even in a
    /// format that drops the quotes.
    fn write(self, f: &mut Formatter<'_>) -> fmt::Result;
}

macro_rules! scalars {
    ($($Type:ident, $unit:literal, |$value:ident, $f:ident| $write:expr;)+) => {$(
        impl Scalar for $Type {
            const NAME: &str = stringify!($Type);
            const UNIT: &str = $unit;

            fn from_integer(raw: i64) -> Option<Self> {
                raw.try_into().ok().map(Self::from_raw)
            }

            fn write(self, $f: &mut Formatter<'_>) -> fmt::Result {
                let $value = self;
                $write
            }
        }
    )+};
}

scalars! {
    Fixed, "", |value, f| with_point(f, value, value.raw() % Fixed::ONE.raw() == 0);
    Unit, "", |value, f| with_point(f, value, value.raw() % Unit::ONE.raw() == 0);
    Angle, "deg", |value, f| write!(f, "{value:#}");
    AngleDelta, "deg", |value, f| write!(f, "{value:#}");
    TurnRate, "deg/s", |value, f| write!(f, "{value:#}");
}

fn with_point(f: &mut Formatter<'_>, value: impl Display, is_whole: bool) -> fmt::Result {
    write!(f, "{value}{}", if is_whole { ".0" } else { "" })
}

/// A scalar, and how it was given.
#[derive(Clone, Copy)]
pub struct Literal<T> {
    /// What it stands for.
    pub value: T,
    /// Whether it was given as its raw integer.
    pub is_raw: bool,
}

impl<T: Scalar> Literal<T> {
    /// The literal for a raw integer.
    ///
    /// # Errors
    ///
    /// The integer does not fit the type.
    pub fn raw(raw: i64) -> Result<Self, ParseError> {
        let value = T::from_integer(raw).ok_or(ParseError::OutOfRange)?;
        Ok(Self {
            value,
            is_raw: true,
        })
    }
}

/// Reads the type's own text, or a raw integer that says so: `393216raw`.
impl<T: Scalar> FromStr for Literal<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.strip_suffix("raw") {
            Some(digits) => {
                let raw = digits.strip_suffix(" ").unwrap_or(digits).parse();
                Self::raw(raw.or(Err(ParseError::UnexpectedCharacter))?)
            }
            None => text.parse().map(|value| Self {
                value,
                is_raw: false,
            }),
        }
    }
}

/// The raw components of a stored direction or rotation, or `None` if it has no length.
///
/// One that a person typed, such as (0.7, 0, 0.7), is normalized. One that is valid already, or all
/// raw, keeps its bits.
pub fn unit_length<const N: usize>(components: [Literal<Unit>; N]) -> Option<[i32; N]> {
    let raw = components.map(|component| component.value.raw());
    if is_unit(raw) || components.iter().all(|component| component.is_raw) {
        Some(raw)
    } else {
        normalize_long(widen(raw))
    }
}
