//! The timings of `fmath benchmark`, in this browser.

use fmath_diagnostics::benchmark;
use wasm_bindgen::prelude::*;

use crate::{report_progress, to_js};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Times the main operations and the rollback frame.
#[wasm_bindgen]
pub fn benchmark(progress: &js_sys::Function) -> Result<JsValue, JsError> {
    to_js(&benchmark::run(now, |done, total| {
        report_progress(progress, done, total);
    }))
}
