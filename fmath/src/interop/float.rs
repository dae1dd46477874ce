//! Checked conversions to and from `f32` and `f64`.
//!
//! They use only operations that IEEE 754 defines exactly, so equal floats give equal bits.

use core::f64::consts::TAU;
use core::fmt;

use crate::kernel::normalize::normalize_long;
use crate::{Angle, AngleDelta, FQuat, FVec2, FVec3, Fixed, Unit, UnitVec2, UnitVec3};

/// Why a float has no fixed-point value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FloatError {
    /// It is NaN.
    NotANumber,
    /// It is infinite, or rounds to beyond the type's `MIN` or `MAX`.
    OutOfRange,
    /// A direction or a rotation has all components 0.
    ZeroLength,
}

impl fmt::Display for FloatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotANumber => "the float is NaN",
            Self::OutOfRange => "the float is out of the type's range",
            Self::ZeroLength => "a direction or a rotation cannot have length 0",
        })
    }
}

impl core::error::Error for FloatError {}

const TURN: f64 = (1u64 << 32) as f64;

/// The nearest integer, ties to even, for a magnitude below 2^51.
fn nearest(value: f64) -> Result<i64, FloatError> {
    // A sum this large has no fraction bits. `core` has no `round_ties_even`.
    const SHIFTER: f64 = (3u64 << 51) as f64;
    if value.is_nan() {
        Err(FloatError::NotANumber)
    } else if value.abs() >= (1u64 << 51) as f64 {
        Err(FloatError::OutOfRange)
    } else {
        Ok((value + SHIFTER - SHIFTER) as i64)
    }
}

fn nearest_i32(value: f64) -> Result<i32, FloatError> {
    i32::try_from(nearest(value)?).map_err(|_| FloatError::OutOfRange)
}

fn try_map<T: Copy + Default, const N: usize>(
    values: [f64; N],
    convert: impl Fn(f64) -> Result<T, FloatError>,
) -> Result<[T; N], FloatError> {
    let mut converted = [T::default(); N];
    for (slot, value) in converted.iter_mut().zip(values) {
        *slot = convert(value)?;
    }
    Ok(converted)
}

fn raw_position<const N: usize>(values: [f64; N]) -> Result<[i32; N], FloatError> {
    try_map(values, |value| Fixed::from_f64(value).map(Fixed::raw))
}

fn raw_direction<const N: usize>(values: [f64; N]) -> Result<[i32; N], FloatError> {
    // Starting above 0 keeps a zero vector from dividing into NaN.
    const SMALLEST: f64 = f64::from_bits(1);
    let longest = values
        .iter()
        .fold(SMALLEST, |longest, value| longest.max(value.abs()));
    if longest.is_infinite() {
        return Err(FloatError::OutOfRange);
    }
    let scaled = try_map(values, |value| {
        nearest(value / longest * (1u64 << 50) as f64)
    })?;
    normalize_long(scaled).ok_or(FloatError::ZeroLength)
}

macro_rules! convert_scalars {
    ($($Type:ident),+) => {$(
        impl $Type {
            /// The nearest value, ties to even. NaN and values out of range are errors.
            pub fn from_f64(value: f64) -> Result<Self, FloatError> {
                nearest_i32(value * f64::from(Self::ONE.raw())).map(Self::from_raw)
            }

            /// The nearest value, ties to even. NaN and values out of range are errors.
            pub fn from_f32(value: f32) -> Result<Self, FloatError> {
                Self::from_f64(value.into())
            }

            /// The exact value.
            #[inline]
            pub fn to_f64(self) -> f64 {
                f64::from(self.raw()) / f64::from(Self::ONE.raw())
            }

            /// The nearest `f32`.
            #[inline]
            pub fn to_f32(self) -> f32 {
                self.to_f64() as f32
            }
        }
    )+};
}

macro_rules! convert_components {
    ($($Type:ident: [$Scalar:ident; $N:literal], $to_raw:ident, $doc:literal;)+) => {$(
        impl $Type {
            #[doc = $doc]
            pub fn from_f64(components: [f64; $N]) -> Result<Self, FloatError> {
                $to_raw(components).map(Self::from_raw)
            }

            #[doc = $doc]
            pub fn from_f32(components: [f32; $N]) -> Result<Self, FloatError> {
                Self::from_f64(components.map(f64::from))
            }

            /// The exact components.
            #[inline]
            pub fn to_f64(self) -> [f64; $N] {
                self.raw().map(|raw| $Scalar::from_raw(raw).to_f64())
            }

            /// The nearest `f32` to each component.
            #[inline]
            pub fn to_f32(self) -> [f32; $N] {
                self.to_f64().map(|component| component as f32)
            }
        }
    )+};
}

macro_rules! convert_angles {
    ($($Type:ident: $doc:literal;)+) => {$(
        impl $Type {
            #[doc = concat!("The nearest to these degrees. ", $doc)]
            pub fn from_degrees_f64(degrees: f64) -> Result<Self, FloatError> {
                Self::from_raw_f64(degrees * TURN / 360.0)
            }

            #[doc = concat!("The nearest to these degrees. ", $doc)]
            pub fn from_degrees_f32(degrees: f32) -> Result<Self, FloatError> {
                Self::from_degrees_f64(degrees.into())
            }

            #[doc = concat!("The nearest to these radians. ", $doc)]
            pub fn from_radians_f64(radians: f64) -> Result<Self, FloatError> {
                Self::from_raw_f64(radians * TURN / TAU)
            }

            #[doc = concat!("The nearest to these radians. ", $doc)]
            pub fn from_radians_f32(radians: f32) -> Result<Self, FloatError> {
                Self::from_radians_f64(radians.into())
            }

            /// Degrees, exactly.
            pub fn to_degrees_f64(self) -> f64 {
                f64::from(self.raw()) * 360.0 / TURN
            }

            /// Degrees, to the nearest `f32`.
            pub fn to_degrees_f32(self) -> f32 {
                self.to_degrees_f64() as f32
            }

            /// Radians, to the precision of `f64`.
            pub fn to_radians_f64(self) -> f64 {
                f64::from(self.raw()) * TAU / TURN
            }

            /// Radians, to the precision of `f32`.
            pub fn to_radians_f32(self) -> f32 {
                self.to_radians_f64() as f32
            }
        }
    )+};
}

impl Angle {
    fn from_raw_f64(raw: f64) -> Result<Self, FloatError> {
        nearest(raw).map(|raw| Self::from_raw(raw as u32))
    }
}

impl AngleDelta {
    fn from_raw_f64(raw: f64) -> Result<Self, FloatError> {
        nearest_i32(raw).map(Self::from_raw)
    }
}

convert_scalars!(Fixed, Unit);
convert_components! {
    FVec2: [Fixed; 2], raw_position, "The nearest vector. NaN and values out of range are errors.";
    FVec3: [Fixed; 3], raw_position, "The nearest vector. NaN and values out of range are errors.";
    UnitVec2: [Unit; 2], raw_direction, "The direction of a vector. NaN, infinity and zero are errors.";
    UnitVec3: [Unit; 3], raw_direction, "The direction of a vector. NaN, infinity and zero are errors.";
    FQuat: [Unit; 4], raw_direction, "The normalized x, y, z, w. NaN, infinity and zero are errors.";
}
convert_angles! {
    Angle: "Whole turns are dropped. NaN, and 2^19 turns or more, are errors.";
    AngleDelta: "NaN and values out of range, which +180° is, are errors.";
}
