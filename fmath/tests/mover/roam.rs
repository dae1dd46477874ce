//! A random walk on a generated level, judged by exact queries. The proof runs it too.
//!
//! The level is a closed room with walls of no thickness, which a leaning sheet cuts in two. It has
//! rough ground, stairs, loose triangles and hollow blocks. A body has gone through something if its
//! centre is outside the room, beyond the sheet, under the ground or in a block.

use fmath::collision::{Body, Capsule, Mover, Obb, Obstacles, Ray};
use fmath::{Angle, FQuat, FVec3, Fixed, Rng, UnitVec3};

use super::mesh::{Mesh, Metres, Site, fixed, metres};

/// Half the room's width, and its height, in metres.
const HALF: f64 = 7.0;
const ROOF: f64 = 8.0;

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    metres(rng.fixed_range(fixed(low), fixed(high)))
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

fn spot(rng: &mut Rng) -> Metres {
    [
        between(rng, -HALF, HALF),
        between(rng, -0.5, 2.0),
        between(rng, -HALF, HALF),
    ]
}

fn block(rng: &mut Rng, site: &Site) -> Obb {
    let tilt = pick(rng, &[0, 0, 1]);
    let rotation = FQuat::angle_axis(Angle::from_raw(tilt * rng.next_u32()), rng.direction3())
        * FQuat::angle_axis(
            Angle::from_raw(pick(rng, &[0, 1]) * rng.next_u32()),
            UnitVec3::UP,
        );
    let half_extents = FVec3::from_raw([0; 3].map(|_| fixed(between(rng, 0.05, 1.3)).raw()));
    Obb::new(site.point(spot(rng)), half_extents, rotation)
}

fn rough_ground(rng: &mut Rng) -> Mesh {
    let (cells, roughness) = (
        pick(rng, &[2_u32, 8, 16, 48]),
        pick(rng, &[0.0, 0.1, 0.5, 1.0]),
    );
    let cell = 2.0 * (HALF + 1.0) / f64::from(cells);
    let heights: Vec<f64> = (0..(cells + 1).pow(2))
        .map(|_| between(rng, -1.0, 1.0) * roughness * cell.min(1.5))
        .collect();
    Mesh::default().grid([cells; 2], |i, j| {
        [
            i * cell - HALF - 1.0,
            heights[(i * f64::from(cells + 1) + j) as usize],
            j * cell - HALF - 1.0,
        ]
    })
}

/// Adds the room and what is in it, and returns the hollow blocks among that too.
fn furnished(mesh: Mesh, rng: &mut Rng, site: &Site) -> (Mesh, Vec<Obb>) {
    let mut mesh = mesh.block([-HALF, -3.0, -HALF], [HALF, ROOF, HALF]);
    let ([x, _, z], rise, tread) = (spot(rng), between(rng, 0.05, 0.5), between(rng, 0.1, 0.5));
    for stair in (0..6).map(f64::from) {
        mesh = mesh.block(
            [x + stair * tread, stair * rise, z],
            [x + 7.0 * tread, (stair + 1.0) * rise, z + 2.0],
        );
    }
    for _ in 0..10 {
        let (corner, size) = (spot(rng), pick(rng, &[0.001, 0.3, 2.0]));
        mesh.0.push(
            [0.0, size, 2.0].map(|reach| corner.map(|c| c + reach * between(rng, -1.0, 1.0))),
        );
    }
    let blocks: Vec<Obb> = (0..8).map(|_| block(rng, site)).collect();
    for obb in &blocks {
        // A little larger than the box that judges it, for the rounding of its corners.
        let half = obb
            .half_extents
            .raw()
            .map(|c| metres(Fixed::from_raw(c + 16)));
        let place = |corner: Metres| {
            site.local(obb.center + obb.rotation * FVec3::from_raw(corner.map(|c| fixed(c).raw())))
        };
        mesh = mesh.placed_block([half.map(|c| -c), half], place);
    }
    (mesh, blocks)
}

