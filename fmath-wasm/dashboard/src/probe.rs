//! This browser's device report.

use fmath_diagnostics::probe::{self, Faults};
use fmath_ops::corpus::Corpus;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{report_progress, to_js};

#[derive(Serialize)]
struct Probed {
    json: String,
    golden: bool,
    operations: usize,
    cases: usize,
    ticks: usize,
}

/// Runs the corpus and the arena. Wasm cannot see its host, so the caller names it.
#[wasm_bindgen]
pub fn probe(
    device: &str,
    os: String,
    runtime: String,
    progress: &js_sys::Function,
) -> Result<JsValue, JsError> {
    let mut report = probe::run_with(device, &Faults::default(), |done, total| {
        report_progress(progress, done, total);
    })?;
    report.platform.os = os;
    report.platform.runtime = Some(runtime);
    let corpus = Corpus::built_in();
    to_js(&Probed {
        json: report.to_json(),
        golden: report.is_golden(),
        operations: report.operations.len(),
        cases: corpus.sections().iter().map(|s| s.case_count).sum(),
        ticks: report.arena.hashes.len().saturating_sub(1),
    })
}
