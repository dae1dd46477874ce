//! Slopes: up to `max_slope`, and no steeper.

use fmath::collision::{Body, Level, Mover};
use fmath::{Angle, FVec3, Rng};

use crate::check;
use crate::game::{play, tan};
use crate::mesh::{Mesh, Site, fixed};

/// A floor, and from x = 0 a slope that is 6 m long, in this many rows.
fn ramp(degrees: f64, rows: u32) -> Mesh {
    let ((sin, cos), row) = (degrees.to_radians().sin_cos(), 6.0 / f64::from(rows));
    Mesh::floor().grid([rows, rows.min(20)], |i, j| {
        [
            i * row * cos,
            i * row * sin,
            j * 20.0 / f64::from(rows.min(20)) - 10.0,
        ]
    })
}

#[test]
fn climbs_and_descends_up_to_the_limit_at_full_speed() {
    for (degrees, limit, rows) in [
        (10.0, 10, 1),
        (30.0, 45, 60),
        (45.0, 45, 1),
        (45.0, 45, 30),
        (70.0, 70, 10),
    ] {
        play(&ramp(degrees, rows), |game| {
            game.mover.max_slope = Angle::from_degrees(limit);
            for (speed, step_height) in [(3.0, 0.3), (3.0, 0.0), (30.0, 0.3)] {
                game.mover.step_height = fixed(step_height);
                game.stand([-0.5, 0.0, 0.0]);
                for way in [1.0, -1.0] {
                    let walk = game.walk([way * speed, 1.0], 1.5 / speed);
                    check!(
                        game,
                        (walk.moved[0] - walk.asked[0]).abs() < 1e-3 && walk.ticks_in_air == 0,
                        degrees,
                        speed,
                        step_height,
                        walk
                    );
                    check!(
                        game,
                        way * walk.moved[1] > 0.99 * tan(degrees),
                        degrees,
                        walk
                    );
                }
            }
        });
    }
}

#[test]
fn stays_at_the_foot_of_a_steeper_one() {
    for (degrees, limit, rows) in [
        (46.0, 45, 1),
        (46.0, 45, 60),
        (60.0, 45, 25),
        (85.0, 45, 60),
        (31.0, 30, 40),
        (2.0, 0, 1),
        (5.0, 0, 60),
    ] {
        play(&ramp(degrees, rows), |game| {
            game.mover.max_slope = Angle::from_degrees(limit);
            for velocity in [
                [0.2, 0.0],
                [5.0, 0.0],
                [5.0, 5.0],
                [0.5, -8.0],
                [200.0, 20.0],
            ] {
                game.stand([-0.4 * tan(degrees / 2.0) - 0.01, 0.0, 0.0]);
                let walk = game.walk(velocity, 0.2);
                check!(
                    game,
                    walk.highest < 0.001 && walk.ticks_in_air == 0,
                    degrees,
                    rows,
                    velocity,
                    walk
                );
                check!(
                    game,
                    (walk.moved[2] - walk.asked[2]).abs() < 0.01 * walk.asked[2].abs() + 0.005,
                    degrees,
                    rows,
                    velocity,
                    walk
                );
            }
            game.check_still([0.02 * game.setup.rate, 0.0]);
        });
    }
}

#[test]
fn jumping_at_a_steeper_one_gains_nothing() {
    let crease = |side: f64| {
        [
            [0.0; 3],
            [4.0, 4.0 * tan(50.0), 0.0],
            [0.0, 5.0, 3.0 * side],
        ]
    };
    let mut gully = Mesh::floor();
    gully.0.extend([crease(1.0), crease(-1.0)]);
    for mesh in [ramp(47.0, 1), ramp(50.0, 40), ramp(75.0, 20), gully] {
        play(&mesh, |game| {
            for velocity in [[6.0, 0.0], [30.0, 2.0]] {
                game.stand([-1.0, 0.0, 0.0]);
                let hops = game.hop(velocity, 3.0, 1.6);
                // A jump of 3 m/s under 10 m/s² rises 0.45 m, and up to one tick more.
                check!(
                    game,
                    hops.highest < 0.45 + 3.0 / game.setup.rate,
                    velocity,
                    hops
                );
            }
        });
    }
}

#[test]
fn the_side_of_a_steeper_one_is_no_stair() {
    let wedge = ramp(50.0, 30).grid([30, 1], |i, j| {
        [
            i * 0.2 * 50_f64.to_radians().cos(),
            j * i * 0.2 * 50_f64.to_radians().sin(),
            -10.0,
        ]
    });
    play(&wedge, |game| {
        game.stand([-0.2, 0.0, -10.5]);
        let walk = game.walk([1.5, 1.0], 1.0);
        check!(game, walk.highest < 0.3, walk);
    });
}

