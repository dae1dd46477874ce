//! The batches, as loops over the scalar operations.

use super::vectors::{self, slices};
use super::{Arguments, angles, rotations};
use crate::Answer;
use crate::exact::{FIXED_ONE, direction, saturate, saturated, scaled};

pub fn answer(method: &str, arguments: &Arguments) -> Option<Answer> {
    let [a, b, c] = slices(arguments);
    let rotated = |point: &[i128]| saturated(&rotations::rotate(a, point));
    Some(Answer::from(match method {
        "integrate" if a.len() != b.len() => return Some(Answer::Refused),
        "integrate" => {
            let steps = saturated(&scaled(b, c[0], FIXED_ONE));
            list(
                a.chunks(3)
                    .zip(steps.chunks(3))
                    .map(|(position, step)| sum(position, step)),
            )
        }
        "rotate" => list(b.chunks(3).map(rotated)),
        "transform" => list(c.chunks(3).map(|point| sum(&rotated(point), b))),
        "within_distance" => list(
            a.chunks(3)
                .map(|point| vec![vectors::is_within_distance(point, b, c[0]).into()]),
        ),
        "normalize" => list(a.chunks(3).map(direction)),
        "sin_cos" => {
            let pairs: Vec<_> = a.iter().map(|&angle| angles::sin_cos(angle)).collect();
            [0, 1]
                .map(|i| list(pairs.iter().map(|pair| vec![pair[i]])))
                .concat()
        }
        _ => return None,
    }))
}

fn sum(a: &[i128], b: &[i128]) -> Vec<i128> {
    a.iter().zip(b).map(|(a, b)| saturate(a + b)).collect()
}

/// The count of items, then the items.
fn list(items: impl ExactSizeIterator<Item = Vec<i128>>) -> Vec<i128> {
    std::iter::once(items.len() as i128)
        .chain(items.flatten())
        .collect()
}
