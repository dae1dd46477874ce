//! Tells JavaScript how far a long call has come.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "(fraction: number) => void")]
    pub type Progress;

    #[wasm_bindgen(method, catch)]
    fn call(this: &Progress, receiver: JsValue, fraction: f64) -> Result<(), JsValue>;
}

/// Passes on the share of the steps that is done, if anyone listens.
pub fn reporter(progress: Option<Progress>) -> impl FnMut(usize, usize) {
    move |done, total| {
        if let Some(progress) = &progress {
            // A progress bar that fails must not stop the work.
            let _ = progress.call(JsValue::NULL, done as f64 / total as f64);
        }
    }
}
