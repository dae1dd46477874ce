//! Axes with ticks at round values.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use crate::{Quantity, Span};

/// At most this many inputs are labelled by their raw values.
const RAW_LABELS: u64 = 4096;

/// A scale, and the labelled places on it. It uses `libm` so that every machine draws alike.
#[derive(Clone)]
pub struct Axis {
    range: Range<f64>,
    is_logarithmic: bool,
    ticks: Vec<(f64, String)>,
}

fn power_of_ten(exponent: i32) -> f64 {
    libm::pow(10.0, exponent.into())
}

/// The first of 1, 2, 5, 10, 20, ... that reaches `least`, and the decimal places it needs.
fn round_step(least: f64) -> (f64, usize) {
    let exponent = libm::floor(libm::log10(least)) as i32;
    let (digit, exponent) = [(1.0, exponent), (2.0, exponent), (5.0, exponent)]
        .into_iter()
        .find(|&(digit, exponent)| digit * power_of_ten(exponent) >= least)
        .unwrap_or((1.0, exponent + 1));
    (digit * power_of_ten(exponent), (-exponent).max(0) as usize)
}

fn multiples(step: f64, range: Range<f64>) -> impl Iterator<Item = f64> {
    (libm::ceil(range.start / step) as i64..=libm::floor(range.end / step) as i64)
        .map(move |count| count as f64 * step)
}

impl Axis {
    /// Raw inputs, each with a slot of its own. `width` is in CSS pixels.
    pub fn inputs(span: Span, quantity: Quantity, width: f64) -> Self {
        let range = span.from as f64 - 0.5..span.to as f64 + 0.5;
        let is_raw = Self::labels_raw(span);
        let (scale, suffix) = if is_raw {
            (1.0, "")
        } else {
            (quantity.step, quantity.suffix)
        };
        // An axis that stops 1 raw short of a round value, such as 360°, still gets its label.
        let reach = if is_raw { 0.0 } else { 1.0 };
        let shown = (range.start - reach) * scale..(range.end + reach) * scale;
        let ticks_for = |count: u32| -> Vec<(f64, String)> {
            let least = ((shown.end - shown.start) / f64::from(count)).max(scale);
            let in_degrees = [15.0, 30.0, 45.0, 90.0, 180.0]
                .into_iter()
                .find(|&step| step >= least);
            let (step, places) = match in_degrees {
                Some(step) if suffix == "°" && least > 10.0 => (step, 0),
                _ => round_step(least),
            };
            let tick = |value: f64| {
                (
                    (value / scale).clamp(range.start, range.end),
                    format!("{value:.places$}{suffix}"),
                )
            };
            multiples(step, shown.clone()).map(tick).collect()
        };
        let fits = |ticks: &Vec<(f64, String)>| {
            let gap = ticks.get(1).map_or(width, |next| {
                (next.0 - ticks[0].0) / span.count() as f64 * width
            });
            ticks
                .iter()
                .all(|(_, label)| label.len() as f64 * 7.0 + 18.0 <= gap)
        };
        let mut ticks = (1..=10).rev().map(ticks_for).find(fits).unwrap_or_default();
        // A long label at the very end would be cut off by the edge of the picture.
        ticks.retain(|(at, label)| {
            label.len() as f64 * 3.3
                <= (range.end - at) / span.count() as f64 * width + super::RIGHT
        });
        Self {
            range,
            is_logarithmic: false,
            ticks,
        }
    }

    pub fn labels_raw(span: Span) -> bool {
        span.count() <= RAW_LABELS
    }

    /// Errors of either sign, up to `largest` raw. `scale` is the size of 1 raw on the labels.
    pub fn signed(largest: f64, scale: f64) -> Self {
        let limit = largest * 1.25;
        let (step, places) = round_step(limit * scale / 2.5);
        let label = |value: f64| match places {
            _ if value == 0.0 => "0".into(),
            0..=3 => format!("{value:.places$}"),
            _ => format!("{value:.1e}").replace(".0e", "e"),
        };
        let ticks = multiples(step, -limit * scale..limit * scale)
            .map(|value| (value / scale, label(value)));
        Self {
            range: -limit..limit,
            is_logarithmic: false,
            ticks: ticks.collect(),
        }
    }

    /// Magnitudes between two raw values, with room around them.
    pub fn logarithmic(smallest: f64, largest: f64, scale: f64) -> Self {
        let range = (smallest / 2.0).min(0.05).max(largest * 1e-12)..largest * 2.5;
        let [low, high] = [range.start, range.end].map(|raw| libm::log10(raw * scale));
        let digits: &[u32] = if high - low < 2.5 { &[1, 2, 5] } else { &[1] };
        let tick = |digit: u32, exponent: i32| {
            let value = f64::from(digit) * power_of_ten(exponent);
            let label = match exponent {
                -3..=4 => format!("{value:.*}", (-exponent).max(0) as usize),
                _ => format!("{digit}e{exponent}"),
            };
            (value / scale, label)
        };
        let stride = if high - low > 8.0 { 2 } else { 1 };
        let mut ticks: Vec<_> = (libm::floor(low) as i32..=libm::floor(high) as i32)
            .filter(|exponent| exponent % stride == 0)
            .flat_map(|exponent| digits.iter().map(move |&digit| tick(digit, exponent)))
            .filter(|(raw, _)| range.contains(raw))
            .collect();
        // Half a step is the value to read off, if its label has room beside that of 1.
        if scale == 1.0 && (2.5..4.5).contains(&(high - low)) {
            ticks.push(tick(5, -1));
        }
        Self {
            range,
            is_logarithmic: true,
            ticks,
        }
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        let held = value.clamp(self.range.start, self.range.end);
        let stretch = |value| {
            if self.is_logarithmic {
                libm::log(value)
            } else {
                value
            }
        };
        let [low, at, high] = [self.range.start, held, self.range.end].map(stretch);
        start + libm::round((at - low) / (high - low) * f64::from(end - start)) as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let ticks = self.ticks.iter().map(|&(value, _)| value);
        ticks.take(hint.max_num_points()).collect()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        let tick = self.ticks.iter().find(|(at, _)| at == value);
        tick.map(|(_, label)| label.clone()).unwrap_or_default()
    }
}
