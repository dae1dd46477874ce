//! Square roots, rounded to nearest.
//!
//! The input is scaled by a power of 4 into [1/4, 1), where a table gives the root to under half a
//! unit of the result. That leaves two candidates, and one exact comparison picks the nearer. There
//! are no ties and no wide path.

use super::products::squared_length;
use super::quadratics::EXTRA_BITS;
use super::tables;

/// √n, from cubics in Q37, but at most 2^31, which no `i32` holds either.
///
/// Error: fit 120·2^-32 / 192 = 20, evaluation 5, dropped input bits 0.25. Half a unit of the
/// largest result is 32.
#[inline(always)]
pub fn sqrt(n: u64) -> i64 {
    let pairs = (n | 1).leading_zeros() / 2;
    // Zero stays zero, where the table holds zeros.
    let root = tables::SQRT.lookup((n << (2 * pairs)) >> 25, 32);
    nearer(root as u64 >> (5 + pairs), n).min(1 << 31)
}

/// The length of a vector with components below 2^32.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub fn length(vector: [i64; 3]) -> i64 {
    sqrt(squared_length(vector))
}

/// √x, both in Q16, from quadratics in Q32.
///
/// Error: fit 123.6 at most, in the first segment, and evaluation 3.5. Half a unit of the largest
/// result is 128.
#[inline(always)]
pub fn sqrt_fixed(x: u32) -> i64 {
    let pairs = (x | 1).leading_zeros() / 2;
    let root = tables::SHORT_SQRT.lookup(x << (2 * pairs));
    nearer(root as u64 >> (8 + EXTRA_BITS + pairs), u64::from(x) << 16)
}

/// Whichever of `below` and `below + 1` is nearer to √n.
#[inline(always)]
fn nearer(below: u64, n: u64) -> i64 {
    (below + u64::from(n > below.wrapping_mul(below + 1))) as i64
}
