//! The layers of a plot, from the back to the front.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::ranged1d::Ranged;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Axis, BOTTOM, CAPTION, Drawn, LEFT, RIGHT, Style, TOP, View};
use crate::{Measurement, Side, Spec, Tally, lead};

type Point = (i32, i32);
/// An error to read from each column.
type Height = fn(&Tally) -> f64;

/// Columns this many CSS pixels wide are single inputs, and are drawn as dots.
const DOT_SPACING: f64 = 5.0;

fn colour([red, green, blue]: [u8; 3]) -> RGBColor {
    RGBColor(red, green, blue)
}

/// Drops the points within level stretches, which are most of an SVG's size.
fn thinned(points: Vec<Point>) -> Vec<Point> {
    let height = |index: usize| points.get(index).map(|point| point.1);
    let is_corner =
        |&i: &usize| height(i.wrapping_sub(1)) != height(i) || height(i + 1) != height(i);
    (0..points.len())
        .filter(is_corner)
        .map(|i| points[i])
        .collect()
}

pub struct Painter<'a, Backend: DrawingBackend> {
    root: &'a DrawingArea<Backend, Shift>,
    measurement: &'a Measurement,
    spec: &'a Spec,
    style: &'a Style,
    inputs: Axis,
    errors: Axis,
    /// The backend's pixels that the curves cover.
    across: Range<i32>,
    down: Range<i32>,
}

impl<'a, Backend: DrawingBackend> Painter<'a, Backend> {
    pub fn new(
        root: &'a DrawingArea<Backend, Shift>,
        measurement: &'a Measurement,
        spec: &'a Spec,
        style: &'a Style,
        inputs: Axis,
        errors: Axis,
    ) -> Self {
        let (width, height) = root.dim_in_pixel();
        let pixels = |length: f64| libm::round(length * style.pixel_ratio) as i32;
        let top = if style.has_caption {
            TOP + CAPTION
        } else {
            TOP
        };
        let across = pixels(LEFT)..width as i32 - pixels(RIGHT);
        let down = pixels(top)..height as i32 - pixels(BOTTOM);
        Self {
            root,
            measurement,
            spec,
            style,
            inputs,
            errors,
            across,
            down,
        }
    }

    pub fn paint(&self) -> Drawn<Backend> {
        let palette = &self.style.palette;
        self.root.fill(&colour(palette.background))?;
        self.axes()?;
        self.saturation()?;
        self.rounding_limit()?;
        match self.style.view {
            View::Compare => {
                // Shading f32 only above fmath keeps the two tints from mixing.
                let least: Height = |column| column.fmath.max().min(column.float.max());
                self.band(|column| column.float.max(), least, palette.float, 1.4)?;
                self.band(|column| column.fmath.max(), |_| 0.0, palette.fmath, 1.8)?;
                self.closer_strip()?;
            }
            View::Signed => {
                // Both tints cover the band, and so add up.
                let (lowest, highest): (Height, Height) =
                    (|column| column.fmath.lowest, |column| column.fmath.highest);
                self.band(highest, lowest, palette.fmath, 1.4)?;
                self.band(lowest, highest, palette.fmath, 1.4)?;
            }
        }
        if self.style.has_caption {
            self.caption()?;
        }
        Ok(())
    }

    fn pixels(&self, length: f64) -> i32 {
        (libm::round(length * self.style.pixel_ratio) as i32).max(1)
    }

    fn x(&self, input: f64) -> i32 {
        self.inputs
            .map(&input, (self.across.start, self.across.end))
    }

    fn y(&self, error: f64) -> i32 {
        self.errors
            .map(&error, (self.down.end - 1, self.down.start))
    }

    /// Where a column starts, or with a fraction a place within it.
    fn column_x(&self, column: f64) -> i32 {
        let width = f64::from(self.across.end - self.across.start);
        self.across.start + (column * width / self.measurement.columns.len() as f64) as i32
    }

