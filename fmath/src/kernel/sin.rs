//! Sine and cosine.
//!
//! The angle is mirrored into the first quadrant, where 256 cubics give the sine in Q48.
//!
//! Error in Q48: fit (π/1024)^4 / 192 = 130, evaluation 5. The margin of 136 sends one result in
//! 960 to the wide path.

use super::cubics::centered;
use super::estimate::Estimate;
use super::round::negate_if;
use super::{tables, wide};

pub const MARGIN: i64 = 136;

/// |sin| of an angle of which 2^`turn_bits` make a turn. `turn_bits` is 32 or 33.
#[inline(always)]
pub fn estimate(angle: u64, turn_bits: u32) -> Estimate {
    let offset_bits = turn_bits - 10;
    let falling = bit_mask(angle, turn_bits - 2);
    let segment = (angle >> offset_bits) ^ falling as u64;
    let u = negate_if(centered(angle, offset_bits), falling);
    Estimate {
        value: tables::SIN.at(segment, u, offset_bits - 1),
        spare_bits: 18,
        margin: MARGIN,
    }
}

/// The sine in Q30.
#[inline(always)]
pub fn sin(angle: u64, turn_bits: u32) -> i32 {
    let magnitude =
        estimate(angle, turn_bits).round_or(|tie| is_above(angle << (33 - turn_bits), tie));
    negate_if(magnitude, bit_mask(angle, turn_bits - 1)) as i32
}

/// The cosine in Q30.
#[inline(always)]
pub fn cos(angle: u64, turn_bits: u32) -> i32 {
    sin(angle + (1 << (turn_bits - 2)), turn_bits)
}

/// The angle of the first quadrant with the same |sin| and |cos|, in units of 2^-33 turn.
pub fn first_quadrant(half_units: u64) -> u64 {
    (half_units as i32).unsigned_abs().into()
}

#[cold]
#[inline(never)]
fn is_above(half_units: u64, tie: i64) -> bool {
    wide::sin_cos(first_quadrant(half_units)).0 > (tie as u128) << (wide::BITS - 31)
}

/// -1 if the bit is set, else 0.
#[inline(always)]
fn bit_mask(value: u64, bit: u32) -> i64 {
    ((value << (63 - bit)) as i64) >> 63
}
