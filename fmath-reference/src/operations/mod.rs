//! The bits that each operation must return, by its name.
//!
//! Exact operations come from mathematics. Recipes and bounded operations follow the steps in
//! `docs/spec.md` as a port would, so a step that is missing there fails here.

mod angles;
mod batches;
mod bytes;
mod compat;
mod conveniences;
mod curves;
mod directions;
mod floats;
mod generator;
mod numbers;
mod packing;
pub(crate) mod rotations;
mod sampling;
pub(crate) mod smoothing;
mod transforms;
mod turn_rates;
mod vectors;
pub mod wide;

use crate::exact::{self, FIXED_ONE, UNIT_ONE};
use crate::{Answer, Call};

type Arguments = [Vec<i128>];

/// What the call must give, or `None` if the operation has no reference.
pub fn answer(call: &Call) -> Option<Answer> {
    let Call {
        operation,
        arguments,
    } = call;
    let (family, method) = operation
        .variant_of
        .unwrap_or(operation.name)
        .split_once('.')?;
    match method {
        "to_le_bytes" => Some(bytes::encode(&arguments[0]).into()),
        "from_le_bytes" => Some(bytes::decode(operation.result?, &arguments[0]).into()),
        _ if operation.is_collision() => crate::collision::places::answer(operation, arguments),
        _ => floats::answer(family, method, arguments)
            .or_else(|| gameplay(family, method, arguments))
            .or_else(|| answer_of(family, method, arguments)),
    }
}

fn gameplay(family: &str, method: &str, arguments: &Arguments) -> Option<Answer> {
    match (family, method) {
        ("turn_rate", _) => turn_rates::answer(method, arguments),
        ("rng", "weighted_index") if exact::is_zero(&arguments[1]) => Some(Answer::None),
        (_, "damp") => smoothing::damp(family, arguments),
        _ if family.ends_with("spring") => smoothing::spring(family, method, arguments),
        _ => {
            curves::answer(method, arguments).or_else(|| packing::answer(family, method, arguments))
        }
    }
}

fn answer_of(family: &str, method: &str, arguments: &Arguments) -> Option<Answer> {
    // These know their own `try_` forms.
    let own = match (family, method.strip_prefix("wrapping_")) {
        ("transform", _) => transforms::answer(method, arguments),
        ("compat", _) => compat::answer(method, arguments),
        ("angle_delta", Some(method)) => compat::wrapping(method, arguments),
        _ => wide::answer(family, method, arguments)
            .or_else(|| conveniences::answer(family, method, arguments)),
    };
    if own.is_some() {
        return own;
    }
    if let Some(method) = method.strip_prefix("try_") {
        return match is_edge(method, arguments)? {
            true => Some(Answer::None),
            false => answer_of(family, method, arguments),
        };
    }
    if let Some(method) = method.strip_suffix("_or_default") {
        return Some(match answer_of(family, method, arguments)? {
            Answer::None => exact::direction(&vec![0; arguments[0].len()]).into(),
            direction => direction,
        });
    }
    match family {
        "angle" | "angle_delta" if matches!(method, "parse" | "format") => {
            Some(angles::as_text(family, method, &arguments[0]))
        }
        "fixed" | "unit" | "angle_delta" => {
            numbers::answer(family, method, arguments).or_else(|| angles::delta(method, arguments))
        }
        "angle" => angles::angle(method, arguments),
        "trig" => angles::trig(method, arguments),
        "vec2" | "vec3" => vectors::answer(method, arguments),
        "unit2" | "unit3" => directions::answer(method, arguments),
        "quat" => rotations::answer(method, arguments),
        "rng" => generator::answer(method, arguments),
        "batch" => batches::answer(method, arguments),
        _ => None,
    }
}

/// Whether the `try_` form of a method gives `None`.
fn is_edge(method: &str, arguments: &Arguments) -> Option<bool> {
    let (first, last) = (&arguments[0], &arguments[arguments.len() - 1]);
    let (x, y) = (first[0], last[0]);
    let are_parallel = || exact::is_zero(&exact::cross(first, last));
    Some(match method {
        "div" | "rem" | "mul_div" | "from_fraction" | "from_turns" => y == 0,
        "from_int" => !(-32768..=32767).contains(&x),
        "inverse_lerp" => x == arguments[1][0],
        "sqrt" => x < 0,
        "ln" => x <= 0,
        "pow" => (x == 0 && y < 0) || (x < 0 && y % FIXED_ONE != 0),
        "tan" => x % (exact::TURN / 2) == exact::TURN / 4,
        "atan2" => x == 0 && y == 0,
        "asin" | "acos" => x.abs() > UNIT_ONE,
        "inverse" => !exact::is_valid(first),
        "from_to" => are_parallel() && exact::dot(first, last) < 0,
        "look_rotation" => are_parallel(),
        _ => return None,
    })
}

impl From<Vec<i128>> for Answer {
    fn from(numbers: Vec<i128>) -> Self {
        Self::Numbers(numbers)
    }
}

impl From<i128> for Answer {
    fn from(number: i128) -> Self {
        Self::Numbers(vec![number])
    }
}

impl From<bool> for Answer {
    fn from(truth: bool) -> Self {
        i128::from(truth).into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Answer {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, T::into)
    }
}
