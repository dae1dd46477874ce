//! Everything about one input, as text.

use serde::Serialize;

use crate::sample::{self, call, widened};
use crate::text::{decimal, rational};
use crate::{Function, Quantity, float};

/// One input of a function.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Detail {
    /// The line that gives this result in `fmath eval`.
    pub call: String,
    /// Whether the true result is beyond the range of its type.
    pub is_saturated: bool,
    /// The result, or each component of it.
    pub components: Vec<Component>,
}

/// One number of a result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Component {
    /// fmath's result.
    pub raw: i64,
    /// Its real value.
    pub value: String,
    /// The true result in raw units.
    pub true_raw: String,
    /// Its real value.
    pub true_value: String,
    /// fmath's error in raw units. None at a pole.
    pub error: Option<f64>,
    /// The result in `f32`, where angles are in radians.
    pub float_value: String,
    /// Its error in raw units.
    pub float_error: f64,
}

impl Quantity {
    /// Enough places to show a millionth of a step.
    fn places(self) -> usize {
        libm::ceil(-libm::log10(self.step)) as usize + 6
    }
}

/// Runs one input, or the nearest one in the function's domain.
pub fn detail(function: Function, input: i64) -> Detail {
    let (spec, operation) = (function.spec(), function.operation());
    let arguments = function.arguments(input.clamp(spec.domain.from, spec.domain.to));
    let (result, truth) = (call(operation, &arguments), function.truth(&arguments));
    let floats = float::run(function, &arguments);
    let real = |raw| {
        decimal(&(raw * rational(spec.output.step)), spec.output.places()) + spec.output.suffix
    };
    let float_suffix = spec.output.suffix.replace('°', " rad");

    let component = |i: usize| {
        let is_finite = truth[i].high.is_finite();
        let exact = is_finite.then(|| rational(truth[i].high) + rational(truth[i].low));
        Component {
            raw: result[i],
            value: real(rational(result[i] as f64)),
            true_raw: exact
                .as_ref()
                .map_or("infinite".into(), |raw| decimal(raw, 12)),
            true_value: exact.map_or("infinite".into(), real),
            error: is_finite.then(|| sample::error(result[i], truth[i])),
            float_value: format!("{:?}{float_suffix}", floats[i].result),
            float_error: floats[i].error,
        }
    };
    Detail {
        call: operation.question(&widened(&arguments)),
        is_saturated: function.saturates(truth[0]),
        components: (0..function.component_count()).map(component).collect(),
    }
}
