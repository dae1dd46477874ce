use std::fmt;

use super::MAX_OPENING_VALUES;
use crate::text::printable;
use crate::trace::{MAX_LINE_BYTES, TraceError};

/// A file that cannot be used: which one, where and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// The name that the reader was given.
    pub file: String,
    /// Counted from 1, blank lines included.
    pub line: u64,
    /// What is wrong there.
    pub problem: Problem,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, problem) = (printable(&self.file), printable(&self.problem.to_string()));
        write!(f, "{file}, line {}: {problem}", self.line)
    }
}

impl ReadError {
    /// For a file whose lines before the damage were compared.
    pub(crate) fn as_warning(&self) -> String {
        let (line, problem) = (self.line, printable(&self.problem.to_string()));
        format!("it is damaged at line {line}, and only what precedes that was used: {problem}")
    }
}

/// What can be wrong with a trace or a report.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum Problem {
    #[error("the file is empty")]
    Empty,
    #[error(
        "this is not a trace or a device report: those start with a JSON object whose \"format\" \
         is \"fmath-trace\" or \"fmath-report\""
    )]
    UnknownFormat,
    #[error("this is a trace, not a device report; `fmath probe` writes reports")]
    NotAReport,
    #[error("\"version\" must be a whole number from 1")]
    BadVersion,
    #[error("the format version is {found}, and this fmath reads up to {newest}; upgrade fmath")]
    NewerVersion { found: u64, newest: u32 },
    #[error("the text has NUL bytes; if it is UTF-16, save it with a byte order mark or as UTF-8")]
    NulBytes,
    #[error("the gzip data is damaged: {0}")]
    Gzip(String),
    #[error("a line, a header or a report may be at most {} MiB long", MAX_LINE_BYTES >> 20)]
    LineTooLong,
    #[error("a header or a report may hold at most {MAX_OPENING_VALUES} values")]
    TooManyValues,
    #[error("the file ends in the middle of its header or report")]
    CutOff,
    #[error("the line stops in the middle, but is not the last")]
    BrokenLine,
    #[error("{message} (column {column})")]
    Json { message: String, column: usize },
    #[error("a second header: a file holds one trace")]
    SecondHeader,
    #[error("text follows the report: a file holds one report")]
    TextAfterReport,
    #[error("tick {tick} follows tick {previous}; write each confirmed tick once, in order")]
    TickOrder { tick: u32, previous: u32 },
    #[error("the trace has a header but no ticks")]
    NoTicks,
    #[error("{0}")]
    BadReport(String),
    #[error(transparent)]
    Trace(#[from] TraceError),
}
