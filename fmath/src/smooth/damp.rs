//! Exponential damping by half-life.

use super::times;
use crate::kernel::arrays::build;
use crate::kernel::decay::{BITS, decay};
use crate::kernel::long::product;
use crate::kernel::round::shift_wide;
use crate::quat::Arc;
use crate::{Angle, FQuat, FVec2, FVec3, Fixed};

const LN_2_Q62: u64 = 3_196_577_161_300_663_915;

/// Twice the most by which rounding can change the angle between two rotations, in raw angle.
const LEAST_TURN: i64 = 16;

/// The share of a gap that is left after one step, in Q62.
#[derive(Clone, Copy)]
struct Share(i64);

impl Share {
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline)]
    fn left_after((half_life, dt): (u32, u32)) -> Self {
        Self(if half_life == 0 {
            0
        } else {
            decay(LN_2_Q62, half_life, dt).1
        })
    }

    /// What is left of a gap: rounded to nearest, but smaller by at least `least_step`, or else a
    /// small gap would round back to itself for ever.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline)]
    fn of(self, gap: i64, least_step: i64) -> i64 {
        let most = (gap.abs() - least_step).max(0);
        shift_wide(product(gap, self.0), BITS).max(-most).min(most)
    }

    #[inline]
    fn between(self, from: i32, to: i32) -> i32 {
        (i64::from(to) + self.of(i64::from(from) - i64::from(to), 1)) as i32
    }
}

impl Fixed {
    /// Moves toward `to` for `dt` seconds, so that the gap halves every `half_life` seconds at any
    /// tick rate. It moves by at least 1 raw, so it arrives exactly. Within 1 raw.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn damp(self, to: Self, half_life: Self, dt: Self) -> Self {
        times(half_life, dt).map_or(self, |times| {
            Self::from_raw(Share::left_after(times).between(self.raw(), to.raw()))
        })
    }
}

impl Angle {
    /// [`Fixed::damp`] the short way round. It arrives exactly. Within 1 raw.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn damp(self, to: Self, half_life: Fixed, dt: Fixed) -> Self {
        times(half_life, dt).map_or(self, |times| {
            to - Self::from_raw(Share::left_after(times).of(self.delta(to).wide(), 1) as u32)
        })
    }
}

macro_rules! damp_vectors {
    ($($Vector:ident),+) => {$(
        impl $Vector {
            /// [`Fixed::damp`] of each component. It arrives exactly. Within 1 raw.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn damp(self, to: Self, half_life: Fixed, dt: Fixed) -> Self {
                times(half_life, dt).map_or(self, |times| {
                    let (share, from, to) = (Share::left_after(times), self.raw(), to.raw());
                    Self::from_raw(build(|i| share.between(from[i], to[i])))
                })
            }
        }
    )+};
}

damp_vectors!(FVec2, FVec3);

impl FQuat {
    /// Turns the short way toward `to` for `dt` seconds, so that the angle between them halves
    /// every `half_life` seconds at any tick rate. It arrives exactly. Within 24 raw.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn damp(self, to: Self, half_life: Fixed, dt: Fixed) -> Self {
        let back = Arc::new(to.valid_components(), self.valid_components());
        times(half_life, dt).map_or(self, |times| {
            match Share::left_after(times).of(back.angle().wide(), LEAST_TURN) {
                0 => to,
                left => back.follow(Angle::from_raw(left as u32)),
            }
        })
    }
}
