//! What a step is given besides the level.

use crate::collision::{Aabb, Capsule, Level, Obb};
use crate::{FVec3, Transform};

/// A box that moves and turns in this tick. It carries a body that stands on it, and pushes one that
/// is in its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Platform {
    /// Half its size along each of its own axes.
    pub half_extents: FVec3,
    /// Its centre and rotation at the body's last step.
    pub from: Transform,
    /// Its centre and rotation now.
    pub to: Transform,
}

impl Platform {
    /// The platform with these fields.
    #[inline]
    pub const fn new(half_extents: FVec3, from: Transform, to: Transform) -> Self {
        Self {
            half_extents,
            from,
            to,
        }
    }

    /// The box where it is now.
    #[inline]
    pub const fn obb(&self) -> Obb {
        Obb::new(self.to.position, self.half_extents, self.to.rotation)
    }
}

/// A level that moves and turns as a [`Platform`] does: a lift, a door or a ship.
#[derive(Clone, Copy, Debug)]
pub struct LevelPlatform<'a> {
    /// Its triangles, in its own space. See [`Level::borrowed`].
    pub level: Level<&'a [i32]>,
    /// Where it was placed at the body's last step.
    pub from: Transform,
    /// Where it is placed now.
    pub to: Transform,
}

impl<'a> LevelPlatform<'a> {
    /// The platform that borrows this level.
    #[inline]
    pub fn new<Words: AsRef<[i32]>>(
        level: &'a Level<Words>,
        from: Transform,
        to: Transform,
    ) -> Self {
        Self {
            level: level.borrowed(),
            from,
            to,
        }
    }
}

/// What blocks a body besides the level. Name the slices that you have, and end with
/// `..Obstacles::NONE`. A step looks at each entry, so give it those that are near.
#[derive(Clone, Copy, Debug, Default)]
pub struct Obstacles<'a> {
    /// Such as the other characters.
    pub capsules: &'a [Capsule],
    /// The place in `capsules` of the body's own, which is left out. So one slice serves everyone.
    pub own_capsule: Option<usize>,
    /// Boxes along the axes.
    pub aabbs: &'a [Aabb],
    /// Turned boxes.
    pub obbs: &'a [Obb],
    /// Boxes that move.
    pub platforms: &'a [Platform],
    /// Levels that move.
    pub level_platforms: &'a [LevelPlatform<'a>],
}

impl Obstacles<'_> {
    /// No obstacles.
    pub const NONE: Self = Self {
        capsules: &[],
        own_capsule: None,
        aabbs: &[],
        obbs: &[],
        platforms: &[],
        level_platforms: &[],
    };
}
