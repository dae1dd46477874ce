//! A measurement for a spreadsheet.

use crate::{Errors, Measurement, Units};

/// A row for each column of the plot. Inputs are raw, and errors are in `units`.
pub fn csv(measurement: &Measurement, units: Units) -> String {
    let output = measurement.request.function.spec().output;
    let (scale, unit) = (output.scale(units), output.unit_name(units));
    let names = |side| {
        format!(
            "{side}_worst_input_raw,{side}_max_error_{unit},{side}_rms_{unit},{side}_bias_{unit}"
        )
    };
    let cells = |errors: &Errors| match errors.figures() {
        Some(found) => {
            let [max, rms, bias] = [found.max, found.rms, found.bias].map(|raw| raw * scale);
            format!("{},{max:?},{rms:?},{bias:?}", found.worst_input)
        }
        None => ",,,".into(),
    };
    let mut text = format!(
        "first_input_raw,last_input_raw,inputs_run,saturated,monotonicity_violations,{},{}\n",
        names("fmath"),
        names("f32")
    );
    for (index, column) in measurement.columns.iter().enumerate() {
        let span = measurement.request.column_span(index);
        text += &format!(
            "{},{},{},{},{},{},{}\n",
            span.from,
            span.to,
            column.inputs,
            column.saturated,
            column.violations,
            cells(&column.fmath),
            cells(&column.float)
        );
    }
    text
}
