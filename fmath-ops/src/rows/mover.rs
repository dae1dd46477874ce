//! The mover's steps, each in a small scene. Bindings have `step` and `step_among` in their place.
//!
//! A step's name ends in `Mover::REVISION`. A new design gets new names, and these are dropped.

use crate::prelude::*;

operations! {
    /// A step in the level of these four triangles.
    "mover.step_r1"(mover: Mover, body: Mut<Body>, motion: FVec3 as Offset, floor: Triangle, riser: Triangle, tread: Triangle, wall: Triangle) -> Step = Mover::step::<&[i32]>
        => {
            let corners = [floor, riser, tread, wall].map(|triangle| [triangle.a, triangle.b, triangle.c]);
            let (triangles, mut words) = ([[0, 1, 2], [3, 4, 5], [6, 7, 8], [9, 10, 11]], [0; words_for(4)]);
            let level = Level::build(corners.as_flattened(), &triangles, &[1, 2, 4, 8], &mut words);
            level.map_or(Step::NONE, |level| mover.step(&level, body, motion))
        };
    /// A step in the level of one triangle, among one obstacle of each kind.
    "mover.step_among_r1"(mover: Mover, body: Mut<Body>, motion: FVec3 as Offset, floor: Triangle, capsule: Capsule, aabb: Aabb, obb: Obb, platform: Platform) -> Step = Mover::step_among::<&[i32]>
        => {
            let (capsules, aabbs, obbs, platforms) = (&[capsule], &[aabb], &[obb], &[platform]);
            let (obstacles, mut words) = (Obstacles { capsules, aabbs, obbs, platforms, ..Obstacles::NONE }, [0; words_for(1)]);
            let level = Level::build(&[floor.a, floor.b, floor.c], &[[0, 1, 2]], &[], &mut words);
            level.map_or(Step::NONE, |level| mover.step_among(&level, &obstacles, body, motion))
        };
}
