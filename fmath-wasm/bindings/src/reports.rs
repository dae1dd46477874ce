//! Compares any number of device reports with golden.

use fmath_diagnostics::Report;
use fmath_diagnostics::diff::{Differ, read_report};
use fmath_diagnostics::probe::{BuiltIn, golden_report};
use wasm_bindgen::prelude::*;

use crate::diff::Compared;

/// Device reports, after golden.
#[wasm_bindgen]
pub struct Reports {
    files: Vec<(String, Report)>,
    labels: Vec<(usize, String)>,
}

#[wasm_bindgen]
impl Reports {
    /// A list that holds only the golden hashes.
    #[wasm_bindgen(js_name = withGolden)]
    pub fn with_golden() -> Self {
        Self {
            files: vec![("golden/".to_owned(), golden_report())],
            labels: Vec::new(),
        }
    }

    /// Adds a whole file. With a `label`, its device keeps one name across several comparisons.
    pub fn add(
        &mut self,
        file: String,
        bytes: &[u8],
        label: Option<String>,
    ) -> Result<(), JsError> {
        let report = read_report(&file, bytes)?;
        self.labels
            .extend(label.map(|label| (self.files.len(), label)));
        self.files.push((file, report));
        Ok(())
    }

    /// Compares them all, with the lanes of `game` if one is given.
    pub fn compare(self, game: Option<String>) -> Result<Compared, JsError> {
        let mut differ = Differ::of_reports(self.files)?.with_golden(&BuiltIn);
        if let Some(game) = &game {
            differ = differ.with_detail_of(game);
        }
        for (file, label) in &self.labels {
            differ.set_label(*file, label);
        }
        Ok(Compared(differ.finish()?))
    }
}
