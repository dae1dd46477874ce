//! The exponential.
//!
//! x·log2(e) in Q58 splits into a power of two and a fraction, whose top 38 bits address 64 cubics
//! that give 2^fraction in Q44. The smaller the result, the more of those bits are spare.
//!
//! Error in Q44: fit 2·ln(2)^4·2^-28 / 192 = 158, evaluation 260, the fraction's dropped bits 89,
//! the rounding of log2(e) 34. The margin of 550 sends one result in 240,000 to the wide path
//! near 1, and one in 15 in the top octave.

use super::estimate::Estimate;
use super::{tables, wide};

const LOG2_E_Q42: i64 = 6_345_039_891_169;

/// e^x rounds to 0 below this x, in Q16.
pub const LOWEST: i64 = -12 << 16;
/// e^x saturates above this x, in Q16.
pub const HIGHEST: i64 = 21 << 15;

/// e^x, for x in Q36 between [`LOWEST`] and [`HIGHEST`].
#[inline(always)]
pub fn estimate(x: i64) -> Estimate {
    let log2 = (x >> 20) * LOG2_E_Q42 + (((x & ((1 << 20) - 1)) * LOG2_E_Q42) >> 20);
    let value = tables::EXP2.lookup((log2 >> 20) as u64, 32);
    Estimate {
        value,
        spare_bits: (28 - (log2 >> 58)) as u32,
        margin: 550,
    }
}

/// e^x, both in Q16.
#[inline(always)]
pub fn exp(x: i32) -> i64 {
    let x = i64::from(x).clamp(LOWEST, HIGHEST);
    estimate(x << 20).round_or(|tie| exceeds(2 * x, tie))
}

/// Whether e^x is above `threshold`, both in Q17.
#[cold]
#[inline(never)]
pub fn exceeds(x: i64, threshold: i64) -> bool {
    let (mantissa, power) = wide::exp(i128::from(x) << 103);
    mantissa >> (wide::BITS as i32 - 17 - power) >= threshold as u128
}
