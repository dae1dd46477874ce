//! One call of an operation, and the verdict on what the core answers.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fmath_ops::{self as ops, Operation, Output, Type};

use crate::bounds::{self, Measured};
use crate::{exact, operations};

/// What an operation gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Raw values, as `fmath eval` prints them.
    Numbers(Vec<i128>),
    /// Text.
    Text(String),
    /// The `None` of a `try_` form.
    None,
    /// An error.
    Refused,
}

/// An operation with its arguments. It displays as a line for `fmath eval`.
#[derive(Clone)]
pub struct Call {
    /// The row of the table, of which the reference reads only the name and the types.
    pub operation: &'static Operation,
    /// The raw integers of each argument. A list is its items, and text is its bytes.
    pub arguments: Vec<Vec<i128>>,
}

/// How many integers make up a value of this type, or an item of this list.
pub fn width(kind: Type) -> usize {
    match kind {
        Type::Vec2 | Type::Unit2 => 2,
        Type::Vec3 | Type::Unit3 | Type::WideVec3 => 3,
        Type::Quat | Type::Rng => 4,
        Type::List(&item) => width(item),
        _ => 1,
    }
}

/// Splits flat integers into one value for each type.
fn split(kinds: impl Iterator<Item = Type>, mut numbers: &[i128]) -> Vec<Vec<i128>> {
    let value = |kind| {
        let items = match kind {
            Type::List(_) => *numbers.split_off_first().expect("a list has a length") as usize,
            Type::Text => numbers.len(),
            _ => 1,
        };
        numbers
            .split_off(..items * width(kind))
            .expect("too few numbers")
            .to_vec()
    };
    kinds.map(value).collect()
}

impl Call {
    /// The call with these arguments, flattened as the table takes them.
    pub fn new(operation: &'static Operation, numbers: &[i64]) -> Self {
        let numbers: Vec<i128> = numbers.iter().map(|&number| number.into()).collect();
        let arguments = split(operation.parameters.iter().map(|&(_, kind)| kind), &numbers);
        Self {
            operation,
            arguments,
        }
    }

    /// Reads a line for `fmath eval`.
    ///
    /// # Panics
    /// If it is not a call.
    pub fn parse(line: &str) -> Self {
        let (operation, numbers) =
            ops::parse_call(line).unwrap_or_else(|error| panic!("{line}: {error}"));
        Self::new(operation, &numbers)
    }

    fn flattened(&self) -> Vec<i64> {
        let mut numbers = Vec::new();
        for (&(_, kind), value) in self.operation.parameters.iter().zip(&self.arguments) {
            if let Type::List(_) = kind {
                numbers.push((value.len() / width(kind)) as i64);
            }
            numbers.extend(value.iter().map(|&number| number as i64));
        }
        numbers
    }

    /// What the core answers, or `None` if it panics.
    pub fn run(&self) -> Option<Answer> {
        let output = catch_unwind(AssertUnwindSafe(|| self.operation.call(&self.flattened())));
        Some(match output.ok()? {
            Ok(Output::Numbers(numbers)) => Answer::Numbers(numbers),
            Ok(Output::Text(text)) => Answer::Text(text),
            Ok(Output::None) => Answer::None,
            Err(_) => Answer::Refused,
        })
    }

    /// Judges the core's answer: its bits, its validity and, where one is stated, its bound.
    ///
    /// Directions and rotations among the arguments must be valid, unless the operation takes any.
    pub fn judge(&self) -> Result<Option<Measured>, String> {
        let answer = self.run().ok_or(format!("{self} panics"))?;
        self.judge_answer(&answer)
            .map_err(|fault| format!("{self} gives {answer}: {fault}"))
    }

    /// [`judge`](Self::judge) for an answer from anywhere.
    pub fn judge_answer(&self, answer: &Answer) -> Result<Option<Measured>, String> {
        let mut measured = None;
        if let Answer::Numbers(numbers) = answer {
            let kinds = || self.operation.results.iter().copied();
            if !kinds()
                .zip(split(kinds(), numbers))
                .all(|(kind, value)| is_valid(kind, &value))
            {
                return Err("the result is not valid".into());
            }
            measured = bounds::measure(self, numbers);
            if let Some(Measured { error, bound }) = measured.filter(|m| m.error > m.bound) {
                return Err(format!(
                    "it errs by {error:.2} raw, and the bound is {bound}"
                ));
            }
        }
        match operations::answer(self) {
            None => Err("the operation has no reference".into()),
            Some(expected) if expected != *answer => Err(format!("the spec gives {expected}")),
            Some(_) => Ok(measured),
        }
    }
}

/// Whether a value is as its type promises. Only directions and rotations promise anything.
pub fn is_valid(kind: Type, value: &[i128]) -> bool {
    match kind {
        Type::Unit2 | Type::Unit3 | Type::Quat => exact::is_valid(value),
        Type::List(&item) => value.chunks(width(item)).all(|value| is_valid(item, value)),
        _ => true,
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.operation.question(&self.flattened()))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers(numbers) => f.write_str(
                &numbers
                    .iter()
                    .map(i128::to_string)
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
            Self::Text(text) => f.write_str(text),
            Self::None => f.write_str("none"),
            Self::Refused => f.write_str("error"),
        }
    }
}
