//! Runs the corpus, the arena and the course on this device, and reports what it computed.
//!
//! ```no_run
//! let report = fmath_diagnostics::probe::run("Pixel 8");
//! println!("{}", report.summary());
//! let json = report.to_json(); // for `fmath diff` or the dashboard
//! ```

mod blocks;
mod golden;
mod operation;
mod scenes;

use std::env::consts::{ARCH, OS};

use fmath_ops::corpus::{Corpus, Hashes};

use crate::arena::Arena;
use crate::course::Course;
use crate::game::FaultError;
pub use crate::report::MAX_REPORT_BYTES;
use crate::report::{Platform, Report, SPARE_BYTES};
use crate::trace::Fault;
pub use golden::{BuiltIn, NotGolden, golden_files, golden_report};
use operation::OperationRun;
use scenes::{Outcome, golden_run};

/// Errors to make on purpose, to see what a broken device's report looks like.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    /// A fault in the arena.
    pub arena: Option<Fault>,
    /// A fault in the course.
    pub course: Option<Fault>,
    /// Results to get wrong by 1 raw: the operation's name, and the corpus case from 0.
    pub results: Vec<(String, u32)>,
}

/// Why [`Faults`] cannot be planted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum ProbeError {
    #[error(transparent)]
    Game(#[from] FaultError),
    #[error("the corpus has no case {1} of {0:?}")]
    NoCase(String, u32),
}

/// A name for this device that tells nothing private, such as `aarch64-linux`.
pub fn default_device() -> String {
    format!("{ARCH}-{}", os())
}

fn os() -> &'static str {
    if OS.is_empty() { "unknown" } else { OS }
}

/// This device's report. It needs no files, clock or threads.
pub fn run(device: &str) -> Report {
    run_with(device, &Faults::default(), |_, _| {}).expect("there are no faults to plant")
}

/// [`run`] with `faults` planted, calling `progress` with the steps done and their total.
pub fn run_with(
    device: &str,
    faults: &Faults,
    mut progress: impl FnMut(usize, usize),
) -> Result<Report, ProbeError> {
    let (corpus, golden) = (Corpus::built_in(), Hashes::golden());
    let arena = golden_run::<Arena>(faults.arena.as_ref())?;
    let course = golden_run::<Course>(faults.course.as_ref())?;
    for (name, case) in &faults.results {
        let section = corpus
            .section(name)
            .filter(|s| (*case as usize) < s.case_count);
        section.ok_or_else(|| ProbeError::NoCase(name.clone(), *case))?;
    }
    let steps = corpus.sections().len() + 2;
    let mut operations = Vec::new();
    for (done, section) in corpus.sections().iter().enumerate() {
        progress(done, steps);
        let mut run = OperationRun::new(*section, &golden);
        let planted = faults
            .results
            .iter()
            .filter(|fault| fault.0 == section.operation.name);
        planted.for_each(|fault| run.spoil(fault.1 as usize));
        operations.push(run.report());
    }
    progress(steps - 2, steps);
    let arena = Outcome::play(&arena).of_arena();
    progress(steps - 1, steps);
    let mut report = Report {
        device: crate::text::printable(device),
        platform: platform(ARCH, os(), *faults != Faults::default()),
        session: Arena::session_header(),
        operations,
        arena,
        course: Some(Outcome::play(&course).of_course()),
    };
    trim_to_fit(&mut report);
    progress(steps, steps);
    Ok(report)
}

fn platform(arch: &str, os: &str, faulted: bool) -> Platform {
    Platform {
        arch: arch.to_owned(),
        os: os.to_owned(),
        runtime: None,
        emulated: None,
        faulted,
        fmath: env!("CARGO_PKG_VERSION").to_owned(),
    }
}

/// A device that gets nearly everything wrong keeps the results of its first operations only.
fn trim_to_fit(report: &mut Report) {
    if report.is_golden() {
        return;
    }
    let mut excess = (report.to_json().len() + SPARE_BYTES).saturating_sub(MAX_REPORT_BYTES);
    let last_first = report.operations.iter_mut().rev();
    for departure in last_first.flat_map(|operation| &mut operation.departure) {
        if excess == 0 {
            break;
        }
        // Each is written with two quotes, and all but one with a comma.
        let freed: usize = departure.results.drain(..).map(|text| text.len() + 3).sum();
        excess = excess.saturating_sub(freed.saturating_sub(1));
    }
}
