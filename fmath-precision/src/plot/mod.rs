//! Draws a measurement on any plotters backend: a canvas in the dashboard, SVG in the report.

mod axis;
mod painter;

use plotters::coord::Shift;
use plotters::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Measurement, Units};
use axis::Axis;
use painter::Painter;

const LEFT: f64 = 52.0;
const RIGHT: f64 = 22.0;
const TOP: f64 = 28.0;
const BOTTOM: f64 = 54.0;
const CAPTION: f64 = 54.0;

/// The space around the curves of a plot without a caption, in CSS pixels.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the four sides")]
pub struct Margins {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

/// Lets a caller ask for one column a pixel, and find the column under a pointer.
pub const MARGINS: Margins = Margins {
    left: LEFT,
    right: RIGHT,
    top: TOP,
    bottom: BOTTOM,
};

/// What the height of a curve shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// The worst error of fmath and of `f32` in each column, on a logarithmic axis.
    Compare,
    /// fmath's lowest and highest error in each column, on a linear axis.
    Signed,
}

/// Colours, as red, green and blue.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "named after what they colour")]
pub struct Palette {
    pub background: [u8; 3],
    pub grid: [u8; 3],
    pub text: [u8; 3],
    pub muted: [u8; 3],
    pub fmath: [u8; 3],
    pub float: [u8; 3],
    pub saturated: [u8; 3],
}

/// How to draw.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Style {
    /// What to show.
    pub view: View,
    /// The units of the error axis.
    pub units: Units,
    /// The colours.
    pub palette: Palette,
    /// A CSS font family.
    pub font: String,
    /// The backend's pixels to a CSS pixel.
    pub pixel_ratio: f64,
    /// The backend's font size for text one of its pixels high.
    pub font_scale: f64,
    /// Whether to add a title, the coverage and a key, for a picture that stands alone.
    pub has_caption: bool,
}

type Drawn<Backend> = Result<(), DrawingAreaErrorKind<<Backend as DrawingBackend>::ErrorType>>;

/// Fills the backend with the plot.
pub fn draw<Backend: DrawingBackend>(
    backend: Backend,
    measurement: &Measurement,
    style: &Style,
) -> Drawn<Backend> {
    let root: DrawingArea<Backend, Shift> = backend.into_drawing_area();
    let spec = measurement.request.function.spec();
    let scale = spec.output.scale(style.units);
    let largest = measurement.total.fmath.max().max(0.5);
    let errors = match style.view {
        View::Signed => Axis::signed(largest, scale),
        View::Compare => {
            let heights = measurement
                .columns
                .iter()
                .flat_map(|column| [column.fmath.max(), column.float.max()]);
            // An exact result has no logarithm, and is drawn on the floor.
            let smallest = heights.filter(|&height| height > 1e-12).fold(0.5, f64::min);
            Axis::logarithmic(smallest, largest.max(measurement.total.float.max()), scale)
        }
    };
    let width = f64::from(root.dim_in_pixel().0) / style.pixel_ratio - LEFT - RIGHT;
    let inputs = Axis::inputs(measurement.request.span, spec.input, width);
    Painter::new(&root, measurement, &spec, style, inputs, errors).paint()?;
    root.present()
}
