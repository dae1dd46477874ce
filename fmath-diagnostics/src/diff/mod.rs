//! Names the tick, entity and field at which traces and device reports part.
//!
//! [`diff_readers`] takes files, [`Differ`] takes chunks as they arrive, and [`diff_reports`]
//! takes any number of reports. Each gives a [`Diff`].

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

pub use differ::{DiffError, Differ, MAX_FILES, diff_readers, diff_reports};
pub use model::*;
