//! Components, sums, comparisons, and operations that only take another type than their relative.

use super::vectors::slices;
use super::{Arguments, answer_of};
use crate::Answer;
use crate::exact::{
    FIXED_ONE, UNIT_ONE, cross, direction, kept_valid, on_side_of, saturate, saturated, scaled,
    wrap,
};

pub fn answer(family: &str, method: &str, arguments: &Arguments) -> Option<Answer> {
    let [a, b, c] = slices(arguments);
    let replaced = |index: usize, value| {
        let mut vector = a.to_vec();
        vector[index.min(a.len() - 1)] = value;
        Answer::from(vector)
    };
    Some(match (family, method) {
        (_, "compare") => (a[0] - b[0]).signum().into(),
        (_, "with_x") => replaced(0, b[0]),
        (_, "with_y") => replaced(1, b[0]),
        (_, "with_z") => replaced(2, b[0]),
        (_, "with_component") => replaced(b[0] as usize, c[0]),
        (_, "component") => (*a.get(b[0] as usize).or(a.last())?).into(),
        ("angle", "sum") => wrap(a.iter().sum()).into(),
        ("vec2", "sum") => sums(a, 2),
        ("vec3", "sum") => sums(a, 3),
        (_, "sum") => sums(a, 1),

        ("vec2" | "vec3", "cross_unit") | ("unit3", "cross_vec") => {
            saturated(&scaled(&cross(a, b), 1, UNIT_ONE)).into()
        }
        ("unit3", "cross") => scaled(&cross(a, b), FIXED_ONE, UNIT_ONE * UNIT_ONE).into(),
        ("unit2" | "unit3", "approx_eq") => answer_of("vec3", method, arguments)?,
        ("unit", "atan2" | "try_atan2") => answer_of("trig", method, arguments)?,
        ("angle_delta", "sin" | "cos" | "sin_cos" | "tan" | "try_tan") => {
            answer_of("trig", method, &[vec![wrap(a[0])]])?
        }
        ("angle_delta", "clamp_magnitude") => (a[0].signum() * a[0].abs().min(b[0])).into(),
        ("quat", "nlerp_unclamped") => {
            let a = kept_valid(a.to_vec());
            let to = on_side_of(&a, &kept_valid(b.to_vec()));
            let blend: Vec<_> = (0..4)
                .map(|i| a[i] * FIXED_ONE + (to[i] - a[i]) * c[0])
                .collect();
            direction(&blend).into()
        }
        ("session", "build_id") => {
            let bytes = [
                &(a[0] as u32).to_le_bytes()[..],
                &(b[0] as u32).to_le_bytes(),
                &(c[0] as u64).to_le_bytes(),
            ];
            i128::from(murmur3::murmur3_32(&mut &bytes.concat()[..], 0).ok()?).into()
        }
        _ => return None,
    })
}

/// The saturated sum of each component of a list whose items have `width` of them.
fn sums(items: &[i128], width: usize) -> Answer {
    let sum = |i| saturate(items.iter().skip(i).step_by(width).sum());
    (0..width).map(sum).collect::<Vec<_>>().into()
}
