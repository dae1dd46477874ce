//! WebAssembly bindings for the dashboard's precision explorer.
//!
//! Values cross as plain objects, whose TypeScript types `typescript.rs` writes.

#[cfg(test)]
mod typescript;

use fmath_precision::{self as precision, Figures, Function, Measurement, Request, Spec, plot};
use plotters_canvas::CanvasBackend;
use serde::Serialize;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

type Answer<T = JsValue> = Result<T, JsError>;

fn js(value: &impl Serialize) -> Answer {
    Ok(to_value(value)?)
}

/// What the explorer needs before it measures.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Catalogue {
    specs: Vec<Spec>,
    margins: plot::Margins,
    default_samples: u64,
}

/// The functions, the margins of a plot and the default number of samples.
#[wasm_bindgen]
pub fn catalogue() -> Answer {
    js(&Catalogue {
        specs: Function::ALL.map(Function::spec).into(),
        margins: plot::MARGINS,
        default_samples: precision::DEFAULT_SAMPLES,
    })
}

/// A measurement and its summary. The figures are missing if every input saturated.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
struct Measured<'a> {
    measurement: &'a Measurement,
    coverage: String,
    is_exhaustive: bool,
    fmath: Option<Figures>,
    float: Option<Figures>,
}

/// Measures a function, calling `progress` with the fraction done.
#[wasm_bindgen]
pub fn measure(request: JsValue, progress: &js_sys::Function) -> Answer {
    let measurement = &precision::measure(from_value::<Request>(request)?, |fraction| {
        // A failure to show progress is no reason to stop.
        let _ = progress.call1(&JsValue::NULL, &fraction.into());
    });
    js(&Measured {
        measurement,
        coverage: measurement.coverage(),
        is_exhaustive: measurement.is_exhaustive(),
        fmath: measurement.total.fmath.figures(),
        float: measurement.total.float.figures(),
    })
}

/// Fills the canvas with the plot of a measurement.
#[wasm_bindgen]
pub fn draw(canvas: HtmlCanvasElement, measurement: JsValue, style: JsValue) -> Answer<()> {
    let backend = CanvasBackend::with_canvas_object(canvas)
        .ok_or_else(|| JsError::new("The browser gave no canvas to draw on."))?;
    Ok(plot::draw(
        backend,
        &from_value(measurement)?,
        &from_value(style)?,
    )?)
}

/// A measurement as CSV.
#[wasm_bindgen]
pub fn csv(measurement: JsValue, units: JsValue) -> Answer<String> {
    Ok(precision::csv(
        &from_value(measurement)?,
        from_value(units)?,
    ))
}

/// Everything about one input.
#[wasm_bindgen]
pub fn detail(name: JsValue, input: f64) -> Answer {
    js(&precision::detail(from_value(name)?, input as i64))
}

/// The errors at the edge of a world of this radius.
#[wasm_bindgen]
pub fn world(radius: i32) -> Answer {
    js(&precision::world(radius))
}

/// How each type stores the typed number.
#[wasm_bindgen]
pub fn inspect(text: &str) -> Answer {
    js(&precision::inspect(text)?)
}

/// The input that a typed end of a range stands for.
#[wasm_bindgen(js_name = readEnd)]
pub fn read_end(name: JsValue, end: JsValue, text: &str) -> Answer {
    js(&precision::read_end(
        from_value(name)?,
        from_value(end)?,
        text,
    )?)
}

/// Which of two errors is the smaller, unless they are about the same.
#[wasm_bindgen]
pub fn lead(fmath: f64, float: f64) -> Answer {
    js(&precision::lead(fmath, float))
}

/// A number to three significant digits.
#[wasm_bindgen]
pub fn figure(value: f64) -> String {
    precision::figure(value)
}

/// A length, in the unit that suits it.
#[wasm_bindgen]
pub fn metres(length: f64) -> String {
    precision::metres(length)
}
