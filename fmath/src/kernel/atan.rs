//! The angle of a vector.
//!
//! The vector is mirrored into the first octant. One division gives the reciprocal of its longer
//! side, and the remainder of that division refines the slope to Q63, less at most 4 units. The top
//! 39 bits of the slope address 256 cubics that give the angle in Q51 turns.
//!
//! Error in Q51: fit 4.67·2^-36 / 192 rad = 127, evaluation 516, the slope's dropped bits
//! 2^-39 rad = 652. The margin of 1,300 sends one result in 200 to the wide path.

use core::hint::select_unpredictable;

use super::estimate::Estimate;
use super::round::negate_if;
use super::{tables, wide};

/// atan(`short` / `long`), for `short` ≤ `long` ≤ 2^31 and `long` > 0.
#[inline(always)]
pub fn estimate(short: u32, long: u32) -> Estimate {
    const ONE: u64 = (1 << 63) - 1;
    let (reciprocal, remainder) = (ONE / u64::from(long), ONE % u64::from(long));
    let rough = u64::from(short) * reciprocal;
    let slope = rough + (((rough >> 31) * remainder) >> 32);
    // The rough slope picks the cubic, which is then loaded while the slope is refined. That adds
    // at most 2^-24 of a segment, too little to change the fit.
    let segment = rough >> 55;
    from_q51(tables::ATAN.at(segment, ((slope >> 24) - (segment << 31)) as i64, 31))
}

/// The arc tangent of a slope in Q39 that is below 1.
#[inline(always)]
pub fn of_slope(slope: u64) -> Estimate {
    from_q51(tables::ATAN.lookup(slope, 31))
}

#[inline(always)]
fn from_q51(value: i64) -> Estimate {
    Estimate {
        value,
        spare_bits: 19,
        margin: 1300,
    }
}

/// The angle of (x, y) from +X toward +Y, with 2^32 to a turn.
#[inline(always)]
pub fn atan2(y: i32, x: i32) -> u32 {
    let (width, height) = (x.unsigned_abs(), y.unsigned_abs());
    let is_steep = height > width;
    let short = select_unpredictable(is_steep, width, height);
    let long = select_unpredictable(is_steep, height, width);
    if long == 0 {
        return 0;
    }
    let octant = estimate(short, long).round_or(|tie| is_above(short, long, tie));
    unfold(octant, is_steep, y < 0, x < 0)
}

/// Mirrors an angle of the first octant back to where its vector lay.
#[inline(always)]
pub fn unfold(octant: i64, is_steep: bool, is_below: bool, is_left: bool) -> u32 {
    let quadrant = select_unpredictable(is_steep, (1 << 30) - octant, octant);
    let half = select_unpredictable(is_left, (1 << 31) - quadrant, quadrant);
    negate_if(half, -i64::from(is_below)) as u32
}

#[cold]
#[inline(never)]
fn is_above(short: u32, long: u32, tie: i64) -> bool {
    let (sin, cos) = wide::sin_cos(tie as u64);
    // The products overflow, but they are so close that their difference does not.
    let difference = cos
        .wrapping_mul(short.into())
        .wrapping_sub(sin.wrapping_mul(long.into()));
    difference as i128 > 0
}
