//! Plots, read back as SVG.
#![cfg(feature = "report")]

use fmath::Rng;
use fmath_precision::plot::{Palette, Style, View, draw};
use fmath_precision::{Function, Request, Span, Units, measure};
use plotters::prelude::SVGBackend;

fn svg(function: Function, span: Span, width: u32, view: View, units: Units) -> String {
    let grey = [128; 3];
    let style = Style {
        view,
        units,
        palette: Palette {
            background: grey,
            grid: grey,
            text: grey,
            muted: grey,
            fmath: [0, 0, 255],
            float: [255, 0, 0],
            saturated: grey,
        },
        font: "sans-serif".into(),
        pixel_ratio: 1.0,
        font_scale: 1.0,
        has_caption: false,
    };
    let measurement = measure(
        Request {
            function,
            span,
            samples: 400,
            columns: 200,
        },
        |_| {},
    );
    let mut text = String::new();
    draw(
        SVGBackend::with_string(&mut text, (width, 300)),
        &measurement,
        &style,
    )
    .unwrap();
    text
}

fn labels(svg: &str) -> Vec<&str> {
    svg.lines().filter(|line| !line.starts_with('<')).collect()
}

#[test]
fn a_whole_turn_is_labelled_in_degrees_and_its_poles_are_marked() {
    let text = svg(
        Function::Tan,
        Function::Tan.spec().domain,
        800,
        View::Signed,
        Units::Raw,
    );
    let labels = labels(&text);
    for label in ["0°", "45°", "360°", "-0.5", "0.5", "Error (raw)"] {
        assert!(labels.contains(&label), "{label} is not in {labels:?}");
    }
    assert_eq!(
        labels.iter().filter(|&&label| label == "saturates").count(),
        2
    );
}

#[test]
fn single_inputs_are_a_dot_for_each_side() {
    let text = svg(
        Function::Sqrt,
        Span {
            from: 70_000,
            to: 70_009,
        },
        800,
        View::Compare,
        Units::Raw,
    );
    let dots = |ink| {
        text.lines()
            .filter(|line| line.starts_with("<circle") && line.contains(ink))
            .count()
    };
    assert_eq!([dots("#0000FF"), dots("#FF0000")], [10, 10]);
    assert!(labels(&text).contains(&"70005"));
}

#[test]
fn any_range_at_any_width_has_labels_on_both_axes() {
    let mut rng = Rng::from_seed(5);
    for function in Function::ALL {
        let domain = function.spec().domain;
        for bits in 0..=32 {
            let from = domain.from + (u64::from(rng.next_u32()) % domain.count()) as i64;
            let span = Span {
                from,
                to: from + (1 << bits) - 1,
            };
            let view = [View::Compare, View::Signed][rng.below(2) as usize];
            let units = [Units::Raw, Units::Real][rng.below(2) as usize];
            let text = svg(function, span, 350 + rng.below(900), view, units);
            let numbers = |anchor: &str| {
                let is_number = |element: &&str| {
                    element.lines().nth(1).is_some_and(|label| {
                        label.starts_with(|c: char| c == '-' || c.is_ascii_digit())
                    })
                };
                text.split("<text")
                    .filter(|element| element.contains(anchor))
                    .filter(is_number)
                    .count()
            };
            assert!(
                numbers("\"end\"") >= 2 && numbers("\"middle\"") >= 1,
                "{function:?} {span:?}: {:?}",
                labels(&text)
            );
        }
    }
}
