//! One chunk of a batch. Input is in the first array of the scratch memory and output in the second.
//!
//! SIMD128 is enabled only for the functions that it makes faster.

use bytemuck::{Pod, cast_slice_mut};
use fmath::{FQuat, FVec3, Fixed, batch};

use crate::scratch::{self, CHUNK};

/// The first `count` items. Every slice of a call has that length, so no batch can fail.
#[inline(always)]
fn items<T: Pod>(words: &mut [i32], count: usize) -> &mut [T] {
    &mut cast_slice_mut(words)[..count.min(CHUNK)]
}

/// Here the second array holds the positions on the way in too.
#[unsafe(no_mangle)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
extern "C" fn batch_integrate(count: usize, dt: i32) {
    scratch::with(|scratch| {
        let [velocities, positions] = scratch.words.each_mut().map(|words| items(words, count));
        let _ = batch::integrate(positions, velocities, Fixed::from_raw(dt));
    });
}

#[unsafe(no_mangle)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
extern "C" fn batch_transform(
    count: usize,
    qx: i32,
    qy: i32,
    qz: i32,
    qw: i32,
    x: i32,
    y: i32,
    z: i32,
) {
    let rotation = FQuat::from_raw([qx, qy, qz, qw]);
    scratch::with(|scratch| {
        let [points, out] = scratch.words.each_mut().map(|words| items(words, count));
        let _ = batch::transform(rotation, FVec3::from_raw([x, y, z]), points, out);
    });
}

/// The output is in `flags`.
#[unsafe(no_mangle)]
extern "C" fn batch_within_distance(count: usize, x: i32, y: i32, z: i32, radius: i32) {
    let (center, radius) = (FVec3::from_raw([x, y, z]), Fixed::from_raw(radius));
    scratch::with(|scratch| {
        let points = items(&mut scratch.words[0], count);
        let _ = batch::within_distance(points, center, radius, &mut scratch.flags[..points.len()]);
    });
}

#[unsafe(no_mangle)]
extern "C" fn batch_normalize(count: usize) {
    scratch::with(|scratch| {
        let [vectors, out] = &mut scratch.words;
        let _ = batch::normalize(items(vectors, count), items(out, count));
    });
}

/// The cosines start `CHUNK` words after the sines.
#[unsafe(no_mangle)]
extern "C" fn batch_sin_cos(count: usize) {
    scratch::with(|scratch| {
        let [angles, out] = &mut scratch.words;
        let (sines, cosines) = out.split_at_mut(CHUNK);
        let _ = batch::sin_cos(
            items(angles, count),
            items(sines, count),
            items(cosines, count),
        );
    });
}
