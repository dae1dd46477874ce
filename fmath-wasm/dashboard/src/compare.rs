//! Comparisons of reports and traces, and links to them.

use fmath_diagnostics::diff::{Diff, Differ, diff_reports, link};
use fmath_diagnostics::probe::golden;
use fmath_diagnostics::read::read_report;
use fmath_diagnostics::report::Report;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::session::arena_run;
use crate::to_js;

#[derive(Serialize)]
struct Finding<'a> {
    diff: &'a Diff,
    /// `None` if no link has room for so many devices.
    link: Option<String>,
}

fn finding(diff: &Diff, base: &str) -> Result<JsValue, JsError> {
    let link = link::encode(diff, base).ok();
    to_js(&Finding { diff, link })
}

/// Opens the `diff` parameter of a link. `base` is the dashboard's address, here and below.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(value: &str, base: &str) -> Result<JsValue, JsError> {
    finding(&link::decode(value)?, base)
}

/// Any number of device reports, after golden.
#[wasm_bindgen]
pub struct Reports(Vec<(String, Report)>);

#[wasm_bindgen]
impl Reports {
    /// A list that holds only the golden hashes.
    #[wasm_bindgen(js_name = withGolden)]
    pub fn with_golden() -> Self {
        Self(vec![("golden/".to_owned(), golden::report())])
    }

    /// Adds a whole file.
    pub fn add(&mut self, file: String, bytes: &[u8]) -> Result<(), JsError> {
        let report = read_report(&file, bytes)?;
        self.0.push((file, report));
        Ok(())
    }

    /// The diff and its link.
    pub fn compare(self, base: &str) -> Result<JsValue, JsError> {
        finding(&diff_reports(&self.0)?, base)
    }
}

/// A streaming comparison of two to eight files or runs of the arena.
#[wasm_bindgen]
pub struct Comparison(Differ);

#[wasm_bindgen]
impl Comparison {
    /// `files` are the names for messages.
    #[wasm_bindgen(constructor)]
    pub fn new(files: Vec<String>, with_positions: bool) -> Result<Self, JsError> {
        let differ = Differ::new(&files)?;
        Ok(Self(if with_positions {
            differ.with_positions()
        } else {
            differ
        }))
    }

    /// Plays the arena here, in place of a file.
    #[wasm_bindgen(js_name = playArena)]
    pub fn play_arena(
        &mut self,
        file: usize,
        device: &str,
        seed: u32,
        last_tick: u32,
        fault: Option<String>,
    ) -> Result<(), JsError> {
        let run = arena_run(seed, last_tick, fault)?;
        self.0.supply(file, run.header(device), run.ticks());
        Ok(())
    }

    /// Compares as far as it can, and says which file it needs more of.
    pub fn wanted(&mut self) -> Result<Option<usize>, JsError> {
        Ok(self.0.wanted()?)
    }

    /// Adds the next bytes of a file. An empty chunk ends it.
    pub fn feed(&mut self, file: usize, chunk: &[u8]) {
        if chunk.is_empty() {
            self.0.end(file);
        } else {
            self.0.feed(file, chunk);
        }
    }

    /// The diff and its link.
    pub fn finish(self, base: &str) -> Result<JsValue, JsError> {
        finding(&self.0.finish()?, base)
    }
}
