//! `fmath-diagnostics` for the dashboard's workers. `web/src/engine/model.ts` has the types of
//! the values that cross.

pub mod benchmark;
pub mod compare;
pub mod inspect;
pub mod probe;
pub mod session;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// Plain objects, with `null` for `None`, as in `fmath diff --json`.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

/// Calls `progress` with the share of the work that is done.
fn report_progress(progress: &js_sys::Function, done: usize, total: usize) {
    // A progress bar that fails must not stop the work.
    let _ = progress.call1(&JsValue::NULL, &(done as f64 / total as f64).into());
}
