//! An export for each operation of the table, written by `build.rs`.

use core::ops::{Add, Div, Mul, Neg, Rem, Sub};

use fmath::{Angle, AngleDelta, FQuat, FVec2, FVec3, Fixed, Rng, Unit, UnitVec2, UnitVec3};

use crate::words::{FromWords, store, store_some, word};

include!(concat!(env!("OUT_DIR"), "/operations.rs"));

/// Named by the table's row for `rng.new`.
fn join(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}
