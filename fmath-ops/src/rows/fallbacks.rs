//! The rows for the forms of `normalize` that give a direction for zero too.

use crate::prelude::*;

operations! {
    "vec2.normalize_or_default"(v: FVec2) -> UnitVec2 = FVec2::normalize;
    "vec3.normalize_or_default"(v: FVec3) -> UnitVec3 = FVec3::normalize;
    "quat.normalize_or_default"(q: FQuat as AnyBits) -> FQuat = FQuat::normalize;
    "vec2.direction_to_or_default"(from: FVec2, to: FVec2) -> UnitVec2 = FVec2::direction_to;
    "vec3.direction_to_or_default"(from: FVec3, to: FVec3) -> UnitVec3 = FVec3::direction_to;
    /// The direction of the exact cross product, or +Z if that is zero.
    "vec3.cross_direction_or_default"(a: FVec3, b: FVec3) -> UnitVec3 = WideVec3::normalize
        => a.cross_wide(b).normalize();
}
