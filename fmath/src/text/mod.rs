//! Decimal text, in both directions.

mod parse;
mod print;

pub use parse::ParseError;
pub(crate) use print::write_tuple;
