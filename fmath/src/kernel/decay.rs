//! Exponential decay over one step of time, in Q62.
//!
//! A slow spring moves by the square of a small exponent in a tick, so this needs an error far below
//! that square, which the table behind `exp` does not give. The exponent is halved until it is under
//! 1/16, summed as a Taylor series, and squared back. These steps define the bits.
//!
//! Error: the series' tail is under 2^-32 / 8! = 2^-47.3 of the result, and each of n squarings
//! doubles that. The result shrinks faster, so it is always within 2^-44.

use super::long::product;

pub const BITS: u32 = 62;
pub const ONE: i64 = 1 << BITS;

/// The product of two values, one of them in Q62, rounded down.
#[inline(always)]
pub fn times(a: i64, b: i64) -> i64 {
    (product(a, b) >> BITS) as i64
}

/// y = `rate`·`dt` / `half_life`, rounded down, and e^-y. All but the two times, which are positive,
/// are in Q62.
#[inline]
pub fn decay(rate: u64, half_life: u32, dt: u32) -> (i128, i64) {
    const INVERSE_FACTORIALS: [i64; 7] =
        [ONE / 720, ONE / 120, ONE / 24, ONE / 6, ONE / 2, ONE, ONE];
    let (half_life, dt) = (u64::from(half_life), u64::from(dt));
    let exponent = i128::from(rate / half_life) * i128::from(dt)
        + i128::from(rate % half_life * dt / half_life);
    let sixteenths = (exponent >> (BITS - 4)) as u64;
    if sixteenths >= 64 * 16 {
        return (exponent, 0);
    }
    let halvings = u64::BITS - sixteenths.leading_zeros();
    // With its factors four times too large, a product in Q62 is the upper half of the whole one.
    let upper = |a, b| (product(a, b) >> 64) as i64;
    let small = -((exponent >> halvings) as i64);
    let series = INVERSE_FACTORIALS
        .iter()
        .fold(ONE / 5040, |sum, term| term + upper(sum, 4 * small));
    (
        exponent,
        (0..halvings).fold(series, |power, _| upper(2 * power, 2 * power)),
    )
}
