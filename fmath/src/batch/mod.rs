//! One operation over many values: crowds, bullets, particles.
//!
//! Every result has the bits of the scalar expression that its function names. Slices of different
//! lengths are an error, and then nothing is written.
//!
//! ```
//! use fmath::{FVec3, batch, fixed};
//!
//! let mut positions = [FVec3::ZERO; 100];
//! let velocities = [FVec3::from_ints(0, 0, 8); 100];
//! batch::integrate(&mut positions, &velocities, fixed!(0.25))?;
//! assert_eq!(positions[99], FVec3::from_ints(0, 0, 2));
//! # Ok::<(), batch::LengthMismatch>(())
//! ```

// `validate` must see each item, so it keeps the scalar loops.
#[cfg(all(feature = "simd", not(feature = "validate"), target_arch = "x86_64"))]
mod estimates;
#[cfg(all(feature = "simd", not(feature = "validate")))]
mod lanes;

use core::fmt;

use crate::quat::Matrix;
use crate::{Angle, FQuat, FVec3, Fixed, Unit, UnitVec3};

/// Two slices of a batch differ in length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LengthMismatch {
    /// The length of the first slice.
    pub expected: usize,
    /// The length of the slice that differs.
    pub found: usize,
}

impl fmt::Display for LengthMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "slices of a batch differ in length: {} and {}",
            self.expected, self.found
        )
    }
}

impl core::error::Error for LengthMismatch {}

#[inline]
fn same_length<A, B>(first: &[A], other: &[B]) -> Result<(), LengthMismatch> {
    let (expected, found) = (first.len(), other.len());
    if expected == found {
        Ok(())
    } else {
        Err(LengthMismatch { expected, found })
    }
}

/// `positions[i] += velocities[i] * dt`.
#[cfg_attr(feature = "validate", track_caller)]
pub fn integrate(
    positions: &mut [FVec3],
    velocities: &[FVec3],
    dt: Fixed,
) -> Result<(), LengthMismatch> {
    same_length(positions, velocities)?;
    #[cfg(all(feature = "simd", not(feature = "validate")))]
    if lanes::integrate(positions, velocities, dt) {
        return Ok(());
    }
    for (position, &velocity) in positions.iter_mut().zip(velocities) {
        *position += velocity * dt;
    }
    Ok(())
}

/// `out[i] = rotation * points[i]`.
#[cfg_attr(feature = "validate", track_caller)]
pub fn rotate(rotation: FQuat, points: &[FVec3], out: &mut [FVec3]) -> Result<(), LengthMismatch> {
    transform(rotation, FVec3::ZERO, points, out)
}

/// `out[i] = rotation * points[i] + translation`, which is also
/// [`Transform::transform_point`](crate::Transform::transform_point).
#[cfg_attr(feature = "validate", track_caller)]
pub fn transform(
    rotation: FQuat,
    translation: FVec3,
    points: &[FVec3],
    out: &mut [FVec3],
) -> Result<(), LengthMismatch> {
    same_length(points, out)?;
    let matrix = Matrix::of(rotation);
    #[cfg(all(feature = "simd", not(feature = "validate")))]
    if matrix.is_some_and(|matrix| lanes::transform(&matrix, translation, points, out)) {
        return Ok(());
    }
    for (out, &point) in out.iter_mut().zip(points) {
        *out = match &matrix {
            Some(matrix) => FVec3::narrowed(matrix.apply(point.raw())),
            None => rotation * point,
        } + translation;
    }
    Ok(())
}

/// `out[i] = points[i].is_within_distance(center, radius)`.
pub fn within_distance(
    points: &[FVec3],
    center: FVec3,
    radius: Fixed,
    out: &mut [bool],
) -> Result<(), LengthMismatch> {
    same_length(points, out)?;
    #[cfg(all(feature = "simd", not(feature = "validate")))]
    if lanes::within_distance(points, center, radius, out) {
        return Ok(());
    }
    for (out, point) in out.iter_mut().zip(points) {
        *out = point.is_within_distance(center, radius);
    }
    Ok(())
}

/// `out[i] = vectors[i].normalize()`, so zero gives +Z.
#[cfg_attr(feature = "validate", track_caller)]
pub fn normalize(vectors: &[FVec3], out: &mut [UnitVec3]) -> Result<(), LengthMismatch> {
    same_length(vectors, out)?;
    #[cfg(all(feature = "simd", not(feature = "validate"), target_arch = "x86_64"))]
    if estimates::normalize(vectors, out) {
        return Ok(());
    }
    for (out, vector) in out.iter_mut().zip(vectors) {
        *out = vector.normalize();
    }
    Ok(())
}

/// `(sines[i], cosines[i]) = angles[i].sin_cos()`.
pub fn sin_cos(
    angles: &[Angle],
    sines: &mut [Unit],
    cosines: &mut [Unit],
) -> Result<(), LengthMismatch> {
    same_length(angles, sines)?;
    same_length(angles, cosines)?;
    #[cfg(all(feature = "simd", not(feature = "validate"), target_arch = "x86_64"))]
    if estimates::sin_cos(angles, sines, cosines) {
        return Ok(());
    }
    for ((sin, cos), angle) in sines.iter_mut().zip(cosines).zip(angles) {
        (*sin, *cos) = angle.sin_cos();
    }
    Ok(())
}
