//! The rows for levels. `fmath eval` takes a level as a list of triangles; bindings take a built one.

use crate::prelude::*;

operations! {
    "level.cast_ray"(level: Level, ray: Ray) -> Option<LevelHit> = Level::cast_ray;
    "level.blocks_ray"(level: Level, ray: Ray) -> bool = Level::blocks_ray;
    "level.cast_sphere"(level: Level, sphere: Sphere, motion: FVec3 as Offset) -> Option<LevelHit> = Level::cast_sphere;
    "level.cast_capsule"(level: Level, capsule: Capsule, motion: FVec3 as Offset) -> Option<LevelHit> = Level::cast_capsule;
    "level.overlaps_sphere"(level: Level, sphere: Sphere) -> bool = Level::overlaps_sphere;
    "level.overlaps_capsule"(level: Level, capsule: Capsule) -> bool = Level::overlaps_capsule;
    "level.overlaps_aabb"(level: Level, aabb: Aabb) -> bool = Level::overlaps_aabb;
    "level.contact_sphere"(level: Level, sphere: Sphere) -> Option<LevelContact> = Level::contact_sphere;
    "level.contact_capsule"(level: Level, capsule: Capsule) -> Option<LevelContact> = Level::contact_capsule;
    "level.closest_point"(level: Level, point: FVec3, reach: Fixed) -> Option<LevelPoint> = Level::closest_point;
    "level.bounds"(level: Level) -> Option<Aabb> = Level::bounds;
}
