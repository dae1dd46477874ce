//! Damping and springs over whole runs: they arrive, never overshoot from rest, are the same from
//! either side, and follow their closed forms at every tick rate.

use std::fmt::Debug;

use fmath::{
    Angle, AngleSpring, FQuat, FVec2, FVec3, Fixed, QuatSpring, Rng, Spring, TurnRate, UnitVec3,
    Vec2Spring, Vec3Spring, fixed,
};

/// The y for which (1 + y)·e^-y = 1/2.
const SPRING_RATE: f64 = 1.678_346_990_016_660_7;

fn seconds(time: Fixed) -> f64 {
    f64::from(time.raw()) / 65536.0
}

/// A raw value with every bit length equally likely.
fn any_raw(rng: &mut Rng) -> i32 {
    rng.next_u32() as i32 >> rng.below(32)
}

fn any_vector(rng: &mut Rng) -> FVec3 {
    FVec3::from_raw([(); 3].map(|()| any_raw(rng)))
}

/// A rotation at any distance from `from`: often a tiny one, and at times half a turn.
fn any_rotation(rng: &mut Rng, from: FQuat) -> FQuat {
    let angle = match rng.below(6) {
        0 => Angle::HALF_TURN,
        _ => Angle::from_raw(any_raw(rng) as u32),
    };
    FQuat::angle_axis(angle, rng.direction3()) * from
}

#[derive(Clone, Copy, Debug)]
struct Run {
    half_life: Fixed,
    dt: Fixed,
}

impl Run {
    /// Calls `check` at each tick rate, with more seeds for the half-lives that take fewer ticks.
    fn each(longest: Fixed, check: impl Fn(Self, &mut Rng)) {
        let mut rng = Rng::from_seed(1);
        let half_lives = [
            (fixed!(0.002), 60),
            (fixed!(0.05), 60),
            (fixed!(0.4), 12),
            (fixed!(3), 3),
            (longest, 1),
        ];
        for (half_life, seeds) in half_lives {
            for tick_rate in [30, 60, 240] {
                let dt = Fixed::from_fraction(1, tick_rate);
                (0..seeds).for_each(|_| check(Self { half_life, dt }, &mut rng));
            }
        }
    }

    fn half_lives_a_tick(self) -> f64 {
        seconds(self.dt) / seconds(self.half_life)
    }

    /// Steps until the state is `rest`, and checks that it stays. `step` gets the half-lives passed.
    /// A gap of 2^32 raw takes 32 of them to close.
    #[track_caller]
    fn settle<T: Copy + Debug + PartialEq>(self, start: T, rest: T, step: impl Fn(&mut T, f64)) {
        let (mut state, mut passed) = (start, 0.0);
        while state != rest {
            assert!(
                passed < 34.0 + self.half_lives_a_tick(),
                "{self:?} from {start:?} is at {state:?}"
            );
            passed += self.half_lives_a_tick();
            step(&mut state, passed);
        }
        step(&mut state, f64::MAX.sqrt());
        assert_eq!(state, rest);
    }

    /// What an error of `per_tick` in each tick can add up to, as the damping shrinks it.
    fn drift(self, per_tick: f64) -> f64 {
        per_tick / (1.0 - 0.5f64.powf(self.half_lives_a_tick()))
    }

    /// Checks a gap that was `before`, and should be `ideal`.
    #[track_caller]
    fn check(self, before: i64, gap: i64, ideal: f64, tolerance: f64) {
        assert!(
            (before.min(0)..=before.max(0)).contains(&gap),
            "{self:?}: {before} became {gap}"
        );
        assert!(
            (gap as f64 - ideal).abs() <= tolerance,
            "{self:?}: {gap} should be {ideal}"
        );
    }
}

/// The share of a gap that a spring has left after this many half-lives from rest.
fn spring_share(half_lives: f64) -> f64 {
    (1.0 + SPRING_RATE * half_lives) * (-SPRING_RATE * half_lives).exp()
}

fn gap(value: Fixed, to: Fixed) -> i64 {
    i64::from(value.raw()) - i64::from(to.raw())
}

fn angle_gap(value: Angle, to: Angle) -> i64 {
    -i64::from(value.delta(to).raw())
}

#[test]
fn a_damped_number_follows_the_exponential_and_arrives_alike_from_either_side() {
    Run::each(fixed!(30), |run, rng| {
        let (from, to) = (Fixed::from_raw(any_raw(rng)), Fixed::from_raw(any_raw(rng)));
        // The mirror image is about an odd point, where rounding the value to even would differ.
        let mirror = |value: Fixed| Fixed::from_raw(!value.raw());
        run.settle(from, to, |value, passed| {
            let next = value.damp(to, run.half_life, run.dt);
            assert_eq!(
                mirror(*value).damp(mirror(to), run.half_life, run.dt),
                mirror(next)
            );
            let ideal = gap(from, to) as f64 * 0.5f64.powf(passed);
            run.check(gap(*value, to), gap(next, to), ideal, run.drift(0.501));
            *value = next;
        });
    });
}

