//! The timed loops.

use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use fmath_ops::{Described, Operation};

use crate::input::Column;

/// So many that each is seldom interrupted, while together they are too long for a branch predictor.
pub const PARTS: usize = 16;

/// Makes the calls of one part.
type Pass = Box<dyn FnMut(Range<usize>)>;
type MakePass = fn(&Job) -> Pass;

#[allow(unused, clippy::all, reason = "every row is written alike")]
mod generated {
    use fmath_ops::prelude::*;

    use super::*;
    use crate::input::*;

    include!(concat!(env!("OUT_DIR"), "/loops.rs"));
}

pub struct Job {
    pub operation: &'static Operation,
    pub is_chain: bool,
    pub calls: usize,
    pub columns: Vec<Column>,
}

impl Job {
    /// Nanoseconds a call.
    pub fn time(&self, least: Duration) -> f64 {
        let name = self.operation.variant_of.unwrap_or(self.operation.name);
        let (_, make) = generated::LOOPS
            .iter()
            .find(|row| row.0 == name)
            .expect("every row has loops");
        let (mut pass, length) = (make(self), self.calls / PARTS);
        let mut best = [Duration::MAX; PARTS];
        let (start, mut rounds) = (Instant::now(), 0);
        while rounds < 3 || start.elapsed() < least {
            for (part, best) in best.iter_mut().enumerate() {
                let begun = Instant::now();
                pass(part * length..(part + 1) * length);
                *best = begun.elapsed().min(*best);
            }
            rounds += 1;
        }
        best.iter().sum::<Duration>().as_secs_f64() * 1e9 / self.calls as f64
    }
}

#[inline(always)]
fn digest<T: Described>(value: T::Value) -> u32 {
    let mut digest = 0;
    T::write(value, &mut |word, number| {
        for place in 0..word.bits().div_ceil(32) {
            digest ^= (number >> (32 * place)) as u32;
        }
    });
    digest
}

fn pass<In: Copy + 'static, Out: 'static>(
    job: &Job,
    inputs: Vec<In>,
    call: impl Fn(In) -> Out + 'static,
    digest: impl Fn(Out) -> u32 + 'static,
) -> Pass {
    let (is_chain, mut results) = (job.is_chain, Vec::new());
    Box::new(move |part| {
        let inputs = black_box(&inputs[part]);
        if is_chain {
            let (zero, mut index) = (black_box(0), 0);
            while let Some(&input) = inputs.get(index) {
                index += 1 + (digest(call(input)) & zero) as usize;
            }
            black_box(index);
        } else {
            results.clear();
            results.extend(inputs.iter().map(
                #[inline(always)]
                |&input| call(input),
            ));
            black_box(&mut results);
        }
    })
}
