//! Square root of an integer, rounded to nearest.
//!
//! The input is scaled by a power of 4 into [1/4, 1), where 96 cubics give the root in Q37. That
//! leaves two candidates, and one exact comparison picks the nearer. There are no ties and no wide
//! path.
//!
//! Error in Q37: fit 120·2^-32 / 192 = 20, evaluation 5, dropped input bits 0.25. Two candidates
//! need under half a unit of the result, which for the largest is 32.

use super::tables;

/// Larger inputs give the root of this, 2^31, which no `i32` holds either.
const LIMIT: u64 = (1 << 62) - 1;

/// √n.
#[inline(always)]
pub fn sqrt(n: u64) -> i64 {
    let n = n.min(LIMIT);
    let pairs = (n | 1).leading_zeros() / 2;
    // Zero stays zero, where the table holds zeros.
    let root = tables::SQRT.lookup((n << (2 * pairs)) >> 25, 32);
    let below = root as u64 >> (5 + pairs);
    (below + u64::from(n > below * below + below)) as i64
}
