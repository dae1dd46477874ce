//! `sin_cos` and `normalize` for AVX2: loops without tables or branches, for the compiler to vectorize.
//!
//! Their wide products are all of two unsigned 32-bit halves, so they keep fewer spare bits than the
//! scalar kernels. An item that comes out too near a tie is noted, and the scalar code redoes it.
//!
//! Each stage is a loop of its own over a block of items. So it gets the narrowest lanes that hold it,
//! and its chain of steps is short enough for the processor to overlap several.

#![allow(unsafe_code, reason = "the dispatch that `multiversion` generates")]

use core::iter::successors;

use multiversion::multiversion;
use multiversion::target::target_cfg_f;

use crate::kernel::arrays::Each;
use crate::{Angle, FVec3, Unit, UnitVec3};

const BLOCK: usize = u64::BITS as usize;

/// The indices of the flags that are 1, found without a branch for each.
#[inline(always)]
fn raised(flags: &[u8; BLOCK], count: usize) -> impl Iterator<Item = usize> {
    let eights = flags.as_chunks().0.iter().rev();
    let bits = eights.fold(0, |bits, &eight| {
        bits << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
    });
    successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)))
        .map(|rest| rest.trailing_zeros() as usize)
        .take_while(move |&i| i < count)
}

/// The product of the low halves.
#[inline(always)]
fn times(a: u64, b: u64) -> u64 {
    (a & 0xffff_ffff) * (b & 0xffff_ffff)
}

/// Values in Q62 rounded to Q30, and a slack: if that is at most twice the margin, one is near a tie.
#[inline(always)]
fn round<const N: usize>(values: [u64; N], margin: u32) -> ([i32; N], u32) {
    let biased = values.each(|value| value + (1 << 31) + u64::from(margin));
    let slack = biased
        .iter()
        .fold(u32::MAX, |least, &value| least.min(value as u32));
    (biased.each(|value| (value >> 32) as i32), slack)
}

/// With t = 7/8 at an eighth of a turn, and z = t²: the polynomials in -z that meet sin / t and cos
/// at six Chebyshev nodes, to 2^-44. The first two terms are in Q62, and the others in Q37, Q42, Q47
/// and Q52, which fills 32 bits.
const SIN_OVER_T: [u64; 6] = [
    4_139_439_690_329_766_757,
    555_845_335_858_507_396,
    667_325_522,
    409_639_603,
    146_673_262,
    33_974_272,
];
const COS: [u64; 6] = [
    4_611_686_018_427_131_542,
    1_857_776_188_707_041_704,
    3_717_285_434,
    3_194_611_317,
    1_470_609_421,
    415_453_591,
];

/// Error in units of 2^-37: a tail is from 0.2 too small to 1.2 too large, and counts z² < 0.59 times.
/// Its product with half of z takes away up to 0.67 for the cosine, and 0.12 for the sine, which is
/// then scaled by t. The margin of 0.75 redoes one item in 45.
const SIN_COS_MARGIN: u32 = 3 << 23;

/// t in Q32, for the angle's distance from the nearest axis.
#[inline(always)]
fn from_axis(angle: u32) -> u32 {
    7 * ((angle << 2) as i32 >> 2).unsigned_abs()
}

/// Both polynomials from their third terms on, in Q37.
#[inline(always)]
fn tails(z: u64) -> [u64; 2] {
    let step = |term: u64, sum| term - (times(z >> 32, sum) >> 37);
    [SIN_OVER_T, COS].each(|[_, _, c2, c3, c4, c5]| step(c2, step(c3, step(c4, c5))))
}

/// The sine and the cosine in Q62.
#[inline(always)]
fn finish(t: u64, z: u64, [sin_tail, cos_tail]: [u64; 2]) -> [u64; 2] {
    let whole = |[c0, c1, ..]: [u64; 6], tail| {
        let sum = c1 - (times(z >> 32, tail) >> 7);
        c0 - times(z >> 32, sum >> 32) - ((times(z >> 32, sum) + times(z, sum >> 32)) >> 32)
    };
    let sin_over_t = whole(SIN_OVER_T, sin_tail);
    [
        times(t, sin_over_t >> 32) + (times(t, sin_over_t) >> 32),
        whole(COS, cos_tail),
    ]
}

