//! Sweeps that end beside their target, where no plane proves a miss and the shortcut for hits must not guess.

use fmath::collision::{Segment, Sphere};
use fmath::{FVec3, Fixed, Rng};

#[test]
fn a_sphere_that_ends_beside_an_edge_hits_only_if_it_touches() {
    let mut rng = Rng::from_seed(7);
    let edge = Segment::new(FVec3::from_ints(0, 0, -9), FVec3::from_ints(0, 0, 9));
    for _ in 0..2000 {
        // The path is at right angles to (3, 4), so it comes exactly 5·`fifth` near.
        let [fifth, length] = [0; 2]
            .map(|_| rng.range(2, 1 << 24) >> rng.below(22))
            .map(|n| n + 2);
        let (end, motion) = (
            FVec3::from_raw([3 * fifth, 4 * fifth, 0]),
            FVec3::from_raw([4 * length, -3 * length, 0]),
        );
        for short in 0..4 {
            let sphere = Sphere::new(end - motion, Fixed::from_raw(5 * fifth - short));
            assert_eq!(
                sphere.cast(motion, edge).is_some(),
                short == 0,
                "{sphere:?} {motion}"
            );
        }
    }
}
