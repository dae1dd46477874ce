//! Names the tick, entity and field at which traces and device reports part.
//!
//! [`Differ`] takes files, chunks as they arrive or any number of reports, and gives a [`Diff`].
//! [`diff_readers`] is the short way for traces.

mod charts;
mod differ;
mod fields;
mod groups;
mod headers;
pub mod link;
mod model;
mod operations;
mod source;
mod table;
mod timeline;
mod verdict;

pub use differ::{DiffError, Differ, MAX_FILES, diff_readers};
pub use model::*;
