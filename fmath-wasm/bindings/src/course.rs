//! The course's level.

use fmath_diagnostics::course::Course;
use wasm_bindgen::prelude::*;

/// The JSON of the `CourseLayout`.
#[wasm_bindgen]
pub fn course_layout() -> Result<String, JsError> {
    crate::to_json(&Course::layout())
}
