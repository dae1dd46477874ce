//! Runs a function over a range, and keeps the extremes of each column of a plot.

use serde::{Deserialize, Serialize};

use crate::sample::{self, Components, call};
use crate::text::grouped;
use crate::{Function, Span, float};

/// Enough for some 250 inputs behind each pixel, and few enough to follow a zoom.
pub const DEFAULT_SAMPLES: u64 = 1 << 18;

/// What to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Request {
    /// The function.
    pub function: Function,
    /// Its inputs.
    pub span: Span,
    /// The most inputs to run. If the span has more, it is cut into this many equal parts, and one
    /// input is drawn from each.
    pub samples: u64,
    /// The most columns to tally. This changes neither the inputs nor the total.
    pub columns: u64,
}

impl Request {
    /// The whole axis, in one column.
    pub fn whole(function: Function) -> Self {
        Self {
            function,
            span: function.spec().domain,
            samples: DEFAULT_SAMPLES,
            columns: 1,
        }
    }

    fn within_limits(self) -> Self {
        let domain = self.function.spec().domain;
        let from = self.span.from.clamp(domain.from, domain.to);
        let span = Span {
            from,
            to: self.span.to.clamp(from, domain.to),
        };
        let samples = self.samples.clamp(1, span.count());
        // A column twice as wide as a part holds a whole one, so none is left empty.
        let most_columns = if samples == span.count() {
            samples
        } else {
            samples / 2
        };
        let columns = self.columns.min(most_columns).clamp(1, 1 << 14);
        Self {
            span,
            samples,
            columns,
            ..self
        }
    }

    fn input(&self, index: u64) -> i64 {
        let count = self.span.count();
        if self.samples == count {
            return self.span.from + index as i64;
        }
        let [start, end] = [index, index + 1].map(|part| part * count / self.samples);
        // Evenly spaced inputs would all end in the same bits.
        let draw = u64::from(sample::generator(!index).next_u32());
        self.span.from + (start + ((draw * (end - start)) >> 32)) as i64
    }

    /// The inputs behind a column.
    pub fn column_span(&self, column: usize) -> Span {
        let start = |column: usize| {
            self.span.from + (column as u64 * self.span.count()).div_ceil(self.columns) as i64
        };
        Span {
            from: start(column),
            to: start(column + 1) - 1,
        }
    }
}

/// The errors of some results, in raw units. Each component of a vector is one result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Errors {
    /// How many there are.
    pub count: u64,
    /// The lowest, with its sign.
    pub lowest: f64,
    /// The highest, with its sign.
    pub highest: f64,
    /// The first input with the largest error.
    pub worst_input: Option<i64>,
    sum: f64,
    sum_of_squares: f64,
}

impl Errors {
    fn add(&mut self, input: i64, error: f64) {
        if self.count == 0 {
            (self.lowest, self.highest, self.worst_input) = (error, error, Some(input));
        } else if error.abs() > self.max() {
            self.worst_input = Some(input);
        }
        self.count += 1;
        self.lowest = self.lowest.min(error);
        self.highest = self.highest.max(error);
        self.sum += error;
        self.sum_of_squares += error * error;
    }

    /// The largest magnitude.
    pub fn max(&self) -> f64 {
        self.highest.abs().max(self.lowest.abs())
    }

    /// The summary, unless there is nothing to summarize.
    pub fn figures(&self) -> Option<Figures> {
        Some(Figures {
            worst_input: self.worst_input?,
            max: self.max(),
            rms: (self.sum_of_squares / self.count as f64).sqrt(),
            bias: self.sum / self.count as f64,
        })
    }
}

/// A summary of errors, in raw units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    /// The largest magnitude.
    pub max: f64,
    /// The root of the mean square.
    pub rms: f64,
    /// The mean, with its sign.
    pub bias: f64,
    /// The first input with the largest error.
    pub worst_input: i64,
}

/// What was found over some inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// Inputs run.
    pub inputs: u64,
    /// Those whose true result is out of range. They are in neither side's errors.
    pub saturated: u64,
    /// Those where `f32` is nearer to the truth than fmath, the saturated among them.
    pub float_closer: u64,
    /// Those compared with the next raw input.
    pub pairs: u64,
    /// Pairs whose results are in the wrong order.
    pub violations: u64,
    /// fmath's errors.
    pub fmath: Errors,
    /// The errors of `f32`.
    pub float: Errors,
}

/// The answer to a [`Request`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Measurement {
    /// What was measured, once held to the function's domain.
    pub request: Request,
    /// The whole span.
    pub total: Tally,
    /// Its columns, from left to right.
    pub columns: Vec<Tally>,
}

impl Measurement {
    /// Whether every input in the span was run.
    pub fn is_exhaustive(&self) -> bool {
        self.request.samples == self.request.span.count()
            && self.request.function.spec().drawn.is_none()
    }

