//! The exact products that are not times 2^32.

use super::narrow::{capped, root};
use crate::event::{Kind, narrow, report_if};
use crate::kernel::round::{shift, shift_any};
use crate::{Fixed, Unit};

/// An exact product of two [`Unit`] values or directions, from -8 to just under 8 in steps of
/// 2^-60. An intermediate, never game state.
///
/// It compares only with its own kind, and not with the plain integers that vectors give:
///
/// ```compile_fail,E0308
/// use fmath::{FVec3, UnitVec3};
///
/// let _ = UnitVec3::UP.dot_wide(UnitVec3::UP) < FVec3::UP.dot_wide(FVec3::UP);
/// ```
#[must_use]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WideUnit(i64);

impl WideUnit {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 1.
    pub const ONE: Self = Self(1 << 60);

    /// The value `raw / 2^60`.
    #[inline]
    pub const fn from_raw(raw: i64) -> Self {
        Self(raw)
    }

    /// The value times 2^60.
    #[inline]
    pub const fn raw(self) -> i64 {
        self.0
    }

    /// Saturates, and reports if that changed the value.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub(super) fn narrowed(raw: i128) -> Self {
        report_if(i64::try_from(raw).is_err(), Kind::Overflow);
        Self(raw.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
    }

    /// The nearest `Unit`, saturated.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn to_unit(self) -> Unit {
        Unit::from_raw(narrow(shift_any(self.0, 30)))
    }

    /// The square root, saturated. That of a negative is 0.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn sqrt(self) -> Unit {
        Unit::from_raw(root(self.0))
    }
}

operator!(-WideUnit, |a| WideUnit::narrowed(-i128::from(a.0)));
operator!(WideUnit += WideUnit, |a, b| WideUnit::narrowed(
    i128::from(a.0) + i128::from(b.0)
));
operator!(WideUnit -= WideUnit, |a, b| WideUnit::narrowed(
    i128::from(a.0) - i128::from(b.0)
));

/// An exact product of three vectors, in steps of 2^-48: a signed volume. An intermediate, never
/// game state.
///
/// Its sign tells the side of a plane, and [`Fixed::from_ratio`] of two tells where a line meets it.
#[must_use]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WideVolume(i128);

impl WideVolume {
    /// 0.
    pub const ZERO: Self = Self(0);

    /// The value `raw / 2^48`.
    #[inline]
    pub const fn from_raw(raw: i128) -> Self {
        Self(raw)
    }

    /// The value times 2^48.
    #[inline]
    pub const fn raw(self) -> i128 {
        self.0
    }

    /// -1, 0 or 1.
    #[inline]
    pub const fn signum(self) -> i32 {
        self.0.signum() as i32
    }

    /// The nearest `Fixed`. It saturates at the volume of a cube of side 32.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn to_fixed(self) -> Fixed {
        // The lowest bit only has to say whether any was dropped.
        let short = self.0 >> 16 | i128::from(self.0 as u16 != 0);
        Fixed::from_raw(narrow(shift(capped(short), 16)))
    }
}
