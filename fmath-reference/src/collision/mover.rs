//! The judge of the mover. Its steps are a design, so they are held to its promises, in exact rationals.

use super::body::{Body, Frame, floats, length, sum};
use super::ensure;
use crate::exact::{self, FIXED_ONE, MAX, TURN, UNIT_ONE, saturate, saturated};
use crate::{Answer, Call};

/// A body keeps nearer than this to what it stands on, and nothing farther holds it back.
const NEAR: i128 = 64;

/// The mover's capsule with its feet there.
fn capsule(mover: &[i128], feet: &[i128]) -> Vec<i128> {
    let radius = mover[0].clamp(0, 1024 * FIXED_ONE);
    let top = mover[1].clamp(2 * radius, 4096 * FIXED_ONE) - radius;
    let [a, b] = [radius, top].map(|up| saturated(&sum(feet, &[0, up, 0])));
    [a, b, vec![radius]].concat()
}

/// The bits of an operation that is no step.
pub(crate) fn answer(name: &str, arguments: &[Vec<i128>]) -> Option<Answer> {
    let (first, last) = (&arguments[0], &arguments[arguments.len() - 1]);
    Some(match name {
        "mover.create" => vec![first[0], last[0], saturate((last[0] + 3) / 6), TURN / 8].into(),
        "mover.capsule" => capsule(first, last).into(),
        "body.at" => [&first[..], &[0, UNIT_ONE, 0, 0, 0]].concat().into(),
        "body.is_grounded" => (first[7] != 0).into(),
        _ => return None,
    })
}

/// Whether a shape overlaps anything that a step is given, with a platform where it is now.
fn overlaps(call: &Call, shape: &Body) -> bool {
    let mut targets = call
        .operation
        .parameters
        .iter()
        .zip(&call.arguments)
        .skip(3);
    targets.any(|(parameter, raw)| {
        let obb = match parameter.kind.name {
            "obb" => raw.clone(),
            "platform" => [&raw[10..13], &raw[..3], &raw[13..]].concat(),
            kind => return Body::of(kind, raw).overlaps(shape),
        };
        Body::of("obb", &obb).overlaps(&shape.mapped(|corner| Frame::of(&obb).point_in(corner)))
    })
}

pub(crate) fn judge(call: &Call, answer: &Answer) -> Result<(), String> {
    let Answer::Numbers(numbers) = answer else {
        return Err("it is no answer".into());
    };
    let (mover, before, motion) = (&call.arguments[0], &call.arguments[1], &call.arguments[2]);
    let (ground, carried, is_stuck, after) = (
        &numbers[..9],
        &numbers[27..30],
        numbers[30] != 0,
        &numbers[31..],
    );
    let start = sum(&before[..3], carried);
    let at = |feet: &[i128], margin: i128| {
        let own = Body::of("capsule", &capsule(mover, feet));
        Body {
            radius: own.radius + margin,
            ..own
        }
    };
    let is_alone = !call.operation.name.contains("among");
    ensure(
        !is_alone || exact::is_zero(carried),
        "nothing could carry it",
    )?;
    ensure(
        (ground[6], &ground[3..6]) == (after[7], &after[3..6]),
        "the body and the report differ",
    )?;
    if after[7] != 0 {
        let steepest = (mover[3] as f64 / TURN as f64 * 360.0).min(89.0) + 0.06;
        ensure(
            after[4] as f64 >= steepest.to_radians().cos() * UNIT_ONE as f64,
            "it stands on a steep slope",
        )?;
        ensure(motion[1] <= 0, "it keeps to the ground in a jump")?;
    }
    // Near the end of the range, motions are cut and the capsule saturates.
    if (0..3).any(|i| {
        start[i].abs().max(before[i].abs())
            + motion[i].abs()
            + mover[1].abs().max(2 * mover[0].abs())
            > MAX
    }) {
        return ensure(
            is_stuck || !overlaps(call, &at(&after[..3], 0)),
            "it ends inside",
        );
    }
    if is_stuck {
        ensure(after[..3] == start, "it is stuck, but has moved")?;
        return ensure(
            overlaps(call, &at(&start, if is_alone { 0 } else { 8 })),
            "it is stuck, but was clear",
        );
    }
    ensure(!overlaps(call, &at(&after[..3], 0)), "it ends inside")?;
    ensure(
        after[7] == 0 || overlaps(call, &at(&after[..3], NEAR)),
        "it stands on nothing",
    )?;
    let (moved, is_in_air) = (
        exact::difference(&after[..3], &start),
        before[7] == 0 || motion[1] > 0,
    );
    // Shorter than this, a motion's strides and their rounding keep within the margin of its line.
    if is_in_air
        && length(floats(motion)) < 1e8
        && !overlaps(call, &at(&start, 2 * NEAR).swept(motion))
    {
        ensure(moved == *motion, "nothing was in its way")?;
    }
    // A body that falls straight at something cannot end where it would have with nothing there.
    let axis = Body {
        radius: 0,
        ..at(&start, 0)
    };
    let is_blocked = motion[0] == 0
        && motion[2] == 0
        && !overlaps(call, &at(&start, 8))
        && overlaps(call, &axis.swept(motion));
    ensure(!is_blocked || moved != *motion, "it went through")
}
