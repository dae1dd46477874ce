//! Reciprocal square root to 41 bits.
//!
//! The input is scaled by a power of 4 to m in [1/4, 1). A quadratic gives a seed y in Q20, so short
//! that e = 1 - m·y², below 18.3·2^-24, comes exactly out of one wrapping product in Q82. Then
//! 1/√m = y·(1 + e/2 + 3e²/8 + ...), and the caller multiplies by y while e is still on its way.
//!
//! Relative error: leaving out 3e²/8 takes away at most 2^-41, and keeping 42 bits of m adds at most
//! as much. Truncation in [`Rsqrt::refine`] adds 2^-50 of 1.

use super::quadratics::EXTRA_BITS;
use super::tables;

/// The most by which a result of [`Rsqrt::refine`] is off, in Q62.
pub const ERROR: i64 = (1 << 21) + (1 << 12);

/// 1/√n = `seed` / 2^20 · (1 - `excess` / 2^52) · 2^(`shift` - 32).
#[derive(Clone, Copy)]
pub struct Rsqrt {
    pub seed: i64,
    excess: i64,
    pub shift: u32,
}

impl Rsqrt {
    /// `value` / √n in Q62, for `value` within ±√n.
    #[inline(always)]
    pub fn times(self, value: i64) -> i64 {
        self.refine(value * (self.seed << (self.shift + 10)))
    }

    /// Corrects a product with the seed, which is in Q62 and within about ±1.
    #[inline(always)]
    pub fn refine(self, rough: i64) -> i64 {
        rough - (((rough >> 32) * self.excess) >> 20)
    }
}

/// 1/√n, for n > 0.
#[inline(always)]
pub fn rsqrt(n: u64) -> Rsqrt {
    let even_zeros = n.leading_zeros() & !1;
    let m = n << even_zeros;
    // The table is half a unit of the seed too high, so this rounds.
    let seed = tables::RSQRT.lookup((m >> 32) as u32) >> (10 + EXTRA_BITS);
    let minus_e = ((m >> 22) as i64).wrapping_mul(seed * seed);
    Rsqrt {
        seed,
        excess: minus_e >> 31,
        shift: even_zeros / 2,
    }
}
