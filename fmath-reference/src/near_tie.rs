//! Inputs built so that the exact result lies a hair from a tie, where rounding is hardest.
//!
//! Each builder picks a midpoint between two results and works back to integer inputs.

use fastrand::Rng;

use crate::exact::{MAX, dot};
use crate::real::Real;

/// The last convergent (numerator, denominator) of `value` with both parts at most `limit`.
pub fn best_fraction(value: &Real, limit: i128) -> (i128, i128) {
    let (mut numerator, mut denominator) = (value.scaled(90).floor(), 1 << 90);
    let (mut before, mut last) = ((0, 1), (1, 0));
    while denominator != 0 {
        let term = numerator / denominator;
        let next = (term * last.0 + before.0, term * last.1 + before.1);
        if next.0.max(next.1) > limit {
            break;
        }
        (before, last) = (last, next);
        (numerator, denominator) = (denominator, numerator % denominator);
    }
    last
}

/// Flips signs and reorders at random, which moves no length, direction or angle off its tie.
fn mirrored<const N: usize>(rng: &mut Rng, components: [i128; N]) -> [i32; N] {
    let mut components = components.map(|c| if rng.bool() { c as i32 } else { -c as i32 });
    rng.shuffle(&mut components);
    components
}

/// (y, x) whose slope is a convergent of the tangent of a midpoint.
pub fn atan2(rng: &mut Rng) -> [i32; 2] {
    let (sin, cos) = Real::from_raw(rng.u32(..1 << 30) | 1, 33).sin_cos();
    mirrored(rng, best_fraction(&(sin / cos), MAX).into())
}

/// (dividend, divisor) on a tie, or as near one as a divisor above 2^24 can be without that.
pub fn div(rng: &mut Rng) -> [i32; 2] {
    // The midpoint is `odd / 2^17` as a plain ratio.
    const DENOMINATOR: i128 = 1 << 17;
    let odd = i128::from(rng.u32(..1 << 23) | 1);
    let (mut dividend, mut divisor) = (0, 0);
    if rng.u8(..8) != 0 {
        // The convergent before the last, plus any multiple of the last, misses by the least.
        let midpoint = Real::from_raw(odd % DENOMINATOR, 17);
        let (numerator, denominator) = best_fraction(&midpoint, DENOMINATOR - 1);
        let side = if rng.bool() { 1 } else { -1 };
        dividend = side * (numerator + odd / DENOMINATOR * denominator);
        divisor = side * denominator;
    }
    let multiple = rng.i128(129..MAX / odd.max(DENOMINATOR));
    [dividend + multiple * odd, divisor + multiple * DENOMINATOR].map(|value| {
        if rng.bool() {
            value as i32
        } else {
            -value as i32
        }
    })
}

/// A vector whose length lies next to a midpoint k + 1/2: its square is close to k² + k.
pub fn length<const N: usize>(rng: &mut Rng) -> [i32; N] {
    let mut vector = [0; N];
    if N > 2 && rng.bool() {
        // Any direction: the last two components each take the root of what is still missing.
        let below = rng.i128(1 << 28..MAX);
        vector[2..].fill_with(|| rng.i128(0..below * 2 / N as i128));
        for index in [1, 0] {
            vector[index] = (below * below + below - dot(&vector, &vector)).isqrt();
        }
    } else {
        // One long component, which falls short of the length by `gap` and a half.
        let gap = rng.i128(0..1 << 8) >> rng.u32(..9);
        let size = ((2 * gap + 1) * MAX / N as i128).isqrt();
        vector[1..].fill_with(|| rng.i128(size / 8..size));
        let missing = dot(&vector, &vector) - gap * gap - gap;
        vector[0] = (missing + rng.i128(0..=2 * gap)) / (2 * gap + 1);
    }
    mirrored(rng, vector)
}

/// A vector for which one component of the direction lies next to a midpoint.
///
/// The other components are a multiple of small integers, which leaves one ratio to approximate.
pub fn normalize<const N: usize>(rng: &mut Rng) -> [i32; N] {
    let midpoint = Real::from_raw(rng.u32(..1 << 31) | 1, 31);
    let mut vector = [1; N];
    vector[0] = 0;
    if N > 2 {
        vector[1..].fill_with(|| rng.i128(1..64));
    }
    let rest = Real::int(1) - &midpoint * &midpoint;
    let ratio = midpoint * (Real::int(dot(&vector, &vector)) / rest).sqrt();
    let (first, multiple) = best_fraction(&ratio, if N > 2 { MAX / 64 } else { MAX });
    vector = vector.map(|c| c * multiple);
    vector[0] = first;
    mirrored(rng, vector)
}
