//! The 3D vector.

use crate::kernel::arrays::Each;
use crate::kernel::products::cross;
use crate::kernel::round::shift;
use crate::{AngleDelta, FVec2, Fixed, UnitVec3, WideVec3};

/// A 3D position, offset or velocity with [`Fixed`] components.
///
/// Operators work on each component, round correctly and saturate.
///
/// ```
/// use fmath::{FVec3, fixed};
///
/// let far = FVec3::from_ints(300, 400, 0);
/// assert_eq!(far.length(), fixed!(500));
/// assert_eq!(far.normalize() * fixed!(5), FVec3::from_ints(3, 4, 0));
/// ```
#[doc(alias = "fVector3")]
#[must_use]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct FVec3 {
    /// To the right.
    pub x: Fixed,
    /// Up.
    pub y: Fixed,
    /// Forward.
    pub z: Fixed,
}

vector_common!(FVec3, UnitVec3, 3, x y z);

impl FVec3 {
    /// (1, 0, 0).
    pub const RIGHT: Self = Self::from_ints(1, 0, 0);
    /// (-1, 0, 0).
    pub const LEFT: Self = Self::from_ints(-1, 0, 0);
    /// (0, 1, 0).
    pub const UP: Self = Self::from_ints(0, 1, 0);
    /// (0, -1, 0).
    pub const DOWN: Self = Self::from_ints(0, -1, 0);
    /// (0, 0, 1).
    pub const FORWARD: Self = Self::from_ints(0, 0, 1);
    /// (0, 0, -1).
    pub const BACK: Self = Self::from_ints(0, 0, -1);

    /// The 2D vector (x, y).
    #[inline]
    pub const fn xy(self) -> FVec2 {
        FVec2::new(self.x, self.y)
    }

    /// The 2D vector (x, z): the position on the ground plane.
    #[inline]
    pub const fn xz(self) -> FVec2 {
        FVec2::new(self.x, self.z)
    }

    /// The cross product. It can saturate beyond lengths of 181, and is zero under 0.0028, so for a
    /// normal use [`cross_wide`](Self::cross_wide) and normalize that.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn cross(self, other: Self) -> Self {
        Self::narrowed(cross(self.raw(), other.raw()).each(|c| shift(c, 16)))
    }

    /// The cross product with a direction.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn cross_unit(self, direction: UnitVec3) -> Self {
        Self::narrowed(cross(self.raw(), direction.checked().raw()).each(|c| shift(c, 30)))
    }

    /// The exact cross product.
    #[inline]
    pub fn cross_wide(self, other: Self) -> WideVec3 {
        WideVec3::from_raw(cross(self.raw(), other.raw()))
    }

    /// [`UnitVec3::signed_angle`] of the two directions. Within 8 raw.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn signed_angle(self, to: Self, axis: UnitVec3) -> AngleDelta {
        axis.checked()
            .give_sign(self.angle(to), self.raw(), to.raw())
    }
}
