//! The exponential.
//!
//! x has 21 bits between the results 0 and `MAX`. They split in three, and e^x is the product of an
//! entry of a table for each part, in Q47: 31 bits are spare.
//!
//! Error in Q47: rounding the entries 1, and truncating the two products 6. No input comes that near
//! to a tie, so there is no wide path.

use super::long::upper_product;
use super::tables::{EXP_FINE, EXP_MIDDLE, EXP_QUARTERS};

/// e^x rounds to 0 below this x, in Q16.
pub const LOWEST: i32 = -12 << 16;
/// e^x saturates above this x, in Q16.
pub const HIGHEST: i32 = 681_391;
/// The tables reach this x, in Q16.
pub const LAST: i32 = (21 << 15) - 1;

pub const SPARE_BITS: u32 = 31;
pub const ERROR: i64 = 7;

/// `value`·(1 + `excess` / 2^64), at most 3 too small.
#[inline(always)]
pub fn grow(value: u64, excess: u64) -> u64 {
    value + upper_product(value, excess)
}

/// e^x in Q47, for x in Q16 from [`LOWEST`] to [`LAST`].
#[inline(always)]
pub fn unrounded(x: i32) -> u64 {
    let steps = (x - LOWEST) as u32 as usize;
    let coarse = grow(EXP_QUARTERS[steps >> 14], EXP_MIDDLE[(steps >> 7) % 128]);
    grow(coarse, EXP_FINE[steps % 128])
}

/// e^x, both in Q16, saturated.
#[inline(always)]
pub fn exp(x: i32) -> i32 {
    if (LOWEST..=HIGHEST).contains(&x) {
        ((unrounded(x) + (1 << (SPARE_BITS - 1))) >> SPARE_BITS) as i32
    } else {
        !(x >> 31) & i32::MAX
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::kernel::estimate::Estimate;
    use crate::kernel::wide;

    #[test]
    fn no_input_is_within_the_error_of_a_tie() {
        for x in LOWEST..=HIGHEST {
            let estimate = Estimate {
                value: unrounded(x) as i64,
                spare_bits: SPARE_BITS,
                // Twice, so that it holds for either way to multiply.
                margin: 2 * ERROR,
            };
            assert!(!estimate.is_near_tie(), "{x}");
        }
    }

    #[test]
    fn the_error_holds() {
        let mut rng = Rng::from_seed(1);
        for _ in 0..20_000 {
            let x = rng.range(LOWEST, LAST + 1);
            let (mantissa, power) = wide::exp(i128::from(x) << 104);
            let truth = (mantissa >> (wide::BITS as i32 - 47 - power)) as u64;
            assert!(unrounded(x).abs_diff(truth) < ERROR as u64, "{x}");
        }
    }
}
