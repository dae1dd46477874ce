//! Conversions from floats that always have a result, for values that nobody can be asked to
//! correct. What the checked ones refuse, these report to `validate`.

use crate::event::{Kind, or_report, report_if};
use crate::{Angle, AngleDelta, FQuat, FVec2, FVec3, Fixed, FloatError, Unit};

/// The nearest raw values at `one` raw units to 1, with NaN as 0. It reports each kind at most once.
#[cfg_attr(feature = "validate", track_caller)]
fn saturated<const N: usize>(values: [f64; N], one: i32) -> [i32; N] {
    let to_fixed = f64::from(one) / f64::from(Fixed::ONE.raw());
    let results = values.map(|value| Fixed::from_f64(value * to_fixed));
    report_if(
        results.contains(&Err(FloatError::NotANumber)),
        Kind::OutOfDomain,
    );
    report_if(
        results.contains(&Err(FloatError::OutOfRange)),
        Kind::Overflow,
    );
    core::array::from_fn(|i| match results[i] {
        Ok(value) => value.raw(),
        Err(FloatError::NotANumber) => 0,
        Err(_) if values[i] < 0.0 => i32::MIN,
        Err(_) => i32::MAX,
    })
}

macro_rules! saturating {
    ($($Type:ident: $Double:ty, $Single:ty, $widen:expr, $doc:literal, |$value:ident| $body:expr;)+) => {$(
        impl $Type {
            #[doc = $doc]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn saturating_from_f64($value: $Double) -> Self {
                $body
            }

            #[doc = $doc]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn saturating_from_f32($value: $Single) -> Self {
                Self::saturating_from_f64($widen($value))
            }
        }
    )+};
}

fn widen<const N: usize>(values: [f32; N]) -> [f64; N] {
    values.map(f64::from)
}

saturating! {
    Fixed: f64, f32, f64::from, "The nearest value, saturated. NaN is 0.",
        |value| Self::from_raw(saturated([value], Self::ONE.raw())[0]);
    Unit: f64, f32, f64::from, "The nearest value, saturated. NaN is 0.",
        |value| Self::from_raw(saturated([value], Self::ONE.raw())[0]);
    FVec2: [f64; 2], [f32; 2], widen, "The nearest vector, saturated. A NaN component is 0.",
        |components| Self::from_raw(saturated(components, Fixed::ONE.raw()));
    FVec3: [f64; 3], [f32; 3], widen, "The nearest vector, saturated. A NaN component is 0.",
        |components| Self::from_raw(saturated(components, Fixed::ONE.raw()));
    FQuat: [f64; 4], [f32; 4], widen,
        "The normalized x, y, z, w, with NaN as 0 and infinity as the largest `f64`. Zero is the identity.",
        |components| {
            report_if(components.iter().any(|c| !c.is_finite()), Kind::OutOfDomain);
            let finite = components.map(|c| if c.is_nan() { 0.0 } else { c.clamp(f64::MIN, f64::MAX) });
            or_report(Self::from_f64(finite).ok(), Kind::ZeroNormalized, Self::IDENTITY)
        };
}

impl Angle {
    /// The nearest to any number of degrees, with whole turns dropped. NaN and infinity are 0.
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn wrapping_from_degrees_f64(degrees: f64) -> Self {
        // The remainder of floats is exact, and that of infinity is NaN.
        or_report(
            Self::from_degrees_f64(degrees % 360.0).ok(),
            Kind::OutOfDomain,
            Self::ZERO,
        )
    }
}

impl AngleDelta {
    /// The nearest to any number of degrees, wrapped: 350° is -10°. NaN and infinity are 0.
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn wrapping_from_degrees_f64(degrees: f64) -> Self {
        Angle::wrapping_from_degrees_f64(degrees).to_signed()
    }
}
