//! The rows for transforms.

use crate::prelude::*;

operations! {
    "transform.set"(position: FVec3, rotation: FQuat) -> Transform = Transform::new;
    "transform.from_position"(position: FVec3) -> Transform = Transform::from_position;
    "transform.from_rotation"(rotation: FQuat) -> Transform = Transform::from_rotation;
    "transform.is_valid"(frame: Transform as AnyBits) -> bool = Transform::is_valid;
    /// The child's place in the parent's parent: it applies `child` first, and then `parent`.
    "transform.mul"(parent: Transform, child: Transform) -> Transform = <Transform as Mul<Transform>>::mul;
    "transform.inverse"(frame: Transform as AnyBits) -> Transform = Transform::inverse;
    "transform.relative_to"(frame: Transform, parent: Transform) -> Transform = Transform::relative_to;
    "transform.transform_point"(frame: Transform, point: FVec3) -> FVec3 = Transform::transform_point;
    "transform.inverse_transform_point"(frame: Transform, point: FVec3) -> FVec3 = Transform::inverse_transform_point;
    "transform.transform_vector"(frame: Transform, v: FVec3) -> FVec3 = Transform::transform_vector;
    "transform.inverse_transform_vector"(frame: Transform, v: FVec3) -> FVec3 = Transform::inverse_transform_vector;
    "transform.transform_direction"(frame: Transform, direction: UnitVec3) -> UnitVec3 = Transform::transform_direction;
    "transform.inverse_transform_direction"(frame: Transform, direction: UnitVec3) -> UnitVec3
        = Transform::inverse_transform_direction;
    "transform.lerp"(from: Transform, to: Transform, t: Fixed as Fraction) -> Transform = Transform::lerp;
    "transform.lerp_unclamped"(from: Transform, to: Transform, t: Fixed as Fraction) -> Transform
        = Transform::lerp_unclamped;
}
