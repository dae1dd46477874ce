//! Sine and cosine, of angles in half raw units: 2^33 make a turn.
//!
//! The angle is mirrored into the first quadrant, where 256 cubics give the sine in Q46. That
//! leaves exactly 16 spare bits, which a 16-bit comparison tests.
//!
//! Error in Q46: fit (π/1024)^4 / 192 = 32.5, evaluation 5. The margin of 38 sends one result in
//! 850 to the wide path.
//!
//! Mirroring is a third of the instructions. A table that spares its correction is larger, for 5%.

use super::estimate::Estimate;
use super::{tables, wide};

pub const MARGIN: i64 = 38;
pub const QUARTER_TURN: u64 = 1 << 31;

/// The angle of the first quadrant with the same |sin| and |cos|.
#[inline(always)]
pub fn first_quadrant(angle: u64) -> u64 {
    (angle as i32).unsigned_abs().into()
}

/// |sin|.
#[inline(always)]
pub fn estimate(angle: u64) -> Estimate {
    // Flipping the bits mirrors the angle but for one unit, which is then added to `u`.
    let falling = angle as i32 >> 31;
    let flipped = angle as i32 ^ falling;
    let u = (flipped & ((1 << 23) - 1)) - falling;
    let value = tables::SIN.at((flipped as u32 >> 23).into(), (u as u32).into(), 23);
    Estimate {
        value,
        spare_bits: 16,
        margin: MARGIN,
    }
}

/// |sin| in Q30.
#[inline(always)]
pub fn magnitude(angle: u64) -> i64 {
    estimate(angle).round_or(|tie| is_above(angle, tie))
}

/// The sine in Q30.
#[inline(always)]
pub fn sin(angle: u64) -> i32 {
    let negative = (angle >> 1) as i32 >> 31;
    (magnitude(angle) as i32 ^ negative) - negative
}

/// The cosine in Q30.
#[inline(always)]
pub fn cos(angle: u64) -> i32 {
    sin(angle + QUARTER_TURN)
}

#[cold]
#[inline(never)]
fn is_above(angle: u64, tie: i64) -> bool {
    wide::sin_cos(first_quadrant(angle)).0 > (tie as u128) << (wide::BITS - 31)
}