    /// Says whether it was sampled or exhaustive, and how.
    pub fn coverage(&self) -> String {
        let (samples, count) = (
            grouped(self.request.samples),
            grouped(self.request.span.count()),
        );
        let inputs = if self.request.samples == 1 {
            "input"
        } else {
            "inputs"
        };
        match self.request.function.spec().drawn {
            Some(how) => format!("Sampled: {samples} {inputs}, {how}"),
            None if self.is_exhaustive() => format!("Exhaustive: {count} of {count} {inputs}"),
            None => format!("Sampled: {samples} of {count} inputs"),
        }
    }
}

/// Measures a function. `progress` hears now and then how much is done, from 0 to 1.
pub fn measure(request: Request, progress: impl FnMut(f64)) -> Measurement {
    measure_operation(real(request.function), request.within_limits(), progress)
}

/// The core's own operation. Tests measure faulty ones too.
fn real(function: Function) -> impl Fn(&[i64]) -> Components<i64> {
    let operation = function.operation();
    move |arguments| call(operation, arguments)
}

/// Unlike [`measure`], this goes past the end of the plotted axis. `samples` must fit in `span`.
pub(crate) fn measure_span(function: Function, span: Span, samples: u64) -> Tally {
    let request = Request {
        function,
        span,
        samples,
        columns: 1,
    };
    measure_operation(real(function), request, |_| {}).total
}

fn measure_operation(
    operation: impl Fn(&[i64]) -> Components<i64>,
    request: Request,
    mut progress: impl FnMut(f64),
) -> Measurement {
    let function = request.function;
    let components = function.component_count();
    let largest = |errors: &[f64]| errors.iter().fold(0.0, |most, error| error.abs().max(most));
    let mut total = Tally::default();
    let mut columns = vec![Tally::default(); request.columns as usize];

    for index in 0..request.samples {
        if index % (1 << 14) == 0 {
            progress(index as f64 / request.samples as f64);
        }
        let input = request.input(index);
        let mut arguments = function.arguments(input);
        let (result, truth) = (operation(&arguments), function.truth(&arguments));
        let errors = &[0, 1, 2].map(|i| sample::error(result[i], truth[i]))[..components];
        let float_errors =
            &float::run(function, &arguments).map(|outcome| outcome.error)[..components];
        let is_saturated = function.saturates(truth[0]);
        // Equal results are a draw, though the two references may differ by a trace.
        let is_float_closer = is_saturated || largest(float_errors) + 1e-12 < largest(errors);

        let slope = function.slope(&arguments);
        arguments[0] += 1;
        let is_violation = slope != 0 && (operation(&arguments)[0] - result[0]) * slope < 0;

        let column = input.abs_diff(request.span.from) * request.columns / request.span.count();
        for tally in [&mut total, &mut columns[column as usize]] {
            tally.inputs += 1;
            tally.saturated += u64::from(is_saturated);
            tally.float_closer += u64::from(is_float_closer);
            tally.pairs += u64::from(slope != 0);
            tally.violations += u64::from(is_violation);
            if !is_saturated {
                errors
                    .iter()
                    .for_each(|&error| tally.fmath.add(input, error));
                float_errors
                    .iter()
                    .for_each(|&error| tally.float.add(input, error));
            }
        }
    }
    Measurement {
        request,
        total,
        columns,
    }
}

#[cfg(test)]
mod tests {
    use fmath::Fixed;

    use super::*;

    fn measure_sqrt(sqrt: fn(Fixed) -> Fixed) -> Measurement {
        let span = Span {
            from: 100_000,
            to: 109_999,
        };
        let request = Request {
            function: Function::Sqrt,
            span,
            samples: span.count(),
            columns: 10,
        };
        let faulty =
            |raw: &[i64]| sample::scalar(sqrt(Fixed::from_raw(raw[0] as i32)).raw().into());
        measure_operation(faulty, request, |_| {})
    }

    #[test]
    fn one_wrong_result_shows_in_its_column_and_breaks_the_order() {
        let found =
            measure_sqrt(|x| x.sqrt() + Fixed::from_raw(if x.raw() == 104_321 { 2 } else { 0 }));
        assert_eq!(found.total.fmath.worst_input, Some(104_321));
        assert_eq!(found.total.violations, 1);
        for (index, column) in found.columns.iter().enumerate() {
            assert_eq!(column.fmath.max() > 0.5, index == 4);
        }
    }

    #[test]
    fn truncating_shows_as_bias() {
        let found = measure_sqrt(|x| Fixed::from_raw((i64::from(x.raw()) << 16).isqrt() as i32));
        let figures = found.total.fmath.figures().unwrap();
        // Errors spread evenly over (-1, 0].
        assert!((figures.bias + 0.5).abs() < 0.01, "{figures:?}");
        assert!(
            (figures.rms - (1.0f64 / 3.0).sqrt()).abs() < 0.01,
            "{figures:?}"
        );
        assert!(figures.max > 0.99 && figures.max < 1.0, "{figures:?}");
    }
}
