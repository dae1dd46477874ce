//! One input of one function: its arguments, and fmath's result beside the true one.

use std::f64::consts::TAU;

use fmath::Rng;
use fmath_ops::{self as ops, Operation, Output};

use crate::Function;
use crate::reference::{self, FIXED, TURN, UNIT};
use crate::wide::Wide;

/// A value for each component of a result. A scalar uses only the first.
pub type Components<T> = [T; 3];

pub fn scalar<T: Default>(value: T) -> Components<T> {
    [value, T::default(), T::default()]
}

/// A generator that depends on nothing but `key`, so any sample can be made again alone.
pub fn generator(key: u64) -> Rng {
    Rng::from_seed(key.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
}

/// A point of this length, evenly spread over all directions.
fn random_point<const N: usize>(rng: &mut Rng, length: f64) -> [i64; N] {
    loop {
        let point = [(); N].map(|()| f64::from(rng.next_u32()) / TURN * 2.0 - 1.0);
        let norm = point.iter().map(|c| c * c).sum::<f64>().sqrt();
        if (0.1..=1.0).contains(&norm) {
            return point.map(|c| libm::round(c / norm * length) as i64);
        }
    }
}

pub fn call(operation: &Operation, arguments: &[i64]) -> Components<i64> {
    let Ok(Output::Numbers(numbers)) = operation.call(&widened(arguments)) else {
        unreachable!("every input of the axis has a result");
    };
    [0, 1, 2].map(|i| numbers.get(i).map_or(0, |&number| number as i64))
}

/// Arguments as the table takes them.
pub fn widened(arguments: &[i64]) -> Vec<i128> {
    arguments.iter().map(|&number| number.into()).collect()
}

impl Function {
    pub(crate) fn operation(self) -> &'static Operation {
        ops::find(self.spec().operation).expect("it is in the table")
    }

    pub(crate) fn component_count(self) -> usize {
        if matches!(self, Self::Normalize | Self::Rotate) {
            3
        } else {
            1
        }
    }

    /// The raw arguments at this place on the axis, as `fmath eval` takes them.
    pub(crate) fn arguments(self, input: i64) -> Vec<i64> {
        let rng = &mut generator(input as u64);
        match self {
            Self::Atan2 => {
                let radius = FIXED * libm::exp2(11.0 * f64::from(rng.next_u32()) / TURN);
                let (sin, cos) = libm::sincos(input as f64 / TURN * TAU);
                [sin, cos].map(|c| libm::round(c * radius) as i64).into()
            }
            Self::Normalize => random_point::<3>(rng, input as f64).into(),
            Self::Rotate => [
                &random_point::<4>(rng, UNIT)[..],
                &random_point::<3>(rng, input as f64),
            ]
            .concat(),
            _ => vec![input],
        }
    }

    /// The true result in raw units, before rounding and saturating.
    pub(crate) fn truth(self, arguments: &[i64]) -> Components<Wide> {
        let wide = |value: i64| Wide::from(value as f64);
        scalar(match (self, arguments) {
            (Self::Sin, &[angle]) => reference::sin_cos(angle).0.scaled(UNIT),
            (Self::Cos, &[angle]) => reference::sin_cos(angle).1.scaled(UNIT),
            (Self::Tan, &[angle]) => reference::tan(angle),
            (Self::Asin, &[x]) => reference::atan2(wide(x), reference::other_side(x)),
            (Self::Acos, &[x]) => reference::atan2(reference::other_side(x), wide(x)),
            (Self::Atan2, &[y, x]) => {
                reference::atan2(wide(y), wide(x)) + wide(i64::from(y < 0) << 32)
            }
            (Self::Sqrt, &[x]) => wide(x << 16).sqrt(),
            (Self::Exp, &[x]) => reference::exp(x),
            (Self::Ln, &[x]) => reference::ln(x),
            (Self::Normalize, &[x, y, z]) => return reference::normalize([x, y, z]),
            (Self::Rotate, &[i, j, k, w, x, y, z]) => {
                return reference::rotate([i, j, k, w], [x, y, z]);
            }
            _ => unreachable!("these are not its arguments"),
        })
    }

    /// Whether this true result rounds to beyond the range of its type.
    pub(crate) fn saturates(self, truth: Wide) -> bool {
        let range = f64::from(i32::MIN) - 0.5..f64::from(i32::MAX) + 0.5;
        matches!(self, Self::Tan | Self::Exp) && !range.contains(&truth.high)
    }

    /// Whether the true result rises (1) or falls (-1) when the first argument grows by 1 raw.
    /// 0 where it jumps, ends or has no order to keep.
    pub(crate) fn slope(self, arguments: &[i64]) -> i64 {
        let first = arguments[0];
        let rises_if = |rises| if rises { 1 } else { -1 };
        match self {
            Self::Sin | Self::Cos | Self::Tan if first == i64::from(u32::MAX) => 0,
            Self::Sqrt | Self::Ln if first == i64::from(i32::MAX) => 0,
            Self::Tan if first == 1 << 30 || first + 1 == 3 << 30 => 0,
            Self::Atan2 if first == -1 => 0,
            Self::Rotate => 0,
            Self::Sin => rises_if(!(1 << 30..3 << 30).contains(&first)),
            Self::Cos => rises_if(first >= 1 << 31),
            Self::Atan2 => arguments[1].signum(),
            Self::Normalize if arguments == [-1, 0, 0] => 0,
            Self::Acos => -1,
            Self::Tan | Self::Asin | Self::Sqrt | Self::Exp | Self::Ln | Self::Normalize => 1,
        }
    }
}

/// The reference's own rounding leaves less than this on an exact result, in raw units.
const REFERENCE_NOISE: f64 = 1e-15;

/// A result less the true one, in raw units. It is 0 for an exact result.
pub fn error(result: i64, truth: Wide) -> f64 {
    let error = (Wide::from(result as f64) - truth).high;
    if error.abs() < REFERENCE_NOISE {
        0.0
    } else {
        error
    }
}
