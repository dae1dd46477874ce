//! The 3D direction.

use core::hint::select_unpredictable;

use crate::kernel::arrays::Each;
use crate::kernel::normalize::{normalize, normalize_long};
use crate::kernel::products::{cross, is_against, widen};
use crate::kernel::round::{negate_if, saturate, shift};
use crate::kernel::sqrt::length;
use crate::{Angle, AngleDelta, FQuat, FVec3, Unit};

/// A 3D direction: length 1, with [`Unit`] components. The default is +Z.
///
/// Make one with [`FVec3::normalize`] or by rotating another, and multiply it by a `Fixed` to get
/// a vector back.
#[doc(alias = "fUnitVector3")]
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct UnitVec3 {
    pub(crate) x: Unit,
    pub(crate) y: Unit,
    pub(crate) z: Unit,
}

direction_common!(UnitVec3, FVec3, 3, x y z);

impl Default for UnitVec3 {
    #[inline]
    fn default() -> Self {
        Self::FORWARD
    }
}

impl UnitVec3 {
    /// +X.
    pub const RIGHT: Self = Self::from_raw([1 << 30, 0, 0]);
    /// -X.
    pub const LEFT: Self = Self::from_raw([-1 << 30, 0, 0]);
    /// +Y.
    pub const UP: Self = Self::from_raw([0, 1 << 30, 0]);
    /// -Y.
    pub const DOWN: Self = Self::from_raw([0, -1 << 30, 0]);
    /// +Z.
    pub const FORWARD: Self = Self::from_raw([0, 0, 1 << 30]);
    /// -Z.
    pub const BACK: Self = Self::from_raw([0, 0, -1 << 30]);

    /// The cross product, whose length is the sine of the angle between the two. For a direction
    /// use [`try_cross_direction`](Self::try_cross_direction), which keeps 14 more bits.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn cross(self, other: Self) -> FVec3 {
        self.cross_wide(other).to_vec()
    }

    /// The cross product with a vector.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn cross_vec(self, vector: FVec3) -> FVec3 {
        FVec3::narrowed(cross(self.checked().raw(), vector.raw()).each(|c| shift(c, 30)))
    }

    /// The direction of the exact cross product, or `None` if the two are parallel.
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn try_cross_direction(self, other: Self) -> Option<Self> {
        normalize_long(cross(self.raw(), other.raw())).map(Self::from_raw)
    }

    /// A direction at right angles: that of (0, z, -y) if |z| > |x|, else that of (-y, x, 0).
    #[cfg_attr(not(feature = "compact"), inline(always))]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn perpendicular(self) -> Self {
        self.checked().perpendicular_unchecked()
    }

    #[cfg_attr(not(feature = "compact"), inline(always))]
    fn perpendicular_unchecked(self) -> Self {
        let [x, y, z] = widen(self.raw());
        let is_deep = z.abs() > x.abs();
        let other = select_unpredictable(is_deep, z, x);
        normalize([other, -y]).map_or(Self::RIGHT, |[other, y]| {
            let pick = |deep, wide| select_unpredictable(is_deep, deep, wide);
            Self::from_raw([pick(0, y), other, pick(y, 0)])
        })
    }

    /// The angle between the two, from 0 to half a turn. Within 8 raw, however small it is.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn angle(self, other: Self) -> Angle {
        self.checked().angle_unchecked(other.checked())
    }

    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub(crate) fn angle_unchecked(self, other: Self) -> Angle {
        let cross = cross(self.raw(), other.raw()).each(|c| i64::from(saturate(shift(c, 30))));
        Angle::of_point(length(cross), self.dot_unchecked(other).wide())
    }

    /// The [`angle`](Self::angle) to `to`, negative if `self × to` points against `axis`. About
    /// `UP`, a turn to the right is positive.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn signed_angle(self, to: Self, axis: Self) -> AngleDelta {
        axis.checked()
            .give_sign(self.angle(to), self.raw(), to.raw())
    }

    /// `angle`, made negative if `from × to` points against this axis.
    #[inline]
    pub(crate) fn give_sign(self, angle: Angle, from: [i32; 3], to: [i32; 3]) -> AngleDelta {
        let mask = -i64::from(is_against(cross(from, to), self.raw()));
        AngleDelta::from_raw(saturate(negate_if(angle.wide(), mask)))
    }

    /// The axis that turns this direction toward `to` the short way.
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub(crate) fn axis_toward(self, to: Self) -> Self {
        self.try_cross_direction(to)
            .unwrap_or_else(|| self.any_axis())
    }

    #[cold]
    #[inline(never)]
    fn any_axis(self) -> Self {
        self.perpendicular_unchecked()
    }

    fn turned_toward(self, to: Self, angle: Angle) -> Self {
        FQuat::angle_axis(angle, self.axis_toward(to)).rotate_unchecked(self)
    }
}
