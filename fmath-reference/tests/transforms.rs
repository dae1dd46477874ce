//! Transforms against geometry in real numbers, alone and in chains.

use fastrand::Rng;
use fmath::{FQuat, FVec3, Transform};
use fmath_reference::bounds::FAR;
use fmath_reference::exact::{self, FIXED_ONE};
use fmath_reference::ideal::{self, Vector};
use fmath_reference::inputs;
use fmath_reference::real::Real;

const GUIDE: &str = include_str!("../../docs/guide.md");

fn raw<const N: usize>(components: Vec<i128>) -> [i32; N] {
    std::array::from_fn(|i| components[i] as i32)
}

/// A vector of this raw length, in any direction.
fn offset(rng: &mut Rng, length: i128) -> FVec3 {
    FVec3::from_raw(raw(
        exact::with_length(&inputs::valid(rng, 3), length).unwrap()
    ))
}

/// Half of the rotations are as long or as short as is valid, which is where the error is largest.
fn link(rng: &mut Rng, length: i128) -> Transform {
    Transform::new(
        offset(rng, length),
        FQuat::from_raw(raw(inputs::valid(rng, 4))),
    )
}

fn real(vector: FVec3) -> Vector {
    ideal::reals(&vector.raw().map(i128::from))
}

fn outward(transform: &Transform, point: &[Real]) -> Vector {
    let rotation = ideal::unit(&transform.rotation.raw().map(i128::from));
    ideal::plus_times(
        &ideal::rotate(&rotation, point),
        &real(transform.position),
        &Real::int(1),
    )
}

fn inward(transform: &Transform, point: &[Real]) -> Vector {
    let rotation = ideal::unit(&exact::conjugate(&transform.rotation.raw().map(i128::from)));
    ideal::rotate(
        &rotation,
        &ideal::plus_times(point, &real(transform.position), &Real::int(-1)),
    )
}

fn gap(truth: &[Real], result: FVec3) -> Vector {
    ideal::plus_times(truth, &real(result), &Real::int(-1))
}

#[test]
fn a_point_2048_m_from_the_origin_keeps_the_bound_of_a_rotation() {
    let (mut rng, bound) = (Rng::with_seed(1), 1.7e-5 * FIXED_ONE as f64);
    for _ in 0..1500 {
        let (transform, local) = (
            link(&mut rng, 30_000 * FIXED_ONE),
            offset(&mut rng, FAR - 1),
        );
        let world = transform.position + local;
        let gaps = [
            gap(
                &outward(&transform, &real(local)),
                transform.transform_point(local),
            ),
            gap(
                &inward(&transform, &real(world)),
                transform.inverse_transform_point(world),
            ),
        ];
        for error in gaps.concat() {
            assert!(error.abs().to_f64() <= bound, "{transform:?} {local}");
        }
    }
}

/// The largest distance in mm from the true point, over 1,000 chains of ten: where they are composed
/// first, and where each is applied in turn.
fn worst_of_chains(link_metres: i128) -> [f64; 2] {
    let (mut rng, mut worst) = (Rng::with_seed(2), [0.0f64; 2]);
    for _ in 0..1000 {
        let chain: [_; 10] = std::array::from_fn(|i| {
            link(&mut rng, FIXED_ONE * if i == 0 { 500 } else { link_metres })
        });
        let point = offset(&mut rng, link_metres * FIXED_ONE);
        let truth = chain
            .iter()
            .rfold(real(point), |point, link| outward(link, &point));
        let composed = chain
            .iter()
            .fold(Transform::IDENTITY, |parent, &child| parent * child);
        let in_turn = chain
            .iter()
            .rfold(point, |point, link| link.transform_point(point));
        for (worst, result) in worst
            .iter_mut()
            .zip([composed.transform_point(point), in_turn])
        {
            *worst =
                worst.max(ideal::length(&gap(&truth, result)).to_f64() * 1000.0 / FIXED_ONE as f64);
        }
    }
    worst
}

#[test]
fn a_chain_of_ten_at_500_m_errs_as_the_guide_says() {
    let worst = [1, 500]
        .map(worst_of_chains)
        .concat()
        .into_iter()
        .fold(0.0, f64::max);
    let claim = format!("a point is within {:.2} mm", (worst * 100.0).ceil() / 100.0);
    assert!(GUIDE.contains(&claim), "the guide should say: {claim}");
}
