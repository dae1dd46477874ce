//! The natural logarithm.
//!
//! x splits into a power of two and a mantissa in [1, 2), where 32 cubics give the logarithm in
//! Q40. Near a tie t, the wide path compares x with e^t.
//!
//! Error in Q40: fit 6·2^-24 / 192 = 2,048, evaluation 5, up to 16 times the rounding of ln(2) 8.
//! The margin of 2,064 sends one result in 4,000 to the wide path.

use super::estimate::Estimate;
use super::{tables, wide};

const LN_2_Q40: i64 = 762_123_384_786;

/// ln(x), for x > 0 in Q16.
#[inline(always)]
pub fn estimate(x: u32) -> Estimate {
    let zeros = x.leading_zeros();
    let value = tables::LN.lookup((x << zeros).into(), 26) + (15 - i64::from(zeros)) * LN_2_Q40;
    Estimate {
        value,
        spare_bits: 24,
        margin: 2064,
    }
}

/// ln(x), both in Q16, for x > 0.
#[inline(always)]
pub fn ln(x: u32) -> i64 {
    estimate(x).round_or(|tie| is_above(x, tie))
}

#[cold]
#[inline(never)]
fn is_above(x: u32, tie: i64) -> bool {
    let (mantissa, power) = wide::exp(i128::from(tie) << 103);
    mantissa >> (wide::BITS as i32 - 17 - power) < 2 * u128::from(x)
}