/// Returns false, with nothing written, without AVX2.
#[multiversion(targets("x86_64+avx2"))]
pub fn sin_cos(angles: &[Angle], sines: &mut [Unit], cosines: &mut [Unit]) -> bool {
    if !target_cfg_f!(target_feature = "avx2") {
        return false;
    }
    let [mut t, mut sin_tails, mut cos_tails, mut slack] = [[0; BLOCK]; 4];
    let (mut z, mut unsure) = ([0; BLOCK], [0; BLOCK]);
    let results = sines.chunks_mut(BLOCK).zip(cosines.chunks_mut(BLOCK));
    for (angles, (sines, cosines)) in angles.chunks(BLOCK).zip(results) {
        let count = angles.len().min(BLOCK);
        let (sines, cosines) = (&mut sines[..count], &mut cosines[..count]);
        for i in 0..count {
            t[i] = from_axis(angles[i].raw());
            z[i] = u64::from(t[i]).pow(2);
        }
        for i in 0..count {
            [sin_tails[i], cos_tails[i]] = tails(z[i]).each(|tail| tail as u32);
        }
        for i in 0..count {
            let sizes;
            (sizes, slack[i]) = round(
                finish(
                    t[i].into(),
                    z[i],
                    [sin_tails[i], cos_tails[i]].each(u64::from),
                ),
                SIN_COS_MARGIN,
            );
            [sines[i], cosines[i]] = sizes.each(Unit::from_raw);
        }
        for i in 0..count {
            let top_bit = |ahead: u32, shift: u32| {
                (angles[i].raw().wrapping_add(ahead) << shift) as i32 >> 31
            };
            let (sin, cos) = (sines[i].raw(), cosines[i].raw());
            let swap = (sin ^ cos) & top_bit(1 << 29, 1);
            let signed = |part: i32, sign: i32| Unit::from_raw((part ^ swap ^ sign) - sign);
            (sines[i], cosines[i]) = (signed(sin, top_bit(0, 0)), signed(cos, top_bit(1 << 30, 0)));
            unsure[i] = u8::from(slack[i] <= 2 * SIN_COS_MARGIN);
        }
        for i in raised(&unsure, count) {
            (sines[i], cosines[i]) = angles[i].sin_cos();
        }
    }
    true
}

/// Cutting e and the series to Q42, and then the correction, takes away up to 2^-43, 2^-43 and 2^-42,
/// and the series' tail 2^-44. The margin of 2^-40 redoes one item in 170.
const NORMALIZE_MARGIN: u32 = 1 << 22;

/// The components' magnitudes, the largest moved up to bit 30. Zero and `MIN` give zeros.
#[inline(always)]
fn align(vector: [i32; 3]) -> [u32; 3] {
    let [x, y, z] = vector.each(i32::unsigned_abs);
    let shift = (x | y | z).leading_zeros().wrapping_sub(1);
    [x, y, z].each(|c| c.unbounded_shl(shift))
}

/// Those in Q32, doubled if that keeps their squared length m under 1, and the top 16 bits of a bound
/// on m that is at most 2^-12 of it above.
#[inline(always)]
fn scale(sizes: [u32; 3]) -> ([u32; 3], u32) {
    let [x, y, z] = sizes.each(|c| (c >> 16) + 1);
    let bound = (x * x + y * y + z * z).max(1 << 28);
    let doublings = u32::from(bound < 1 << 30);
    (
        sizes.each(|c| c << doublings),
        bound << (2 * doublings) >> 16,
    )
}

/// A y in Q15 for which e = 1 - m·y² is from 0 to 2^-11.5, given the top 16 bits of m in [1/4, 1): the
/// cubic of least relative error, in Q13, and one of Newton's steps, biased to stay below.
#[inline(always)]
fn seed(m: u32) -> u32 {
    let step = |term: u32, sum: u32| term - ((m * sum) >> 16);
    let y = step(25_497, step(48_422, step(51_036, 19_976)));
    (y * ((3 << 15) - 4 - ((((m * y) >> 13) * y) >> 14))) >> 14
}

/// 1/√m - y in Q42, which is y·(e/2 + 3e²/8 + 5e³/16), with e below 2^-10.7.
#[inline(always)]
fn correction([a, b, c]: [u64; 3], y: u64) -> u64 {
    let (m, yy) = (times(a, a) + times(b, b) + times(c, c), times(y, y));
    let e = ((1 << 62) - times(m >> 32, yy) - (times(m, yy) >> 32)) >> 20;
    let factor = (3 << 30) + (times(5, e) >> 13);
    times(y, e + (times(times(e, e) >> 32, factor) >> 42)) >> 16
}

