//! Moving every input by the same amount moves the results by it, bit for bit.

use fmath::collision::{Aabb, Capsule, Contact, Hit, Obb, Plane, Ray, Shape, Sphere, Triangle};
use fmath::{Angle, FQuat, FVec3, Rng};

use crate::meshes::{Mesh, capsule, point};

/// Every query on a target, with its points taken back by `shift`.
fn answers(target: impl Shape, shape: Capsule, motion: FVec3, shift: FVec3) -> String {
    let (shape, back) = (shape.translated(shift), |hit: Hit| Hit {
        point: hit.point - shift,
        ..hit
    });
    let contact = shape.contact(target).map(|contact| Contact {
        point: contact.point - shift,
        ..contact
    });
    let ray = Ray::new(shape.a, shape.a + motion).cast(target).map(back);
    format!(
        "{:?}",
        (
            shape.overlaps(target),
            shape.distance(target),
            contact,
            shape.cast(motion, target).map(back),
            ray
        )
    )
}

#[test]
fn shapes_behave_at_30_km_as_at_the_origin() {
    let mut rng = Rng::from_seed(4);
    for _ in 0..1500 {
        let reach = 8 << rng.below(20);
        let (shape, other, motion, shift) = (
            capsule(&mut rng, reach),
            capsule(&mut rng, reach),
            point(&mut rng, 3 * reach),
            point(&mut rng, 30_000 << 15) * 2 + point(&mut rng, 4),
        );
        let [a, b, c] = [0; 3].map(|_| point(&mut rng, reach));
        let rotation = FQuat::angle_axis(Angle::from_raw(rng.next_u32()), rng.direction3());
        macro_rules! check {
            ($($target:expr),+) => {$(
                let (here, there) = ($target, $target.translated(shift));
                assert_eq!(answers(here, shape, motion, FVec3::ZERO), answers(there, shape, motion, shift), "{here:?}");
                assert_eq!(here.closest_point(shape.a), there.closest_point(shape.a + shift) - shift, "{here:?}");
            )+};
        }
        let plane = Plane::new(a, rng.direction3());
        check!(
            other,
            Sphere::new(a, other.radius),
            Triangle::new(a, b, c),
            Aabb::new(a, b),
            Obb::new(a, b.abs(), rotation),
            plane
        );
    }
}

#[test]
fn so_do_levels() {
    let mut rng = Rng::from_seed(5);
    let mut mesh = Mesh::soup(&mut rng, 80, 10 << 16);
    let (here, shift) = (
        mesh.level(),
        FVec3::from_raw([1_966_080_001, -3, -1_966_080_002]),
    );
    mesh.vertices.iter_mut().for_each(|vertex| *vertex += shift);
    let there = mesh.level();
    for _ in 0..500 {
        let (shape, motion) = (capsule(&mut rng, 10 << 16), point(&mut rng, 20 << 16));
        let moved = here
            .cast_capsule(shape, motion)
            .map(|hit| fmath::collision::LevelHit {
                point: hit.point + shift,
                ..hit
            });
        assert_eq!(there.cast_capsule(shape.translated(shift), motion), moved);
    }
}
