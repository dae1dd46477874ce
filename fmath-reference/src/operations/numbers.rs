//! `Fixed`, `Unit` and `AngleDelta`: the scalars that saturate.

use super::Arguments;
use crate::elementary::{self, rounded};
use crate::exact::{FIXED_ONE, UNIT_ONE, quotient, round_quotient, round_sqrt, saturate};
use crate::{Answer, text};

/// The first three arguments of an operation on scalars, and 0 for any it lacks.
pub fn scalars(arguments: &Arguments) -> [i128; 3] {
    std::array::from_fn(|i| arguments.get(i).map_or(0, |value| value[0]))
}

pub fn answer(family: &str, method: &str, arguments: &Arguments) -> Option<Answer> {
    let one = match family {
        "fixed" => FIXED_ONE,
        "unit" => UNIT_ONE,
        _ => 1,
    };
    if method == "parse" {
        let text: String = arguments[0]
            .iter()
            .map(|&byte| char::from(byte as u8))
            .collect();
        return Some(text::parse(&text, one).map_or(Answer::Refused, |raw| i128::from(raw).into()));
    }
    let [a, b, c] = scalars(arguments);
    Some(match method {
        "format" => Answer::Text(text::format(a as i32, one)),
        "approx_eq" => ((a - b).abs() <= c).into(),
        "checked_div" if b == 0 => Answer::None,
        "checked_div" => fitting(round_quotient(a * one, b)),
        _ => match method.strip_prefix("checked_") {
            Some(method) => fitting(unsaturated(method, one, [a, b, c])?),
            None => saturate(unsaturated(method, one, [a, b, c])?).into(),
        },
    })
}

fn fitting(value: i128) -> Answer {
    (saturate(value) == value).then_some(value).into()
}

/// A method of a type in which 1.0 is `one`, before saturation.
pub fn unsaturated(method: &str, one: i128, [a, b, c]: [i128; 3]) -> Option<i128> {
    let (floor, ceil) = (a.div_euclid(one), -(-a).div_euclid(one));
    Some(match method {
        "add" => a + b,
        "sub" => a - b,
        "neg" => -a,
        "abs" => a.abs(),
        "signum" => a.signum() * one,
        "min" => a.min(b),
        "max" => a.max(b),
        "clamp" => a.max(b).min(c),

        "mul" => round_quotient(a * b, one),
        "mul_int" => a * b,
        "scale" => round_quotient(a * b, FIXED_ONE),
        "mul_fixed" | "scale_unit" => round_quotient(a * b, UNIT_ONE),
        "mul_toward_zero" => a * b / one,
        "mul_add" => round_quotient(a * b + c * one, one),
        "div" | "from_fraction" => quotient(a * one, b),
        "div_int" => quotient(a, b),
        "mul_div" => quotient(a * b, c),
        "rem" => a.checked_rem(b).unwrap_or(0),

        "from_int" => a * one,
        "from_fixed" => a * one / FIXED_ONE,
        "to_fixed" => round_quotient(a * FIXED_ONE, one),
        "floor" => floor * one,
        "ceil" => ceil * one,
        "round" => round_quotient(a, one) * one,
        "trunc" => a - a % one,
        "fract" => a % one,
        "floor_to_int" => floor,
        "ceil_to_int" => ceil,
        "round_to_int" => round_quotient(a, one),

        "lerp" => lerp(a, b - a, c.clamp(0, one)),
        "lerp_unclamped" => lerp(a, b - a, c),
        "inverse_lerp" => inverse_lerp(a, b, c),
        "smoothstep" => {
            let t = inverse_lerp(a, b, c);
            round_quotient(t * t * (3 * one - 2 * t), one * one)
        }
        "move_towards" => a + (b - a).clamp(-c.max(0), c.max(0)),

        "sqrt" => round_sqrt(a.max(0) * one),
        "exp" => rounded(&elementary::exp(a)),
        "ln" => rounded(&elementary::ln(a)),
        "pow" => {
            let fine = (elementary::pow(a, b).scaled(33).floor() + 1) >> 1;
            round_quotient(fine, 1 << 32)
        }
        _ => return None,
    })
}

/// `from + span * t`, rounded once.
pub fn lerp(from: i128, span: i128, t: i128) -> i128 {
    round_quotient(from * FIXED_ONE + span * t, FIXED_ONE)
}

fn inverse_lerp(from: i128, to: i128, value: i128) -> i128 {
    if from == to {
        return 0;
    }
    round_quotient((value - from) * FIXED_ONE, to - from).clamp(0, FIXED_ONE)
}
