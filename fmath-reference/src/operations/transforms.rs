//! `Transform`: three numbers of position, and then four of rotation.

use super::vectors::slices;
use super::{Arguments, answer_of, rotations};
use crate::Answer;
use crate::exact::{conjugate, difference, is_valid, kept_valid, saturate, saturated};

pub fn answer(method: &str, arguments: &Arguments) -> Option<Answer> {
    let [a, b, t] = slices(arguments);
    match method {
        "set" => return Some([a, b].concat().into()),
        "from_position" => return Some([a, &[0, 0, 0, 1 << 30]].concat().into()),
        "from_rotation" => return Some([&[0; 3], a].concat().into()),
        _ => {}
    }
    let (position, rotation) = a.split_at(3);
    Some(match method {
        "is_valid" => is_valid(rotation).into(),
        "transform_point" => outward(a, b).into(),
        "inverse_transform_point" => inward(a, b).into(),
        "transform_vector" => saturated(&rotations::rotate(rotation, b)).into(),
        "inverse_transform_vector" => saturated(&rotations::rotate(&inverse(rotation), b)).into(),
        "transform_direction" => kept_valid(rotations::rotate(rotation, b)).into(),
        "inverse_transform_direction" => {
            kept_valid(rotations::rotate(&inverse(rotation), b)).into()
        }
        "mul" => [outward(a, &b[..3]), rotations::mul(rotation, &b[3..])]
            .concat()
            .into(),
        "inverse" => [inward(a, &[0; 3]), inverse(rotation)].concat().into(),
        "relative_to" => [
            inward(b, position),
            rotations::mul(&inverse(&b[3..]), rotation),
        ]
        .concat()
        .into(),
        "lerp" | "lerp_unclamped" => {
            let parts = [
                answer_of("vec3", method, &[position, &b[..3], t].map(Vec::from))?,
                answer_of(
                    "quat",
                    &format!("s{method}"),
                    &[rotation, &b[3..], t].map(Vec::from),
                )?,
            ];
            let [Answer::Numbers(position), Answer::Numbers(rotation)] = parts else {
                return None;
            };
            [position, rotation].concat().into()
        }
        _ => return None,
    })
}

fn inverse(rotation: &[i128]) -> Vec<i128> {
    conjugate(&kept_valid(rotation.to_vec()))
}

fn outward(transform: &[i128], point: &[i128]) -> Vec<i128> {
    let rotated = saturated(&rotations::rotate(&transform[3..], point));
    (0..3)
        .map(|i| saturate(rotated[i] + transform[i]))
        .collect()
}

fn inward(transform: &[i128], point: &[i128]) -> Vec<i128> {
    let offset = difference(point, &transform[..3]);
    saturated(&rotations::rotate(&inverse(&transform[3..]), &offset))
}
