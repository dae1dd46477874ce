//! No ghosts: seams cost no distance and add no height.

use fmath::Angle;

use crate::check;
use crate::game::{Game, play};
use crate::mesh::{Mesh, fixed};

/// Walks 3 m, and checks that the body went as asked and kept its height over `tilt`.
fn check_crossing(game: &mut Game<'_>, tilt: f64) {
    for velocity in [[6.0, 0.0], [-5.0, 3.0], [0.0, -6.0], [90.0, 9.0]] {
        let seconds = 3.0 / f64::hypot(velocity[0], velocity[1]);
        game.stand([
            -velocity[0] * seconds / 2.0,
            3.0,
            -velocity[1] * seconds / 2.0,
        ]);
        let walk = game.walk(velocity, seconds);
        let [x, y, z] = std::array::from_fn(|i| walk.moved[i] - walk.asked[i]);
        check!(
            game,
            x.hypot(z) < 1e-4 && walk.ticks_in_air == 0,
            velocity,
            walk
        );
        check!(
            game,
            (y - tilt * walk.moved[0]).abs() < 2e-4,
            velocity,
            walk
        );
        check!(
            game,
            tilt != 0.0 || walk.lowest == walk.highest,
            velocity,
            walk
        );
    }
}

#[test]
fn floors_of_tiles_and_of_slivers() {
    for (tilt, max_slope) in [(0.0, 45), (0.0, 0), (0.5, 45), (-1.0, 45)] {
        let at = |x: f64, z: f64| [x, tilt * x, z];
        let tiles = Mesh::default().grid([20, 20], |i, j| at(0.3 * i - 3.0, 0.3 * j - 3.0));
        let slivers = Mesh::default().grid([80, 1], |i, j| {
            at(0.075 * i - 3.0 + 0.0749 * (i % 2.0), 6.0 * j - 3.0)
        });
        for mesh in [tiles, slivers] {
            play(&mesh, |game| {
                game.mover.max_slope = Angle::from_degrees(max_slope);
                check_crossing(game, tilt);
            });
        }
    }
}

#[test]
fn a_floor_of_boxes_side_by_side() {
    let corners = (0..100).map(|i| [f64::from(i / 10) * 0.6 - 3.0, f64::from(i % 10) * 0.6 - 3.0]);
    let boxes = corners.fold(Mesh::default(), |mesh, [x, z]| {
        mesh.block([x, -1.0, z], [x + 0.6, 0.0, z + 0.6])
    });
    play(&boxes, |game| {
        check_crossing(game, 0.0);
        (game.mover.max_slope, game.mover.step_height) = Default::default();
        check_crossing(game, 0.0);
    });
}

#[test]
fn walls_of_panels_and_of_bricks() {
    let panels = Mesh::floor().grid([30, 10], |i, j| [0.3 * i - 1.0, 0.27 * j, 0.41]);
    let corners = (0..60).map(|i| [f64::from(i / 5) * 0.7 - 1.0, f64::from(i % 5) * 0.45]);
    let bricks = corners.fold(Mesh::floor(), |mesh, [x, y]| {
        mesh.block([x, y, 0.41], [x + 0.7, y + 0.45, 1.0])
    });
    for mesh in [panels, bricks] {
        play(&mesh, |game| {
            game.mover.step_height = fixed(0.5);
            for (velocity, seconds, jump) in [
                ([5.0, 1.0], 0.5, 0.0),
                ([2.0, 5.0], 0.5, 0.0),
                ([90.0, 60.0], 0.03, 0.0),
                ([4.0, 3.0], 0.6, 2.0),
            ] {
                game.stand([0.0; 3]);
                let walk = game.hop(velocity, jump, seconds);
                check!(
                    game,
                    (walk.moved[0] / walk.asked[0] - 1.0).abs() < 0.002,
                    velocity,
                    walk
                );
                check!(
                    game,
                    jump > 0.0 || (walk.highest < 0.0002 && walk.ticks_in_air == 0),
                    velocity,
                    walk
                );
            }
        });
    }
}

#[test]
fn a_corridor_just_wider_than_the_body() {
    let side = |z: f64| Vec::from_iter((0..12).map(|i| [f64::from(i) * 0.7 - 1.0, z]));
    play(
        &Mesh::floor().walls(&side(0.4002)).walls(&side(-0.4002)),
        |game| {
            for velocity in [[5.0, 0.0], [5.0, 2.0], [4.0, -4.0], [100.0, 1.0]] {
                game.stand([0.0; 3]);
                let walk = game.walk(velocity, 2.0 / velocity[0]);
                check!(
                    game,
                    (walk.moved[0] / walk.asked[0] - 1.0).abs() < 0.002 && walk.highest < 0.0002,
                    velocity,
                    walk
                );
            }
        },
    );
}

#[test]
fn a_corridor_along_an_axis_needs_one_raw_unit_on_each_side() {
    let side = |z: f64| [[-1.0, z], [1.0, z], [9.0, z]];
    let half = 0.4 + 1.0 / 65536.0;
    play(
        &Mesh::floor().walls(&side(half)).walls(&side(-half)),
        |game| {
            for aside in [0.0, 2.0] {
                if game.setup.site.yaw.raw().is_multiple_of(1 << 30) {
                    game.put([0.0; 3]);
                    let walk = game.walk([5.0, aside], 0.4);
                    check!(
                        game,
                        (walk.moved[0] - walk.asked[0]).abs() < 0.001,
                        aside,
                        walk
                    );
                }
            }
        },
    );
}
