//! The functions of one argument, each on all of its 2^32 inputs, and text on every fraction.

use std::f64::consts::TAU;

use fmath::internals::{self, Estimate};
use fmath::{Angle, Fixed, Unit};
use fmath_reference::real::Real;
use fmath_reference::{elementary, text};

use crate::sweep::Sweep;
use crate::tally::{self, Tally};

const QUARTER_TURN: i64 = 1 << 30;
const UNIT_ONE: i64 = 1 << 30;
const MIN: i64 = i32::MIN as i64;

fn angle(input: i64) -> Angle {
    Angle::from_raw(input as u32)
}

fn fixed(input: i64) -> Fixed {
    Fixed::from_raw(input as i32)
}

fn unit(input: i64) -> Unit {
    Unit::from_raw(input as i32)
}

fn no_margin(_: i64, _: f64) -> Option<(Estimate, f64)> {
    None
}

/// Sine and cosine by angle addition from the block's start, where 2^`turn_bits` make a turn.
///
/// The offset is under 10^-4 radians, so the series' next terms are under 2^-57.
fn sin_cos_near(start: i64, turn_bits: u32) -> impl Fn(f64) -> (f64, f64) {
    let (sin, cos) = Real::from_raw(start, turn_bits).sin_cos();
    let (sin, cos) = (sin.scaled(30).to_f64(), cos.scaled(30).to_f64());
    let step = TAU / (1u64 << turn_bits) as f64;
    move |offset| {
        let x = offset * step;
        let (sin_x, versine_x) = (x - x * x * x * (1.0 / 6.0), x * x * 0.5);
        (
            sin + (cos * sin_x - sin * versine_x),
            cos - (sin * sin_x + cos * versine_x),
        )
    }
}

/// Sweeps a sine or cosine of an angle, or with 33 `TURN_BITS` of half that angle.
fn sinusoid<const TURN_BITS: u32, const IS_COSINE: bool>(
    label: &str,
    core: impl Fn(Angle) -> Unit + Sync,
    fast_path: impl Fn(i64, f64) -> Option<(Estimate, f64)> + Sync,
) -> Tally {
    Sweep {
        first: 0,
        core: |input| core(angle(input)).raw().into(),
        exact: |input| {
            let (sin, cos) = Real::from_raw(input, TURN_BITS).sin_cos();
            if IS_COSINE { cos } else { sin }.scaled(30)
        },
        near: |start| {
            let near = sin_cos_near(start, TURN_BITS);
            move |offset| {
                if IS_COSINE {
                    near(offset).1
                } else {
                    near(offset).0
                }
            }
        },
        fast_path,
        slope: |start| {
            [1, -1, -1, 1][((start >> (TURN_BITS - 2)) as usize + usize::from(IS_COSINE)) % 4]
        },
        poles: &[],
    }
    .run(label)
}

/// `sin_cos` is proved along with `sin` and `cos`: where it differs, the sweep sees a wrong result.
fn agreed(alone: Unit, of_pair: Unit) -> Unit {
    if alone == of_pair { alone } else { Unit::MIN }
}

pub fn sin(label: &str) -> Tally {
    let fast_path = |input, truth: f64| Some((internals::abs_sin(input as u32), truth.abs()));
    sinusoid::<32, false>(
        label,
        |angle| agreed(angle.sin(), angle.sin_cos().0),
        fast_path,
    )
}

pub fn cos(label: &str) -> Tally {
    sinusoid::<32, true>(
        label,
        |angle| agreed(angle.cos(), angle.sin_cos().1),
        no_margin,
    )
}

pub fn sin_of_half(label: &str) -> Tally {
    let fast_path = |input, truth| Some((internals::abs_sin_of_half_units(input as u64), truth));
    sinusoid::<33, false>(label, |angle| angle.half_sin_cos().0, fast_path)
}

pub fn cos_of_half(label: &str) -> Tally {
    sinusoid::<33, true>(label, |angle| angle.half_sin_cos().1, no_margin)
}

pub fn tan(label: &str) -> Tally {
    Sweep {
        first: 0,
        core: |input| angle(input).tan().raw().into(),
        exact: elementary::tan,
        near: |start| {
            let near = sin_cos_near(start, 32);
            move |offset| {
                let (sin, cos) = near(offset);
                (sin / cos * 65536.0).clamp(i32::MIN.into(), i32::MAX.into())
            }
        },
        fast_path: no_margin,
        slope: |_| 1,
        poles: &[QUARTER_TURN, 3 * QUARTER_TURN - 1],
    }
    .run(label)
}

