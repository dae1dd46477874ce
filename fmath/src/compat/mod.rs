//! Operations as the C# library [8izips/fMath](https://github.com/8izips/fMath) v2 means them, where
//! ours of the same name mean something else. They are for porting its programs: new code does not
//! need them.
//!
//! ```
//! use fmath::{compat, fixed};
//!
//! let away = fixed!(-1);
//! assert_eq!(fixed!(5).move_towards(fixed!(9), away), fixed!(5));
//! assert_eq!(compat::move_towards(fixed!(5), fixed!(9), away), fixed!(4));
//! ```

mod angles;
mod numbers;
mod rotations;
mod vectors;

pub use angles::*;
pub use numbers::*;
pub use rotations::*;
pub use vectors::*;

/// Whether a Q30 vector has a squared length within 2^-20 of 1.
#[inline]
fn is_nearly_unit<const N: usize>(vector: [i32; N]) -> bool {
    use crate::kernel::products::{squared_length, widen};

    squared_length(widen(vector)).abs_diff(1 << 60) <= 1 << 40
}
