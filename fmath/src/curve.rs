//! Bézier and Catmull-Rom curves, correctly rounded.
//!
//! A point or a tangent is a weighted sum of the control points. With t in Q16 the weights are exact
//! in at most Q49. A quadratic's sum fits 64 bits. A cubic's takes 83, so each weight is cut in two.

use crate::event::narrow_all;
use crate::kernel::arrays::{Each, build};
use crate::kernel::round::shift;
use crate::{FVec2, FVec3, Fixed};

const ONE: i64 = 1 << 16;

/// t clamped to [0, 1], and 1 - t.
#[inline(always)]
fn parts(t: Fixed) -> (i64, i64) {
    let t = t.clamped_parameter();
    (t, ONE - t)
}

#[inline(always)]
fn quadratic((t, s): (i64, i64)) -> [i64; 3] {
    [s * s, 2 * s * t, t * t]
}

#[inline(always)]
fn quadratic_tangent((t, s): (i64, i64)) -> [i64; 3] {
    [-s, s - t, t]
}

#[inline(always)]
fn cubic((t, s): (i64, i64)) -> [i64; 4] {
    [s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t]
}

#[inline(always)]
fn cubic_tangent((t, s): (i64, i64)) -> [i64; 4] {
    [-s * s, s * (s - 2 * t), t * (2 * s - t), t * t].each(|weight| 3 * weight)
}

#[inline(always)]
fn catmull_rom((t, s): (i64, i64)) -> [i64; 4] {
    let inner = |t: i64| 2 * ONE.pow(3) + t * t * (3 * t - 5 * ONE);
    [-t * s * s, inner(t), inner(s), -s * t * t]
}

#[inline(always)]
fn catmull_rom_tangent((t, s): (i64, i64)) -> [i64; 4] {
    let inner = |t: i64| t * (9 * t - 10 * ONE);
    [s * (2 * t - s), inner(t), -inner(s), t * (t - 2 * s)]
}

/// The sum of the points times their weights, which have `bits` fraction bits, rounded once.
#[inline(always)]
fn weighted<const POINTS: usize, const N: usize>(
    points: [[i32; N]; POINTS],
    weights: [i64; POINTS],
    bits: u32,
) -> [i64; N] {
    build(|axis| match POINTS {
        3 => shift(sum(points.each(|point| point[axis]), weights), bits),
        _ => long_sum(points.each(|point| point[axis]), &weights, bits),
    })
}

#[inline(always)]
fn sum<const POINTS: usize>(values: [i32; POINTS], weights: [i64; POINTS]) -> i64 {
    (0..POINTS).map(|i| i64::from(values[i]) * weights[i]).sum()
}

/// The rounded sum, where it is too long for 64 bits. One copy keeps the wasm small.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
fn long_sum<const POINTS: usize>(values: [i32; POINTS], weights: &[i64; POINTS], bits: u32) -> i64 {
    const LOW: i64 = (1 << 24) - 1;
    let high = sum(values, weights.each(|weight| weight >> 24));
    let low = sum(values, weights.each(|weight| weight & LOW));
    // The dropped bits matter only in that they break a tie.
    shift((high + (low >> 24)) | i64::from(low & LOW != 0), bits - 24)
}

macro_rules! curves {
    ($Type:ident, $to_raw:expr, $from_raw:expr) => {
        impl $Type {
            curves!(@each $to_raw, $from_raw;
                /// The point at `t` of the curve from `start` to `end` that bends toward `control`,
                /// with `t` clamped to [0, 1].
                quadratic_bezier(start, control, end) = quadratic >> 32;
                /// The derivative of [`quadratic_bezier`](Self::quadratic_bezier) by `t`.
                quadratic_bezier_tangent(start, control, end) = quadratic_tangent >> 15;
                /// The point at `t` of the curve that leaves `start` toward `control1` and reaches
                /// `end` from `control2`, with `t` clamped to [0, 1].
                cubic_bezier(start, control1, control2, end) = cubic >> 48;
                /// The derivative of [`cubic_bezier`](Self::cubic_bezier) by `t`.
                cubic_bezier_tangent(start, control1, control2, end) = cubic_tangent >> 32;
                /// The point at `t` of the uniform Catmull-Rom segment from `start` to `end`, on a
                /// path through all four points, with `t` clamped to [0, 1].
                catmull_rom(before, start, end, after) = catmull_rom >> 49;
                /// The derivative of [`catmull_rom`](Self::catmull_rom) by `t`.
                catmull_rom_tangent(before, start, end, after) = catmull_rom_tangent >> 33;
            );
        }
    };
    (@each $to_raw:expr, $from_raw:expr; $($(#[$doc:meta])+ $name:ident($($point:ident),+) = $weights:ident >> $bits:literal;)+) => {$(
        $(#[$doc])+
        #[inline]
        #[cfg_attr(feature = "validate", track_caller)]
        pub fn $name($($point: Self,)+ t: Fixed) -> Self {
            let sum = weighted([$($point),+].each($to_raw), $weights(parts(t)), $bits);
            $from_raw(narrow_all(sum))
        }
    )+};
}

curves!(Fixed, |point| [point.raw()], |[raw]: [i32; 1]| {
    Self::from_raw(raw)
});
curves!(FVec2, Self::raw, Self::from_raw);
curves!(FVec3, Self::raw, Self::from_raw);
