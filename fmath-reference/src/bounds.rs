//! The stated bound of each bounded operation, and its error against the true value.
//!
//! Nothing here follows the spec's steps: the true values come from geometry, in [`crate::ideal`].

use crate::exact::{self, FIXED_ONE, TURN, on_side_of};
use crate::ideal::{self, Vector, plus_times, reals, times};
use crate::real::Real;
use crate::{Call, closed_forms, elementary};

/// The longest vector for which projection, reflection and rotation state a bound: 2048 m.
pub const FAR: i128 = 2048 * FIXED_ONE;

/// An error and its bound, in raw units of the result.
#[derive(Clone, Copy, Debug)]
pub struct Measured {
    /// The largest error of any component. Infinite if another promise is broken, such as arriving
    /// exactly. For an extrapolation by `t` it is divided by 1 + |t|.
    pub error: f64,
    /// What the spec allows.
    pub bound: f64,
}

/// The bound in raw units, if the operation states one.
pub fn bound(name: &str) -> Option<f64> {
    let (family, method) = name.split_once('.')?;
    let method = method.trim_start_matches("try_");
    Some(match (family.trim_end_matches(['2', '3']), method) {
        ("fixed", "pow") => 1.0,
        ("fixed", "smoothstep") => 2.0,
        ("vec", "move_towards" | "clamp_length" | "reflect") => 2.0,
        ("vec", "project" | "project_on_direction" | "project_on_plane") => 2.0,
        ("vec" | "unit", "angle" | "signed_angle") => 8.0,
        ("unit", "rotate_towards" | "slerp" | "slerp_unclamped") => 16.0,
        ("quat", "rotate") => 1.7e-5 * FIXED_ONE as f64,
        ("quat", "angle_axis" | "euler") => 4.0,
        ("quat", "from_to" | "look_rotation" | "to_angle_axis" | "to_euler") => 8.0,
        ("quat", "slerp" | "slerp_unclamped") => 8.0,
        ("quat", "angle" | "rotate_towards") => 16.0,
        ("quat", "damp") => 24.0,
        ("quat_spring", "step") => 16.0,
        (_, "damp" | "step") => 1.0,
        ("vec", "dead_zone") => 2.0,
        _ => return None,
    })
}

/// How far a result is from the true value. `None` if no bound is stated for this call.
pub fn measure(call: &Call, result: &[i128]) -> Option<Measured> {
    let bound = bound(call.operation.name)?;
    let (family, method) = call.operation.name.split_once('.')?;
    let method = method.trim_start_matches("try_");
    let arguments = std::array::from_fn(|i| call.arguments.get(i).map_or(&[][..], Vec::as_slice));
    let [a, b, c] = arguments;
    let is_near = |vector: &[i128]| exact::dot(vector, vector) <= FAR * FAR;
    let error = match (family, method) {
        (_, "damp" | "step" | "dead_zone") => {
            closed_forms::error(family, method, &call.arguments, result)?
        }
        ("fixed", _) => apart(&[scalar(method, arguments)], &reals(result)),
        (_, "angle" | "signed_angle") => {
            angle_error(arguments, method == "signed_angle", result[0])
        }
        (_, "slerp" | "slerp_unclamped" | "rotate_towards") => arc_error(method, arguments, result),
        (_, "move_towards") => step_error(a, b, c[0], result),
        (_, "clamp_length") => step_error(&vec![0; a.len()], a, b[0], result),
        ("quat", "rotate") if !is_near(b) => return None,
        ("quat", "rotate") => apart(&ideal::rotate(&ideal::unit(a), &reals(b)), &reals(result)),
        ("vec2" | "vec3", _) if !is_near(a) => return None,
        ("vec2" | "vec3", _) => apart(&projection(method, a, b), &reals(result)),
        _ => rotation_error(method, arguments, result),
    };
    Some(Measured { error, bound })
}

pub(crate) fn apart(a: &[Real], b: &[Real]) -> f64 {
    a.iter()
        .zip(b)
        .map(|(a, b)| (a - b).abs().to_f64())
        .fold(0.0, f64::max)
}

/// The raw distance between two directions or, up to sign, two rotations, both of length 1.
pub(crate) fn units_apart(a: &[Real], b: &[Real]) -> f64 {
    let is_flipped = a.len() == 4 && ideal::dot(a, b).is_negative();
    apart(a, &times(b, &Real::int(if is_flipped { -1 } else { 1 }))) * exact::UNIT_ONE as f64
}

/// Raw `Unit` components as they stand, so that an error in their length counts too.
pub(crate) fn as_units(raw: &[i128]) -> Vector {
    raw.iter().map(|&c| Real::from_raw(c, 30)).collect()
}

fn scalar(method: &str, [a, b, c]: [&[i128]; 3]) -> Real {
    if method == "pow" {
        return elementary::pow(a[0], b[0]);
    }
    let t = match b[0] - a[0] {
        0 => Real::int(0),
        span => Real::ratio(c[0] - a[0], span).clamp(Real::int(0), Real::int(1)),
    };
    (&t * &t * (Real::int(3) - t.scaled(1))).scaled(16)
}

