//! The rows for functions that take text, slices or `&mut`, and so need a line around them.

use fmath::batch::{self, LengthMismatch};
use fmath::{Angle, FQuat, FVec3, Fixed, Rng, Unit, UnitVec3};

use super::Operation;

pub fn rows() -> Vec<Operation> {
    operations! {
        "fixed.parse"(text) = |text: String| text.parse::<Fixed>();
        "fixed.format"(a) = |a: Fixed| a.to_string();
        "unit.parse"(text) = |text: String| text.parse::<Unit>();
        "unit.format"(a) = |a: Unit| a.to_string();

        "vec3.cross_direction"(a, b) = |a, b| fmath::WideVec3::try_normalize(FVec3::cross_wide(a, b));

        "rng.new"(seed_low, seed_high, stream_low, stream_high) = |a, b, c, d| Rng::new(join(a, b), join(c, d));
        // A draw gives its value, and then the generator as the draw left it.
        "rng.next_u32"(rng) = |mut rng: Rng| (Rng::next_u32(&mut rng), rng);
        "rng.below"(rng, bound) = |mut rng: Rng, bound| (Rng::below(&mut rng, bound), rng);
        "rng.range"(rng, min, max) = |mut rng: Rng, min, max| (Rng::range(&mut rng, min, max), rng);
        "rng.fixed_range"(rng, min, max) = |mut rng: Rng, min, max| (Rng::fixed_range(&mut rng, min, max), rng);
        "rng.chance"(rng, probability) = |mut rng: Rng, p| (Rng::chance(&mut rng, p), rng);
        "rng.angle"(rng) = |mut rng: Rng| (Rng::angle(&mut rng), rng);
        "rng.direction2"(rng) = |mut rng: Rng| (Rng::direction2(&mut rng), rng);
        "rng.direction3"(rng) = |mut rng: Rng| (Rng::direction3(&mut rng), rng);

        "batch.integrate"(positions, velocities, dt) = |mut positions: Vec<FVec3>, velocities: Vec<FVec3>, dt| {
            batch::integrate(&mut positions, &velocities, dt).map(|()| positions)
        };
        "batch.rotate"(q, points) = |q: FQuat, points: Vec<FVec3>| {
            filled(points.len(), |out| batch::rotate(q, &points, out))
        };
        "batch.transform"(q, translation, points) = |q: FQuat, translation, points: Vec<FVec3>| {
            filled(points.len(), |out| batch::transform(q, translation, &points, out))
        };
        "batch.within_distance"(points, center, radius) = |points: Vec<FVec3>, center, radius| {
            filled(points.len(), |out| batch::within_distance(&points, center, radius, out))
        };
        "batch.normalize"(vectors) = |vectors: Vec<FVec3>| {
            filled::<UnitVec3>(vectors.len(), |out| batch::normalize(&vectors, out))
        };
        "batch.sin_cos"(angles) = |angles: Vec<Angle>| {
            let mut sines = vec![Unit::ZERO; angles.len()];
            let cosines = filled(angles.len(), |out| batch::sin_cos(&angles, &mut sines, out));
            cosines.map(|cosines| (sines, cosines))
        };
    }
}

fn join(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

fn filled<T: Clone + Default>(
    length: usize,
    fill: impl FnOnce(&mut [T]) -> Result<(), LengthMismatch>,
) -> Result<Vec<T>, LengthMismatch> {
    let mut out = vec![T::default(); length];
    fill(&mut out).map(|()| out)
}
