//! The report on every function: figures, Markdown and SVG plots.

use plotters::prelude::SVGBackend;
use serde::Serialize;

use crate::plot::{self, MARGINS, Palette, Style, View};
use crate::text::{decimal, grouped, rational};
use crate::{
    Figures, Function, Measurement, Quantity, Request, Span, Spec, Units, World, figure, measure,
    metres, world,
};

const PLOT_SIZE: (u32, u32) = (720, 330);

/// Every function over its whole axis. It serializes as the JSON report.
#[derive(Serialize)]
pub struct Report {
    format: &'static str,
    version: u32,
    functions: Vec<Entry>,
    worlds: Vec<World>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    #[serde(flatten)]
    spec: Spec,
    is_exhaustive: bool,
    inputs_run: u64,
    inputs_saturated: u64,
    monotonicity_pairs: u64,
    monotonicity_violations: u64,
    float_closer: u64,
    fmath: Option<Figures>,
    float: Option<Figures>,
    #[serde(skip)]
    measurement: Measurement,
}

impl Entry {
    fn new(function: Function, samples: u64) -> Self {
        let columns = (f64::from(PLOT_SIZE.0) - MARGINS.left - MARGINS.right) as u64;
        let measurement = measure(
            Request {
                samples,
                columns,
                ..Request::whole(function)
            },
            |_| {},
        );
        let total = measurement.total;
        Self {
            spec: function.spec(),
            is_exhaustive: measurement.is_exhaustive(),
            inputs_run: total.inputs,
            inputs_saturated: total.saturated,
            monotonicity_pairs: total.pairs,
            monotonicity_violations: total.violations,
            float_closer: total.float_closer,
            fmath: total.fmath.figures(),
            float: total.float.figures(),
            measurement,
        }
    }

    fn plot_name(&self) -> String {
        format!("{}.svg", self.spec.name)
    }

    fn error_row(&self) -> String {
        let cell =
            |pick: fn(Figures) -> f64| self.fmath.map_or("–".into(), |found| figure(pick(found)));
        let output = self.spec.output;
        let real = self.fmath.map_or("–".into(), |found| {
            figure(found.max * output.step) + output.suffix
        });
        let violations = match self.monotonicity_pairs {
            0 => "–".into(),
            _ => grouped(self.monotonicity_violations),
        };
        let [max, rms, bias] = [
            cell(|found| found.max),
            cell(|found| found.rms),
            cell(|found| found.bias),
        ];
        format!(
            "| `{}` | `{}` | {max} | {real} | {rms} | {bias} | {violations} |\n",
            self.spec.name, output.type_name
        )
    }

    fn float_row(&self) -> String {
        let cell = |side: Option<Figures>, pick: fn(Figures) -> f64| {
            side.map_or("–".into(), |found| figure(pick(found)))
        };
        let share = 100.0 * self.float_closer as f64 / self.inputs_run as f64;
        let [max, rms] = [
            cell(self.float, |found| found.max),
            cell(self.float, |found| found.rms),
        ];
        format!("| `{}` | {max} | {rms} | {share:.1}% |\n", self.spec.name)
    }

    fn coverage_row(&self) -> String {
        let Spec {
            name,
            axis,
            input,
            domain,
            ..
        } = self.spec;
        let saturated: Vec<_> = self
            .spec
            .saturated
            .iter()
            .map(|&span| span_text(span, input, 4))
            .collect();
        let saturated = if saturated.is_empty() {
            "–".into()
        } else {
            saturated.join(", ")
        };
        format!(
            "| `{name}` | {axis}, {} | {} | {saturated} |\n",
            span_text(domain, input, 2),
            self.measurement.coverage()
        )
    }

    fn svg(&self) -> String {
        let style = Style {
            view: View::Compare,
            units: Units::Raw,
            palette: Palette {
                background: [0xff, 0xff, 0xff],
                grid: [0xe9, 0xeb, 0xef],
                text: [0x16, 0x1a, 0x23],
                muted: [0x5a, 0x62, 0x72],
                fmath: [0x3b, 0x4f, 0xd8],
                float: [0xd9, 0x68, 0x0f],
                saturated: [0xbf, 0x25, 0x35],
            },
            font: "sans-serif".into(),
            pixel_ratio: 1.0,
            // The SVG backend divides every font size by this.
            font_scale: 1.24,
            has_caption: true,
        };
        let mut svg = String::new();
        plot::draw(
            SVGBackend::with_string(&mut svg, PLOT_SIZE),
            &self.measurement,
            &style,
        )
        .expect("writing to a string cannot fail");
        svg
    }
}

fn span_text(span: Span, quantity: Quantity, places: usize) -> String {
    let [from, to] =
        [span.from, span.to].map(|raw| decimal(&rational(raw as f64 * quantity.step), places));
    format!("{from}{0} to {to}{0}", quantity.suffix)
}

impl Report {
    /// Runs at most `samples` inputs of each function.
    pub fn measure(samples: u64) -> Self {
        Self {
            format: "fmath-precision-report",
            version: 1,
            functions: Function::ALL
                .map(|function| Entry::new(function, samples))
                .into(),
            worlds: [100, 500, 2048].map(world).into(),
        }
    }

    /// The file name and SVG text of each plot.
    pub fn plots(&self) -> impl Iterator<Item = (String, String)> {
        self.functions
            .iter()
            .map(|entry| (entry.plot_name(), entry.svg()))
    }

    /// The report as a page. It shows the plots if given the URL of their folder.
    pub fn markdown(&self, plots_url: Option<&str>) -> String {
        let rows = |row: fn(&Entry) -> String| self.functions.iter().map(row).collect::<String>();
        let world = &self.worlds[0];
        let mut page = format!(
            include_str!("report.md"),
            worlds = self.world_table(),
            world_samples = grouped(world.samples),
            float_finer_within = world.float_finer_within,
            longest_distance = libm::floor(world.longest_distance),
            longest_squared = libm::floor(world.longest_squared),
            errors = rows(Entry::error_row),
            floats = rows(Entry::float_row),
            coverage = rows(Entry::coverage_row),
        );
        if let Some(folder) = plots_url {
            page += "\n## Plots\n\nEach pixel shows the worst error among the inputs behind it. The grey line is half a step. The strip under a plot has the colour of whichever does better there, and is grey where they are within a tenth of each other.\n";
            for entry in &self.functions {
                page += &format!(
                    "\n![The worst error of {}, in fmath and in f32]({folder}/{})\n",
                    entry.spec.name,
                    entry.plot_name()
                );
            }
        }
        page
    }

    fn world_table(&self) -> String {
        let cells =
            |cell: &dyn Fn(&World) -> String| self.worlds.iter().map(cell).collect::<String>();
        let mut table = format!(
            "| At the edge of the world |{}\n|---|{}\n",
            cells(&|world| format!(" Radius {} m |", world.radius)),
            "---|".repeat(self.worlds.len())
        );
        for (row, comparison) in self.worlds[0].comparisons.iter().enumerate() {
            let lengths = cells(&|world| {
                let found = &world.comparisons[row];
                format!(" **{}** ({}) |", metres(found.fmath), metres(found.float))
            });
            table += &format!("| {}: {} |{lengths}\n", comparison.name, comparison.method);
        }
        table
    }
}