fn step_error(from: &[i128], to: &[i128], step: i128, result: &[i128]) -> f64 {
    let (gap, step) = (exact::difference(to, from), step.max(0));
    if exact::dot(&gap, &gap) <= step * step {
        return if result == to { 0.0 } else { f64::INFINITY };
    }
    apart(
        &plus_times(&reals(from), &ideal::unit(&gap), &Real::int(step)),
        &reals(result),
    )
}

fn projection(method: &str, vector: &[i128], onto: &[i128]) -> Vector {
    let along = match exact::dot(onto, onto) {
        0 => reals(onto),
        square => times(&reals(onto), &Real::ratio(exact::dot(vector, onto), square)),
    };
    match method {
        "project_on_plane" => plus_times(&reals(vector), &along, &Real::int(-1)),
        "reflect" => plus_times(&reals(vector), &along, &Real::int(-2)),
        _ => along,
    }
}

/// The angle in turns between two directions, or of the shortest rotation between two rotations.
fn turns_between(a: &[i128], b: &[i128]) -> Real {
    match a.len() {
        4 => ideal::angle_between(a, &on_side_of(a, b)).scaled(1),
        _ => ideal::angle_between(
            &exact::or_default_direction(a),
            &exact::or_default_direction(b),
        ),
    }
}

fn angle_error([a, b, axis]: [&[i128]; 3], is_signed: bool, result: i128) -> f64 {
    let magnitude = turns_between(a, b).scaled(32);
    if !is_signed {
        return (magnitude - Real::int(result)).abs().to_f64();
    }
    let side = match a.len() {
        2 => exact::cross(
            &exact::or_default_direction(a),
            &exact::or_default_direction(b),
        )[0],
        _ => exact::dot(&exact::cross(a, b), axis),
    };
    // Half a turn one way is half a turn the other.
    let error = (magnitude - Real::int(if side < 0 { -result } else { result })).abs();
    (Real::int(TURN) - &error).abs().min(error).to_f64()
}

/// A direction on the arc that leads from one direction or rotation to another.
fn toward(from: &[i128], to: &[i128]) -> Vec<i128> {
    match from.len() {
        4 => on_side_of(from, to),
        _ if !exact::is_zero(&exact::cross(from, to)) => to.to_vec(),
        2 => exact::negated(&exact::perpendicular(from)),
        _ => exact::cross(&exact::perpendicular(from), from),
    }
}

fn arc_error(method: &str, [from, to, amount]: [&[i128]; 3], result: &[i128]) -> f64 {
    let (whole, amount) = (turns_between(from, to), amount[0]);
    let (mut allowance, mut end) = (1.0, None);
    let turns = if method == "rotate_towards" {
        // Within the bound of `angle`, the step may or may not count as in reach.
        end = (whole < Real::from_raw(amount - 16, 32)).then_some(to);
        whole.min(Real::from_raw(amount, 32))
    } else {
        let t = if method == "slerp" {
            amount.clamp(0, FIXED_ONE)
        } else {
            amount
        };
        match t {
            0 => end = Some(from),
            FIXED_ONE => end = Some(to),
            1..FIXED_ONE => {}
            _ => allowance += t.abs() as f64 / FIXED_ONE as f64,
        }
        whole * Real::from_raw(t, 16)
    };
    if end.is_some_and(|end| end != result) {
        return f64::INFINITY;
    }
    let turns = if from.len() == 4 {
        turns.scaled(-1)
    } else {
        turns
    };
    units_apart(
        &ideal::along_arc(from, &toward(from, to), &turns),
        &as_units(result),
    ) / allowance
}

fn rotation_error(method: &str, [a, b, c]: [&[i128]; 3], result: &[i128]) -> f64 {
    let from_to = |from: &[i128], to: &[i128]| {
        ideal::from_to(from, to)
            .unwrap_or_else(|| ideal::angle_axis(TURN / 2, &exact::perpendicular(from)))
    };
    let (truth, result) = match method {
        "angle_axis" => (ideal::angle_axis(a[0], b), as_units(result)),
        "euler" => (ideal::euler(&[a[0], b[0], c[0]]), as_units(result)),
        "from_to" => (from_to(a, b), as_units(result)),
        "look_rotation" => (
            ideal::look_rotation(a, b).unwrap_or_else(|| from_to(&[0, 0, 1], a)),
            as_units(result),
        ),
        "to_angle_axis" if result[0] <= TURN / 2 => {
            (ideal::unit(a), ideal::angle_axis(result[0], &result[1..]))
        }
        "to_euler" if exact::wrap_signed(result[0]).abs() <= TURN / 4 => {
            (ideal::unit(a), ideal::euler(result))
        }
        _ => return f64::INFINITY,
    };
    units_apart(&truth, &result)
}
