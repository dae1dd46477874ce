//! The fast paths' unrounded results and the tables, for the tools that check them, and the reader
//! of stored text, for the bindings.
//!
//! Not part of the API: anything here changes when a kernel is tuned.

/// What reports to `validate`, for bindings to call where a `const fn` cannot.
pub mod events {
    pub use crate::event::{Kind, narrow, narrow_all, quotient, report_if};
}

pub use crate::kernel::estimate::Estimate;
pub use crate::kernel::tables;
use crate::kernel::{acos, atan, atan_long, ln, normalize, products, sin};
pub use crate::text::stored;

/// |sin| of a raw angle. The cosine and the tangent are built on it.
pub fn abs_sin(angle: u32) -> Estimate {
    sin::estimate(u64::from(angle) << 1)
}

/// |sin| of an angle in units of 2^-33 turn.
pub fn abs_sin_of_half_units(angle: u64) -> Estimate {
    sin::estimate(angle)
}

/// atan(`short` / `long`), for `short` ≤ `long` ≤ 2^31 and `long` > 0.
pub fn atan(short: u32, long: u32) -> Estimate {
    atan::estimate(short, long)
}

/// atan(`short` / `long`), for `short` ≤ `long` and `long` from 2^61 to just under 2^62.
pub fn atan_long(short: u64, long: u64) -> Estimate {
    atan_long::estimate(short, long)
}

/// acos of a raw `Unit` from 0 to 2^30 - 1. The arc sine is built on it.
pub fn acos(x: u32) -> Estimate {
    acos::estimate(x)
}

/// ln of a positive raw `Fixed`.
pub fn ln(x: u32) -> Estimate {
    ln::estimate(x)
}

/// The direction of a vector that is not zero.
pub fn normalize<const N: usize>(vector: [i32; N]) -> [Estimate; N] {
    let vector = products::widen(vector);
    normalize::estimate(vector, products::squared_length(vector))
}

/// The direction of a vector that is not zero, such as an exact cross product.
pub fn normalize_long<const N: usize>(vector: [i64; N]) -> [Estimate; N] {
    normalize::estimate_long(vector)
}
