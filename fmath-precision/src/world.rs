//! What the errors come to, in metres, at the edge of a world of a given size.

use std::f64::consts::TAU;

use fmath::Fixed;
use serde::Serialize;

use crate::measure::measure_span;
use crate::reference::{FIXED, TURN, UNIT};
use crate::{Function, Span};

const SAMPLES: u64 = 1 << 14;

/// One length for each kind of number, in metres.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Comparison {
    /// What is compared.
    pub name: &'static str,
    /// How the length is found.
    pub method: &'static str,
    /// With fmath.
    pub fmath: f64,
    /// With `f32`.
    pub float: f64,
}

/// A world that reaches a given distance from its origin.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct World {
    /// That distance, in metres.
    pub radius: i32,
    /// How many inputs each worst error is taken from.
    pub samples: u64,
    /// The step of a position, and then the worst errors at the edge.
    pub comparisons: Vec<Comparison>,
    /// Nearer to the origin than this, the step of `f32` is the finer one.
    pub float_finer_within: f64,
    /// The longest `distance` that does not saturate.
    pub longest_distance: f64,
    /// The longest vector whose `length_squared` does not saturate.
    pub longest_squared: f64,
}

fn float_step(value: f32) -> f64 {
    (value.next_up() - value).into()
}

/// Measures at the edge of a world. The radius is held to what a `Fixed` can reach.
pub fn world(radius: i32) -> World {
    let radius = radius.clamp(1, Fixed::MAX.floor_to_int());
    let edge = i64::from(radius) << 16;
    let near_edge = Span {
        from: edge - SAMPLES as i64 + 1,
        to: edge,
    };
    let worst = |name, method, function, span, metres_per_raw: f64| {
        let total = measure_span(function, span, SAMPLES);
        let [fmath, float] = [total.fmath, total.float].map(|errors| errors.max() * metres_per_raw);
        Comparison {
            name,
            method,
            fmath,
            float,
        }
    };
    let reach = f64::from(radius);
    let all_around = Function::Atan2.spec().domain;
    let comparisons = vec![
        Comparison {
            name: "Storing a position",
            method: "the gap between neighbouring values",
            fmath: 1.0 / FIXED,
            float: float_step(radius as f32),
        },
        worst(
            "Rotating a point",
            "the worst error of rotate",
            Function::Rotate,
            near_edge,
            1.0 / FIXED,
        ),
        worst(
            "Aiming by angle",
            "the worst error of atan2, times the radius",
            Function::Atan2,
            all_around,
            reach * TAU / TURN,
        ),
        worst(
            "Aiming by direction",
            "the worst error of normalize, times the radius",
            Function::Normalize,
            near_edge,
            reach / UNIT,
        ),
    ];
    let mut float_finer_within = 1.0;
    while float_step(float_finer_within) < 1.0 / FIXED {
        float_finer_within *= 2.0;
    }
    let metres = |value: Fixed| f64::from(value.raw()) / FIXED;
    World {
        radius,
        samples: SAMPLES,
        comparisons,
        float_finer_within: float_finer_within.into(),
        longest_distance: metres(Fixed::MAX),
        longest_squared: metres(Fixed::MAX.sqrt()),
    }
}
