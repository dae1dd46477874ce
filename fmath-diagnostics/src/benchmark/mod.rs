//! Times the main operations and the rollback frames on this device, natively or in wasm.

mod inputs;

use std::hint::black_box;

use fmath::{Angle, FVec3, Fixed, Unit};
pub use inputs::{COUNT, Inputs};

use crate::arena::Arena;
use crate::course::Course;
use crate::game::Game;
use crate::rollback::RollbackFrame;

/// The name of the arena's timing: one new and eight re-simulated ticks, with save and restore.
pub const FRAME: &str = "rollback frame";
/// The name of the same for the course.
pub const COURSE_FRAME: &str = "course frame";

/// The time of one operation.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Timing {
    /// Its `fmath eval` name, or `rollback frame` for the arena's and `course frame` for the course's.
    pub name: &'static str,
    /// Nanoseconds a call, in the quickest of many runs.
    pub nanoseconds: f64,
}

/// A loop to time.
pub struct Case<'a> {
    /// What it runs.
    pub name: &'static str,
    calls: usize,
    pass: Box<dyn FnMut() + 'a>,
}

impl<'a> Case<'a> {
    /// A loop that makes `calls` calls each time `pass` runs.
    pub fn new(name: &'static str, calls: usize, pass: impl FnMut() + 'a) -> Self {
        Self {
            name,
            calls,
            pass: Box::new(pass),
        }
    }

    /// A loop that stores `function` of each input.
    pub fn map<In: Copy, Out: Copy + 'a>(
        name: &'static str,
        inputs: &'a [In],
        function: impl Fn(In) -> Out + 'a,
    ) -> Self {
        let mut results = vec![function(inputs[0]); inputs.len()];
        Self::new(name, inputs.len(), move || {
            for (result, &input) in results.iter_mut().zip(black_box(inputs)) {
                *result = function(input);
            }
            black_box(&mut results);
        })
    }

    /// Nanoseconds a call, over whole passes that last at least `shortest` milliseconds together.
    pub fn time(&mut self, now: &impl Fn() -> f64, shortest: f64) -> f64 {
        let (start, mut passes) = (now(), 0);
        loop {
            (self.pass)();
            passes += 1;
            let elapsed = now() - start;
            if elapsed >= shortest {
                return elapsed * 1e6 / (passes * self.calls) as f64;
            }
        }
    }
}

/// The loops that [`run`] times.
pub fn cases(inputs: &Inputs) -> Vec<Case<'_>> {
    vec![
        Case::map("fixed.mul", &inputs.scaled, |(a, b)| a * b),
        Case::map("fixed.div", &inputs.scaled, |(a, b)| a / b),
        Case::map("fixed.sqrt", &inputs.distances, Fixed::sqrt),
        Case::map("trig.sin", &inputs.angles, Angle::sin),
        Case::map("trig.sin_cos", &inputs.angles, Angle::sin_cos),
        Case::map("trig.atan2", &inputs.coordinates, |(y, x)| {
            Angle::atan2(y, x)
        }),
        Case::map("fixed.exp", &inputs.exponents, Fixed::exp),
        Case::map("fixed.ln", &inputs.distances, Fixed::ln),
        Case::map("trig.acos", &inputs.cosines, Unit::acos),
        Case::map("vec3.length", &inputs.points, FVec3::length),
        Case::map("vec3.normalize", &inputs.points, FVec3::normalize),
        Case::map("quat.mul", &inputs.rotations, |(a, b)| a * b),
        Case::map("quat.rotate", &inputs.rotated, |(q, v)| q * v),
        Case::map("quat.slerp", &inputs.blends, |(a, b, t)| a.slerp(b, t)),
        frames::<Arena>(FRAME, 50),
        frames::<Course>(COURSE_FRAME, 20),
    ]
}

fn frames<G: Game>(name: &'static str, count: usize) -> Case<'static> {
    let mut frame = RollbackFrame::<G>::new();
    Case::new(name, count, move || {
        for _ in 0..count {
            black_box(frame.run());
        }
    })
}

/// Times every case, which takes about two seconds. `now` is a clock in milliseconds, and
/// `progress` is told how many rounds of how many are done.
pub fn run(now: impl Fn() -> f64, mut progress: impl FnMut(usize, usize)) -> Vec<Timing> {
    const ROUNDS: usize = 60;
    let inputs = Inputs::default();
    let mut cases = cases(&inputs);
    let mut timings: Vec<_> = cases
        .iter()
        .map(|case| Timing {
            name: case.name,
            nanoseconds: f64::INFINITY,
        })
        .collect();
    // Short runs escape other processes, but browsers round the clock, so a run spans 20 of its steps.
    let shortest = (20.0 * clock_step(&now)).clamp(1.0, 20.0);
    for round in 1..=ROUNDS {
        for (case, timing) in cases.iter_mut().zip(&mut timings) {
            timing.nanoseconds = timing.nanoseconds.min(case.time(&now, shortest));
        }
        progress(round, ROUNDS);
    }
    timings
}

fn clock_step(now: &impl Fn() -> f64) -> f64 {
    let step = |_| {
        let start = now();
        std::iter::repeat_with(now)
            .find(|&time| time > start)
            .map_or(0.0, |time| time - start)
    };
    (0..3).map(step).fold(f64::INFINITY, f64::min)
}
