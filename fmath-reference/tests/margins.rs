//! A sample of what `prove` measures in full: each fast path errs by less than its margin.
//!
//! A kernel that is a little too rough misrounds too seldom for a sample of results to show it.

use std::f64::consts::TAU;

use fastrand::Rng;
use fmath::internals::{self, Estimate};

const UNIT_ONE: f64 = (1u64 << 30) as f64;
const RAW_IN_A_RADIAN: f64 = (1u64 << 32) as f64 / TAU;

/// `draw` gives an estimate and its true value in raw units.
fn check(draw: impl Fn(&mut Rng) -> (Estimate, f64)) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..50_000 {
        let (estimate, truth) = draw(&mut rng);
        let error = estimate.value as f64 - truth * (1u64 << estimate.spare_bits) as f64;
        assert!(
            error.abs() <= estimate.margin as f64,
            "{estimate:?} is {error} off"
        );
        assert!(
            estimate.margin < 1 << (estimate.spare_bits - 2),
            "{estimate:?} could span two ties"
        );
    }
}

#[test]
fn sin() {
    check(|rng| {
        let angle = rng.u32(..1 << 30);
        let mirrored = if rng.bool() {
            angle
        } else {
            angle.wrapping_neg()
        };
        (
            internals::abs_sin(mirrored),
            (f64::from(angle) / RAW_IN_A_RADIAN).sin() * UNIT_ONE,
        )
    });
}

#[test]
fn atan() {
    check(|rng| {
        let long = rng.u32(1..=1 << 31) >> (rng.u32(..2) * rng.u32(..31));
        let long = long.max(1);
        let short = rng.u32(..=long);
        (
            internals::atan(short, long),
            f64::from(short).atan2(long.into()) * RAW_IN_A_RADIAN,
        )
    });
}

#[test]
fn atan_long() {
    check(|rng| {
        let long = rng.u64(1 << 61..1 << 62);
        let gap = rng.u64(..=long) >> (rng.u32(..2) * rng.u32(..62));
        let short = if rng.bool() { gap } else { long - gap };
        (
            internals::atan_long(short, long),
            (short as f64).atan2(long as f64) * RAW_IN_A_RADIAN,
        )
    });
}

#[test]
fn acos() {
    check(|rng| {
        let x = (1 << 30) - 1 - (rng.u32(..1 << 30) >> (rng.u32(..2) * rng.u32(..30)));
        (
            internals::acos(x),
            (f64::from(x) / UNIT_ONE).acos() * RAW_IN_A_RADIAN,
        )
    });
}

#[test]
fn ln() {
    check(|rng| {
        let x = (rng.u32(..1 << 31) >> rng.u32(..31)).max(1);
        (internals::ln(x), (f64::from(x) / 65536.0).ln() * 65536.0)
    });
}

#[test]
fn normalize() {
    check(|rng| {
        let is_long = rng.bool();
        let shift = rng.u32(..24) + if is_long { 1 } else { 32 };
        let vector = [(); 3].map(|()| rng.i64(..) >> shift);
        let estimates = match is_long {
            true => internals::normalize_long(vector),
            false => internals::normalize(vector.map(|c| c as i32)),
        };
        let [x, y, z] = vector.map(|c| c as f64);
        (estimates[0], x / (x * x + y * y + z * z).sqrt() * UNIT_ONE)
    });
}
