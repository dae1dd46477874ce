//! The rows for the generator.

use crate::prelude::*;

operations! {
    /// The generator for a 64-bit seed and stream, each given in halves.
    "rng.new"(seed_low: u32, seed_high: u32, stream_low: u32, stream_high: u32) -> Rng = Rng::new
        => Rng::new(u64::from(seed_high) << 32 | u64::from(seed_low), u64::from(stream_high) << 32 | u64::from(stream_low));
    "rng.next_u32"(rng: Mut<Rng>) -> u32 = Rng::next_u32;
    "rng.below"(rng: Mut<Rng>, bound: u32) -> u32 = Rng::below;
    "rng.range"(rng: Mut<Rng>, min: i32, max: i32) -> i32 = Rng::range;
    "rng.fixed_range"(rng: Mut<Rng>, min: Fixed, max: Fixed) -> Fixed = Rng::fixed_range;
    "rng.chance"(rng: Mut<Rng>, probability: Fixed as Fraction) -> bool = Rng::chance;
    "rng.angle"(rng: Mut<Rng>) -> Angle = Rng::angle;
    "rng.direction2"(rng: Mut<Rng>) -> UnitVec2 = Rng::direction2;
    "rng.direction3"(rng: Mut<Rng>) -> UnitVec3 = Rng::direction3;
}
