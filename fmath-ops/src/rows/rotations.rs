//! The rows for rotations.

use crate::prelude::*;

operations! {
    /// The same rotation with every component negated.
    "quat.neg"(q: FQuat) -> FQuat = <FQuat as Neg>::neg;
    /// The rotation that applies `b` and then `a`. Valid rotations give a valid one.
    "quat.mul"(a: FQuat, b: FQuat) -> FQuat = <FQuat as Mul<FQuat>>::mul;
    /// `v` rotated by `q`. At 2048 m it errs by at most 1.7e-5 m.
    "quat.rotate"(q: FQuat, v: FVec3) -> FVec3 = <FQuat as Mul<FVec3>>::mul;
    /// `direction` rotated by `q`. It stays a valid direction.
    "quat.rotate_unit"(q: FQuat, direction: UnitVec3) -> UnitVec3 = <FQuat as Mul<UnitVec3>>::mul;
    "quat.is_valid"(q: FQuat as AnyBits) -> bool = FQuat::is_valid;
    "quat.normalize"(q: FQuat as AnyBits) -> Option<FQuat> = FQuat::try_normalize;
    "quat.conjugate"(q: FQuat) -> FQuat = FQuat::conjugate;
    "quat.inverse"(q: FQuat as AnyBits) -> FQuat = FQuat::inverse;
    "quat.try_inverse"(q: FQuat as AnyBits) -> Option<FQuat> = FQuat::try_inverse;
    "quat.dot"(a: FQuat, b: FQuat) -> Unit = FQuat::dot;
    "quat.is_same_rotation"(a: FQuat, b: FQuat) -> bool = FQuat::is_same_rotation;
    "quat.angle_axis"(angle: Angle, axis: UnitVec3) -> FQuat = FQuat::angle_axis;
    "quat.euler"(x: Angle, y: Angle, z: Angle) -> FQuat = FQuat::euler;
    "quat.from_to"(from: UnitVec3, to: UnitVec3) -> FQuat = FQuat::from_to;
    "quat.try_from_to"(from: UnitVec3, to: UnitVec3) -> Option<FQuat> = FQuat::try_from_to;
    "quat.look_rotation"(forward: UnitVec3, up: UnitVec3) -> FQuat = FQuat::look_rotation;
    "quat.try_look_rotation"(forward: UnitVec3, up: UnitVec3) -> Option<FQuat> = FQuat::try_look_rotation;
    "quat.to_angle_axis"(q: FQuat) -> AngleAxis = FQuat::to_angle_axis;
    "quat.to_euler"(q: FQuat) -> Euler = FQuat::to_euler;
    "quat.angle"(a: FQuat, b: FQuat) -> Angle = FQuat::angle;
    "quat.within_angle"(a: FQuat, b: FQuat, limit: Angle) -> bool = FQuat::is_within_angle;
    "quat.rotate_towards"(from: FQuat, to: FQuat, step: Angle as Step) -> FQuat = FQuat::rotate_towards;
    "quat.slerp"(from: FQuat, to: FQuat, t: Fixed as Fraction) -> FQuat = FQuat::slerp;
    "quat.slerp_unclamped"(from: FQuat, to: FQuat, t: Fixed as Fraction) -> FQuat = FQuat::slerp_unclamped;
    "quat.nlerp"(from: FQuat, to: FQuat, t: Fixed as Fraction) -> FQuat = FQuat::nlerp;
}
