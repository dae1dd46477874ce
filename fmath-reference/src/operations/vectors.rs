//! `FVec2` and `FVec3`.

use super::{Arguments, angles, directions, numbers};
use crate::Answer;
use crate::exact::{
    FIXED_ONE, UNIT_ONE, cross, difference, direction, dot, length, normalize, perpendicular,
    quotient, round_quotient, saturate, saturated, scaled,
};

pub fn answer(method: &str, arguments: &Arguments) -> Option<Answer> {
    let [a, b, c] = slices(arguments);
    Some(match method {
        "add" | "sub" | "neg" | "abs" | "min" | "max" | "clamp" | "mul" | "scale"
        | "scale_unit" | "mul_int" | "mul_add" | "mul_toward_zero" | "div" | "div_int" | "lerp"
        | "lerp_unclamped" => componentwise(method, &[a, b, c])?.into(),
        "from_ints" => componentwise("from_int", &[&arguments.concat(), &[], &[]])?.into(),
        "approx_eq" => difference(a, b).iter().all(|gap| gap.abs() <= c[0]).into(),
        "extend" => [a, b].concat().into(),
        "to_xz" => vec![a[0], 0, a[1]].into(),
        "xy" => vec![a[0], a[1]].into(),
        "xz" => vec![a[0], a[2]].into(),
        "perpendicular" => saturated(&perpendicular(a)).into(),

        "dot" => quotient(dot(a, b), FIXED_ONE).into(),
        "dot_wide" => dot(a, b).into(),
        "dot_unit" => quotient(dot(a, b), UNIT_ONE).into(),
        "cross" => saturated(&scaled(&cross(a, b), 1, FIXED_ONE)).into(),
        "cross_wide" => cross(a, b).into(),
        "length" => saturate(length(a)).into(),
        "length_squared" => quotient(dot(a, a), FIXED_ONE).into(),
        "length_squared_wide" => dot(a, a).into(),
        "distance" => saturate(length(&difference(a, b))).into(),
        "within_distance" => is_within_distance(a, b, c[0]).into(),

        "normalize" => normalize(a).into(),
        "normalize_or" => normalize(a).unwrap_or(b.to_vec()).into(),
        "direction_to" => normalize(&difference(b, a)).into(),
        "cross_direction" => normalize(&cross(a, b)).into(),
        "to_angle" => angles::atan2(a[1], a[0]).into(),
        "rotate" => saturated(&rotate(a, b[0])).into(),

        "move_towards" => move_towards(a, b, c[0]).into(),
        "clamp_length" => move_towards(&vec![0; a.len()], a, b[0]).into(),
        "project" => normalize(b)
            .map_or(b.to_vec(), |onto| saturated(&along(a, &onto, 1)))
            .into(),
        "project_on_direction" => saturated(&along(a, b, 1)).into(),
        "project_on_plane" => saturated(&difference(a, &along(a, b, 1))).into(),
        "reflect" => saturated(&difference(a, &along(a, b, 2))).into(),
        "angle" => directions::angle(&direction(a), &direction(b)).into(),
        "signed_angle" if a.len() == 2 => {
            directions::signed_angle(&direction(a), &direction(b)).into()
        }
        "signed_angle" => {
            directions::with_sign(directions::angle(&direction(a), &direction(b)), a, b, c).into()
        }
        _ => return None,
    })
}

/// The first three arguments, and an empty one for any that the operation lacks.
pub fn slices(arguments: &Arguments) -> [&[i128]; 3] {
    std::array::from_fn(|i| arguments.get(i).map_or(&[][..], Vec::as_slice))
}

/// A method of `Fixed` on each component. A scalar argument serves them all.
fn componentwise(method: &str, arguments: &[&[i128]; 3]) -> Option<Vec<i128>> {
    (0..arguments[0].len())
        .map(|i| {
            let scalars = arguments.map(|value| *value.get(i).or(value.first()).unwrap_or(&0));
            numbers::unsaturated(method, FIXED_ONE, scalars).map(saturate)
        })
        .collect()
}

pub fn is_within_distance(a: &[i128], b: &[i128], radius: i128) -> bool {
    let gap = difference(a, b);
    radius >= 0 && dot(&gap, &gap) <= radius * radius
}

/// A 2D vector turned counterclockwise, not saturated.
pub fn rotate(vector: &[i128], angle: i128) -> Vec<i128> {
    let ([sin, cos], [x, y]) = (angles::sin_cos(angle), [vector[0], vector[1]]);
    scaled(&[x * cos - y * sin, x * sin + y * cos], 1, UNIT_ONE)
}

fn move_towards(from: &[i128], to: &[i128], step: i128) -> Vec<i128> {
    let step = step.max(0);
    if is_within_distance(from, to, step) {
        return to.to_vec();
    }
    let offset = saturated(&scaled(&direction(&difference(to, from)), step, UNIT_ONE));
    from.iter()
        .zip(offset)
        .map(|(from, offset)| saturate(from + offset))
        .collect()
}

/// `times` the part of a vector along a direction.
fn along(vector: &[i128], direction: &[i128], times: i128) -> Vec<i128> {
    scaled(
        direction,
        round_quotient(times * dot(vector, direction), UNIT_ONE),
        UNIT_ONE,
    )
}
