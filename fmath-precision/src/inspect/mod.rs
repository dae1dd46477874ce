//! How each type stores a number.

mod end;
mod read;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use serde::Serialize;

use crate::Quantity;
use crate::text::{exact, figure, rational};
pub use end::{End, Move, Reading, read_end};
pub use read::InputError;
use read::{Typed, read};

/// A number as one type holds it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Stored {
    /// Such as `Fixed`.
    pub type_name: &'static str,
    /// Its 32 bits.
    pub bits: u32,
    /// The name and width of each group of bits, from the top.
    pub fields: &'static [(&'static str, u32)],
    /// The bits as the type's integer. None for `f32`.
    pub raw: Option<i64>,
    /// Every digit of the stored value.
    pub value: String,
    /// The next value down, unless this is the lowest.
    pub below: Option<Neighbour>,
    /// The next value up, unless this is the highest.
    pub above: Option<Neighbour>,
    /// The gap to the next value away from zero.
    pub step: String,
    /// The stored value less the one typed, not counting whole turns.
    pub error: String,
    /// The same in steps. None if the number is out of range.
    pub error_in_steps: Option<f64>,
    /// What became of the number.
    pub outcome: Outcome,
}

/// What storing does to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Nothing.
    Exact,
    /// It moved to the nearest step.
    Rounded,
    /// It lost whole turns.
    Wrapped,
    /// It stopped at the end of the range.
    Saturated,
    /// It became infinite.
    Overflowed,
}

/// A value next to the stored one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Neighbour {
    /// Every digit of it.
    pub value: String,
    /// What to type to inspect it.
    pub text: String,
}

const TYPES: [(Quantity, &[(&str, u32)]); 4] = [
    (
        Quantity::FIXED,
        &[("sign", 1), ("whole", 15), ("fraction", 16)],
    ),
    (
        Quantity::UNIT,
        &[("sign", 1), ("whole", 1), ("fraction", 30)],
    ),
    (Quantity::ANGLE, &[("fraction of a turn", 32)]),
    (
        Quantity::ANGLE_DELTA,
        &[("sign", 1), ("fraction of a turn", 31)],
    ),
];

/// Shows a decimal, a fraction or a raw value in each type, and then in `f32`.
///
/// The angle types take a real number as degrees. Each type takes a raw value as its own bits, and
/// `f32` then holds the value of the `Fixed`.
pub fn inspect(text: &str) -> Result<Vec<Stored>, InputError> {
    let typed = read(text)?;
    let value_in = |quantity: Quantity| match &typed {
        Typed::Real(value, _) => value.clone(),
        Typed::Raw(raw) if quantity == Quantity::ANGLE => real(quantity, (*raw as u32).into()),
        Typed::Raw(raw) => real(quantity, (*raw as i32).into()),
    };
    let mut stored = Vec::from(TYPES.map(|(quantity, fields)| Stored {
        fields,
        ..in_fixed_point(quantity, &value_in(quantity))
    }));
    stored.push(in_float(&value_in(Quantity::FIXED)));
    Ok(stored)
}

fn real(quantity: Quantity, raw: i64) -> BigRational {
    rational(quantity.step) * BigInt::from(raw)
}

fn clamped(value: BigInt, lowest: i64, highest: i64) -> i64 {
    value
        .clamp(lowest.into(), highest.into())
        .to_i64()
        .expect("its limits are i64")
}

/// Ties go to the even integer.
fn nearest(value: &BigRational) -> BigInt {
    let raised = value + rational(0.5);
    let rounded = raised.floor().to_integer();
    let is_odd_tie = raised.is_integer() && rounded.bit(0);
    rounded - u8::from(is_odd_tie)
}

fn approximate(value: &BigRational) -> f64 {
    value.to_f64().expect("a ratio is a number")
}

fn rounding(error: &BigRational) -> Outcome {
    if error.is_zero() {
        Outcome::Exact
    } else {
        Outcome::Rounded
    }
}

fn in_fixed_point(quantity: Quantity, value: &BigRational) -> Stored {
    let wraps = quantity == Quantity::ANGLE;
    let in_range = |raw: i64| {
        if wraps {
            Some(i64::from(raw as u32))
        } else {
            i32::try_from(raw).ok().map(i64::from)
        }
    };
    let step = rational(quantity.step);
    let rounded = nearest(&(value / &step));
    let raw = if wraps {
        clamped(&rounded & BigInt::from(u32::MAX), 0, u32::MAX.into())
    } else {
        clamped(rounded.clone(), i32::MIN.into(), i32::MAX.into())
    };
    let is_moved = rounded != BigInt::from(raw);
    let error = if wraps {
        &step * rounded
    } else {
        real(quantity, raw)
    } - value;
    let digits = |raw| exact(&real(quantity, raw));
    let neighbour = |raw| {
        in_range(raw).map(|raw| Neighbour {
            value: digits(raw) + quantity.suffix,
            text: digits(raw),
        })
    };
    Stored {
        type_name: quantity.type_name,
        bits: raw as u32,
        fields: &[],
        raw: Some(raw),
        value: digits(raw) + quantity.suffix,
        below: neighbour(raw - 1),
        above: neighbour(raw + 1),
        step: figure(quantity.step) + quantity.suffix,
        error: figure(approximate(&error)) + quantity.suffix,
        error_in_steps: (wraps || !is_moved).then(|| approximate(&(&error / &step))),
        outcome: match (is_moved, wraps) {
            (true, true) => Outcome::Wrapped,
            (true, false) => Outcome::Saturated,
            _ => rounding(&error),
        },
    }
}

fn in_float(value: &BigRational) -> Stored {
    // Going through `f64` would round twice, so that only tells the size of a step.
    let exponent = libm::ilogb(approximate(value)).clamp(-126, 127);
    let step = libm::ldexp(1.0, exponent - 23);
    let steps = nearest(&(value.abs() / rational(step)));
    let magnitude = (approximate(&steps.into()) * step) as f32;
    let stored = if value.is_negative() {
        -magnitude
    } else {
        magnitude
    };

    let neighbour = |value: f32| {
        let digits = value.is_finite().then(|| exact(&rational(value.into())))?;
        Some(Neighbour {
            value: digits.clone(),
            text: digits,
        })
    };
    let error = stored.is_finite().then(|| rational(stored.into()) - value);
    let gap = libm::ldexp(1.0, libm::ilogbf(stored).clamp(-126, 127) - 23);
    Stored {
        type_name: "f32",
        bits: stored.to_bits(),
        fields: &[("sign", 1), ("exponent", 8), ("significand", 23)],
        raw: None,
        value: neighbour(stored).map_or(stored.to_string(), |itself| itself.value),
        below: neighbour(stored.next_down()),
        above: neighbour(stored.next_up()),
        step: figure(gap),
        error: figure(error.as_ref().map_or(stored.into(), approximate)),
        error_in_steps: error.as_ref().map(|error| approximate(error) / gap),
        outcome: error.as_ref().map_or(Outcome::Overflowed, rounding),
    }
}
