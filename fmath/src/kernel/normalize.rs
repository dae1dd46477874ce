//! The direction of a vector, each component correctly rounded to Q30.
//!
//! Components are multiplied by the reciprocal root of the squared length, giving Q51. If one is
//! near a tie, all are settled by comparing exact squares. No component is ever on a tie: that would
//! take up to four squares, one of them odd, that sum to a multiple of 8.
//!
//! Error in Q51: the reciprocal root's 2^-42 = 512, truncation 1, and 4 more for components too
//! long to use whole. The margin of 520 sends one component in 2,000 to the exact path.

use super::estimate::Estimate;
use super::products::{is_unit, squared_length, widen};
use super::round::{all_fit, negate_if};
use super::rsqrt::rsqrt;

#[inline(always)]
fn from_q51(value: i64) -> Estimate {
    Estimate {
        value,
        spare_bits: 21,
        margin: 520,
    }
}

/// The direction of a vector whose squared length is `square`, which is not 0.
#[inline(always)]
pub fn estimate<const N: usize>(vector: [i64; N], square: u64) -> [Estimate; N] {
    let reciprocal = rsqrt(square);
    vector.map(|c| from_q51(reciprocal.times(c << reciprocal.shift)))
}

/// The direction of a vector that is not zero, from its top 54 bits in two pieces.
#[inline(never)]
pub fn estimate_long<const N: usize>(vector: [i64; N]) -> [Estimate; N] {
    let headroom = vector
        .iter()
        .fold(0, |bits, c| bits | c.unsigned_abs())
        .leading_zeros();
    let pieces = vector.map(|c| {
        let scaled = (c << headroom.saturating_sub(1)) >> 9;
        (scaled >> 24, scaled & ((1 << 24) - 1))
    });
    let square: i64 = pieces
        .iter()
        .map(|(high, low)| high * high + ((high * low) >> 23))
        .sum();
    let reciprocal = rsqrt(square as u64);
    pieces.map(|(high, low)| {
        let times = |piece: i64| reciprocal.times(piece << reciprocal.shift);
        from_q51(times(high) + (times(low) >> 24))
    })
}

/// The direction of a vector with components below 2^32 in magnitude, or `None` for zero.
#[inline(always)]
pub fn normalize<const N: usize>(vector: [i64; N]) -> Option<[i32; N]> {
    match squared_length(vector) {
        0 => None,
        u64::MAX => Some(in_registers(round_exactly(vector))),
        square => Some(round(vector, estimate(vector, square))),
    }
}

/// The direction of a vector, or `None` for zero. If there are four components, they must be below
/// 2^62 in magnitude.
#[inline(never)]
pub fn normalize_long<const N: usize>(vector: [i64; N]) -> Option<[i32; N]> {
    // Comparing whole arrays would call `memcmp`.
    (vector.iter().fold(0, |bits, c| bits | c) != 0).then(|| round(vector, estimate_long(vector)))
}

/// The vector itself if it is a valid unit vector, else its direction, else `fallback`.
#[inline(always)]
pub fn keep_unit<const N: usize>(vector: [i64; N], fallback: [i32; N]) -> [i32; N] {
    let narrow = vector.map(|c| c as i32);
    if all_fit(vector) && is_unit(narrow) {
        narrow
    } else {
        in_registers(restore_unit(vector, fallback))
    }
}

#[cold]
#[inline(never)]
fn restore_unit<const N: usize>(vector: [i64; N], fallback: [i32; N]) -> [i64; N] {
    widen(normalize_long(vector).unwrap_or(fallback))
}

/// Cold functions return `i64` for this to narrow. If they returned the final type, the hot path's
/// result would be merged with theirs in memory, and stall on being read back.
#[inline(always)]
pub fn in_registers<const N: usize>(cold_result: [i64; N]) -> [i32; N] {
    cold_result.map(|c| c as i32)
}

#[inline(always)]
fn round<const N: usize>(vector: [i64; N], estimates: [Estimate; N]) -> [i32; N] {
    if estimates.iter().any(|estimate| estimate.is_near_tie()) {
        return in_registers(round_exactly(vector));
    }
    estimates.map(|estimate| estimate.rounded() as i32)
}

/// |c| / √square exceeds the tie t / 2^31 when c² exceeds square·t² / 2^62.
#[cold]
#[inline(never)]
fn round_exactly<const N: usize>(vector: [i64; N]) -> [i64; N] {
    let squares = vector.map(|c| u128::from(c.unsigned_abs()).pow(2));
    let square: u128 = squares.iter().sum();
    let estimates = estimate_long(vector);
    core::array::from_fn(|i| {
        let below = estimates[i].value.abs() >> estimates[i].spare_bits;
        let tie_squared = (2 * below + 1).pow(2) as u128;
        let threshold =
            (square >> 64) * tie_squared * 4 + ((square as u64 as u128 * tie_squared) >> 62);
        negate_if(below + i64::from(squares[i] > threshold), vector[i] >> 63)
    })
}
