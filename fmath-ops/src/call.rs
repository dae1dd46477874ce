//! Calls and their results as text, as `fmath eval` has them.

use std::fmt;

use crate::{Operation, Word, find};

/// What an operation gave. It displays as `fmath eval` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Raw values: vectors flattened, angles unsigned, booleans 0 or 1, floats as their bits.
    Numbers(Vec<i128>),
    /// Text.
    Text(String),
    /// The `None` of a `try_` form.
    None,
}

/// Why a call has no output.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    /// No operation has this name.
    #[error("no operation is named {0:?}")]
    UnknownOperation(String),
    /// An argument is not an integer.
    #[error("{0:?} is not a raw integer (`fixed.parse` converts a decimal)")]
    NotAnInteger(String),
    /// An argument does not fit its type.
    #[error("{value} is out of range for {}", format!("{expected:?}").to_lowercase())]
    OutOfRange {
        /// The argument.
        value: i128,
        /// What it had to be.
        expected: Word,
    },
    /// There are too few or too many numbers.
    #[error("wrong number of arguments")]
    ArgumentCount,
    /// The operation itself gave an error.
    #[error("{0}")]
    Refused(String),
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers(numbers) => numbers
                .iter()
                .enumerate()
                .try_for_each(|(i, number)| write!(f, "{}{number}", if i == 0 { "" } else { " " })),
            Self::Text(text) => f.write_str(text),
            Self::None => f.write_str("none"),
        }
    }
}

/// Reads a call such as `fixed.mul 98304 32768`.
pub fn parse_call(line: &str) -> Result<(&'static Operation, Vec<i128>), CallError> {
    let excerpt = |text: &str| text.chars().take(40).collect();
    let line = line.trim();
    let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let operation = find(name).ok_or_else(|| CallError::UnknownOperation(excerpt(name)))?;
    let arguments = if operation.takes_text() {
        rest.trim_start().bytes().map(i128::from).collect()
    } else {
        let numbers = rest.split_whitespace().map(|word| {
            word.parse()
                .map_err(|_| CallError::NotAnInteger(excerpt(word)))
        });
        numbers.collect::<Result<_, _>>()?
    };
    Ok((operation, arguments))
}

/// Reads and runs a call such as `fixed.mul 98304 32768`.
pub fn eval(line: &str) -> Result<Output, CallError> {
    let (operation, arguments) = parse_call(line)?;
    operation.call(&arguments)
}
