//! Quaternions of any length, and rotations from plain vectors.

use super::is_nearly_unit;
use crate::event::{Kind, or_report};
use crate::kernel::products::widen;
use crate::kernel::ratio::ratio;
use crate::kernel::round::saturate;
use crate::{Angle, AngleDelta, FQuat, FVec3, UnitVec3};

/// Whether the squared length is within 2^-20 of 1, where [`FQuat::is_valid`] asks for 2^-28.
#[inline]
pub fn quat_is_valid(q: FQuat) -> bool {
    is_nearly_unit(q.raw())
}

#[inline]
fn squared_length(q: FQuat) -> i128 {
    widen(q.raw()).into_iter().map(|c| i128::from(c * c)).sum()
}

/// The exact squared length, times 2^60 and saturated. Below 8 it is the raw
/// [`FQuat::length_squared_wide`].
#[inline]
#[cfg_attr(feature = "validate", track_caller)]
pub fn quat_length_squared_q60(q: FQuat) -> u64 {
    or_report(
        u64::try_from(squared_length(q)).ok(),
        Kind::Overflow,
        u64::MAX,
    )
}

/// The conjugate over the squared length, saturated, or `None` for zero. It is a valid rotation only
/// if `q` is about as long as one.
pub fn quat_reciprocal(q: FQuat) -> Option<FQuat> {
    let ([x, y, z, w], square) = (widen(q.raw()), squared_length(q));
    (square != 0).then(|| FQuat::from_raw([-x, -y, -z, w].map(|c| over_square(c, square))))
}

#[inline(never)]
fn over_square(component: i64, square: i128) -> i32 {
    saturate(ratio((component << 30).into(), square, 30))
}

/// [`FQuat::angle_axis`] of a signed turn. It halves the turn as it stands, so w is never negative.
#[inline]
#[cfg_attr(feature = "validate", track_caller)]
pub fn signed_angle_axis(turn: AngleDelta, axis: UnitVec3) -> FQuat {
    let rotation = FQuat::angle_axis(turn.unsigned_abs(), axis);
    if turn < AngleDelta::ZERO {
        rotation.conjugate()
    } else {
        rotation
    }
}

/// [`FQuat::angle_axis`] about the direction of a vector, or `None` for zero.
#[inline]
pub fn try_angle_axis(angle: Angle, axis: FVec3) -> Option<FQuat> {
    Some(FQuat::angle_axis(angle, axis.try_normalize()?))
}

/// [`FQuat::from_to`] of the directions of two vectors, or `None` if either is zero.
#[inline]
pub fn try_from_to(from: FVec3, to: FVec3) -> Option<FQuat> {
    Some(FQuat::from_to(from.try_normalize()?, to.try_normalize()?))
}

/// [`FQuat::look_rotation`] of the directions of two vectors, or `None` if either is zero.
#[inline]
pub fn try_look_rotation(forward: FVec3, up: FVec3) -> Option<FQuat> {
    Some(FQuat::look_rotation(
        forward.try_normalize()?,
        up.try_normalize()?,
    ))
}
