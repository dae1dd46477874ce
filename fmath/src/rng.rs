//! The seeded generator.

use crate::event::{Kind, report_if};
use crate::kernel::normalize::keep_unit;
use crate::kernel::round::shift;
use crate::kernel::sqrt::sqrt;
use crate::{Angle, Fixed, UnitVec2, UnitVec3};

/// A small random number generator to keep in the game's state: PCG32 (XSH RR), with the stream of
/// its reference implementation. Not for secrets.
///
/// ```
/// let mut rng = fmath::Rng::new(42, 54);
/// let mut restored = rng;
/// assert_eq!(rng.next_u32(), 0xa15c_02b7);
/// assert_eq!(restored.next_u32(), 0xa15c_02b7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[repr(C)]
pub struct Rng {
    // 32-bit words keep the alignment of the other types, so that game state needs no padding.
    words: [u32; 4],
}

const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

impl Rng {
    /// The generator for a seed. Each `stream` below 2^63 gives another sequence.
    pub const fn new(seed: u64, stream: u64) -> Self {
        let increment = stream << 1 | 1;
        let state = increment
            .wrapping_add(seed)
            .wrapping_mul(MULTIPLIER)
            .wrapping_add(increment);
        Self::from_raw([
            state as u32,
            (state >> 32) as u32,
            increment as u32,
            (increment >> 32) as u32,
        ])
    }

    /// The generator for a seed, on stream 0.
    pub const fn from_seed(seed: u64) -> Self {
        Self::new(seed, 0)
    }

    /// The generator with this [`raw`](Self::raw) state. Any four words will do.
    #[inline]
    pub const fn from_raw(words: [u32; 4]) -> Self {
        Self { words }
    }

    /// The state and then the increment, each with its low word first.
    #[inline]
    pub const fn raw(self) -> [u32; 4] {
        self.words
    }

    /// The next 32 random bits.
    #[inline]
    pub const fn next_u32(&mut self) -> u32 {
        let state = self.words[0] as u64 | (self.words[1] as u64) << 32;
        // With an odd increment the period is full, so that `below` ends even on zeroed memory.
        let increment = self.words[2] as u64 | (self.words[3] as u64) << 32 | 1;
        let next = state.wrapping_mul(MULTIPLIER).wrapping_add(increment);
        (self.words[0], self.words[1]) = (next as u32, (next >> 32) as u32);
        ((((state >> 18) ^ state) >> 27) as u32).rotate_right((state >> 59) as u32)
    }

    /// An integer from 0 up to but not including `bound`, without bias. A bound of 0 gives 0 and
    /// draws nothing.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn below(&mut self, bound: u32) -> u32 {
        report_if(bound == 0, Kind::OutOfDomain);
        if bound == 0 {
            return 0;
        }
        loop {
            let bits = self.next_u32();
            // 2^32 mod `bound` is below `bound`, so its division is seldom needed.
            if bits >= bound || bits >= bound.wrapping_neg() % bound {
                return bits % bound;
            }
        }
    }

    /// An integer from `min` up to but not including `max`, without bias. An empty range gives
    /// `min` and draws nothing.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn range(&mut self, min: i32, max: i32) -> i32 {
        min.wrapping_add_unsigned(self.below(max.max(min).abs_diff(min)))
    }

    /// [`range`](Self::range) for `Fixed`: every raw value in it is equally likely.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn fixed_range(&mut self, min: Fixed, max: Fixed) -> Fixed {
        Fixed::from_raw(self.range(min.raw(), max.raw()))
    }

    /// True with this probability: never at 0 or less, always at 1 or more.
    #[inline]
    pub const fn chance(&mut self, probability: Fixed) -> bool {
        ((self.next_u32() >> 16) as i32) < probability.raw()
    }

    /// Any angle, all equally likely.
    #[inline]
    pub const fn angle(&mut self) -> Angle {
        Angle::from_raw(self.next_u32())
    }

    /// A direction, uniform on the circle.
    #[inline]
    pub fn direction2(&mut self) -> UnitVec2 {
        UnitVec2::from_angle(self.angle())
    }

    /// A direction, uniform on the sphere.
    pub fn direction3(&mut self) -> UnitVec3 {
        // Slices of a sphere of equal height have equal area. Odd heights are symmetric about 0.
        let z = i64::from(self.next_u32() as i32 >> 1 | 1);
        let radius = sqrt(((1 << 60) - z * z) as u64);
        let [x, y] = self
            .direction2()
            .raw()
            .map(|c| shift(i64::from(c) * radius, 30));
        UnitVec3::from_raw(keep_unit([x, y, z], UnitVec3::FORWARD.raw()))
    }
}
