//! The direction of a vector, each component correctly rounded to Q30.
//!
//! Components are multiplied by the reciprocal root of the squared length, giving Q62. One that is
//! near a tie is settled by comparing exact squares. No component is ever on a tie: that would take
//! up to four squares, one of them odd, that sum to a multiple of 8.
//!
//! The error is the reciprocal root's, which sends one component in 1,000 to the exact path. Cutting
//! a long component to Q42 adds 2^-41, and its truncated squares 2^-56, which makes that one in 500.

use super::arrays::{Each, build};
use super::estimate::Estimate;
use super::products::{is_unit, padded, squared_length, widen};
use super::round::all_fit;
use super::rsqrt::{ERROR, rsqrt};

#[inline(always)]
fn from_q62(value: i64, margin: i64) -> Estimate {
    Estimate {
        value,
        spare_bits: 32,
        margin,
    }
}

/// [`normalize_by`] before rounding.
#[inline(always)]
pub fn estimate<const N: usize>(vector: [i64; N], square: u64) -> [Estimate; N] {
    let reciprocal = rsqrt(square);
    vector.each(|c| from_q62(reciprocal.times(c), ERROR))
}

/// The direction of a vector that is not zero, with the squares of its top 54 bits in two pieces.
#[inline(always)]
pub fn estimate_long<const N: usize>(vector: [i64; N]) -> [Estimate; N] {
    let headroom = vector
        .iter()
        .fold(0, |bits, c| bits | (c ^ (c << 1)))
        .leading_zeros();
    let scaled = vector.each(|c| c << headroom);
    let square = scaled.iter().fold(0, |sum, c| {
        let (high, low) = (c >> 33, (c >> 9) & ((1 << 24) - 1));
        sum + high * high + ((high * low) >> 23)
    });
    let reciprocal = rsqrt(square as u64);
    scaled.each(|c| {
        let rough = (c >> (23 - reciprocal.shift)) * reciprocal.seed;
        from_q62(reciprocal.refine(rough), 2 * ERROR)
    })
}

/// The direction of a vector with components below 2^32 in magnitude, or `None` for zero.
#[inline(always)]
pub fn normalize<const N: usize>(vector: [i64; N]) -> Option<[i32; N]> {
    match squared_length(vector) {
        0 => None,
        u64::MAX => Some(in_registers(normalize_rarely(vector, [0; N]))),
        square => Some(in_registers(normalize_by(vector, square))),
    }
}

/// The direction of a vector whose squared length is `square`, which is not 0.
#[inline(always)]
pub fn normalize_by<const N: usize>(vector: [i64; N], square: u64) -> [i64; N] {
    round(vector, estimate(vector, square))
}

/// The direction of a vector, or `None` for zero. If there are four components, they must be below
/// 2^62 in magnitude.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub fn normalize_long<const N: usize>(vector: [i64; N]) -> Option<[i32; N]> {
    // Comparing whole arrays would call `memcmp`.
    if vector.iter().fold(0, |bits, c| bits | c) == 0 {
        return None;
    }
    Some(in_registers(round(vector, estimate_long(vector))))
}

/// The vector itself if it is a valid unit vector, else its direction, else `fallback`.
#[inline(always)]
pub fn keep_unit<const N: usize>(vector: [i64; N], fallback: [i32; N]) -> [i32; N] {
    let narrow = vector.each(|c| c as i32);
    if all_fit(vector) && is_unit(narrow) {
        narrow
    } else {
        in_registers(normalize_rarely(vector, fallback))
    }
}

/// The direction of any vector, or `fallback` for zero.
#[inline(always)]
fn normalize_rarely<const N: usize>(vector: [i64; N], fallback: [i32; N]) -> [i64; N] {
    let [x, y, z, w] = padded(vector);
    match round_exactly(x, y, z, w) {
        Some(direction) => build(|i| direction[i]),
        None => widen(fallback),
    }
}

/// Cold functions return `i64` for this to narrow. If they returned the final type, the hot path's
/// result would be merged with theirs in memory, and stall on being read back.
#[inline(always)]
pub fn in_registers<const N: usize>(cold_result: [i64; N]) -> [i32; N] {
    cold_result.each(|c| c as i32)
}

#[inline(always)]
fn round<const N: usize>(vector: [i64; N], estimates: [Estimate; N]) -> [i64; N] {
    if estimates.iter().any(|estimate| estimate.is_near_tie()) {
        return normalize_rarely(vector, [0; N]);
    }
    estimates.each(Estimate::rounded)
}

/// |c| / √square exceeds |tie| / 2^31 when c² exceeds square·tie² / 2^62. It takes no array, which the
/// hot path would store for it.
#[cold]
#[inline(never)]
fn round_exactly(x: i64, y: i64, z: i64, w: i64) -> Option<[i64; 4]> {
    let mut vector = [x, y, z, w];
    if x | y | z | w == 0 {
        return None;
    }
    let squared = |value: i64| u128::from(value.unsigned_abs()).pow(2);
    let (square, estimates): (u128, _) =
        (vector.into_iter().map(squared).sum(), estimate_long(vector));
    for (c, estimate) in vector.iter_mut().zip(estimates) {
        *c = estimate.round_or(|tie| {
            let tie_squared = u128::from((tie * tie) as u64);
            let threshold =
                (square >> 64) * tie_squared * 4 + ((square as u64 as u128 * tie_squared) >> 62);
            (squared(*c) > threshold) == (tie > 0)
        });
    }
    Some(vector)
}