#[test]
fn a_damped_angle_takes_the_short_way_and_arrives() {
    Run::each(fixed!(30), |run, rng| {
        let to = rng.angle();
        let from = to + Angle::from_raw(any_raw(rng) as u32);
        run.settle(from, to, |value, passed| {
            let next = value.damp(to, run.half_life, run.dt);
            assert_eq!((-*value).damp(-to, run.half_life, run.dt), -next);
            let ideal = angle_gap(from, to) as f64 * 0.5f64.powf(passed);
            run.check(
                angle_gap(*value, to),
                angle_gap(next, to),
                ideal,
                run.drift(0.501),
            );
            *value = next;
        });
    });
}

#[test]
fn a_damped_vector_moves_as_its_components_do() {
    Run::each(fixed!(5), |run, rng| {
        let (from, to, Run { half_life, dt }) = (any_vector(rng), any_vector(rng), run);
        run.settle(from, to, |value, _| {
            let next = value.damp(to, half_life, dt);
            assert_eq!(next.xy(), value.xy().damp(to.xy(), half_life, dt));
            assert_eq!(
                (next.x, next.z),
                (
                    value.x.damp(to.x, half_life, dt),
                    value.z.damp(to.z, half_life, dt)
                )
            );
            *value = next;
        });
    });
}

#[test]
fn a_damped_rotation_follows_the_exponential_and_arrives() {
    Run::each(fixed!(10), |run, rng| {
        let to = FQuat::angle_axis(rng.angle(), rng.direction3());
        let from = any_rotation(rng, to);
        let left = |value: FQuat| i64::from(to.angle(value).raw());
        run.settle(from, to, |value, passed| {
            let next = value.damp(to, run.half_life, run.dt);
            assert!(next.is_valid());
            run.check(
                left(*value),
                left(next),
                left(from) as f64 * 0.5f64.powf(passed),
                run.drift(16.0),
            );
            *value = next;
        });
    });
}

#[test]
fn a_spring_from_rest_follows_its_closed_form_and_rests_alike_from_either_side() {
    Run::each(fixed!(60), |run, rng| {
        // A wider gap would take the quickest spring past the greatest velocity.
        let widest = (seconds(run.half_life) * 3e9).min(2e9) as i32;
        let to = Fixed::from_raw(any_raw(rng) / 16);
        let offset = Fixed::from_raw(any_raw(rng) % widest);
        let start = [to + offset, to - offset].map(Spring::at);
        run.settle(start, [Spring::at(to); 2], |[spring, mirror], passed| {
            let before = gap(spring.value, to);
            spring.step(to, run.half_life, run.dt);
            mirror.step(to, run.half_life, run.dt);
            assert_eq!(
                (gap(mirror.value, to), mirror.velocity),
                (gap(to, spring.value), -spring.velocity)
            );
            // Each tick can cut 2^-16 raw from the velocity and the gap.
            let lag = seconds(run.half_life) / SPRING_RATE;
            let tolerance = 1.0 + (lag * lag + 2.0 * lag) / f64::from(run.dt.raw());
            run.check(
                before,
                gap(spring.value, to),
                f64::from(offset.raw()) * spring_share(passed),
                tolerance,
            );
        });
    });
}

#[test]
fn a_spring_that_reaches_the_greatest_velocity_still_does_not_overshoot() {
    Run::each(fixed!(1), |run, _| {
        let mut spring = Spring::at(Fixed::MIN);
        let mut ticks = 0;
        while spring != Spring::at(Fixed::ZERO) {
            let before = spring.value;
            spring.step(Fixed::ZERO, run.half_life, run.dt);
            ticks += 1;
            assert!((before..=Fixed::ZERO).contains(&spring.value) && ticks < 20_000);
        }
    });
}

#[test]
fn an_angle_spring_from_rest_follows_its_closed_form_and_rests_alike_from_either_side() {
    Run::each(fixed!(20), |run, rng| {
        let (to, offset) = (
            rng.angle(),
            any_raw(rng) / if run.half_life < fixed!(0.01) { 2 } else { 1 },
        );
        let turn = Angle::from_raw(offset as u32);
        let start = [to + turn, to - turn].map(AngleSpring::at);
        run.settle(
            start,
            [AngleSpring::at(to); 2],
            |[spring, mirror], passed| {
                let before = angle_gap(spring.value, to);
                spring.step(to, run.half_life, run.dt);
                mirror.step(to, run.half_life, run.dt);
                assert_eq!(
                    (mirror.value - to, mirror.velocity),
                    (to - spring.value, -spring.velocity)
                );
                // 12,000 raw are a thousandth of a degree.
                run.check(
                    before,
                    angle_gap(spring.value, to),
                    f64::from(offset) * spring_share(passed),
                    400.0,
                );
            },
        );
    });
}

