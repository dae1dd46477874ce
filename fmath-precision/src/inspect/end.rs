//! Reads an end of a range on a function's axis.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};
use serde::{Deserialize, Serialize};

use super::read::{InputError, Typed, read};
use super::{clamped, nearest};
use crate::text::rational;
use crate::{Function, Quantity};

/// An end of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum End {
    /// The first input.
    From,
    /// The last.
    To,
}

/// How a number that is not on the axis was brought onto it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// By whole turns.
    Wrapped,
    /// To the nearer end.
    Clamped,
}

/// A typed number as an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Reading {
    /// The raw input.
    pub input: i64,
    /// None if it is the typed number, rounded.
    pub moved: Option<Move>,
}

/// The input of a function that a typed end stands for.
pub fn read_end(function: Function, end: End, text: &str) -> Result<Reading, InputError> {
    let spec = function.spec();
    let is_angle = spec.input == Quantity::ANGLE;
    let typed: BigInt = match read(text)? {
        Typed::Raw(raw) => raw.into(),
        Typed::Real(_, Some('m')) if is_angle => return Err(InputError::NotDegrees),
        Typed::Real(_, Some('°')) if !is_angle => return Err(InputError::NotAnAngle),
        Typed::Real(value, _) => nearest(&(value / rational(spec.input.step))),
    };
    let (wanted, input, how) = if is_angle {
        let turn = BigInt::from(u32::MAX);
        // A range that runs up to a whole turn stops just short of it, and not at 0°.
        let closes_turn = end == End::To && typed.is_positive() && (&typed & &turn).is_zero();
        let wanted = typed - u8::from(closes_turn);
        let input = &wanted & turn;
        (wanted, input, Move::Wrapped)
    } else {
        (typed.clone(), typed, Move::Clamped)
    };
    let input = clamped(input, spec.domain.from, spec.domain.to);
    let moved = (wanted != input.into()).then_some(how);
    Ok(Reading { input, moved })
}
