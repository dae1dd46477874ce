//! The exact result of a cross product.

use crate::event::{Kind, or_report};
use crate::kernel::normalize::normalize_long;
use crate::kernel::round::{saturate, shift};
use crate::{Angle, AngleDelta, FVec3, UnitVec3};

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
pub struct WideVec3(pub(crate) [i64; 3]);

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

    /// The nearest `FVec3`, saturated.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn to_vec(self) -> FVec3 {
        FVec3::narrowed(self.0.map(|c| shift(c, 16)))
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

    /// `angle`, made negative if this cross product points against `axis`.
    pub(crate) fn give_sign(self, angle: Angle, axis: UnitVec3) -> AngleDelta {
        // The exact dot product takes 96 bits, so it is summed in two halves.
        let (mut high, mut low) = (0, 0);
        for (c, axis) in self.0.into_iter().zip(axis.raw().map(i64::from)) {
            let low_product = (c & 0xffff_ffff) * axis;
            high = i64::saturating_add(high, (c >> 32) * axis + (low_product >> 32));
            low += low_product & 0xffff_ffff;
        }
        let is_against = high.saturating_add(low >> 32) < 0;
        AngleDelta::from_raw(saturate(if is_against {
            -angle.wide()
        } else {
            angle.wide()
        }))
    }
}
