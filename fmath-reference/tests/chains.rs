//! Long chains of rotations stay valid.

use fmath::{Angle, FQuat, Fixed, UnitVec2, UnitVec3};
use fmath_reference::{exact, ideal, inputs};

const STEPS: u32 = 1_000_000;

/// Judged by the reference, so that a fault in the core's own `is_valid` cannot hide one here.
fn assert_valid<const N: usize>(raw: [i32; N], step: u32) {
    assert!(
        exact::is_valid(&raw.map(i128::from)),
        "{raw:?} after step {step}"
    );
}

fn valid<const N: usize>(rng: &mut fastrand::Rng) -> [i32; N] {
    let components = inputs::valid(rng, N);
    std::array::from_fn(|i| components[i] as i32)
}

#[test]
fn a_million_varied_rotations() {
    let mut rng = fastrand::Rng::with_seed(1);
    let turns: Vec<FQuat> = (0..1000)
        .map(|_| FQuat::from_raw(valid(&mut rng)))
        .collect();
    let (mut rotation, mut direction) = (FQuat::IDENTITY, UnitVec3::FORWARD);
    for step in 0..STEPS {
        let turn = turns[rng.usize(..turns.len())];
        (rotation, direction) = (turn * rotation, turn * direction);
        assert_valid(rotation.raw(), step);
        assert_valid(direction.raw(), step);
    }
}

/// One step repeated has the same error of length every time, so it drifts the fastest.
#[test]
fn a_million_times_the_same_small_turn() {
    let angle = Angle::from_degrees(1);
    let turn = FQuat::angle_axis(angle, UnitVec3::from_raw([286969573, 573939147, 860908720]));
    let (mut rotation, mut heading) = (FQuat::IDENTITY, UnitVec2::RIGHT);
    for step in 0..STEPS {
        (rotation, heading) = (rotation * turn, heading.rotate(angle));
        assert_valid(rotation.raw(), step);
        assert_valid(heading.raw(), step);
    }

    // Valid is not enough: it must also be where the steps lead, to under a raw unit for each.
    let [turn, rotation] = [turn, rotation].map(|q| q.raw().map(i128::from));
    let identity = [0, 0, 0, 1];
    let total = ideal::angle_between(&identity, &turn) * fmath_reference::real::Real::int(STEPS);
    for (truth, raw) in ideal::along_arc(&identity, &turn, &total)
        .iter()
        .zip(rotation)
    {
        assert!((truth.scaled(30).round() - raw).abs() < STEPS.into());
    }
}

/// As an aircraft rolls and pitches about its own axes. Unchecked, this feedback multiplies any
/// error of length at every step.
#[test]
fn a_million_rotations_about_an_axis_fed_back() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut rotation = FQuat::IDENTITY;
    for step in 0..STEPS {
        let axis = rotation * [UnitVec3::FORWARD, UnitVec3::RIGHT, UnitVec3::UP][rng.usize(..3)];
        rotation =
            FQuat::angle_axis(Angle::from_raw(rng.u32(..) >> rng.u32(..12)), axis) * rotation;
        assert_valid(axis.raw(), step);
        assert_valid(rotation.raw(), step);
    }
}

#[test]
fn steering_toward_moving_targets() {
    let mut rng = fastrand::Rng::with_seed(3);
    let (mut rotation, mut aim) = (FQuat::IDENTITY, UnitVec3::FORWARD);
    let (t, limit) = (Fixed::from_fraction(1, 4), Angle::from_degrees(3));
    for _ in 0..500 {
        let target = UnitVec3::from_raw(valid(&mut rng));
        for step in 0..100 {
            aim = aim.rotate_towards(target, limit);
            let goal = FQuat::look_rotation(aim, rotation * UnitVec3::UP);
            rotation = rotation.slerp(goal, t).rotate_towards(goal, limit);
            assert_valid(aim.raw(), step);
            assert_valid(rotation.raw(), step);
        }
        assert_eq!(aim, target, "100 steps of 3° reach any direction");
    }
}
