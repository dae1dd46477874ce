//! The 2D vector.

use crate::event::narrow;
use crate::kernel::products::cross2;
use crate::kernel::round::shift;
use crate::{Angle, AngleDelta, FVec3, Fixed, UnitVec2};

/// A 2D position, offset or velocity with [`Fixed`] components.
///
/// Operators work on each component, round correctly and saturate.
#[doc(alias = "fVector2")]
#[must_use]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct FVec2 {
    /// To the right.
    pub x: Fixed,
    /// Up.
    pub y: Fixed,
}

vector_common!(FVec2, UnitVec2, 2, x y);

impl FVec2 {
    /// (1, 0).
    pub const RIGHT: Self = Self::from_ints(1, 0);
    /// (-1, 0).
    pub const LEFT: Self = Self::from_ints(-1, 0);
    /// (0, 1).
    pub const UP: Self = Self::from_ints(0, 1);
    /// (0, -1).
    pub const DOWN: Self = Self::from_ints(0, -1);

    /// The 3D vector (x, y, `z`).
    #[inline]
    pub const fn extend(self, z: Fixed) -> FVec3 {
        FVec3::new(self.x, self.y, z)
    }

    /// The 3D vector (x, 0, y), on the ground plane.
    #[inline]
    pub const fn to_xz(self) -> FVec3 {
        FVec3::new(self.x, Fixed::ZERO, self.y)
    }

    /// The 2D cross product, positive if `other` lies counterclockwise. It can saturate beyond lengths
    /// of 181, and is 0 under 0.0028. [`cross_wide`](Self::cross_wide) is exact.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn cross(self, other: Self) -> Fixed {
        Fixed::from_raw(narrow(shift(self.cross_wide(other), 16)))
    }

    /// The [`cross`](Self::cross) product with a direction: how far the vector reaches to its right.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn cross_unit(self, direction: UnitVec2) -> Fixed {
        Fixed::from_raw(narrow(shift(
            cross2(self.raw(), direction.checked().raw()),
            30,
        )))
    }

    /// The exact [`cross`](Self::cross), times 2^32.
    #[inline]
    pub fn cross_wide(self, other: Self) -> i64 {
        cross2(self.raw(), other.raw())
    }

    /// The vector turned a quarter turn counterclockwise.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The vector turned counterclockwise, with the angle's rounded sine and cosine.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn rotate(self, angle: Angle) -> Self {
        Self::narrowed(rotated(self.raw(), angle))
    }

    /// The angle from +X, by [`Angle::atan2`].
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn to_angle(self) -> Angle {
        Angle::atan2(self.y, self.x)
    }

    /// The shorter turn from this direction to that of `to`, positive counterclockwise. Within 8 raw.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn signed_angle(self, to: Self) -> AngleDelta {
        self.normalize().signed_angle(to.normalize())
    }
}

/// (x·cos - y·sin, x·sin + y·cos), each rounded once.
#[inline]
pub(crate) fn rotated([x, y]: [i32; 2], angle: Angle) -> [i64; 2] {
    let (x, y) = (i64::from(x), i64::from(y));
    let (sin, cos) = angle.sin_cos();
    [
        shift(x * cos.wide() - y * sin.wide(), 30),
        shift(x * sin.wide() + y * cos.wide(), 30),
    ]
}
