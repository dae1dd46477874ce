//! Each batch function against the loop that a user would write without it.

use std::hint::black_box;

use fmath::batch::{self, LengthMismatch};
use fmath::{FVec3, Unit, UnitVec3, fixed};
use fmath_diagnostics::benchmark::{COUNT, Case, Inputs};

use crate::quickest;

fn compare<Out: Clone + PartialEq>(
    name: &'static str,
    start: Out,
    scalar: impl Fn(&mut Out),
    batch: impl Fn(&mut Out) -> Result<(), LengthMismatch>,
) {
    let (mut scalar_out, mut batch_out) = (start.clone(), start);
    scalar(&mut scalar_out);
    assert!(
        batch(&mut batch_out).is_ok() && scalar_out == batch_out,
        "{name} differs from its loop"
    );
    let times = quickest(&mut [
        Case::new(name, COUNT, || scalar(black_box(&mut scalar_out))),
        Case::new(name, COUNT, || {
            batch(black_box(&mut batch_out)).expect("the lengths are equal")
        }),
    ]);
    let speed = times[0] / times[1];
    println!(
        "| {name} | {:.2} | {:.2} | {speed:.2}× |",
        times[0], times[1]
    );
}

fn each<In: Copy, Out>(inputs: &[In], out: &mut [Out], function: impl Fn(In) -> Out) {
    for (out, &input) in out.iter_mut().zip(inputs) {
        *out = function(input);
    }
}

pub fn report(inputs: &Inputs) {
    let Inputs {
        points,
        velocities,
        angles,
        ..
    } = inputs;
    let (rotation, center) = inputs.rotated[0];
    let (dt, radius) = black_box((fixed!(0.016667), fixed!(400)));
    println!("| Batch | Scalar loop, ns | Batch, ns | Speed-up |\n|---|--:|--:|--:|");
    compare(
        "integrate",
        points.clone(),
        |positions| {
            positions
                .iter_mut()
                .zip(velocities)
                .for_each(|(position, &velocity)| *position += velocity * dt)
        },
        |positions| batch::integrate(positions, velocities, dt),
    );
    compare(
        "rotate",
        points.clone(),
        |out| each(points, out, |point| rotation * point),
        |out| batch::rotate(rotation, points, out),
    );
    compare(
        "transform",
        points.clone(),
        |out| each(points, out, |point| rotation * point + center),
        |out| batch::transform(rotation, center, points, out),
    );
    compare(
        "within_distance",
        vec![false; COUNT],
        |out| {
            each(points, out, |point| {
                point.is_within_distance(center, radius)
            })
        },
        |out| batch::within_distance(points, center, radius, out),
    );
    compare(
        "normalize",
        vec![UnitVec3::UP; COUNT],
        |out| each(points, out, FVec3::normalize),
        |out| batch::normalize(points, out),
    );
    compare(
        "sin_cos",
        [vec![Unit::ZERO; COUNT], vec![Unit::ZERO; COUNT]],
        |[sines, cosines]| {
            for ((sin, cos), angle) in sines.iter_mut().zip(cosines).zip(angles) {
                (*sin, *cos) = angle.sin_cos();
            }
        },
        |[sines, cosines]| batch::sin_cos(angles, sines, cosines),
    );
}