    fn font(&self, size: f64, ink: [u8; 3]) -> TextStyle<'a> {
        let size = size * self.style.pixel_ratio * self.style.font_scale;
        (self.style.font.as_str(), size)
            .into_font()
            .color(&colour(ink))
    }

    fn text(&self, text: &str, font: TextStyle, side: HPos, at: Point) -> Drawn<Backend> {
        self.root
            .draw_text(text, &font.pos(Pos::new(side, VPos::Center)), at)
    }

    fn rectangle(&self, across: Range<i32>, down: Range<i32>, fill: impl Color) -> Drawn<Backend> {
        let corners = [(across.start, down.start), (across.end, down.end)];
        self.root.draw(&Rectangle::new(corners, fill.filled()))
    }

    fn axes(&self) -> Drawn<Backend> {
        let palette = &self.style.palette;
        let (width, height) = self.root.dim_in_pixel();
        let mut chart = ChartBuilder::on(self.root)
            .margin_top(self.down.start)
            .margin_right(width as i32 - self.across.end)
            .y_label_area_size(self.across.start)
            .x_label_area_size(height as i32 - self.down.end)
            .build_cartesian_2d(self.inputs.clone(), self.errors.clone())?;
        let hairline = colour(palette.grid).stroke_width(self.style.pixel_ratio.max(1.0) as u32);
        chart
            .configure_mesh()
            .x_labels(16)
            .y_labels(16)
            .max_light_lines(0)
            .bold_line_style(hairline)
            .axis_style(TRANSPARENT)
            .set_tick_mark_size(LabelAreaPosition::Left, self.pixels(4.0))
            .set_tick_mark_size(LabelAreaPosition::Bottom, self.pixels(9.0))
            .label_style(self.font(11.0, palette.muted))
            .draw()?;

        let font = self.font(12.0, palette.muted);
        let what = match self.style.view {
            View::Compare => "Worst error",
            View::Signed => "Error",
        };
        let title = format!("{what} ({})", self.spec.output.unit_name(self.style.units));
        self.text(
            &title,
            font.clone(),
            HPos::Left,
            (self.across.start, self.down.start - self.pixels(14.0)),
        )?;
        let unit = if Axis::labels_raw(self.measurement.request.span) {
            " (raw)"
        } else {
            ""
        };
        let at = (
            self.across.start.midpoint(self.across.end),
            self.down.end + self.pixels(43.0),
        );
        self.text(&format!("{}{unit}", self.spec.axis), font, HPos::Center, at)
    }

    fn saturation(&self) -> Drawn<Backend> {
        let ink = self.style.palette.saturated;
        let visible = self
            .spec
            .saturated
            .iter()
            .filter_map(|span| span.overlap(self.measurement.request.span));
        for span in visible {
            let left = self.x(span.from as f64 - 0.5);
            let right = self.x(span.to as f64 + 0.5).max(left + self.pixels(1.0));
            let is_thin = right - left < self.pixels(4.0);
            self.rectangle(
                left..right,
                self.down.clone(),
                colour(ink).mix(if is_thin { 0.7 } else { 0.12 }),
            )?;
            // The label goes beside a thin line, and within a band.
            let (beside, label) = (right + self.pixels(6.0), self.pixels(56.0));
            let start = if is_thin {
                beside
            } else {
                left.midpoint(right) - label / 2
            };
            let start = start.min(self.across.end - label).max(self.across.start);
            let at = (start + label / 2, self.down.end - self.pixels(12.0));
            self.text("saturates", self.font(11.0, ink), HPos::Center, at)?;
        }
        Ok(())
    }

    /// Runs of neighbouring columns that have the same key.
    fn runs<Key: PartialEq>(&self, key: impl Fn(&Tally) -> Key) -> Vec<(Key, Range<usize>)> {
        let mut start = 0;
        let run = |columns: &[Tally]| {
            start += columns.len();
            (key(&columns[0]), start - columns.len()..start)
        };
        self.measurement
            .columns
            .chunk_by(|a, b| key(a) == key(b))
            .map(run)
            .collect()
    }

    /// Shades between two heights of each column, and draws a line along the upper one.
    fn band(&self, upper: Height, lower: Height, ink: [u8; 3], line_width: f64) -> Drawn<Backend> {
        let (ink, columns) = (colour(ink), &self.measurement.columns);
        let has_dots = self.column_x(1.0) - self.column_x(0.0) >= self.pixels(DOT_SPACING);
        let runs = self.runs(|column| column.fmath.count > 0);
        for (_, run) in runs.into_iter().filter(|&(has_errors, _)| has_errors) {
            let point = |i: usize, height: f64| (self.column_x(i as f64 + 0.5), self.y(height));
            let outline = |height: Height| -> Vec<Point> {
                run.clone().map(|i| point(i, height(&columns[i]))).collect()
            };
            if has_dots {
                self.dots(&outline(upper), ink)?;
                continue;
            }
            let (upper, lower) = (thinned(outline(upper)), thinned(outline(lower)));
            let area: Vec<_> = upper.iter().chain(lower.iter().rev()).copied().collect();
            self.root.draw(&Polygon::new(area, ink.mix(0.11)))?;
            self.root.draw(&PathElement::new(
                upper,
                ink.stroke_width(self.pixels(line_width) as u32),
            ))?;
        }
        Ok(())
    }

    fn dots(&self, points: &[Point], ink: RGBColor) -> Drawn<Backend> {
        let is_crowded = self.column_x(1.0) - self.column_x(0.0) < self.pixels(12.0);
        let radius = self.pixels(if is_crowded { 2.4 } else { 3.5 });
        let stem = ink.mix(0.2).stroke_width(self.pixels(1.0) as u32);
        for &(x, y) in points {
            self.root
                .draw(&PathElement::new([(x, self.y(0.0)), (x, y)], stem))?;
            self.root.draw(&Circle::new((x, y), radius, ink.filled()))?;
        }
        Ok(())
    }

    /// A strip under the curves, in the colour of whichever has the smaller worst error.
    fn closer_strip(&self) -> Drawn<Backend> {
        let palette = &self.style.palette;
        let down = self.down.end + self.pixels(5.0)..self.down.end + self.pixels(10.0);
        let winner = |column: &Tally| match lead(column.fmath.max(), column.float.max()) {
            _ if column.saturated > 0 => palette.float,
            Some(lead) if lead.side == Side::F32 => palette.float,
            Some(_) => palette.fmath,
            None => palette.grid,
        };
        for (ink, run) in self.runs(winner) {
            let across = self.column_x(run.start as f64)..self.column_x(run.end as f64);
            self.rectangle(across, down.clone(), colour(ink))?;
        }
        let at = (
            self.across.start - self.pixels(8.0),
            down.start.midpoint(down.end),
        );
        self.text("better", self.font(11.0, palette.muted), HPos::Right, at)
    }

    /// Marks half a step, the most that a correctly rounded result is off by.
    fn rounding_limit(&self) -> Drawn<Backend> {
        let ink = colour(self.style.palette.muted).mix(0.6);
        let levels: &[f64] = if self.style.view == View::Signed {
            &[0.5, -0.5]
        } else {
            &[0.5]
        };
        for &level in levels {
            let y = self.y(level);
            self.rectangle(self.across.clone(), y..y + self.pixels(1.0), ink)?;
        }
        Ok(())
    }

    fn caption(&self) -> Drawn<Backend> {
        let palette = &self.style.palette;
        let (left, line) = (self.across.start, self.pixels(22.0));
        self.text(
            self.spec.operation,
            self.font(16.0, palette.text),
            HPos::Left,
            (left, line),
        )?;
        let coverage = self.measurement.coverage();
        self.text(
            &coverage,
            self.font(12.0, palette.muted),
            HPos::Left,
            (left, self.pixels(42.0)),
        )?;
        let key = [
            ("fmath", palette.fmath, 118.0),
            ("f32", palette.float, 42.0),
        ];
        for &(name, ink, from_right) in &key[..if self.style.view == View::Compare {
            2
        } else {
            1
        }] {
            let x = self.across.end - self.pixels(from_right);
            self.rectangle(
                x..x + self.pixels(16.0),
                line - self.pixels(1.0)..line + self.pixels(2.0),
                colour(ink),
            )?;
            self.text(
                name,
                self.font(12.0, palette.text),
                HPos::Left,
                (x + self.pixels(22.0), line),
            )?;
        }
        Ok(())
    }
}
