//! The rows for decimal text.

use crate::prelude::*;

operations! {
    /// Reads a decimal such as `-1.5` or `2e-3`, correctly rounded.
    "fixed.parse"(text: Text) -> Result<Fixed, ParseError> = <Fixed as FromStr>::from_str;
    /// The shortest decimal that parses back to the same value.
    "fixed.format"(a: Fixed) -> Text = <Fixed as Display>::fmt => a.to_string();
    /// Reads a decimal such as `-1.5` or `2e-3`, correctly rounded.
    "unit.parse"(text: Text) -> Result<Unit, ParseError> = <Unit as FromStr>::from_str;
    /// The shortest decimal that parses back to the same value.
    "unit.format"(a: Unit) -> Text = <Unit as Display>::fmt => a.to_string();
}
