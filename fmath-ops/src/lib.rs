//! The table of operations: every result of the core, callable by name on raw integers.
//!
//! It drives `fmath eval`, the corpus and the golden hashes. To add an operation, add its row.
//!
//! ```
//! let product = fmath_ops::eval("fixed.mul 98304 32768")?;
//! assert_eq!(product.to_string(), "49152");
//! # Ok::<(), fmath_ops::CallError>(())
//! ```

/// A list of operations, each written `"name"(parameters) = function;`.
#[macro_export]
#[doc(hidden)]
macro_rules! operations {
    ($($name:tt($($parameter:ident),*) = $function:expr;)*) => {
        vec![$($crate::Operation::new($name, &[$(stringify!($parameter)),*], stringify!($function), $function)),*]
    };
}

mod adapters;
pub mod corpus;
mod rotations;
mod scalars;
mod value;
mod vectors;

use std::fmt;
use std::sync::LazyLock;

pub use value::{Argument, Callable, Results, Type};

/// A named function of the core.
pub struct Operation {
    /// Such as `fixed.mul`.
    pub name: &'static str,
    /// The Rust function behind it, such as `Fixed::sqrt`.
    pub rust: &'static str,
    /// The name and type of each argument.
    pub parameters: Vec<(&'static str, Type)>,
    /// The type of each result.
    pub results: Vec<Type>,
    /// Whether it can give [`Output::None`].
    pub is_optional: bool,
    function: Box<Function>,
}

type Function = dyn Fn(&[i64]) -> Result<Output, CallError> + Send + Sync;

/// What an operation gave. It displays as `fmath eval` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Raw values: vectors flattened, angles unsigned, booleans 0 or 1.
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
    #[error("{value} is out of range for {expected}")]
    OutOfRange {
        /// The argument.
        value: i64,
        /// What it had to be.
        expected: &'static str,
    },
    /// There are too few or too many numbers.
    #[error("wrong number of arguments")]
    ArgumentCount,
    /// The operation itself gave an error.
    #[error("{0}")]
    Refused(String),
}

impl Operation {
    #[doc(hidden)]
    pub fn new<Arguments, F: Callable<Arguments>>(
        name: &'static str,
        parameters: &[&'static str],
        rust: &'static str,
        function: F,
    ) -> Self {
        let types = F::parameter_types();
        assert_eq!(
            parameters.len(),
            types.len(),
            "{name} must name each parameter"
        );
        Self {
            name,
            rust,
            parameters: parameters.iter().copied().zip(types).collect(),
            results: F::Returns::types(),
            is_optional: F::Returns::IS_OPTIONAL,
            function: Box::new(move |arguments| function.call(arguments)),
        }
    }

    /// Runs the operation. Vectors are flattened, a list is its length and then its items, and text
    /// is its UTF-8 bytes.
    pub fn call(&self, arguments: &[i64]) -> Result<Output, CallError> {
        (self.function)(arguments)
    }

    /// The line that `fmath eval` prints for these arguments.
    pub fn answer(&self, arguments: &[i64]) -> String {
        self.call(arguments)
            .map_or_else(|_| "error".into(), |output| output.to_string())
    }

    /// The line that makes `fmath eval` run these arguments.
    pub fn question(&self, arguments: &[i64]) -> String {
        let text = if self.takes_text() {
            arguments
                .iter()
                .map(|&byte| char::from(byte as u8))
                .collect()
        } else {
            Output::Numbers(arguments.iter().map(|&value| value.into()).collect()).to_string()
        };
        format!("{} {text}", self.name)
    }

    /// The parameters and the results, such as `fixed.mul a:fixed b:fixed -> fixed`.
    pub fn signature(&self) -> String {
        let parameters: String = self
            .parameters
            .iter()
            .map(|(name, kind)| format!(" {name}:{kind}"))
            .collect();
        let results: String = self.results.iter().map(|kind| format!(" {kind}")).collect();
        format!(
            "{}{parameters} ->{results}{}",
            self.name,
            if self.is_optional { " | none" } else { "" }
        )
    }

    fn takes_text(&self) -> bool {
        self.parameters.iter().any(|&(_, kind)| kind == Type::Text)
    }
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

/// Every operation, in order of name.
pub fn all() -> &'static [Operation] {
    static TABLE: LazyLock<Vec<Operation>> = LazyLock::new(|| {
        let parts = [
            scalars::rows(),
            vectors::rows(),
            rotations::rows(),
            adapters::rows(),
        ];
        let mut table: Vec<_> = parts.into_iter().flatten().collect();
        table.sort_by_key(|operation| operation.name);
        table
    });
    &TABLE
}

/// The operation of this name.
pub fn find(name: &str) -> Option<&'static Operation> {
    all()
        .binary_search_by_key(&name, |operation| operation.name)
        .ok()
        .map(|index| &all()[index])
}

/// Reads a call such as `fixed.mul 98304 32768`.
pub fn parse_call(line: &str) -> Result<(&'static Operation, Vec<i64>), CallError> {
    let excerpt = |text: &str| text.chars().take(40).collect();
    let line = line.trim();
    let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let operation = find(name).ok_or_else(|| CallError::UnknownOperation(excerpt(name)))?;
    let arguments = if operation.takes_text() {
        rest.trim_start().bytes().map(i64::from).collect()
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
