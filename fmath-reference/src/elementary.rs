//! The elementary functions on raw integers: unrounded, in raw units of the result.

use crate::exact::{FIXED_ONE, MAX, MIN, TURN, UNIT_ONE};
use crate::real::Real;

/// The nearest 32-bit integer.
pub fn rounded(value: &Real) -> i128 {
    saturated(value.clone()).round()
}

/// The value held to the range of 32 signed bits.
pub fn saturated(value: Real) -> Real {
    value.clamp(Real::int(MIN), Real::int(MAX))
}

/// The sine and cosine of an `Angle`, as `Unit`s.
pub fn sin_cos(angle: i128) -> (Real, Real) {
    let (sin, cos) = Real::from_raw(angle, 32).sin_cos();
    (sin.scaled(30), cos.scaled(30))
}

/// The tangent of an `Angle`, as a saturated `Fixed`.
pub fn tan(angle: i128) -> Real {
    let (sin, cos) = sin_cos(angle);
    if cos.is_zero() {
        return saturated(sin * Real::int(TURN));
    }
    saturated((sin / cos).scaled(16))
}

/// The angle of the point (x, y), within half a turn of zero.
pub fn atan2(y: i128, x: i128) -> Real {
    Real::atan2(&Real::int(y), &Real::int(x)).scaled(32)
}

/// The arcsine of a `Unit` clamped to ±1, within a quarter turn of zero.
pub fn asin(sine: i128) -> Real {
    let sine = sine.clamp(-UNIT_ONE, UNIT_ONE);
    let cosine = Real::int(UNIT_ONE * UNIT_ONE - sine * sine).sqrt();
    Real::atan2(&Real::int(sine), &cosine).scaled(32)
}

/// The arccosine of a `Unit` clamped to ±1.
pub fn acos(cosine: i128) -> Real {
    Real::int(TURN / 4) - asin(cosine)
}

/// The square root of a `Fixed`, and zero for a negative.
pub fn sqrt(x: i128) -> Real {
    Real::int(x.max(0) * FIXED_ONE).sqrt()
}

/// The exponential of a `Fixed`, saturated.
pub fn exp(x: i128) -> Real {
    saturated(saturating_exp(Real::from_raw(x, 16)))
}

/// The natural logarithm of a `Fixed`, and `MIN` where there is none.
pub fn ln(x: i128) -> Real {
    match x {
        ..=0 => Real::int(MIN),
        _ => Real::from_raw(x, 16).ln().scaled(16),
    }
}

/// One `Fixed` to the power of another, saturated.
pub fn pow(base: i128, exponent: i128) -> Real {
    if base == 0 {
        return Real::int([MAX, FIXED_ONE, 0][(exponent.signum() + 1) as usize]);
    }
    if base < 0 && exponent % FIXED_ONE != 0 {
        return Real::int(0);
    }
    let logarithm = Real::from_raw(base.abs(), 16).ln() * Real::from_raw(exponent, 16);
    let magnitude = saturating_exp(logarithm);
    let is_negative = base < 0 && (exponent / FIXED_ONE) % 2 != 0;
    saturated(if is_negative { -magnitude } else { magnitude })
}

/// e^40 is far past `MAX`, and e^-40 far below half a raw unit, so nothing beyond them matters.
fn saturating_exp(x: Real) -> Real {
    x.clamp(Real::int(-40), Real::int(40)).exp().scaled(16)
}
