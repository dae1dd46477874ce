//! Reciprocal square root to 42 bits.
//!
//! The input is scaled by a power of 4 to m in [1/4, 1). A quadratic gives a seed y in Q19, so short
//! that e = 1 - m·y², below 1.04·2^-19, comes exactly out of one wrapping product in Q81. Then
//! 1/√m = y·(1 + e/2 + 3e²/8), and the next term is below 2^-58.
//!
//! Relative error: keeping 43 bits of m adds at most 2^-42. Truncating the series to Q47 and the
//! correction to Q43 takes away at most 2^-46 + 2^-43. So it is within 2^-42.

use super::tables;

/// 1/√n = (`seed` / 2^19 + `correction` / 2^43) · 2^(`shift` - 32).
#[derive(Clone, Copy)]
pub struct Rsqrt {
    pub seed: i64,
    pub correction: i64,
    pub shift: u32,
}

impl Rsqrt {
    /// `value` / √m in Q51, for `value` in Q32 and within ±1.
    #[inline(always)]
    pub fn times(self, value: i64) -> i64 {
        value * self.seed + ((value * self.correction) >> 24)
    }
}

/// 1/√n, for n > 0.
#[inline(always)]
pub fn rsqrt(n: u64) -> Rsqrt {
    let shift = n.leading_zeros() / 2;
    let m = n << (2 * shift);
    let seed = (tables::RSQRT.lookup((m >> 32) as u32) + (1 << 10)) >> 11;
    let e = ((m >> 21) as i64).wrapping_mul(seed * seed).wrapping_neg();
    let series = (e >> 35) + ((3 * (e >> 48) * (e >> 48)) >> 22);
    Rsqrt {
        seed,
        correction: (seed * series) >> 23,
        shift,
    }
}