/// Takes this many steps, and describes the first that ends inside or through anything.
pub fn roam(seed: u64, steps: u32) -> Result<(), String> {
    let rng = &mut Rng::from_seed(seed);
    let site = Site {
        origin: FVec3::from_ints(1, 0, -1) * fixed(pick(rng, &[0.0, 400.0, 30_000.0])),
        yaw: Angle::from_raw(pick(rng, &[0, 1]) * rng.next_u32()),
    };
    let (ground, lean) = (rough_ground(rng), between(rng, -3.0, 3.0));
    let sheet = Mesh::default().grid([5, 5], |i, j| {
        [4.0 + lean * (i / 5.0 - 0.5), 3.0 * i - 4.0, 4.0 * j - 10.0]
    });
    let (mesh, blocks) = furnished(Mesh([&ground.0[..], &sheet.0].concat()), rng, &site);
    let mut words = Vec::new();
    let level = mesh.level(&site, &mut words);
    let capsules = [0; 2].map(|_| {
        let a = site.point(spot(rng));
        Capsule::new(a, a + FVec3::from_ints(rng.range(0, 1), 1, 0), fixed(0.4))
    });
    let (aabbs, obbs) = ([block(rng, &site).bounds()], [block(rng, &site)]);
    let obstacles = Obstacles {
        capsules: &capsules,
        aabbs: &aabbs,
        obbs: &obbs,
        ..Obstacles::NONE
    };
    let mover = Mover {
        step_height: fixed(pick(rng, &[0.0, 0.1, 0.3, 0.6])),
        max_slope: Angle::from_degrees(pick(rng, &[0, 30, 45, 45, 60, 85])),
        ..Mover::new(
            fixed(pick(rng, &[0.1, 0.3, 0.4, 0.6])),
            fixed(pick(rng, &[0.5, 1.8])),
        )
    };
    let is_inside = |capsule: Capsule| {
        level.overlaps_capsule(capsule)
            || capsules.iter().any(|&other| capsule.overlaps(other))
            || aabbs.iter().any(|&aabb| capsule.overlaps(aabb))
            || obbs.iter().any(|&obb| capsule.overlaps(obb))
    };
    let (mut ground_words, mut sheet_words) = (Vec::new(), Vec::new());
    let (ground, sheet) = (
        ground.level(&site, &mut ground_words),
        sheet.level(&site, &mut sheet_words),
    );
    let is_through = |center: FVec3| {
        let [x, y, z] = site.local(center);
        x.abs().max(z.abs()) > HALF
            || y > ROOF
            || !ground.blocks_ray(Ray::new(center, site.point([x, -9.0, z])))
            || !sheet.blocks_ray(Ray::new(center, site.point([9.0, y, z])))
            || blocks.iter().any(|block| block.contains(center))
    };

    let (mut body, rate) = (
        Body::at(site.point([-2.0, 6.1, 0.0])),
        pick(rng, &[30.0, 60.0, 240.0]),
    );
    let (mut velocity, mut upward) = ([0.0; 2], -100.0);
    for tick in 0..steps {
        if rng.below(16) == 0 {
            let speed = pick(rng, &[0.0, 0.05, 2.0, 6.0, 6.0, 20.0, 20.0, 300.0]);
            velocity = [0; 2].map(|_| speed * between(rng, -1.0, 1.0));
        }
        if body.is_grounded() {
            upward = if rng.below(24) == 0 {
                pick(rng, &[1.0, 5.0, 5.0, 200.0])
            } else {
                0.0
            };
        }
        upward -= 20.0 / rate;
        let (before, motion) = (
            body,
            site.vector([velocity[0], upward, velocity[1]].map(|c| c / rate)),
        );
        let step = mover.step_among(&level, &obstacles, &mut body, motion);
        if step.hit_ceiling() {
            upward = upward.min(0.0);
        }
        let capsule = mover.capsule(body.position);
        for (fault, is_so) in [
            ("stuck", step.is_stuck()),
            ("inside", is_inside(capsule)),
            ("through", is_through(capsule.a)),
        ] {
            if is_so {
                return Err(format!(
                    "{fault} at step {tick} of walk {seed}: {mover:?}, {before:?}, by {motion:?}"
                ));
            }
        }
    }
    Ok(())
}
