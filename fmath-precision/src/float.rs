//! The same functions in `f32`, by the `libm` crate and the usual vector formulas.
//!
//! `f32` gets the nearest value it has to each argument, and is judged against the true result for
//! that value. So it is not charged for storing an input that was chosen to suit fixed point.

use std::array;
use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

use crate::Function;
use crate::reference::{FIXED, TURN, UNIT};
use crate::sample::{Components, scalar};

const RADIAN: f64 = TURN / TAU;

/// One component of a result.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    /// As `f32` gives it, so angles are in radians.
    pub result: f32,
    /// In the raw units of fmath's result.
    pub error: f64,
}

impl Outcome {
    /// An `f64` has 29 bits more than an `f32`, so it can stand for the truth here.
    fn new(result: f32, truth: f64, raw_per_one: f64) -> Self {
        let error = (f64::from(result) - truth) * raw_per_one;
        Self { result, error }
    }
}

fn dot<T: Copy + Add<Output = T> + Mul<Output = T>>(a: [T; 3], b: [T; 3]) -> T {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn rotate<T>([x, y, z, w]: [T; 4], v: [T; 3]) -> [T; 3]
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    let axis = [x, y, z];
    let (keep, along) = (w * w - dot(axis, axis), dot(axis, v));
    array::from_fn(|i| {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        v[i] * keep + axis[i] * (along + along) + (axis[j] * v[k] - axis[k] * v[j]) * (w + w)
    })
}

pub fn run(function: Function, arguments: &[i64]) -> Components<Outcome> {
    let argument = |i: usize, raw_per_one: f64| (arguments[i] as f64 / raw_per_one) as f32;
    let unary = |input, narrow: fn(f32) -> f32, wide: fn(f64) -> f64, output| {
        let x = argument(0, input);
        scalar(Outcome::new(narrow(x), wide(x.into()), output))
    };
    match function {
        Function::Sin => unary(RADIAN, libm::sinf, libm::sin, UNIT),
        Function::Cos => unary(RADIAN, libm::cosf, libm::cos, UNIT),
        Function::Tan => unary(RADIAN, libm::tanf, libm::tan, FIXED),
        Function::Asin => unary(UNIT, libm::asinf, libm::asin, RADIAN),
        Function::Acos => unary(UNIT, libm::acosf, libm::acos, RADIAN),
        Function::Sqrt => unary(FIXED, f32::sqrt, f64::sqrt, FIXED),
        Function::Exp => unary(FIXED, libm::expf, libm::exp, FIXED),
        Function::Ln => unary(FIXED, libm::logf, libm::log, FIXED),
        Function::Atan2 => {
            let (y, x) = (argument(0, FIXED), argument(1, FIXED));
            scalar(Outcome::new(
                libm::atan2f(y, x),
                libm::atan2(y.into(), x.into()),
                RADIAN,
            ))
        }
        Function::Normalize => {
            let v: [f32; 3] = array::from_fn(|i| argument(i, FIXED));
            let length = dot(v, v).sqrt();
            let true_length = dot(v.map(f64::from), v.map(f64::from)).sqrt();
            v.map(|c| Outcome::new(c / length, f64::from(c) / true_length, UNIT))
        }
        Function::Rotate => {
            let q: [f32; 4] = array::from_fn(|i| argument(i, UNIT));
            let v: [f32; 3] = array::from_fn(|i| argument(4 + i, FIXED));
            let (wide_q, result) = (q.map(f64::from), rotate(q, v));
            let length_squared: f64 = wide_q.iter().map(|c| c * c).sum();
            let truth = rotate(wide_q, v.map(f64::from));
            array::from_fn(|i| Outcome::new(result[i], truth[i] / length_squared, FIXED))
        }
    }
}
