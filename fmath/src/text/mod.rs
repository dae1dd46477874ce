//! Decimal text, in both directions.

mod angles;
mod parse;
mod print;
mod rates;
pub mod stored;

pub use parse::ParseError;
pub(crate) use print::write_tuple;