/// The arcsine, from the sine of its difference from the arcsine at the block's start.
///
/// That sine is at most 0.012, so the series' next term is under 2^-62 radians.
fn asin_near(start: i64) -> impl Fn(f64) -> f64 {
    let at_start = elementary::asin(start.into()).to_f64();
    let is_clamped = !(-UNIT_ONE..UNIT_ONE).contains(&start);
    let sin_cos = |raw: f64| {
        let sin = raw / UNIT_ONE as f64;
        (sin, ((1.0 - sin) * (1.0 + sin)).sqrt())
    };
    let (start_sin, start_cos) = sin_cos(start as f64);
    move |offset| {
        if is_clamped {
            return at_start;
        }
        let (sin, cos) = sin_cos(start as f64 + offset);
        let x = sin * start_cos - cos * start_sin;
        let square = x * x;
        let radians =
            x * (1.0 + square * (1.0 / 6.0 + square * (3.0 / 40.0 + square * (15.0 / 336.0))));
        at_start + radians * (4.0 * QUARTER_TURN as f64 / TAU)
    }
}

pub fn asin(label: &str) -> Tally {
    Sweep {
        first: MIN,
        core: |input| unit(input).asin().raw().into(),
        exact: elementary::asin,
        near: asin_near,
        fast_path: no_margin,
        slope: |_| 1,
        poles: &[],
    }
    .run(label)
}

pub fn acos(label: &str) -> Tally {
    Sweep {
        first: MIN,
        core: |input| unit(input).acos().raw().into(),
        exact: elementary::acos,
        near: |start| {
            let asin = asin_near(start);
            move |offset| QUARTER_TURN as f64 - asin(offset)
        },
        fast_path: |input, truth| {
            (0..UNIT_ONE)
                .contains(&input)
                .then(|| (internals::acos(input as u32), truth))
        },
        slope: |_| -1,
        poles: &[],
    }
    .run(label)
}

pub fn sqrt(label: &str) -> Tally {
    Sweep {
        first: MIN,
        core: |input| fixed(input).sqrt().raw().into(),
        exact: elementary::sqrt,
        near: |start| move |offset: f64| (start as f64 + offset).max(0.0).sqrt() * 256.0,
        fast_path: no_margin,
        slope: |_| 1,
        poles: &[],
    }
    .run(label)
}

pub fn exp(label: &str) -> Tally {
    let true_value = |input: f64| (input / 65536.0).exp() * 65536.0;
    Sweep {
        first: MIN,
        core: |input| fixed(input).exp().raw().into(),
        exact: elementary::exp,
        near: |start: i64| {
            move |offset| match start >> 16 {
                ..-40 => 0.0,
                11.. => i32::MAX.into(),
                _ => true_value(start as f64 + offset).min(i32::MAX.into()),
            }
        },
        fast_path: no_margin,
        slope: |_| 1,
        poles: &[],
    }
    .run(label)
}

pub fn ln(label: &str) -> Tally {
    Sweep {
        first: MIN,
        core: |input| fixed(input).ln().raw().into(),
        exact: elementary::ln,
        near: |start| {
            move |offset: f64| match start as f64 + offset {
                ..=0.0 => MIN as f64,
                input => (input / 65536.0).ln() * 65536.0,
            }
        },
        fast_path: |input, truth| (input > 0).then(|| (internals::ln(input as u32), truth)),
        slope: |_| 1,
        poles: &[],
    }
    .run(label)
}

/// Prints, then parses, every fraction of both signs over a spread of whole parts.
pub fn text(label: &str) -> Tally {
    let carries = [0, 1, 2, 9, 10, 99, 100, 999, 1000, 9999, 10000, 32767];
    let wholes: Vec<i32> = carries.into_iter().chain((3..32767).step_by(283)).collect();
    tally::run(label, 2 * wholes.len() as u64, |job, tally| {
        let whole = wholes[job as usize / 2];
        let start = if job % 2 == 0 { whole } else { -whole - 1 } << 16;
        for raw in start..=start + 0xffff {
            let (printed, expected) =
                (Fixed::from_raw(raw).to_string(), text::format(raw, 1 << 16));
            let parsed = printed.parse::<Fixed>().map(Fixed::raw);
            if printed != expected || parsed != Ok(raw) {
                tally.fail(|| {
                    format!("{raw} is {expected}, prints as {printed}, and parses as {parsed:?}")
                });
            }
            tally.inputs += 1;
            tally.judged_exactly += 1;
        }
    })
}
