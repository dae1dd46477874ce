//! Curves, from their polynomials in t, and `remap` with its relatives.

use super::{Arguments, angles};
use crate::Answer;
use crate::exact::{FIXED_ONE, quotient, saturate, wrap_signed};

pub fn answer(method: &str, arguments: &Arguments) -> Option<Answer> {
    curve(method, arguments).or_else(|| scalar(method, &arguments.concat()))
}

fn curve(method: &str, arguments: &Arguments) -> Option<Answer> {
    let name = method.trim_end_matches("_tangent");
    // Row k holds each point's part in the coefficient of t^k.
    let (matrix, divisor): (&[&[i128]], i128) = match name {
        "quadratic_bezier" => (&[&[1, 0, 0], &[-2, 2, 0], &[1, -2, 1]], 1),
        "cubic_bezier" => (
            &[
                &[1, 0, 0, 0],
                &[-3, 3, 0, 0],
                &[3, -6, 3, 0],
                &[-1, 3, -3, 1],
            ],
            1,
        ),
        "catmull_rom" => (
            &[
                &[0, 2, 0, 0],
                &[-1, 0, 1, 0],
                &[2, -5, 4, -1],
                &[-1, 3, -3, 1],
            ],
            2,
        ),
        _ => return None,
    };
    let (t, points) = arguments.split_last()?;
    let power = |k: u32| t[0].clamp(0, FIXED_ONE).pow(k) * FIXED_ONE.pow(3 - k);
    let term = |k: u32| match k {
        _ if name == method => power(k),
        0 => 0,
        _ => i128::from(k) * power(k - 1),
    };
    let component = |axis: usize| {
        let coefficient = |row: &[i128]| {
            row.iter()
                .zip(points)
                .map(|(part, point)| part * point[axis])
                .sum::<i128>()
        };
        let sum = (0..)
            .zip(matrix)
            .map(|(k, row)| coefficient(row) * term(k))
            .sum();
        quotient(sum, divisor * FIXED_ONE.pow(3))
    };
    Some(
        (0..points[0].len())
            .map(component)
            .collect::<Vec<_>>()
            .into(),
    )
}

fn scalar(method: &str, numbers: &[i128]) -> Option<Answer> {
    let plain = method.trim_start_matches("try_");
    let (is_edge, result) = match (plain, numbers) {
        ("remap" | "remap_clamped", &[_, a, b, c, _]) if a == b => (true, c),
        ("remap", &[x, a, b, c, d]) => (false, quotient(c * (b - x) + d * (x - a), b - a)),
        ("remap_clamped", &[x, a, b, c, d]) => {
            let free = quotient(c * (b - x) + d * (x - a), b - a);
            (false, free.clamp(c.min(d), c.max(d)))
        }
        ("rem_euclid", &[x, y]) => (y == 0, x.checked_rem_euclid(y).unwrap_or(0)),
        ("recip", &[x]) => (x == 0, quotient(FIXED_ONE * FIXED_ONE, x)),
        ("atan", &[x]) => (false, wrap_signed(angles::atan2(x, FIXED_ONE))),
        _ => return None,
    };
    Some(
        (plain == method || !is_edge)
            .then_some(saturate(result))
            .into(),
    )
}
