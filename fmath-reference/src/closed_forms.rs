//! How far damping, springs and dead zones are from their closed forms in real numbers.

use std::sync::LazyLock;

use crate::bounds::{apart, as_units, units_apart};
use crate::exact::{self, FIXED_ONE, TURN, on_side_of, wrap_signed};
use crate::ideal::{self, Vector, plus_times, reals, times};
use crate::operations::smoothing::{carried, parts};
use crate::real::Real;

/// The y for which (1 + y)·e^-y = 1/2, by Newton's method.
pub static SPRING_RATE: LazyLock<Real> = LazyLock::new(|| {
    (0..9).fold(Real::int(2), |y, _| {
        let step = (Real::int(1) + &y - y.exp().scaled(-1)) / &y;
        y + step
    })
});

/// The largest error of a component in raw units, or `None` where no bound is stated.
pub fn error(family: &str, method: &str, arguments: &[Vec<i128>], result: &[i128]) -> Option<f64> {
    match (method, arguments) {
        ("dead_zone", [stick, inner, outer]) => dead_zone(stick, inner[0].max(0), outer[0], result),
        (_, [_, _, half_life, dt]) if half_life[0] <= 0 || dt[0] <= 0 => None,
        ("damp", [from, to, half_life, dt]) => {
            let share = decayed(&(Real::int(2).ln() * Real::ratio(dt[0], half_life[0])));
            Some(damp(family, from, to, &share, result))
        }
        (_, [state, to, half_life, dt]) => spring(family, state, to, [half_life[0], dt[0]], result),
        _ => None,
    }
}

fn decayed(exponent: &Real) -> Real {
    (-exponent.clone().min(Real::int(120))).exp()
}

fn dead_zone(stick: &[i128], inner: i128, outer: i128, result: &[i128]) -> Option<f64> {
    if exact::is_zero(stick) || outer <= inner || outer > 16384 * (outer - inner) {
        return None;
    }
    let push = (ideal::length(&reals(stick)) - Real::int(inner)) / Real::int(outer - inner);
    let push = push.clamp(Real::int(0), Real::int(1)).scaled(16);
    Some(apart(&times(&ideal::unit(stick), &push), &reals(result)))
}

fn damp(family: &str, from: &[i128], to: &[i128], share: &Real, result: &[i128]) -> f64 {
    match family {
        "quat" => {
            let from = on_side_of(to, from);
            let left = ideal::angle_between(to, &from) * share;
            units_apart(&ideal::along_arc(to, &from, &left), &as_units(result))
        }
        "angle" => angles_apart(
            &(Real::int(to[0]) - Real::int(wrap_signed(to[0] - from[0])) * share),
            result[0],
        ),
        _ => apart(
            &plus_times(&reals(to), &reals(&exact::difference(from, to)), share),
            &reals(result),
        ),
    }
}

fn angles_apart(truth: &Real, angle: i128) -> f64 {
    let whole = truth.floor();
    apart(
        &[truth - Real::int(whole)],
        &[Real::int(wrap_signed(angle - whole))],
    )
}

/// Gaps and velocities are in raw `Fixed` here, of metres or degrees.
fn spring(
    family: &str,
    state: &[i128],
    to: &[i128],
    [half_life, dt]: [i128; 2],
    result: &[i128],
) -> Option<f64> {
    let [value, velocity, carry] = parts(state);
    let turn = Real::int(360 * FIXED_ONE);
    let gaps = match family {
        "angle_spring" => vec![Real::ratio(-wrap_signed(to[0] - value[0]), TURN) * &turn],
        "quat_spring" => times(&rotation_vector(value, to), &turn),
        _ => reals(&exact::difference(value, to)),
    };
    let (rate, time) = (
        &*SPRING_RATE * Real::ratio(FIXED_ONE, half_life),
        Real::from_raw(dt, 16),
    );
    let share = decayed(&(&rate * &time));
    let (mut next_gaps, mut speeds) = (Vec::new(), Vec::new());
    for (i, gap) in gaps.iter().enumerate() {
        let [x, v] = carried(carry[i]).map(|fraction| Real::from_raw(fraction, 16));
        let (x, v) = (x + gap, v + Real::int(velocity[i]));
        let lead = (&v + &rate * &x) * &time;
        let (x, v) = ((x + &lead) * &share, (v - &rate * &lead) * &share);
        // It rests at up to 1, and close to that its own roundings decide.
        let restlessness = x
            .abs()
            .scaled(1)
            .max(v.abs() * Real::from_raw(half_life, 18))
            .to_f64();
        if (0.8..1.25).contains(&restlessness) {
            return None;
        }
        let moves = Real::int(i32::from(restlessness > 1.0));
        next_gaps.push(x * &moves);
        speeds.push(crate::elementary::saturated(v * &moves));
    }

    let [value, velocity, _] = parts(result);
    let turns = times(&next_gaps, &(Real::int(1) / turn));
    let speed_error = apart(&speeds, &reals(velocity));
    Some(match family {
        "angle_spring" | "quat_spring" if ideal::length(&turns) > Real::int(1) => return None,
        "angle_spring" => {
            angles_apart(&(Real::int(to[0]) + turns[0].scaled(32)), value[0]).max(speed_error)
        }
        "quat_spring" => units_apart(
            &ideal::product(&rotation_of(&turns), &ideal::unit(to)),
            &as_units(value),
        ),
        _ => {
            let truth = plus_times(&reals(to), &next_gaps, &Real::int(1));
            let truth: Vector = truth
                .into_iter()
                .map(crate::elementary::saturated)
                .collect();
            apart(&truth, &reals(value)).max(speed_error)
        }
    })
}

/// The axis of the short turn from `to` to `value`, in the world, times its turns.
fn rotation_vector(value: &[i128], to: &[i128]) -> Vector {
    let turn = on_side_of(
        &[0, 0, 0, 1],
        &exact::hamilton(value, &exact::conjugate(to)),
    );
    match &turn[..3] {
        [0, 0, 0] => reals(&[0; 3]),
        axis => times(
            &ideal::unit(axis),
            &ideal::angle_between(&turn, &[0, 0, 0, 1]).scaled(1),
        ),
    }
}

fn rotation_of(turns: &[Real]) -> Vector {
    let length = ideal::length(turns);
    if length.is_zero() {
        return reals(&[0, 0, 0, 1]);
    }
    let (sin, cos) = length.scaled(-1).sin_cos();
    [times(turns, &(sin / length)), vec![cos]].concat()
}
