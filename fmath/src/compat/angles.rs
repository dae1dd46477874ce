//! Angles from long fractions, and signed turns that wrap.

use crate::kernel::round::{divide, fits, saturate, shift};
use crate::kernel::tan::tan;
use crate::{Angle, AngleDelta, Fixed};

/// `numerator / denominator` degrees, wrapped. A denominator of 0 gives 0.
#[inline]
pub fn angle_from_degrees(numerator: i64, denominator: i64) -> Angle {
    turns(numerator, i128::from(denominator) * 360)
}

/// [`Angle::from_turns`] for 64-bit integers.
#[inline]
pub fn angle_from_turns(numerator: i64, denominator: i64) -> Angle {
    turns(numerator, denominator.into())
}

fn turns(numerator: i64, denominator: i128) -> Angle {
    let raw = match i32::try_from(denominator).map(i64::from) {
        Ok(0) => 0,
        Ok(denominator) => divide(numerator.wrapping_rem(denominator) << 32, denominator) as u32,
        Err(_) => long_turns(numerator, denominator),
    };
    Angle::from_raw(raw)
}

#[cold]
fn long_turns(numerator: i64, denominator: i128) -> u32 {
    let (n, d) = (
        u128::from(numerator.unsigned_abs()) << 32,
        denominator.unsigned_abs(),
    );
    let quotient = n / d;
    let magnitude = (quotient + u128::from(2 * (n - quotient * d) + (quotient & 1) > d)) as u32;
    if (numerator < 0) == (denominator < 0) {
        magnitude
    } else {
        magnitude.wrapping_neg()
    }
}

/// [`Angle::tan`], and whether that is the true tangent: false at a pole, and where it saturated.
/// It reports nothing.
#[inline]
pub fn flagged_tan(angle: Angle) -> (Fixed, bool) {
    match angle.raw() {
        0x4000_0000 => (Fixed::MAX, false),
        0xc000_0000 => (Fixed::MIN, false),
        raw => {
            let tangent = tan(raw);
            (Fixed::from_raw(saturate(tangent)), fits(tangent))
        }
    }
}

/// Arithmetic that wraps by whole turns, where the operators saturate.
impl AngleDelta {
    /// Whole degrees, wrapped: 350° is -10°.
    #[inline]
    pub const fn wrapping_from_degrees(degrees: i32) -> Self {
        Angle::from_degrees(degrees).to_signed()
    }

    /// The sum, wrapped: 100° + 100° is -160°.
    #[inline]
    pub const fn wrapping_add(self, other: Self) -> Self {
        Self::from_raw(self.raw().wrapping_add(other.raw()))
    }

    /// The difference, wrapped.
    #[inline]
    pub const fn wrapping_sub(self, other: Self) -> Self {
        Self::from_raw(self.raw().wrapping_sub(other.raw()))
    }

    /// The opposite turn. That of -180° is itself.
    #[inline]
    pub const fn wrapping_neg(self) -> Self {
        Self::from_raw(self.raw().wrapping_neg())
    }

    /// The product with a whole number, wrapped.
    #[inline]
    pub const fn wrapping_mul_int(self, n: i32) -> Self {
        Self::from_raw(self.raw().wrapping_mul(n))
    }

    /// The product with a `Fixed`, rounded and wrapped.
    #[inline]
    pub const fn wrapping_scale(self, factor: Fixed) -> Self {
        Self::from_raw(shift(self.wide() * factor.wide(), 16) as i32)
    }
}
