//! Steps: up to `step_height` at any speed, and no higher.

use fmath::Angle;

use crate::check;
use crate::game::{play, tan};
use crate::mesh::{Mesh, fixed};

fn ledge(height: f64) -> Mesh {
    Mesh::floor().block([0.0, 0.0, -30.0], [30.0, height, 30.0])
}

/// Eight stairs up from x = 0, each with this outline from its foot, and then a landing.
fn stairs(outline: &[[f64; 2]]) -> Mesh {
    let [tread, rise] = outline[outline.len() - 1];
    let points = (0..8).map(f64::from).flat_map(|i| {
        outline
            .iter()
            .map(move |[x, y]| [i * tread + x, i * rise + y])
    });
    let line: Vec<_> = [[-30.0, 0.0], [0.0, 0.0]]
        .into_iter()
        .chain(points)
        .chain([[30.0, 8.0 * rise]])
        .collect();
    Mesh::default().profile(&line)
}

#[test]
fn a_step_is_taken_from_rest_at_any_speed() {
    for (height, limit, max_slope) in [
        (0.3, 0.3, 45),
        (0.05, 0.3, 45),
        (0.05, 0.05, 45),
        (0.6, 0.6, 45),
        (0.3, 0.3, 0),
    ] {
        play(&ledge(height), |game| {
            (game.mover.step_height, game.mover.max_slope) =
                (fixed(limit), Angle::from_degrees(max_slope));
            for velocity in [[0.24, 0.0], [5.0, 0.0], [1.0, 4.0], [300.0, 0.0]] {
                game.stand([-0.401, 0.0, 0.0]);
                let walk = game.walk(velocity, 0.41 / velocity[0]);
                check!(
                    game,
                    (game.feet()[1] - height).abs() < 0.001 && walk.highest < height + 0.001,
                    height,
                    velocity,
                    walk
                );
                check!(
                    game,
                    walk.moved[0] > walk.asked[0] - 0.001 && walk.ticks_in_air == 0,
                    height,
                    velocity,
                    walk
                );
            }
        });
    }
}

#[test]
fn a_few_raw_units_a_tick_start_up_a_step() {
    for height in [0.3, 0.5] {
        play(&ledge(height), |game| {
            game.mover.step_height = Default::default();
            game.stand([-0.5, 0.0, 0.0]);
            game.shift([0.2, 0.0, 0.0]);
            game.mover.step_height = fixed(0.5);
            let walk = game.walk(
                [game.setup.rate * 3.0 / 65536.0, 0.0],
                100.0 / game.setup.rate,
            );
            check!(
                game,
                walk.moved[1] > 0.01 && walk.ticks_in_air == 0,
                height,
                walk
            );
            game.check_still([0.0; 2]);
        });
    }
}

#[test]
fn a_higher_ledge_is_not_rolled_over() {
    for (height, limit, max_slope) in [
        (0.301, 0.3, 45),
        (0.35, 0.3, 80),
        (0.06, 0.05, 45),
        (0.01, 0.0, 45),
        (0.61, 0.6, 45),
    ] {
        play(&ledge(height), |game| {
            (game.mover.step_height, game.mover.max_slope) =
                (fixed(limit), Angle::from_degrees(max_slope));
            for velocity in [[1.0, 0.0], [6.0, 0.0], [2.0, 6.0], [300.0, 10.0]] {
                game.stand([-0.41, 0.0, 0.0]);
                let walk = game.walk(velocity, 0.4);
                check!(
                    game,
                    walk.highest < 0.001 && game.feet()[0] < 0.0 && walk.ticks_in_air == 0,
                    height,
                    velocity,
                    walk
                );
            }
        });
    }
}

#[test]
fn boxes_on_each_other_are_one_ledge() {
    for setback in [0.0, 0.01] {
        play(
            &ledge(0.25).block([setback, 0.25, -30.0], [30.0, 0.5, 30.0]),
            |game| {
                game.mover.radius = fixed(0.2);
                game.stand([-0.3, 0.0, 0.0]);
                let walk = game.walk([3.0, 1.0], 0.3);
                check!(game, walk.highest < 0.001, setback, walk);
            },
        );
    }
}

#[test]
fn a_seam_just_under_the_top_of_a_riser_is_no_edge() {
    play(
        &Mesh::floor().profile(&[[0.0, 0.0], [0.0, 0.29], [0.0, 0.32], [9.0, 0.32]]),
        |game| {
            game.mover.radius = fixed(0.2);
            game.stand([-0.3, 0.0, 0.0]);
            let walk = game.walk([3.0, 1.0], 0.3);
            check!(game, walk.highest < 0.001, walk);
        },
    );
}

#[test]
fn keeps_to_stairs_up_and_down() {
    let outlines: [&[[f64; 2]]; 6] = [
        &[[0.0, 0.18], [0.28, 0.18]],
        &[[0.0, 0.3], [0.3, 0.3]],
        &[[0.0, 0.25], [0.15, 0.25]],
        &[[0.0, 0.16], [-0.03, 0.16], [-0.03, 0.2], [0.3, 0.2]],
        &[[0.15, 0.28], [0.6, 0.28]],
        &[
            [0.0, 0.15],
            [0.007, 0.175],
            [0.025, 0.193],
            [0.05, 0.2],
            [0.3, 0.2],
        ],
    ];
    let boards = (0..8).map(f64::from).fold(Mesh::floor(), |mesh, i| {
        mesh.block(
            [0.3 * i, 0.2 * i + 0.16, -30.0],
            [
                if i < 7.0 { 0.3 * i + 0.25 } else { 30.0 },
                0.2 * i + 0.2,
                30.0,
            ],
        )
    });
    let flights = outlines.map(|outline| (stairs(outline), outline[outline.len() - 1]));
    for (kind, (mesh, [tread, rise])) in flights
        .into_iter()
        .chain([(boards, [0.3, 0.2])])
        .enumerate()
    {
        play(&mesh, |game| {
            for velocity in [[3.0, 0.0], [8.0, 5.0], [100.0, 0.0]] {
                game.stand([-0.5, 0.0, 0.0]);
                for (way, height) in [(1.0, 8.0 * rise), (-1.0, 0.0)] {
                    let walk =
                        game.walk(velocity.map(|c| c * way), (8.0 * tread + 0.5) / velocity[0]);
                    check!(
                        game,
                        (game.feet()[1] - height).abs() < 0.001 && walk.ticks_in_air == 0,
                        kind,
                        velocity,
                        walk
                    );
                    check!(
                        game,
                        (walk.moved[0] - walk.asked[0]).abs() < 0.005,
                        kind,
                        velocity,
                        walk
                    );
                }
            }
        });
    }
}

