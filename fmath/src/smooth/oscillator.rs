//! One step of a critically damped spring along one axis, from its closed form.
//!
//! With ω the spring's rate, y = ω·dt and E = e^-y, a gap x and a velocity v become
//! E·((1 + y)·x + dt·v) and E·((1 - y)·v - ω·y·x). Both are held in Q32, of metres or of degrees: in
//! a tick a slow spring changes them by less than a raw `Fixed`.
//!
//! The true motion always loses some of the energy ω²x² + v², and rounding x and v toward zero
//! loses more. So no state comes back, and the spring reaches rest.

use crate::kernel::arrays::Each;
use crate::kernel::decay::{BITS, ONE, decay, times};
use crate::kernel::long::product;
use crate::kernel::round::negate_if;

/// ω·half_life in Q62: the y for which (1 + y)·e^-y = 1/2, so that a gap halves from rest.
const RATE_Q62: u64 = 7_740_009_347_929_524_725;

/// A gap and a velocity, both in Q32.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Motion {
    pub gap: i64,
    pub velocity: i64,
}

/// How a step mixes the gap and the velocity.
#[derive(Clone, Copy, Default)]
pub struct Oscillator {
    gap_from_gap_q62: i64,
    gap_from_velocity_q46: i64,
    velocity_from_gap_q46: i64,
    velocity_from_velocity_q62: i64,
    half_life: u32,
}

impl Oscillator {
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline)]
    pub fn new((half_life, dt): (u32, u32)) -> Self {
        if half_life == 0 {
            return Self::default();
        }
        let (y, e) = decay(RATE_Q62, half_life, dt);
        // y·E is at most 1/e, and E is 0 wherever y is large.
        let y_e = ((y * i128::from(e)) >> BITS) as i64;
        Self {
            gap_from_gap_q62: e + y_e,
            gap_from_velocity_q46: times(e, i64::from(dt) << 30),
            velocity_from_gap_q46: -times(y_e, (RATE_Q62 / u64::from(half_life)) as i64),
            velocity_from_velocity_q62: e - y_e,
            half_life,
        }
    }

    /// The motion one step later, for a gap below 2^49 and a velocity below 2^48.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn step(&self, Motion { gap, velocity }: Motion) -> Motion {
        let next = Motion {
            gap: mix(
                gap,
                self.gap_from_gap_q62,
                velocity,
                self.gap_from_velocity_q46,
            ),
            velocity: mix(
                velocity,
                self.velocity_from_velocity_q62,
                gap,
                self.velocity_from_gap_q46,
            ),
        };
        // Within half a raw unit, and too slow to get a whole one away again.
        let reach = || {
            next.velocity
                .unsigned_abs()
                .saturating_mul(self.half_life.into())
        };
        if next.gap.abs() <= 1 << 15 && reach() <= 1 << 34 {
            Motion::default()
        } else {
            next
        }
    }
}

/// The weighted sum, rounded toward zero. The cap is far beyond any result that fits.
#[inline(always)]
fn mix(own: i64, weight_q62: i64, other: i64, weight_q46: i64) -> i64 {
    let sum = product(own, weight_q62) + (product(other, weight_q46) << 16);
    // Toward zero, by a shift: wasm would call its library to divide.
    let quotient = (sum + ((sum >> 127) & i128::from(ONE - 1))) >> BITS;
    quotient.clamp((-ONE).into(), ONE.into()) as i64
}

/// What a spring's value and velocity are too coarse to hold: 16 signed bits for each, in Q32.
#[derive(Clone, Copy)]
pub struct Carry(pub i32);

impl Carry {
    /// The most that either half holds, the same on both sides of 0.
    pub const LIMIT: i64 = i16::MAX as i64;

    #[inline(always)]
    pub fn new(gap: i64, velocity: i64) -> Self {
        let [gap, velocity] =
            [gap, velocity].each(|rest| rest.clamp(-Self::LIMIT, Self::LIMIT) as i32);
        Self(velocity << 16 | gap & 0xffff)
    }

    /// The whole motion, given a gap in Q32 and a raw velocity.
    #[inline(always)]
    pub fn complete(self, gap: i64, velocity: i32) -> Motion {
        Motion {
            gap: gap + i64::from(self.0 as i16),
            velocity: (i64::from(velocity) << 16) + i64::from(self.0 >> 16),
        }
    }
}

/// The nearest whole number of `unit`s, and the rest. Ties go toward zero, so that a rest which
/// [`Carry`] cuts short takes energy away.
#[inline(always)]
pub fn split(fine: i64, unit: i64) -> (i64, i64) {
    let whole = negate_if((fine.abs() + unit / 2 - 1) / unit, fine >> 63);
    (whole, fine - whole * unit)
}
