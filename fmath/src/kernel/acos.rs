//! Arc cosine, from which the arc sine follows.
//!
//! acos(x) = √(1 - x)·g(x), where g is smooth on [0, 1] although acos is not. 128 cubics give g in
//! Q48 turns. The root is (1 - x) times its reciprocal root, in Q51. Their product is taken in three
//! 32-bit pieces, and has 16 spare bits.
//!
//! Error in units of 2^-16 raw: the fit of g, 0.81·2^-32 / 192 rad = 44, its evaluation 5, the root
//! 2^-41 of a quarter turn = 32, truncation 2. The margin of 84 sends one result in 390 to the wide
//! path.

use super::estimate::Estimate;
use super::round::negate_if;
use super::rsqrt::rsqrt;
use super::{tables, wide};

const ONE: u32 = 1 << 30;

/// acos(x), for x in Q30 and below 1.
#[inline(always)]
pub fn estimate(x: u32) -> Estimate {
    let gap = u64::from(ONE - x);
    let reciprocal = rsqrt(gap);
    let scaled = (gap << (2 * reciprocal.shift - 22)) as i64;
    let root = reciprocal.refine(scaled * reciprocal.seed) >> 11;
    let g = tables::ACOS.lookup(x.into(), 23);
    let (root_high, root_low) = (root >> 20, root & ((1 << 20) - 1));
    let (g_high, g_low) = (g >> 15, g & ((1 << 15) - 1));
    let product = root_high * g_high + ((root_high * g_low) >> 15) + ((root_low * g_high) >> 20);
    Estimate {
        value: product >> (reciprocal.shift - 1),
        spare_bits: 16,
        margin: 84,
    }
}

/// acos(x), with 2^32 to a turn, for x in Q30. From 1 on it is 0.
#[inline(always)]
pub fn acos(x: u32) -> i64 {
    if x >= ONE {
        0
    } else {
        estimate(x).round_or(|tie| is_above(x, tie))
    }
}

/// asin(x), likewise. Beyond ±1 it is that of ±1.
#[inline(always)]
pub fn asin(x: i32) -> i32 {
    negate_if((1 << 30) - acos(x.unsigned_abs()), i64::from(x >> 31)) as i32
}

#[cold]
#[inline(never)]
fn is_above(x: u32, tie: i64) -> bool {
    u128::from(x) << (wide::BITS - 30) < wide::sin_cos(tie as u64).1
}
