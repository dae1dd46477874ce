//! Both products with AVX2, where the build allows it. They give the bits of the portable code.
//!
//! A register holds four 64-bit lanes, and a multiplication reads the low half of each as signed.

#![allow(unsafe_code, reason = "intrinsics")]

use core::arch::x86_64::*;

use crate::kernel::products::is_unit_square;

/// The rounded Hamilton product, if it is valid.
#[inline(always)]
pub fn compose_valid(a: [i32; 4], b: [i32; 4]) -> Option<[i32; 4]> {
    // A lane wraps by 16. One small component keeps the product under 15, so none wraps to within ±1.
    if a[3].unsigned_abs() > 5 << 28 {
        return None;
    }
    // SAFETY: this module is compiled only where AVX2 is enabled.
    unsafe { compose(a, b) }
}

/// The rotated vector, if the rotation is valid and the result fits.
#[inline(always)]
pub fn rotate_valid(rotation: [i32; 4], vector: [i32; 3]) -> Option<[i32; 3]> {
    // SAFETY: as above.
    unsafe { rotate(rotation, vector) }
}

/// The words at these indices, one to a lane.
#[inline]
#[target_feature(enable = "avx2")]
fn spread([x, y, z, w]: [i32; 4], [a, b, c, d]: [i32; 4]) -> __m256i {
    let words = _mm256_setr_epi32(x, y, z, w, x, y, z, w);
    _mm256_permutevar8x32_epi32(words, _mm256_setr_epi32(a, a, b, b, c, c, d, d))
}

/// The low half of each lane.
#[inline]
#[target_feature(enable = "avx2")]
fn gather(lanes: __m256i) -> [i32; 4] {
    let order = _mm256_setr_epi32(0, 2, 4, 6, 0, 2, 4, 6);
    let words = _mm256_castsi256_si128(_mm256_permutevar8x32_epi32(lanes, order));
    [
        _mm_extract_epi32::<0>(words),
        _mm_extract_epi32::<1>(words),
        _mm_extract_epi32::<2>(words),
        _mm_extract_epi32::<3>(words),
    ]
}

/// Each lane over 2^`BITS`, rounded, modulo 2^(64 - `BITS`).
#[inline]
#[target_feature(enable = "avx2")]
fn round<const BITS: i32>(lanes: __m256i) -> __m256i {
    let biased = _mm256_add_epi64(lanes, _mm256_set1_epi64x((1 << (BITS - 1)) - 1));
    let is_odd = _mm256_and_si256(_mm256_srli_epi64::<BITS>(biased), _mm256_set1_epi64x(1));
    _mm256_srli_epi64::<BITS>(_mm256_add_epi64(biased, is_odd))
}

/// The lanes in the order 1, 0, 3, 2.
#[inline]
#[target_feature(enable = "avx2")]
fn swap_neighbours(lanes: __m256i) -> __m256i {
    _mm256_shuffle_epi32::<0b01_00_11_10>(lanes)
}

/// The lanes in the order 2, 3, 0, 1.
#[inline]
#[target_feature(enable = "avx2")]
fn swap_halves(lanes: __m256i) -> __m256i {
    _mm256_permute4x64_epi64::<0b01_00_11_10>(lanes)
}

/// The wrapping sum of the lanes, in every lane.
#[inline]
#[target_feature(enable = "avx2")]
fn total(lanes: __m256i) -> __m256i {
    let pairs = _mm256_add_epi64(lanes, swap_neighbours(lanes));
    _mm256_add_epi64(pairs, swap_halves(pairs))
}

/// Whether each lane of a rounding by 30 bits, which leaves it 34, fits 32.
#[inline]
#[target_feature(enable = "avx2")]
fn all_fit(lanes: __m256i) -> bool {
    let biased = _mm256_add_epi64(lanes, _mm256_set1_epi64x(1 << 31));
    _mm256_testz_si256(biased, _mm256_set1_epi64x(3 << 32)) != 0
}

#[inline]
#[target_feature(enable = "avx2")]
fn is_unit(square: __m256i) -> bool {
    is_unit_square(_mm256_extract_epi64::<0>(square) as u64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn compose([x, y, z, w]: [i32; 4], b: [i32; 4]) -> Option<[i32; 4]> {
    // Each component multiplies all of `b`, in an order that two swaps give. They cost less than `spread`.
    let b = _mm256_cvtepu32_epi64(_mm_setr_epi32(b[0], b[1], b[2], b[3]));
    let turned = swap_halves(b);
    // A lane of -1 is negated.
    let term = |factor, lanes, [p, q, r, s]: [i64; 4]| {
        let signs = _mm256_setr_epi64x(p, q, r, s);
        let product = _mm256_mul_epi32(_mm256_set1_epi32(factor), lanes);
        _mm256_sub_epi64(_mm256_xor_si256(product, signs), signs)
    };
    let product = round::<30>(_mm256_add_epi64(
        _mm256_add_epi64(
            term(w, b, [0; 4]),
            term(z, swap_neighbours(b), [-1, 0, 0, -1]),
        ),
        _mm256_add_epi64(
            term(y, turned, [0, 0, -1, -1]),
            term(x, swap_neighbours(turned), [0, -1, 0, -1]),
        ),
    ));
    (all_fit(product) && is_unit(total(_mm256_mul_epi32(product, product))))
        .then(|| gather(product))
}

/// The matrix is held as its three wrapped diagonals, so that no entry changes lanes.
#[inline]
#[target_feature(enable = "avx2")]
fn rotate(q: [i32; 4], [x, y, z]: [i32; 3]) -> Option<[i32; 3]> {
    const OWN: [i32; 4] = [0, 1, 2, 3];
    const NEXT: [i32; 4] = [1, 2, 0, 3];
    const LAST: [i32; 4] = [2, 0, 1, 3];
    const W: [i32; 4] = [3; 4];
    let times = |first, second| _mm256_mul_epi32(spread(q, first), spread(q, second));
    let squares = times(OWN, OWN);
    let square = total(squares);
    if !is_unit(square) {
        return None;
    }
    let kept = _mm256_add_epi64(squares, times(W, W));
    let own = round::<30>(_mm256_sub_epi64(_mm256_add_epi64(kept, kept), square));
    let next = round::<29>(_mm256_sub_epi64(times(OWN, NEXT), times(W, LAST)));
    let last = round::<29>(_mm256_add_epi64(times(OWN, LAST), times(W, NEXT)));

    let apply = |entries, order| _mm256_mul_epi32(entries, spread([x, y, z, 0], order));
    let sides = _mm256_add_epi64(apply(next, NEXT), apply(last, LAST));
    let rotated = round::<30>(_mm256_add_epi64(apply(own, OWN), sides));
    let [x, y, z, _] = gather(rotated);
    all_fit(rotated).then_some([x, y, z])
}
