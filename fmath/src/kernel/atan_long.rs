//! The angle of a vector with components of up to 128 bits.
//!
//! As in [`super::atan`], but the slope comes from the top 62 bits of each side: one division gives
//! a reciprocal, that gives the slope to Q30 within 2 units, and the remainder refines it to Q50
//! within 2 units. That adds 1 to the error of 1,295 in Q51, so the same margin holds.
//!
//! Near a tie, the tie's 128-bit sine and cosine decide. Sides this long can come nearer to a tie
//! than those resolve: among 2^254 pairs and 2^29 ties, the nearest is expected at 2^-283. Such a
//! slope is settled by doubling the angle in 384 bits.

use core::hint::black_box;

use super::estimate::Estimate;
use super::{atan, wide};

/// The angle of (x, y) from +X toward +Y, with 2^32 to a turn.
#[inline(never)]
pub fn atan2(y: i128, x: i128) -> u32 {
    let (width, height) = (x.unsigned_abs(), y.unsigned_abs());
    let (short, long) = (width.min(height), width.max(height));
    if long == 0 {
        return 0;
    }
    let (short_top, long_top) = match u64::try_from(long) {
        Ok(long) => {
            let headroom = long.leading_zeros();
            ((short as u64) << headroom, long << headroom)
        }
        Err(_) => {
            let dropped = 64 - long.leading_zeros();
            ((short >> dropped) as u64, (long >> dropped) as u64)
        }
    };
    let octant = estimate(short_top >> 2, long_top >> 2).round_or(|tie| is_above(short, long, tie));
    atan::unfold(octant, height > width, y < 0, x < 0)
}

/// atan(`short` / `long`), for `short` ≤ `long` and `long` from 2^61 to just under 2^62.
#[inline(always)]
pub fn estimate(short: u64, long: u64) -> Estimate {
    let reciprocal = (u64::MAX >> 1) / (long >> 30);
    let rough = ((short >> 30) * reciprocal) >> 33;
    let remainder = (short << 30).wrapping_sub(rough.wrapping_mul(long)) as i64;
    let slope = ((rough as i64) << 20) + (((remainder >> 32) * reciprocal as i64) >> 41);
    atan::of_slope((slope >> 11).clamp(0, (1 << 39) - 1) as u64)
}

#[cold]
#[inline(never)]
fn is_above(short: u128, long: u128, tie: i64) -> bool {
    let (sin, cos) = wide::sin_cos(tie as u64);
    let headroom = long.leading_zeros();
    let rise = wide::mul_high(cos, short << headroom);
    let rise_at_tie = wide::mul_high(sin, long << headroom);
    // Each is in Q126, and within 2^-117 and 3 units.
    if rise.abs_diff(rise_at_tie) > 1 << 12 {
        rise > rise_at_tie
    } else {
        is_in_upper_half_of_a_unit(short, long)
    }
}

/// A fraction in digits of 24 bits, the highest first. Only a product needs the second half.
type Digits = [i64; 2 * KEPT];
const KEPT: usize = 16;

/// Squaring a complex number doubles its angle, and mirroring brings it back into the first octant.
/// The parity of the mirrorings so far is the angle's next binary digit. An octant is 2^29 raw, so
/// the 30th is the first of the fraction. A step errs by about 2^-378 of the angle as it then is.
fn is_in_upper_half_of_a_unit(short: u128, long: u128) -> bool {
    // This all but never runs. Hiding the lengths keeps its loops from being unrolled into 3 kB.
    let kept = black_box(KEPT);
    let (mut point, mut rest) = ([[0; 2 * KEPT]; 2], [long, short]);
    for i in (0..kept).rev() {
        [point[0][i % KEPT], point[1][i % KEPT]] = rest.map(|side| side as i64 & DIGIT);
        rest = rest.map(|side| side >> 24);
    }
    let mut bit = false;
    for _ in 0..30 {
        while point[0][0] < 1 << 22 {
            carry(&mut point, 2);
        }
        let [x, y] = core::mem::replace(&mut point, [[0; 2 * KEPT]; 2]);
        for pair in 0..kept * kept {
            let (i, j) = (pair / KEPT % KEPT, pair % KEPT);
            point[0][i + j + 1] += x[i] * x[j] - y[i] * y[j];
            point[1][i + j + 1] += 2 * x[i] * y[j];
        }
        carry(&mut point, 1);
        if point[1] > point[0] {
            point.swap(0, 1);
            bit = !bit;
        }
    }
    bit
}

const DIGIT: i64 = (1 << 24) - 1;

/// Multiplies by `factor` and brings each digit into range. Both results are below 1, so nothing
/// carries from one into the other.
#[inline(never)]
fn carry(point: &mut [Digits; 2], factor: i64) {
    let mut carried = 0;
    for digit in black_box(point.as_flattened_mut()).iter_mut().rev() {
        carried += *digit * factor;
        (*digit, carried) = (carried & DIGIT, carried >> 24);
    }
}