/// The components over √m, in Q62.
#[inline(always)]
fn over_root(sizes: [u64; 3], y: u64, correction: u64) -> [u64; 3] {
    sizes.each(|size| times(size, y << 15) + (times(size, correction) >> 12))
}

/// Returns false, with nothing written, without AVX2.
#[multiversion(targets("x86_64+avx2"))]
pub fn normalize(vectors: &[FVec3], out: &mut [UnitVec3]) -> bool {
    if !target_cfg_f!(target_feature = "avx2") {
        return false;
    }
    let [mut x, mut y, mut z, mut slack] = [[0; BLOCK]; 4];
    let (mut seeds, mut corrections, mut unsure) = ([0; BLOCK], [0; BLOCK], [0; BLOCK]);
    for (vectors, out) in vectors.chunks(BLOCK).zip(out.chunks_mut(BLOCK)) {
        let count = vectors.len().min(out.len()).min(BLOCK);
        for i in 0..count {
            [x[i], y[i], z[i]] = align(vectors[i].raw());
        }
        for i in 0..count {
            ([x[i], y[i], z[i]], seeds[i]) = scale([x[i], y[i], z[i]]);
        }
        for top_bits in &mut seeds[..count] {
            *top_bits = seed(*top_bits);
        }
        let sizes = |i: usize| [x[i], y[i], z[i]].each(u64::from);
        for i in 0..count {
            corrections[i] = correction(sizes(i), seeds[i].into());
        }
        for i in 0..count {
            let raw;
            (raw, slack[i]) = round(
                over_root(sizes(i), seeds[i].into(), corrections[i]),
                NORMALIZE_MARGIN,
            );
            out[i] = UnitVec3::from_raw(raw);
        }
        let words: &[i32] = bytemuck::cast_slice(vectors);
        for (size, word) in bytemuck::cast_slice_mut::<_, i32>(out)
            .iter_mut()
            .zip(words)
        {
            *size = (*size ^ (word >> 31)) - (word >> 31);
        }
        for i in 0..count {
            unsure[i] = u8::from((slack[i] <= 2 * NORMALIZE_MARGIN) | (x[i] | y[i] | z[i] == 0));
        }
        for i in raised(&unsure, count) {
            out[i] = vectors[i].normalize();
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::kernel::wide;

    #[test]
    fn every_seed_is_just_below_the_root() {
        for m in 1u64 << 14..1 << 16 {
            let y = u64::from(seed(m as u32));
            assert!(
                (m + 1) * y * y <= 1 << 46 && m * y * y > (1 << 46) - (23 << 30),
                "{m}"
            );
        }
    }

    #[test]
    fn errors_stay_within_their_margins() {
        let mut rng = Rng::from_seed(1);
        for _ in 0..50_000 {
            let angle = rng.below((1 << 29) + 1);
            let t = u64::from(from_axis(angle));
            let truth: [u128; 2] = wide::sin_cos(2 * u64::from(angle)).into();
            for (value, truth) in finish(t, t * t, tails(t * t)).into_iter().zip(truth) {
                assert!(
                    value.abs_diff((truth >> 64) as u64) < SIN_COS_MARGIN.into(),
                    "{angle}"
                );
            }

            let vector = [(); 3].map(|()| (rng.next_u32() | 1) as i32 >> rng.below(3));
            let (sizes, top_bits) = scale(align(vector));
            let (sizes, y) = (sizes.map(u64::from), seed(top_bits).into());
            let square: u128 = vector.iter().map(|&c| i128::from(c).pow(2) as u128).sum();
            for (value, c) in over_root(sizes, y, correction(sizes, y))
                .into_iter()
                .zip(vector)
            {
                let truth = (u128::from(c.unsigned_abs()) << 93) / (square << 62).isqrt();
                assert!(
                    value.abs_diff(truth as u64) < NORMALIZE_MARGIN.into(),
                    "{vector:?}"
                );
            }
        }
    }

    /// `cargo test --release -p fmath --features simd --lib -- --ignored`
    #[test]
    #[ignore = "takes a minute"]
    fn every_angle_gives_the_scalar_result() {
        let [mut sines, mut cosines] = [[Unit::ZERO; 1024]; 2];
        for start in (0..=u32::MAX).step_by(1024) {
            let angles: [_; 1024] = core::array::from_fn(|i| Angle::from_raw(start + i as u32));
            assert!(
                sin_cos(&angles, &mut sines, &mut cosines),
                "this needs AVX2"
            );
            assert!(
                (0..1024).all(|i| angles[i].sin_cos() == (sines[i], cosines[i])),
                "{start}"
            );
        }
    }
}
