//! This engine's device report.

use fmath_diagnostics::probe::{self, Faults};
use fmath_ops::corpus::Corpus;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::progress::{Progress, reporter};
use crate::to_json;

/// What the probe found.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Probed {
    /// The device report.
    json: String,
    /// Whether every operation and every tick of both games gave its golden hash.
    golden: bool,
    /// That, in a sentence.
    summary: String,
    /// How many operations ran.
    operations: usize,
    /// How many corpus cases ran.
    cases: usize,
    /// How many steps the arena took.
    ticks: usize,
    /// How many the course took.
    course_ticks: usize,
}

/// Runs the corpus and both games, and gives a `Probed`. Wasm cannot see its host, so the caller
/// names it. `scene` is the game in which `fault` is planted.
#[wasm_bindgen]
pub fn probe(
    device: &str,
    os: Option<String>,
    runtime: Option<String>,
    scene: &str,
    fault: Option<String>,
    progress: Option<Progress>,
) -> Result<String, JsError> {
    let mut faults = Faults::default();
    let fault = fault.map(|text| text.parse()).transpose()?;
    match scene {
        "arena" => faults.arena = fault,
        "course" => faults.course = fault,
        other => return Err(crate::game::no_such_scene(other)),
    }
    let mut report = probe::run_with(device, &faults, reporter(progress))?;
    report.platform.os = os.unwrap_or(report.platform.os);
    report.platform.runtime = runtime;
    let corpus = Corpus::built_in();
    to_json(&Probed {
        json: report.to_json(),
        golden: report.is_golden(),
        summary: report.summary(),
        operations: report.operations.len(),
        cases: corpus.sections().iter().map(|s| s.case_count).sum(),
        ticks: report.arena.hashes.len().saturating_sub(1),
        course_ticks: (report.course.as_ref())
            .map_or(0, |course| course.hashes.len().saturating_sub(1)),
    })
}