#[test]
fn slides_down_a_steeper_one_even_when_pushing_up() {
    for (degrees, rows) in [(47.0, 1), (50.0, 40), (80.0, 10)] {
        play(&ramp(degrees, rows), |game| {
            for push in [0.0, 5.0] {
                game.put([
                    1.0 / tan(degrees) - 0.41 / degrees.to_radians().sin(),
                    0.6,
                    0.0,
                ]);
                let start = game.walk([push, 0.0], 0.05);
                check!(
                    game,
                    !game.body.is_grounded() && start.moved[1] < 0.0,
                    degrees,
                    push
                );
                game.walk([push, 0.0], 0.7);
                check!(
                    game,
                    game.body.is_grounded() && game.feet()[1] < 0.001,
                    degrees,
                    push
                );
            }
        });
    }
}

#[test]
fn a_chute_of_steep_faces_is_no_ground() {
    let chute = Mesh::floor()
        .profile(&[[-2.0, 8.0], [0.0, 5.0]])
        .profile(&[[2.5, 6.0], [0.5, 2.5]]);
    play(&chute, |game| {
        for fall in [3.0, 4.0, 5.0, 6.0] {
            game.put([-0.4, 6.5, 0.0]);
            game.shift([0.0, -fall, 0.0]);
            check!(game, !game.body.is_grounded(), fall);
        }
    });
}

/// Ground of 1 m cells, whose corners lie up to `roughness` above or below 0.
fn rough(roughness: f64) -> Mesh {
    Mesh::default().grid([24, 24], |i, j| {
        let mut rng = Rng::new(i as u64, j as u64);
        [
            i - 12.0,
            roughness * (f64::from(rng.below(2001)) / 1000.0 - 1.0),
            j - 12.0,
        ]
    })
}

#[test]
fn rough_ground_that_is_walkable_costs_no_distance() {
    play(&rough(0.35), |game| {
        for (step_height, velocity) in [(0.3, [7.0, 3.0]), (0.0, [-5.0, 6.0]), (0.0, [20.0, -90.0])]
        {
            game.mover.step_height = fixed(step_height);
            game.stand([0.0, 1.0, 0.0]);
            let walk = game.walk(velocity, 6.0 / f64::hypot(velocity[0], velocity[1]));
            let lost = f64::hypot(walk.moved[0] - walk.asked[0], walk.moved[2] - walk.asked[2]);
            check!(game, lost < 0.001 && walk.ticks_in_air == 0, velocity, walk);
        }
    });
}

/// Whether a body, pushed one way on ground that is partly steep, ends up trembling in one place.
fn trembles(level: &Level<&[i32]>, seed: u64) -> bool {
    let mut rng = Rng::from_seed(seed);
    let mover = Mover {
        step_height: fixed([0.0, 0.3][rng.below(2) as usize]),
        max_slope: Angle::from_degrees([0, 30, 45][rng.below(3) as usize]),
        ..Mover::new(fixed(0.4), fixed(1.8))
    };
    let mut body = Body::at(FVec3::from_ints(rng.range(-6, 6), 1, rng.range(-6, 6)));
    let (sin, cos) = rng.angle().sin_cos();
    let mut motion = FVec3::new(sin * fixed(0.06), fixed(-2.0), cos * fixed(0.06));
    let tick = |_| {
        mover.step(level, &mut body, motion);
        motion.y = if body.is_grounded() {
            fixed(-0.002)
        } else {
            motion.y - fixed(0.002)
        };
        body
    };
    let bodies: Vec<Body> = (0..200).map(tick).collect();
    let last = &bodies[160..];
    let flips = last
        .windows(2)
        .filter(|pair| pair[0].is_grounded() != pair[1].is_grounded())
        .count();
    let comes_back =
        (2..last.len()).any(|i| last[i] != last[i - 1] && last[..i].contains(&last[i]));
    comes_back
        || (flips > 3
            && last
                .iter()
                .all(|each| each.position.is_within_distance(body.position, fixed(0.1))))
}

#[test]
fn a_steady_push_on_ground_that_is_partly_steep_goes_on_or_comes_to_rest() {
    let (site, mut words) = (
        Site {
            origin: FVec3::ZERO,
            yaw: Angle::ZERO,
        },
        Vec::new(),
    );
    let level = rough(0.55).level(&site, &mut words);
    let seeds = if cfg!(debug_assertions) {
        vec![0, 43, 65, 117]
    } else {
        Vec::from_iter(0..1500)
    };
    let trembling: Vec<u64> = seeds
        .into_iter()
        .filter(|&seed| trembles(&level, seed))
        .collect();
    assert_eq!(trembling, [0; 0]);
}
