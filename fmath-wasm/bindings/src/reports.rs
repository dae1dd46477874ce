//! Compares any number of device reports with golden.

use fmath_diagnostics::diff::Differ;
use fmath_diagnostics::probe::{BuiltIn, golden};
use fmath_diagnostics::read::read_report;
use fmath_diagnostics::report::Report;
use wasm_bindgen::prelude::*;

use crate::diff::Compared;

/// Device reports, after golden.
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

    /// Compares them all.
    pub fn compare(self) -> Result<Compared, JsError> {
        let differ = Differ::of_reports(self.0)?.with_golden(&BuiltIn);
        Ok(Compared(differ.finish()?))
    }
}
