//! Batches give the bits of their scalar forms, at every length and alignment.

use fmath::batch::{self, LengthMismatch};
use fmath::{Angle, FQuat, FVec3, Fixed, Rng, Unit, UnitVec3};

/// Values of every magnitude. In half the rounds none is large, so that fast paths run throughout.
fn word(rng: &mut Rng, is_tame: bool) -> i32 {
    match rng.below(8) {
        0 if !is_tame => [i32::MIN, i32::MAX][rng.below(2) as usize],
        1 => rng.range(-9, 9) << 15,
        _ => rng.next_u32() as i32 >> rng.range(if is_tame { 6 } else { 0 }, 32),
    }
}

#[test]
fn batches_equal_their_scalar_forms() {
    let mut rng = Rng::from_seed(1);
    for round in 0..3000 {
        let (length, offset, is_tame) = (round % 150, round % 7, round % 300 < 150);
        let mut vectors = |count| -> Vec<_> {
            (0..count)
                .map(|_| FVec3::from_raw([(); 3].map(|()| word(&mut rng, is_tame))))
                .collect()
        };
        let (points, velocities, center) =
            (vectors(length + offset), vectors(length), vectors(1)[0]);
        let points = &points[offset..];
        let scalar = Fixed::from_raw(word(&mut rng, is_tame) >> [0, 10][round % 2]);
        let any_bits = FQuat::from_raw([(); 4].map(|()| word(&mut rng, is_tame)));
        let rotation = if round % 11 == 0 {
            any_bits
        } else {
            any_bits.normalize()
        };
        let each = |function: &dyn Fn(usize) -> FVec3| Vec::from_iter((0..length).map(function));

        let mut out = points.to_vec();
        batch::integrate(&mut out, &velocities, scalar).unwrap();
        assert_eq!(out, each(&|i| points[i] + velocities[i] * scalar));
        batch::rotate(rotation, points, &mut out).unwrap();
        assert_eq!(out, each(&|i| rotation * points[i]));
        batch::transform(rotation, center, points, &mut out).unwrap();
        assert_eq!(out, each(&|i| rotation * points[i] + center));

        let edge = points
            .first()
            .map_or(scalar, |point| point.distance(center));
        for radius in [scalar, edge, Fixed::MAX] {
            let mut inside = vec![true; length];
            batch::within_distance(points, center, radius, &mut inside).unwrap();
            assert!(
                points
                    .iter()
                    .map(|point| point.is_within_distance(center, radius))
                    .eq(inside)
            );
        }

        let mut directions = vec![UnitVec3::UP; length];
        batch::normalize(points, &mut directions).unwrap();
        assert!(points.iter().map(|point| point.normalize()).eq(directions));

        let angles: Vec<_> = (0..length).map(|_| rng.angle()).collect();
        let (mut sines, mut cosines) = (vec![Unit::MAX; length], vec![Unit::MAX; length]);
        batch::sin_cos(&angles, &mut sines, &mut cosines).unwrap();
        assert!(
            angles
                .iter()
                .map(|angle| angle.sin_cos())
                .eq(sines.into_iter().zip(cosines))
        );
    }
}

#[test]
fn unequal_lengths_are_an_error_and_nothing_is_written() {
    let error = Err(LengthMismatch {
        expected: 2,
        found: 3,
    });
    let (mut two, mut three) = ([FVec3::ONE; 2], [FVec3::UP; 3]);
    assert_eq!(batch::integrate(&mut two, &three, Fixed::ONE), error);
    assert_eq!(batch::rotate(FQuat::IDENTITY, &two, &mut three), error);
    assert_eq!(
        batch::transform(FQuat::IDENTITY, FVec3::ONE, &two, &mut three),
        error
    );
    assert_eq!((two, three), ([FVec3::ONE; 2], [FVec3::UP; 3]));
    assert_eq!(
        batch::within_distance(&two, FVec3::ZERO, Fixed::ONE, &mut [false; 3]),
        error
    );
    assert_eq!(batch::normalize(&two, &mut [UnitVec3::UP; 3]), error);
    let (angles, mut short, mut long) = ([Angle::ZERO; 2], [Unit::MAX; 2], [Unit::MAX; 3]);
    assert_eq!(batch::sin_cos(&angles, &mut short, &mut long), error);
    assert_eq!(batch::sin_cos(&angles, &mut long, &mut short), error);
    assert_eq!(short, [Unit::MAX; 2]);
}
