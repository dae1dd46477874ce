//! `fmath benchmark --json`, as wasm.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub fn benchmark() -> Result<String, JsError> {
    let timings = fmath_diagnostics::benchmark::run(now, |_, _| {});
    Ok(serde_json::to_string(&timings)?)
}
