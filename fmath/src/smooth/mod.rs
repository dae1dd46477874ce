//! Following a target smoothly, and arriving.
//!
//! In wasm a 128-bit product is long, so there the axes share one copy of the code that has them.
//! Elsewhere it may be inlined, so that the decay for a constant half-life and `dt` is a constant.

mod damp;
mod oscillator;
mod spring;

pub use spring::{AngleSpring, QuatSpring, Spring, Vec2Spring, Vec3Spring};

use crate::Fixed;
use crate::event::{Kind, report_if};

/// The raw half-life and time step, or `None` if no time passes. A negative one counts as 0.
#[inline(always)]
#[cfg_attr(feature = "validate", track_caller)]
fn times(half_life: Fixed, dt: Fixed) -> Option<(u32, u32)> {
    report_if(half_life.min(dt) < Fixed::ZERO, Kind::OutOfDomain);
    (dt > Fixed::ZERO).then_some((half_life.raw().max(0) as u32, dt.raw() as u32))
}
