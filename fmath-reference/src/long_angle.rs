//! The angle of a point with 128-bit coordinates, which can lie too near a tie for [`Real`].
//!
//! Numbers here have 640 fraction bits.

use std::sync::LazyLock;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::real::Real;
use crate::{elementary, exact};

const BITS: u32 = 640;

/// Machin's formula.
static TAU: LazyLock<BigInt> = LazyLock::new(|| 32 * arc_cotangent(5) - 8 * arc_cotangent(239));

fn arc_cotangent(n: i32) -> BigInt {
    let powers = std::iter::successors(Some((BigInt::from(1) << BITS) / n), |power| {
        Some(power / (-n * n))
    });
    let terms = powers
        .take_while(|power| !power.is_zero())
        .zip((1..).step_by(2));
    terms.map(|(power, odd): (_, i32)| power / odd).sum()
}

/// The sine and cosine of the tie that lies half a raw unit above the raw angle `below`.
fn sin_cos_at_tie(below: i128) -> (BigInt, BigInt) {
    let radians = (&*TAU * (2 * below + 1)) >> 33;
    let (mut sums, mut term, mut power) = ([0; 4].map(BigInt::from), BigInt::from(1) << BITS, 0);
    while !term.is_zero() {
        sums[power % 4] += &term;
        power += 1;
        term = ((term * &radians) >> BITS) / power;
    }
    (&sums[1] - &sums[3], &sums[0] - &sums[2])
}

/// The correctly rounded raw angle of the point (x, y).
pub fn atan2(y: i128, x: i128) -> i128 {
    let angle = elementary::atan2(y, x);
    let below = angle.floor();
    let from_tie = (&angle - Real::int(below) - Real::from_raw(1, 1)).abs();
    if from_tie > Real::from_raw(1, 64) {
        return exact::wrap(angle.round());
    }
    let (sin, cos) = sin_cos_at_tie(below);
    let side = cos * y - sin * x;
    assert!(side.bits() > 200, "too near a tie to call");
    exact::wrap(below + i128::from(side.is_positive()))
}

/// The (y, x) of at most `limit` that comes nearest to the tie above `below`, in the first octant:
/// the last such convergent of its tangent.
pub fn nearest_to_tie(below: i128, limit: i128) -> [i128; 2] {
    let (mut numerator, mut denominator) = sin_cos_at_tie(below);
    let (mut before, mut last) = ([0, 1].map(BigInt::from), [1, 0].map(BigInt::from));
    loop {
        let term = &numerator / &denominator;
        let next = [0, 1].map(|i| &term * &last[i] + &before[i]);
        if next[1] > limit.into() {
            return last.map(|side| side.to_i128().expect("it is within the limit"));
        }
        (before, last) = (last, next);
        (numerator, denominator) = (denominator.clone(), numerator % denominator);
    }
}
