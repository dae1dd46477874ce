//! The ways back from exact products.

use super::WideValue;
use crate::event::{Kind, narrow, report_if};
use crate::kernel::ratio::ratio;
use crate::kernel::round::{saturate, shift};
use crate::kernel::{atan_long, sqrt};
use crate::{Angle, Fixed, Unit};

/// The value, or one of the same sign that is still far beyond any result that fits.
#[inline(always)]
pub(super) fn capped(value: i128) -> i64 {
    value.clamp(-1 << 62, 1 << 62) as i64
}

/// The raw root of a square in twice the format. A negative one is reported and counts as 0.
#[inline(always)]
#[cfg_attr(feature = "validate", track_caller)]
pub(super) fn root(square: i64) -> i32 {
    report_if(square < 0, Kind::OutOfDomain);
    narrow(sqrt::sqrt(square.max(0) as u64))
}

impl Fixed {
    /// The nearest to an exact product of two `Fixed` values, which is times 2^32. Saturates.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn from_wide(value: impl Into<i128>) -> Self {
        Self::from_raw(narrow(shift(capped(value.into()), 16)))
    }

    /// The square root of an exact product of two `Fixed` values, which is times 2^32. That of a
    /// negative is 0.
    ///
    /// ```
    /// use fmath::{Fixed, fixed};
    ///
    /// let (reach, height) = (fixed!(500), fixed!(300));
    /// assert_eq!(Fixed::sqrt_wide(reach.mul_wide(reach) - height.mul_wide(height)), fixed!(400));
    /// ```
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn sqrt_wide(square: impl Into<i128>) -> Self {
        Self::from_raw(root(capped(square.into())))
    }

    /// [`sqrt_wide`](Self::sqrt_wide), or `None` for a negative.
    #[inline]
    pub fn try_sqrt_wide(square: impl Into<i128>) -> Option<Self> {
        let square = u64::try_from(capped(square.into())).ok()?;
        Some(Self::from_raw(saturate(sqrt::sqrt(square))))
    }
}

macro_rules! from_ratio {
    ($($Type:ident),+) => {$(
        impl $Type {
            /// The quotient of two exact products of one scale, or of any two integers, with the
            /// edges of `/`.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn from_ratio<N: WideValue>(numerator: N, denominator: impl WideValue<Scale = N::Scale>) -> Self {
                report_if(denominator.exact() == 0, Kind::DivisionByZero);
                Self::from_raw(narrow(ratio(numerator.exact(), denominator.exact(), Self::FRACTION_BITS)))
            }

            /// [`from_ratio`](Self::from_ratio), or `None` if the denominator is 0.
            #[inline]
            pub fn try_from_ratio<N: WideValue>(numerator: N, denominator: impl WideValue<Scale = N::Scale>) -> Option<Self> {
                let (numerator, denominator) = (numerator.exact(), denominator.exact());
                (denominator != 0).then(|| Self::from_raw(saturate(ratio(numerator, denominator, Self::FRACTION_BITS))))
            }
        }
    )+};
}

from_ratio!(Fixed, Unit);

impl Angle {
    /// The angle of the point (x, y), from two exact products of one scale. That of (0, 0) is 0.
    ///
    /// ```
    /// use fmath::{Angle, FVec2};
    ///
    /// let (a, b) = (FVec2::from_ints(900, 0), FVec2::from_ints(700, 700));
    /// assert_eq!(Angle::atan2_wide(a.cross_wide(b), a.dot_wide(b)), Angle::from_degrees(45));
    /// ```
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn atan2_wide<Y: WideValue>(y: Y, x: impl WideValue<Scale = Y::Scale>) -> Self {
        report_if(x.exact() == 0 && y.exact() == 0, Kind::OutOfDomain);
        Self::from_raw(atan_long::atan2(y.exact(), x.exact()))
    }

    /// [`atan2_wide`](Self::atan2_wide), or `None` for (0, 0).
    #[inline]
    pub fn try_atan2_wide<Y: WideValue>(y: Y, x: impl WideValue<Scale = Y::Scale>) -> Option<Self> {
        (x.exact() != 0 || y.exact() != 0).then(|| Self::atan2_wide(y, x))
    }
}