#[test]
fn a_rotation_spring_from_rest_follows_its_closed_form_and_rests() {
    Run::each(fixed!(10), |run, rng| {
        let to = FQuat::angle_axis(rng.angle(), rng.direction3());
        let from = any_rotation(rng, to);
        let left = |value: FQuat| i64::from(to.angle(value).raw());
        if run.half_life < fixed!(0.01) && left(from) > 1 << 30 {
            return;
        }
        run.settle(
            QuatSpring::at(from),
            QuatSpring::at(to),
            |spring, passed| {
                let before = left(spring.value);
                spring.step(to, run.half_life, run.dt);
                assert!(spring.value.is_valid());
                // Measuring the angle errs by a few raw.
                run.check(
                    before + 8,
                    left(spring.value),
                    left(from) as f64 * spring_share(passed),
                    400.0,
                );
            },
        );
    });
}

#[test]
fn every_spring_comes_to_rest_from_any_velocity() {
    Run::each(fixed!(10), |run, rng| {
        let Run { half_life, dt } = run;
        let [value, velocity, to] = [(); 3].map(|()| any_vector(rng));
        let carry = FVec3::from_raw([(); 3].map(|()| rng.next_u32() as i32));
        let start = (
            Vec3Spring {
                value,
                velocity,
                carry,
            },
            Vec2Spring {
                value: value.xy(),
                velocity: velocity.xy(),
                carry: carry.xy(),
            },
            Spring {
                value: value.z,
                velocity: velocity.z,
                carry: carry.z,
            },
        );
        let rest = (
            Vec3Spring::at(to),
            Vec2Spring::at(to.xy()),
            Spring::at(to.z),
        );
        run.settle(start, rest, |(whole, xy, z), _| {
            whole.step(to, half_life, dt);
            xy.step(to.xy(), half_life, dt);
            z.step(to.z, half_life, dt);
            assert_eq!(
                (whole.value, whole.velocity),
                (xy.value.extend(z.value), xy.velocity.extend(z.velocity))
            );
        });

        let (value, to) = (rng.angle(), rng.angle());
        let start = AngleSpring {
            value,
            velocity: TurnRate::from_fixed_degrees(velocity.x),
            carry: carry.x,
        };
        run.settle(start, AngleSpring::at(to), |spring, _| {
            spring.step(to, half_life, dt)
        });

        let to = FQuat::angle_axis(to, rng.direction3());
        let start = QuatSpring {
            value: any_rotation(rng, to),
            velocity,
            carry,
        };
        run.settle(start, QuatSpring::at(to), |spring, _| {
            spring.step(to, half_life, dt)
        });
    });
}

#[test]
fn a_pushed_spring_follows_its_closed_form() {
    let (half_life, dt) = (fixed!(0.5), Fixed::from_fraction(1, 60));
    let rate = SPRING_RATE / seconds(half_life);
    let mut spring = Spring {
        velocity: fixed!(-40),
        ..Spring::at(fixed!(3))
    };
    for tick in 1..200 {
        spring.step(Fixed::ZERO, half_life, dt);
        let (time, lead) = (f64::from(tick) * seconds(dt), -40.0 + rate * 3.0);
        let ideal =
            [3.0 + lead * time, -40.0 - rate * lead * time].map(|c| c * (-rate * time).exp());
        for (actual, ideal) in [spring.value, spring.velocity].into_iter().zip(ideal) {
            assert!(
                (f64::from(actual.raw()) - ideal * 65536.0).abs() < 0.51,
                "tick {tick}"
            );
        }
    }
}

#[test]
fn a_rotation_spring_turns_about_its_velocity_in_the_world() {
    let to = FQuat::angle_axis(Angle::from_degrees(70), UnitVec3::RIGHT);
    let mut rotation = QuatSpring {
        velocity: FVec3::from_ints(0, 200, 0),
        ..QuatSpring::at(to)
    };
    let mut yaw = AngleSpring {
        velocity: TurnRate::from_degrees(200),
        ..AngleSpring::default()
    };
    for _ in 0..30 {
        rotation.step(to, fixed!(0.5), fixed!(0.01));
        yaw.step(Angle::ZERO, fixed!(0.5), fixed!(0.01));
    }
    assert!(yaw.value > Angle::from_degrees(20));
    let expected = FQuat::angle_axis(yaw.value, UnitVec3::UP) * to;
    assert!(
        rotation
            .value
            .is_within_angle(expected, Angle::from_raw(16))
    );
}

#[test]
fn no_time_changes_nothing_and_no_half_life_arrives_at_once() {
    let (from, to) = (FVec2::from_ints(3, -4), FVec2::ONE);
    let moving = Vec2Spring {
        velocity: FVec2::UP,
        ..Vec2Spring::at(from)
    };
    for none in [Fixed::ZERO, Fixed::MIN] {
        assert_eq!(
            (
                from.damp(to, none, none),
                from.damp(to, none, Fixed::EPSILON)
            ),
            (from, to)
        );
        let mut spring = moving;
        spring.step(to, none, none);
        assert_eq!(spring, moving);
        spring.step(to, none, Fixed::EPSILON);
        assert_eq!(spring, Vec2Spring::at(to));
    }
}
