//! Square root of an integer, rounded to nearest.
//!
//! The input is scaled by a power of 4 into [1, 4), where 128 cubics give the root in Q38. That
//! leaves two candidates, and one exact comparison picks the nearer. There are no ties and no wide
//! path.
//!
//! Error in Q38: fit √2·(15/16)·2^-28 / 192 = 7.1, evaluation 5, dropped input bits 0.8. Lowering
//! the root by 16 makes it an underestimate by less than 29, which is under a quarter of a unit of
//! the largest result.

use super::tables;

/// Larger inputs give the root of this, which no `i32` holds either.
const LIMIT: u64 = 1 << 63;

/// √n.
#[inline(always)]
pub fn sqrt(n: u64) -> i64 {
    let n = n.min(LIMIT);
    let exponent = (n | 1).ilog2();
    let mantissa = n << (63 - exponent);
    let segment = u64::from(exponent) << 6 | (mantissa >> 57) & 63;
    let root = tables::SQRT.at(segment, super::cubics::centered(mantissa >> 25, 32), 31) - 16;
    let below = root as u64 >> (38 - exponent / 2);
    (below + u64::from(n > below * below + below)) as i64
}
