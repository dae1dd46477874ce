//! Shuffles, weighted choices and random points.

use super::directions;
use super::generator::Pcg;
use super::{angles, vectors::slices};
use crate::exact::{
    TURN, UNIT_ONE, cross, direction, dot, kept_valid, perpendicular, round_quotient, round_sqrt,
    scaled,
};

/// What is drawn, given the arguments after the generator.
pub fn drawn(rng: &mut Pcg, method: &str, arguments: &[Vec<i128>]) -> Option<Vec<i128>> {
    let [a, b, _] = slices(arguments);
    Some(match method {
        "weighted_index" => vec![weighted_index(rng, a)],
        "in_disc" => within(rng, 2, a[0].max(0)),
        "in_ball" => within(rng, 3, a[0].max(0)),
        "in_cone" => in_cone(rng, a, b[0]),
        _ => return None,
    })
}

pub fn shuffled(rng: &mut Pcg, items: &[i128]) -> Vec<i128> {
    let mut items = items.to_vec();
    for count in (2..=items.len()).rev() {
        items.swap(count - 1, rng.below(count as i128) as usize);
    }
    items
}

fn weighted_index(rng: &mut Pcg, weights: &[i128]) -> i128 {
    let total: i128 = weights.iter().sum();
    let ticket = match total < TURN {
        true => rng.below(total),
        false => loop {
            let draw = rng.draw() + rng.draw() * TURN;
            if draw >= TURN * TURN % total {
                break draw % total;
            }
        },
    };
    let index = (0..weights.len()).find(|&i| weights[..=i].iter().sum::<i128>() > ticket);
    index.expect("the ticket is below the total") as i128
}

fn within(rng: &mut Pcg, axes: usize, radius: i128) -> Vec<i128> {
    loop {
        let point: Vec<i128> = (0..axes)
            .map(|_| rng.below(2 * radius + 1) - radius)
            .collect();
        if dot(&point, &point) <= radius * radius {
            return point;
        }
    }
}

fn in_cone(rng: &mut Pcg, axis: &[i128], limit: i128) -> Vec<i128> {
    let widest = (angles::half_sin_cos(limit.min(TURN / 2))[0] - 16).max(0);
    let side = direction(&perpendicular(axis));
    let up = scaled(&cross(axis, &side), 1, UNIT_ONE);
    let attempt = |_| {
        let s = round_quotient(
            widest * round_sqrt(rng.draw() * UNIT_ONE * UNIT_ONE / TURN),
            UNIT_ONE,
        );
        let c = round_sqrt(UNIT_ONE * UNIT_ONE - s * s);
        let height = UNIT_ONE - round_quotient(2 * s * s, UNIT_ONE);
        let radius = round_quotient(2 * s * c, UNIT_ONE);
        let across = scaled(&directions::from_angle(rng.draw()), radius, UNIT_ONE);
        let component = |i| axis[i] * height + dot(&[side[i], up[i]], &across);
        kept_valid(scaled(&[0, 1, 2].map(component), 1, UNIT_ONE))
    };
    let is_inside = |d: &Vec<i128>| {
        directions::answer("within_angle", &[axis.to_vec(), d.clone(), vec![limit]])
            == Some(true.into())
    };
    (0..4).map(attempt).find(is_inside).unwrap_or(axis.to_vec())
}
