//! Tangent.
//!
//! The unrounded Q46 sine and cosine are divided as `(sin << 16) / cos`, which is Q16, and
//! the remainder tells how far the quotient `q` is from a tie.
//!
//! Error of the remainder: the sine's margin times 2^16 + `q` + 1.
//! It grows toward the poles, where the wide path runs more often.

use super::round::negate_if;
use super::{sin, wide};

const SATURATED: u64 = 1 << 32;

/// The tangent in Q16, for an angle that is not a pole.
#[inline(never)]
pub fn tan(angle: u32) -> i64 {
    let falling = i64::from((angle << 1) as i32 >> 31);
    negate_if(magnitude(u64::from(angle) << 1) as i64, falling)
}

#[inline(always)]
fn magnitude(angle: u64) -> u64 {
    let sin = sin::estimate(angle).value.max(0) as u64;
    let cos = sin::estimate(angle + sin::QUARTER_TURN).value;
    if cos < 1 << 30 {
        return SATURATED;
    }
    let (numerator, denominator) = (sin << 16, cos as u64);
    let (quotient, remainder) = (numerator / denominator, numerator % denominator);
    let margin = sin::MARGIN as u64 * ((1 << 16) + quotient + 1);
    if (2 * remainder).abs_diff(denominator) <= 2 * margin {
        return wide_magnitude(angle);
    }
    quotient + u64::from(2 * remainder > denominator)
}

#[cold]
#[inline(never)]
fn wide_magnitude(angle: u64) -> u64 {
    let (sin, cos) = wide::sin_cos(sin::first_quadrant(angle));
    let half_units = (sin >> 1) / (cos >> 18);
    (half_units as u64).div_ceil(2)
}
