//! Loops of nothing but inputs that take the slow path.

use std::iter::repeat_with;

use fmath::{Angle, FQuat, FVec3, Fixed, Rng, Unit, internals};
use fmath_diagnostics::benchmark::{Case, Inputs};

use crate::quickest;

fn search<T>(mut draw: impl FnMut(&mut Rng) -> Option<T>) -> Vec<T> {
    let mut rng = Rng::from_seed(1);
    repeat_with(|| draw(&mut rng))
        .flatten()
        .take(1024)
        .collect()
}

pub fn report(inputs: &Inputs) {
    let angles = search(|rng| {
        Some(rng.angle()).filter(|angle| internals::abs_sin(angle.raw()).is_near_tie())
    });
    // From a tangent of 400 on, the margin is wider than a raw unit, so every input goes wide.
    let steep = search(|rng| Some(Angle::from_raw((1 << 30) - 25_000 - rng.below(1_000_000))));
    let slopes = search(|rng| {
        let long = rng.below(500 << 16) + 1;
        let short = rng.below(long);
        internals::atan(short, long)
            .is_near_tie()
            .then(|| [short, long].map(|raw| Fixed::from_raw(raw as i32)))
    });
    let cosines = search(|rng| {
        Some(rng.range(0, 1 << 30))
            .filter(|&x| internals::acos(x as u32).is_near_tie())
            .map(Unit::from_raw)
    });
    let positives = search(|rng| {
        Some(rng.range(1, i32::MAX))
            .filter(|&x| internals::ln(x as u32).is_near_tie())
            .map(Fixed::from_raw)
    });
    // For a power above 8192 the margin is wider than a raw unit too.
    let bases = search(|rng| Some(Fixed::from_raw(rng.range(128 << 16, 181 << 16))));
    let points = search(|rng| {
        let raw = [(); 3].map(|()| rng.range(-500 << 16, 500 << 16));
        internals::normalize(raw)
            .iter()
            .any(|c| c.is_near_tie())
            .then(|| FVec3::from_raw(raw))
    });
    // Rotations at the edge of validity, whose products always need normalizing.
    let stretched = search(|rng| {
        let (rotation, _) = inputs.rotations[rng.below(inputs.rotations.len() as u32) as usize];
        let raw = rotation.raw().map(|c| c + rng.range(-2, 3));
        let square: i64 = raw.iter().map(|&c| i64::from(c).pow(2)).sum();
        FQuat::try_from_raw(raw).filter(|_| square > (1 << 60) + (7 << 29))
    });

    let mut cases = [
        Case::map("sin", &angles, Angle::sin),
        Case::map("tan", &steep, Angle::tan),
        Case::map("atan2", &slopes, |[y, x]| Angle::atan2(y, x)),
        Case::map("acos", &cosines, Unit::acos),
        Case::map("ln", &positives, Fixed::ln),
        Case::map("pow", &bases, |base| base.pow(Fixed::TWO)),
        Case::map("normalize", &points, FVec3::normalize),
        Case::map("rotation × rotation", &stretched, |q| q * q),
    ];
    println!("| Slow path of | ns |\n|---|--:|");
    for (time, case) in quickest(&mut cases).into_iter().zip(&cases) {
        println!("| {} | {time:.0} |", case.name);
    }
}
