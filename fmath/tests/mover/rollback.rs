//! All state is in the body, and nothing else shows in a result.

use fmath::collision::{Body, Mover, Obstacles, Platform};
use fmath::{Angle, FVec3, Rng, Transform};

use crate::mesh::{Mesh, Site, fixed};

/// Hills of cells so small that a long stride has more around it than the cache holds, and some blocks.
fn hills() -> Mesh {
    let height = |i: f64, j: f64| 0.3 * (0.4 * i).sin() * (0.3 * j).cos();
    let mesh = Mesh::default().grid([40, 40], |i, j| {
        [0.25 * i - 5.0, height(i, j), 0.25 * j - 5.0]
    });
    let mesh = mesh
        .block([1.0, -1.0, 1.0], [3.0, 0.4, 3.0])
        .block([-3.0, -1.0, 0.0], [-1.0, 2.0, 1.0]);
    mesh.block([-4.0, -2.0, -4.0], [4.0, 5.0, 4.0])
}

/// The bodies of a random walk, as if at the origin, and the triangles that they met. Each goes
/// through its bytes.
fn replay(mesh: &Mesh, origin: FVec3) -> Vec<(Body, [u32; 2])> {
    let (site, mut words) = (
        Site {
            origin,
            yaw: Angle::from_degrees(20),
        },
        Vec::new(),
    );
    let (level, mover) = (
        mesh.level(&site, &mut words),
        Mover::new(fixed(0.4), fixed(1.8)),
    );
    let (mut rng, mut body, mut motion) = (Rng::from_seed(3), Body::at(origin), FVec3::ZERO);
    let step = |tick: u32| {
        if tick.is_multiple_of(10) {
            motion = rng.direction3().to_vec() * fixed([0.05, 0.2, 0.6][tick as usize % 3]);
        }
        motion.y -= fixed(0.05);
        body = Body::from_le_bytes(body.to_le_bytes());
        let met = mover.step(&level, &mut body, motion);
        (
            Body {
                position: body.position - origin,
                ..body
            },
            [met.ground.index, met.wall.index],
        )
    };
    (0..200).map(step).collect()
}

#[test]
fn a_body_is_32_bytes() {
    assert_eq!(size_of::<Body>(), 32);
}

#[test]
fn neither_the_place_nor_the_tree_shows() {
    let here = replay(&hills(), FVec3::ZERO);
    assert!((1..200).contains(&here.iter().filter(|(body, _)| body.is_grounded()).count()));
    for origin in [
        FVec3::from_raw([26_214_401, -77, 3]),
        FVec3::from_ints(-30_000, 30_000, 30_000),
    ] {
        assert_eq!(replay(&hills(), origin), here);
    }
    // Far triangles change the tree's shape. Copies overflow the cache, and lose every tie.
    let far = hills().grid([9, 30], |i, j| [9.0 + i * i, 3.0 * j, i - j]);
    assert_eq!(replay(&far, FVec3::ZERO), here);
    assert_eq!(replay(&Mesh(hills().0.repeat(3)), FVec3::ZERO), here);
}

#[test]
fn a_step_allocates_nothing() {
    let (site, mut words) = (
        Site {
            origin: FVec3::ZERO,
            yaw: Angle::ZERO,
        },
        Vec::new(),
    );
    let (level, mover) = (
        hills().level(&site, &mut words),
        Mover::new(fixed(0.4), fixed(1.8)),
    );
    let platforms = [Platform::new(
        FVec3::ONE,
        Transform::from_position(FVec3::LEFT),
        Transform::IDENTITY,
    )];
    let obstacles = Obstacles {
        platforms: &platforms,
        ..Obstacles::NONE
    };
    let mut body = Body::at(FVec3::ZERO);
    let counted = allocation_counter::measure(|| {
        mover.step_among(&level, &obstacles, &mut body, FVec3::from_ints(3, -1, 5));
    });
    assert_eq!((counted.count_total, body.is_grounded()), (0, true));
}
