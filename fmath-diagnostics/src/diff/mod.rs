//! Names the tick, entity and field at which traces and device reports part.
//!
//! [`Differ`] takes files, chunks as they arrive or any number of reports, and gives a [`Diff`].
//! [`diff_readers`] is the short way for traces.

mod charts;
mod devices;
mod differ;
mod fields;
mod groups;
mod headers;
mod inputs;
mod lane;
pub mod link;
mod meetings;
mod model;
mod operations;
mod outcome;
mod source;
mod table;
mod timeline;
mod verdict;

pub use differ::{DiffError, Differ, MAX_FILES, diff_readers};
pub use model::{
    Agreement, CaseDifference, Cause, Coverage, Device, Diff, Divergence, EXISTS, FieldDifference,
    FieldValue, Frame, GrowthPoint, HeaderDifference, InputDifference, OperationRow, Overlap,
    Point, Span,
};
pub use outcome::{Omission, OmissionReason, Outcome};
