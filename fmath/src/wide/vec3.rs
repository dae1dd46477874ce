//! The exact results of cross products.

use super::{WideUnit, WideVolume};
use crate::event::{Kind, or_report};
use crate::kernel::long::product;
use crate::kernel::normalize::normalize_long;
use crate::kernel::round::shift_any;
use crate::{FVec3, UnitVec3};

/// An intermediate 3D vector with Q32.32 components, from [`FVec3::cross_wide`].
///
/// It is not game state, so it has no encoding and cannot be serialized: narrow or normalize it.
///
/// ```compile_fail
/// fmath::FVec3::UP.cross_wide(fmath::FVec3::RIGHT).to_le_bytes();
/// ```
#[doc(alias = "fWideVector3")]
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WideVec3([i64; 3]);

impl WideVec3 {
    /// The vector with these components, times 2^32.
    #[inline]
    pub const fn from_raw(raw: [i64; 3]) -> Self {
        Self(raw)
    }

    /// The components, times 2^32.
    #[inline]
    pub const fn raw(self) -> [i64; 3] {
        self.0
    }

    /// Whether every component is 0, as for the cross product of parallel vectors.
    #[inline]
    pub const fn is_zero(self) -> bool {
        matches!(self.0, [0, 0, 0])
    }

    /// The nearest `FVec3`, saturated.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn to_vec(self) -> FVec3 {
        FVec3::narrowed(self.0.map(|c| shift_any(c, 16)))
    }

    /// The exact dot product with a vector.
    #[inline]
    pub fn dot_wide(self, vector: FVec3) -> WideVolume {
        let term = |i: usize| product(self.0[i], vector.raw()[i].into());
        WideVolume::from_raw(term(0) + term(1) + term(2))
    }

    /// The direction. That of zero is +Z.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn normalize(self) -> UnitVec3 {
        or_report(
            self.try_normalize(),
            Kind::ZeroNormalized,
            UnitVec3::FORWARD,
        )
    }

    /// The direction, or `None` for zero.
    #[inline]
    pub fn try_normalize(self) -> Option<UnitVec3> {
        normalize_long(self.0).map(UnitVec3::from_raw)
    }
}

/// An intermediate 3D vector with [`WideUnit`] components, from [`UnitVec3::cross_wide`].
///
/// It is not a [`WideVec3`], whose scale is another:
///
/// ```compile_fail,E0308
/// let _: fmath::WideVec3 = fmath::UnitVec3::UP.cross_wide(fmath::UnitVec3::RIGHT);
/// ```
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WideUnitVec3 {
    /// To the right.
    pub x: WideUnit,
    /// Up.
    pub y: WideUnit,
    /// Forward.
    pub z: WideUnit,
}

impl WideUnitVec3 {
    /// The vector with these components, times 2^60.
    #[inline]
    pub const fn from_raw([x, y, z]: [i64; 3]) -> Self {
        Self {
            x: WideUnit::from_raw(x),
            y: WideUnit::from_raw(y),
            z: WideUnit::from_raw(z),
        }
    }

    /// The components, times 2^60.
    #[inline]
    pub const fn raw(self) -> [i64; 3] {
        [self.x.raw(), self.y.raw(), self.z.raw()]
    }

    /// The nearest `FVec3`.
    #[inline]
    pub fn to_vec(self) -> FVec3 {
        FVec3::from_raw(self.raw().map(|c| shift_any(c, 44) as i32))
    }

    /// The direction, or `None` for zero.
    #[inline]
    pub fn try_normalize(self) -> Option<UnitVec3> {
        normalize_long(self.raw()).map(UnitVec3::from_raw)
    }
}
