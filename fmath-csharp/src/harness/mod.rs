//! Code that calls every operation of the table through the public API.

mod dispatch;
mod loops;

pub use dispatch::file as dispatch;
pub use loops::file as loops;
