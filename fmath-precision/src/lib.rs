//! Measures and plots the error of fmath's operations, beside that of `f32`.
//!
//! `fmath precision-report` and the dashboard both run this code. It uses only IEEE 754 arithmetic
//! and the `libm` crate, so it gives the same figures natively and in WebAssembly.
//!
//! ```
//! use fmath_precision::{Function, Request, measure};
//!
//! let request = Request { samples: 4096, ..Request::whole(Function::Sin) };
//! assert!(measure(request, |_| {}).total.fmath.max() <= 0.5);
//! ```

mod csv;
mod detail;
mod float;
mod function;
mod inspect;
mod lead;
mod measure;
pub mod plot;
mod reference;
#[cfg(feature = "report")]
pub mod report;
mod sample;
mod text;
mod wide;
mod world;

pub use csv::csv;
pub use detail::{Component, Detail, detail};
pub use function::{Function, Quantity, Span, Spec, Units};
pub use inspect::{End, InputError, Move, Neighbour, Outcome, Reading, Stored, inspect, read_end};
pub use lead::{Lead, Side, lead};
pub use measure::{DEFAULT_SAMPLES, Errors, Figures, Measurement, Request, Tally, measure};
pub use text::{figure, metres};
pub use world::{Comparison, World, world};