#[test]
fn steps_over_a_rail_and_from_a_ramp() {
    let rail = Mesh::floor().profile(&[[0.0, 0.0], [0.0, 0.25]]);
    let rise = tan(30.0);
    let after_ramp = Mesh::default()
        .grid([30, 1], |i, j| {
            [0.1 * i - 3.0, (0.1 * i - 3.0) * rise, 8.0 * j - 4.0]
        })
        .block([0.0, 0.0, -4.0], [9.0, 0.29, 4.0]);
    for (mesh, height) in [(rail, 0.0), (after_ramp, 0.29)] {
        play(&mesh, |game| {
            game.stand([-0.6, 0.0, 0.0]);
            let walk = game.walk([2.0, 0.0], 0.6);
            check!(
                game,
                (game.feet()[1] - height).abs() < 0.001
                    && game.feet()[0] > 0.59
                    && walk.ticks_in_air == 0,
                walk
            );
        });
    }
}

#[test]
fn a_step_under_a_low_ceiling_needs_only_room_for_the_body() {
    for (room, passes) in [(1.802, true), (1.75, false)] {
        play(
            &ledge(0.2).profile(&[[-9.0, 0.2 + room], [9.0, 0.2 + room]]),
            |game| {
                game.stand([-0.5, 0.0, 0.0]);
                let push = [0.03 * game.setup.rate, 0.0];
                let walk = game.walk(push, 30.0 / game.setup.rate);
                check!(
                    game,
                    (game.feet()[0] > 0.39) == passes && walk.ticks_in_air == 0,
                    room,
                    walk
                );
                if !passes {
                    game.check_still(push);
                }
            },
        );
    }
}

#[test]
fn a_jump_is_not_pulled_back() {
    play(&stairs(&[[0.0, 0.2], [0.3, 0.2]]), |game| {
        for upward in [1.0 / 65536.0, 0.01, 0.2] {
            game.stand([1.25, 2.0, 0.0]);
            let before = game.body.position;
            game.shift([-0.1, upward, 0.0]);
            check!(
                game,
                game.body.position - before == game.setup.site.vector([-0.1, upward, 0.0])
                    && !game.body.is_grounded()
            );
        }
    });
}

#[test]
fn a_cliff_is_fallen_from() {
    play(&ledge(0.8), |game| {
        for speed in [1.0, 6.0] {
            game.stand([0.1, 1.0, 0.0]);
            while game.body.is_grounded() {
                check!(game, game.feet()[1] > 0.8 - 0.12, speed);
                game.walk([-speed, 0.0], 0.001);
            }
            game.walk([-speed, 0.0], 0.6);
            check!(
                game,
                game.body.is_grounded() && game.feet()[1] < 0.001,
                speed
            );
        }
    });
}

#[test]
fn a_jump_reaches_no_more_than_a_step_above_itself() {
    play(&ledge(0.45 + 0.1 + 0.3), |game| {
        game.stand([-0.5, 0.0, 0.0]);
        let hops = game.hop([4.0, 0.0], 3.0, 1.5);
        check!(game, hops.highest < 0.55 && game.feet()[0] < 0.0, hops);
    });
}

#[test]
fn stairs_are_climbed_along_a_wall_and_at_a_corner() {
    let flight = stairs(&[[0.0, 0.2], [0.3, 0.2]]).walls(&[[-9.0, 0.41], [30.0, 0.41]]);
    let pyramid = (0..8).map(f64::from).fold(Mesh::floor(), |mesh, i| {
        mesh.block([0.3 * i, 0.0, 0.3 * i], [30.0, 0.2 * i + 0.2, 30.0])
    });
    for (mesh, start) in [(flight, [-0.5, 0.0, 0.0]), (pyramid, [-0.5, 0.0, -0.5])] {
        play(&mesh, |game| {
            for speed in [3.0, 40.0] {
                game.stand(start);
                let walk = game.walk([speed; 2], 3.0 / speed);
                check!(
                    game,
                    (game.feet()[1] - 1.6).abs() < 0.001 && walk.ticks_in_air == 0,
                    speed,
                    walk
                );
                check!(
                    game,
                    (walk.moved[0] - walk.asked[0]).abs() < 0.01,
                    speed,
                    walk
                );
            }
        });
    }
}

#[test]
fn a_body_that_was_never_pressed_down_takes_a_step() {
    play(&ledge(0.25), |game| {
        for above in [0.0, 0.01] {
            game.put([-0.5, above, 0.0]);
            (0..20).for_each(|_| game.shift([0.03, 0.0, 0.0]));
            check!(
                game,
                (game.feet()[1] - 0.25).abs() < 0.001 && game.body.is_grounded(),
                above
            );
        }
    });
}
