//! Loops without branches, in lanes that vector units have, for the compiler to vectorize: with
//! AVX2 if the processor has it, with NEON, or with SIMD128 if the wasm build enables it.
//!
//! Each handles the inputs that cannot saturate on the way, and returns false, with nothing
//! written, for the rest.

#![allow(unsafe_code, reason = "the dispatch that `multiversion` generates")]

use bytemuck::{cast_slice, cast_slice_mut};

use crate::quat::Matrix;
use crate::{FVec3, Fixed};

/// For `dt` from 0 to under 1. Splitting the velocity in halves keeps each product in 32 bits.
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2"))
)]
pub fn integrate(positions: &mut [FVec3], velocities: &[FVec3], dt: Fixed) -> bool {
    let Ok(dt) = u16::try_from(dt.raw()) else {
        return false;
    };
    let (positions, velocities): (&mut [i32], &[i32]) =
        (cast_slice_mut(positions), cast_slice(velocities));
    for (position, &velocity) in positions.iter_mut().zip(velocities) {
        let (high, low) = (
            (velocity >> 16) * i32::from(dt),
            (velocity as u32 & 0xffff) * u32::from(dt),
        );
        let is_odd = (high as u32 ^ (low >> 16)) & 1;
        *position = position.saturating_add(high + ((low + 0x7fff + is_odd) >> 16) as i32);
    }
    true
}

/// For coordinates within ±16384, which no rotation takes out of range.
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2"))
)]
pub fn transform(matrix: &Matrix, translation: FVec3, points: &[FVec3], out: &mut [FVec3]) -> bool {
    if cast_slice::<_, i32>(points)
        .iter()
        .fold(0, |bits, c| bits | c.wrapping_add(1 << 30))
        < 0
    {
        return false;
    }
    // Narrowed, the entries are known to suit a 32 × 32 → 64-bit multiplication.
    let matrix = Matrix(matrix.0.map(|row| row.map(|entry| i64::from(entry as i32))));
    let [tx, ty, tz] = translation.raw();
    for (out, point) in out.iter_mut().zip(points) {
        let [x, y, z] = matrix.apply(point.raw()).map(|c| c as i32);
        *out = FVec3::from_raw([
            x.saturating_add(tx),
            y.saturating_add(ty),
            z.saturating_add(tz),
        ]);
    }
    true
}

/// For a radius from 0 to under 16384. A gap beyond the radius is cut to just beyond it, so that
/// the squares sum without overflow.
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2"))
)]
pub fn within_distance(points: &[FVec3], center: FVec3, radius: Fixed, out: &mut [bool]) -> bool {
    // On wasm this measures slower than the scalar loop, with or without SIMD128.
    if cfg!(target_family = "wasm") || !(0..1 << 30).contains(&radius.raw()) {
        return false;
    }
    let (center, beyond, limit) = (center.raw(), radius.raw() + 1, radius.wide().pow(2));
    let (low, high) = (
        center.map(|c| c.saturating_sub(beyond)),
        center.map(|c| c.saturating_add(beyond)),
    );
    for (out, point) in out.iter_mut().zip(points) {
        let square =
            |i: usize| i64::from(point.raw()[i].max(low[i]).min(high[i]) - center[i]).pow(2);
        // Only the sign matters, and the upper halves pack into bytes sooner than the wholes.
        *out = ((limit - square(0) - square(1) - square(2)) >> 32) as i32 >= 0;
    }
    true
}
