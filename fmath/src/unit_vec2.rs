//! The 2D direction.

use core::hint::select_unpredictable;

use crate::kernel::normalize::keep_unit;
use crate::kernel::products::cross2;
use crate::kernel::round::to_cosine;
use crate::vec2::rotated;
use crate::{Angle, AngleDelta, FVec2, Unit, UnitVec3};

/// A 2D direction: length 1, with [`Unit`] components. The default is +X.
///
/// Make one with [`FVec2::normalize`] or [`from_angle`](Self::from_angle), and multiply it by a
/// `Fixed` to get a vector back.
#[doc(alias = "fUnitVector2")]
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct UnitVec2 {
    pub(crate) x: Unit,
    pub(crate) y: Unit,
}

direction_common!(UnitVec2, FVec2, 2, x y);

impl Default for UnitVec2 {
    #[inline]
    fn default() -> Self {
        Self::RIGHT
    }
}

impl UnitVec2 {
    /// +X.
    pub const RIGHT: Self = Self::from_raw([1 << 30, 0]);
    /// -X.
    pub const LEFT: Self = Self::from_raw([-1 << 30, 0]);
    /// +Y.
    pub const UP: Self = Self::from_raw([0, 1 << 30]);
    /// -Y.
    pub const DOWN: Self = Self::from_raw([0, -1 << 30]);

    /// (cos, sin): +X turned counterclockwise by `angle`.
    #[inline]
    pub fn from_angle(angle: Angle) -> Self {
        let (y, x) = angle.sin_cos();
        Self { x, y }
    }

    /// The angle from +X, counterclockwise.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn to_angle(self) -> Angle {
        let Self { x, y } = self.checked();
        Angle::of_point(y.wide(), x.wide())
    }

    /// The 3D direction (x, 0, y), on the ground plane.
    #[inline]
    pub const fn to_xz(self) -> UnitVec3 {
        UnitVec3::from_raw([self.x.raw(), 0, self.y.raw()])
    }

    /// The sine of the turn to `other`, clamped to ±1.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn cross(self, other: Self) -> Unit {
        self.checked().cross_unchecked(other.checked())
    }

    #[inline]
    fn cross_unchecked(self, other: Self) -> Unit {
        Unit::from_raw(to_cosine(cross2(self.raw(), other.raw())))
    }

    /// The direction a quarter turn counterclockwise.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn perpendicular(self) -> Self {
        let Self { x, y } = self.checked();
        Self { x: -y, y: x }
    }

    /// The direction turned counterclockwise as by [`FVec2::rotate`], and normalized if that is
    /// not valid.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn rotate(self, angle: Angle) -> Self {
        self.checked().rotate_unchecked(angle)
    }

    #[inline]
    fn rotate_unchecked(self, angle: Angle) -> Self {
        Self::from_raw(keep_unit(rotated(self.raw(), angle), Self::RIGHT.raw()))
    }

    /// The angle between the two, from 0 to half a turn. Within 8 raw.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn angle(self, other: Self) -> Angle {
        self.checked().angle_unchecked(other.checked())
    }

    #[inline]
    fn angle_unchecked(self, other: Self) -> Angle {
        self.signed_angle_unchecked(other).unsigned_abs()
    }

    /// The shorter turn to `to`, positive counterclockwise. Within 8 raw. Half a turn is negative.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn signed_angle(self, to: Self) -> AngleDelta {
        self.checked().signed_angle_unchecked(to.checked())
    }

    #[inline]
    fn signed_angle_unchecked(self, to: Self) -> AngleDelta {
        Angle::of_point(
            self.cross_unchecked(to).wide(),
            self.dot_unchecked(to).wide(),
        )
        .to_signed()
    }

    #[inline]
    fn turned_toward(self, to: Self, angle: Angle) -> Self {
        let is_counterclockwise = cross2(self.raw(), to.raw()) > 0;
        self.rotate_unchecked(select_unpredictable(is_counterclockwise, angle, -angle))
    }
}
