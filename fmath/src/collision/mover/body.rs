//! All that the mover keeps from one step to the next.

use super::Surface;
use crate::{FVec3, Fixed, UnitVec3};

/// A character's state: 32 bytes to keep in the game's state, hash and roll back.
///
/// To put a character somewhere else, replace its body with [`Body::at`].
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Body {
    /// The feet: the lowest point of the capsule.
    pub position: FVec3,
    /// The normal of the ground that it stands on. In the air, and on the edge of a step, it is up.
    pub ground_normal: UnitVec3,
    /// How far above the feet that ground is met: 0 on a flat floor, more on a slope or an edge.
    pub ground_height: Fixed,
    /// The [`kind`](Surface::kind) of that ground, which is [`Surface::NOTHING`] in the air.
    pub ground_kind: u32,
}

impl Body {
    /// A body with its feet there. Its first step finds out whether it stands on anything.
    #[inline]
    pub const fn at(feet: FVec3) -> Self {
        Self {
            position: feet,
            ground_normal: UnitVec3::UP,
            ground_height: Fixed::ZERO,
            ground_kind: Surface::NOTHING,
        }
    }

    /// Whether its last step left it standing on something.
    #[inline]
    pub const fn is_grounded(&self) -> bool {
        self.ground_kind != Surface::NOTHING
    }

    /// The body with these raw words, in the order of its fields. A step takes any.
    #[inline]
    pub const fn from_raw([x, y, z, normal @ .., height, kind]: [i32; 8]) -> Self {
        Self {
            position: FVec3::from_raw([x, y, z]),
            ground_normal: UnitVec3::from_raw(normal),
            ground_height: Fixed::from_raw(height),
            ground_kind: kind as u32,
        }
    }

    /// The raw words of its fields, in order.
    #[inline]
    pub const fn raw(self) -> [i32; 8] {
        let ([x, y, z], [a, b, c]) = (self.position.raw(), self.ground_normal.raw());
        let (height, kind) = (self.ground_height.raw(), self.ground_kind as i32);
        [x, y, z, a, b, c, height, kind]
    }
}

impl Default for Body {
    /// At the origin.
    #[inline]
    fn default() -> Self {
        Self::at(FVec3::ZERO)
    }
}
