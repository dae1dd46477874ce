//! Exact sums of products of components.

use super::arrays::{Each, build};
use super::round::saturating_add;

/// Sums are capped here, far beyond any result that fits, to leave room for rounding.
const CAP: i64 = 1 << 62;

#[inline(always)]
pub fn widen<const N: usize>(vector: [i32; N]) -> [i64; N] {
    vector.each(i64::from)
}

/// Four components, the last ones 0, for a cold function to take in registers.
#[inline(always)]
pub fn padded<const N: usize>(vector: [i64; N]) -> [i64; 4] {
    build(|i| if i < N { vector[i] } else { 0 })
}

/// `to - from`, which takes 33 bits.
#[inline(always)]
pub fn difference<const N: usize>(from: [i32; N], to: [i32; N]) -> [i64; N] {
    build(|i| i64::from(to[i]) - i64::from(from[i]))
}

/// The dot product, exact within ±2^62 and capped there. With up to three components a partial sum
/// can only saturate if the whole is beyond the cap; four need one of the vectors to be unit.
#[inline(always)]
pub fn dot<const N: usize>(a: [i32; N], b: [i32; N]) -> i64 {
    let products = (0..N).map(|i| i64::from(a[i]) * i64::from(b[i]));
    products.fold(0, saturating_add).clamp(-CAP, CAP)
}

/// The dot product of up to three components if it is within ±2^`bits`, with room to round, for
/// `bits` of at most 62. A sum that wraps lands outside that.
#[inline(always)]
pub fn short_dot<const N: usize>(a: [i32; N], b: [i32; N], bits: u32) -> Option<i64> {
    const { assert!(N <= 3) };
    let sum = (0..N).fold(0, |sum: i64, i| {
        sum.wrapping_add(i64::from(a[i]) * i64::from(b[i]))
    });
    let limit = (1 << bits) - (1 << 31);
    (-limit..limit).contains(&sum).then_some(sum)
}

/// The cross product. A difference of two products always fits.
#[inline(always)]
pub fn cross(a: [i32; 3], b: [i32; 3]) -> [i64; 3] {
    let ([ax, ay, az], [bx, by, bz]) = (a, b);
    [
        cross2([ay, az], [by, bz]),
        cross2([az, ax], [bz, bx]),
        cross2([ax, ay], [bx, by]),
    ]
}

#[inline(always)]
pub fn cross2(a: [i32; 2], b: [i32; 2]) -> i64 {
    i64::from(a[0]) * i64::from(b[1]) - i64::from(a[1]) * i64::from(b[0])
}

/// Whether the exact dot product of a cross product with `axis` is negative. It takes 96 bits, so
/// it is summed in two halves.
#[inline]
pub fn is_against(cross: [i64; 3], axis: [i32; 3]) -> bool {
    let (mut high, mut low) = (0, 0);
    for (c, axis) in cross.into_iter().zip(widen(axis)) {
        let low_product = (c & 0xffff_ffff) * axis;
        high = saturating_add(high, (c >> 32) * axis + (low_product >> 32));
        low += low_product & 0xffff_ffff;
    }
    saturating_add(high, low >> 32) < 0
}

/// The squared length, saturated, for components below 2^32 in magnitude.
#[inline(always)]
pub fn squared_length<const N: usize>(vector: [i64; N]) -> u64 {
    vector
        .iter()
        .fold(0, |sum, &c| sum.saturating_add(c.wrapping_mul(c) as u64))
}

/// Whether a Q30 vector has a squared length within 2^-28 of 1.
#[inline(always)]
pub const fn is_unit<const N: usize>(vector: [i32; N]) -> bool {
    let (mut square, mut i) = (0u64, 0);
    while i < N {
        // Only four components of `MIN` wrap, to 0, which is not unit either.
        square = square.wrapping_add((vector[i] as i64).pow(2) as u64);
        i += 1;
    }
    is_unit_square(square)
}

/// Whether a squared length in Q60 is within 2^-28 of 1.
#[inline(always)]
pub const fn is_unit_square(square: u64) -> bool {
    square.wrapping_sub((1 << 60) - (1 << 32)) <= 1 << 33
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    /// Components at and next to the ends of the range make the sums that wrap.
    #[test]
    fn quick_dot_products_are_exact_or_capped() {
        let mut rng = Rng::from_seed(1);
        let mut word = || match rng.below(2) {
            0 => (rng.range(-2, 2) << 30).wrapping_add(rng.range(-1, 2)),
            _ => rng.next_u32() as i32,
        };
        for _ in 0..100_000 {
            let [a, b] = [(); 2].map(|()| [(); 3].map(|()| word()));
            let exact: i128 = (0..3).map(|i| i128::from(a[i]) * i128::from(b[i])).sum();
            let capped = exact.clamp((-CAP).into(), CAP.into()) as i64;
            assert_eq!(dot(a, b), capped, "{a:?} {b:?}");
            match short_dot(a, b, 62) {
                Some(sum) => assert_eq!(i128::from(sum), exact, "{a:?} {b:?}"),
                None => assert!(exact.abs() >= (1 << 62) - (1 << 31), "{a:?} {b:?}"),
            }
        }
    }
}
