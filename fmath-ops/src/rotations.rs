//! The rows for rotations.

use std::ops::{Mul, Neg};

use fmath::{FQuat, FVec3, UnitVec3};

use super::Operation;

pub fn rows() -> Vec<Operation> {
    operations! {
        "quat.neg"(q) = <FQuat as Neg>::neg;
        "quat.mul"(a, b) = <FQuat as Mul<FQuat>>::mul;
        "quat.rotate"(q, v) = <FQuat as Mul<FVec3>>::mul;
        "quat.rotate_unit"(q, direction) = <FQuat as Mul<UnitVec3>>::mul;
        "quat.is_valid"(any) = FQuat::is_valid;
        "quat.normalize"(any) = FQuat::try_normalize;
        "quat.conjugate"(q) = FQuat::conjugate;
        "quat.inverse"(any) = FQuat::inverse;
        "quat.try_inverse"(any) = FQuat::try_inverse;
        "quat.dot"(a, b) = FQuat::dot;
        "quat.is_same_rotation"(a, b) = FQuat::is_same_rotation;
        "quat.angle_axis"(angle, axis) = FQuat::angle_axis;
        "quat.euler"(x, y, z) = FQuat::euler;
        "quat.from_to"(from, to) = FQuat::from_to;
        "quat.try_from_to"(from, to) = FQuat::try_from_to;
        "quat.look_rotation"(forward, up) = FQuat::look_rotation;
        "quat.try_look_rotation"(forward, up) = FQuat::try_look_rotation;
        "quat.to_angle_axis"(q) = FQuat::to_angle_axis;
        "quat.to_euler"(q) = FQuat::to_euler;
        "quat.angle"(a, b) = FQuat::angle;
        "quat.within_angle"(a, b, limit) = FQuat::is_within_angle;
        "quat.rotate_towards"(from, to, step) = FQuat::rotate_towards;
        "quat.slerp"(from, to, t) = FQuat::slerp;
        "quat.slerp_unclamped"(from, to, t) = FQuat::slerp_unclamped;
        "quat.nlerp"(from, to, t) = FQuat::nlerp;
    }
}
