//! A position and a rotation together.

use core::fmt;

use crate::kernel::products::difference;
use crate::quat::{Matrix, rotate};
use crate::{FQuat, FVec3, Fixed, UnitVec3};

/// Where something is and how it is turned: the way from its own space into its parent's. It has
/// no scale. The default changes nothing.
///
/// It rotates first, and then moves. `parent * child` places the child in the parent's parent.
///
/// ```
/// use fmath::{Angle, FQuat, FVec3, Transform, UnitVec3};
///
/// let facing = FQuat::angle_axis(Angle::from_degrees(90), UnitVec3::UP);
/// let body = Transform::new(FVec3::from_ints(500, 0, 0), facing);
/// let hand = Transform::from_position(FVec3::from_ints(0, 1, 1));
///
/// let tip = (body * hand).transform_point(FVec3::from_ints(0, 0, 2));
/// assert_eq!(tip, FVec3::from_ints(503, 1, 0));
/// assert_eq!(body.inverse_transform_point(tip), FVec3::from_ints(0, 1, 3));
/// ```
#[must_use]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Transform {
    /// Where its origin lies.
    pub position: FVec3,
    /// How it is turned about that origin.
    pub rotation: FQuat,
}

impl Transform {
    /// At the origin, and not turned.
    pub const IDENTITY: Self = Self::new(FVec3::ZERO, FQuat::IDENTITY);

    /// The transform with this position and rotation.
    #[inline]
    pub const fn new(position: FVec3, rotation: FQuat) -> Self {
        Self { position, rotation }
    }

    /// The transform that only moves.
    #[inline]
    pub const fn from_position(position: FVec3) -> Self {
        Self::new(position, FQuat::IDENTITY)
    }

    /// The transform that only rotates.
    #[inline]
    pub const fn from_rotation(rotation: FQuat) -> Self {
        Self::new(FVec3::ZERO, rotation)
    }

    /// The transform with this raw position and then rotation, unchecked. For data from outside,
    /// use [`try_from_raw`](Self::try_from_raw).
    #[inline]
    pub const fn from_raw([x, y, z, rotation @ ..]: [i32; 7]) -> Self {
        Self::new(FVec3::from_raw([x, y, z]), FQuat::from_raw(rotation))
    }

    /// The transform with these raw words, or `None` if it is not valid.
    #[inline]
    pub const fn try_from_raw(raw: [i32; 7]) -> Option<Self> {
        let transform = Self::from_raw(raw);
        if transform.is_valid() {
            Some(transform)
        } else {
            None
        }
    }

    /// The raw position, and then the raw rotation.
    #[inline]
    pub const fn raw(self) -> [i32; 7] {
        let ([x, y, z], [qx, qy, qz, qw]) = (self.position.raw(), self.rotation.raw());
        [x, y, z, qx, qy, qz, qw]
    }

    /// Whether the rotation is valid. Operations keep it so.
    #[inline]
    pub const fn is_valid(self) -> bool {
        self.rotation.is_valid()
    }

    /// A point of its own space, in its parent's: `rotation * point + position`. For many points
    /// use [`batch::transform`](crate::batch::transform), which gives the same bits.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn transform_point(self, point: FVec3) -> FVec3 {
        self.rotation * point + self.position
    }

    /// A point of its parent's space, in its own. It rotates the exact `point - position`, so it is
    /// more precise than going through the [`inverse`](Self::inverse).
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn inverse_transform_point(self, point: FVec3) -> FVec3 {
        let offset = difference(self.position.raw(), point.raw());
        FVec3::narrowed(Matrix::undoing(self.rotation).apply_long(offset))
    }

    /// An offset or a velocity of its own space, in its parent's: rotated, but not moved.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn transform_vector(self, vector: FVec3) -> FVec3 {
        self.rotation * vector
    }

    /// An offset or a velocity of its parent's space, in its own.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn inverse_transform_vector(self, vector: FVec3) -> FVec3 {
        Self::from_rotation(self.rotation).inverse_transform_point(vector)
    }

    /// A direction of its own space, in its parent's.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn transform_direction(self, direction: UnitVec3) -> UnitVec3 {
        self.rotation * direction
    }

    /// A direction of its parent's space, in its own.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn inverse_transform_direction(self, direction: UnitVec3) -> UnitVec3 {
        self.rotation.inverse() * direction
    }

    /// The transform that undoes this one.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn inverse(self) -> Self {
        let repaired = self.repaired();
        Self::new(
            repaired.inverse_transform_point(FVec3::ZERO),
            repaired.rotation.conjugate(),
        )
    }

    /// This transform as a child of `parent`, so that `parent * child` is where it is now. It is
    /// more precise than `parent.inverse() * self`.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn relative_to(self, parent: Self) -> Self {
        let parent = parent.repaired();
        Self::new(
            parent.inverse_transform_point(self.position),
            parent.rotation.conjugate() * self.rotation,
        )
    }

    /// Reports a rotation that is not valid, once, and normalizes it.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    fn repaired(self) -> Self {
        Self::new(self.position, self.rotation.inverse().conjugate())
    }

    /// The transform a fraction `t` of the way to `to`, with `t` clamped to [0, 1]: the position by
    /// [`FVec3::lerp`] and the rotation by [`FQuat::slerp`]. Exact at the ends.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn lerp(self, to: Self, t: Fixed) -> Self {
        Self::new(
            self.position.lerp(to.position, t),
            self.rotation.slerp(to.rotation, t),
        )
    }

    /// [`lerp`](Self::lerp) that goes on past both ends.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn lerp_unclamped(self, to: Self, t: Fixed) -> Self {
        Self::new(
            self.position.lerp_unclamped(to.position, t),
            self.rotation.slerp_unclamped(to.rotation, t),
        )
    }
}

impl fmt::Display for Transform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::text::write_tuple(f, &[&self.position as &dyn fmt::Display, &self.rotation])
    }
}

// The product of the rotations reports one that is not valid, so `rotate` need not.
operator!(Transform *= Transform, |a, b| Transform::new(
    FVec3::narrowed(rotate(a.rotation, b.position.raw())) + a.position,
    a.rotation * b.rotation
));
operator!(Transform * FVec3 => FVec3, |a, b| a.transform_point(b));
