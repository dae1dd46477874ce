//! The timings of `fmath benchmark`, on this engine.

use fmath_diagnostics::benchmark;
use wasm_bindgen::prelude::*;

use crate::progress::{Progress, reporter};
use crate::to_json;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Times the main operations and the rollback frame. Gives a `Timing` for each.
#[wasm_bindgen]
pub fn benchmark(progress: Option<Progress>) -> Result<String, JsError> {
    to_json(&benchmark::run(now, reporter(progress)))
}
