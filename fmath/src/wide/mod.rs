//! Exact products, which take more than 32 bits, and the ways back from them.
//!
//! A plain integer always holds a product of two `Fixed` values, times 2^32. Every other scale has
//! a type of its own, so that two scales cannot meet.

mod narrow;
mod products;
mod scalars;
mod vec3;

pub use scalars::{WideUnit, WideVolume};
pub use vec3::{WideUnitVec3, WideVec3};

/// An exact product: what [`Fixed::from_ratio`](crate::Fixed::from_ratio) and
/// [`Angle::atan2_wide`](crate::Angle::atan2_wide) take two of.
///
/// | Product of | Type | Raw value |
/// |---|---|---|
/// | Two `Fixed` values or vectors | A plain integer | Times 2^32 |
/// | Two `Unit` values or directions | [`WideUnit`] | Times 2^60 |
/// | Three vectors | [`WideVolume`] | Times 2^48 |
///
/// The two must be of one row:
///
/// ```
/// # use fmath::{FVec3, Fixed, UnitVec3};
/// # let (v, d) = (FVec3::UP, UnitVec3::UP);
/// assert_eq!(Fixed::from_ratio(v.dot_wide(v), v.length_squared_wide()), Fixed::ONE);
/// assert_eq!(Fixed::from_ratio(d.dot_wide(d), d.dot_wide(d)), Fixed::ONE);
/// ```
///
/// ```compile_fail,E0271
/// # use fmath::{FVec3, Fixed, UnitVec3};
/// # let (v, d) = (FVec3::UP, UnitVec3::UP);
/// Fixed::from_ratio(v.dot_wide(v), d.dot_wide(d));
/// ```
pub trait WideValue: Copy {
    /// The same type for all values of one scale.
    type Scale;

    /// The raw value.
    #[doc(hidden)]
    fn exact(self) -> i128;
}

macro_rules! wide_values {
    ($($Type:ty: $Scale:ty = |$value:ident| $raw:expr;)+) => {$(
        impl WideValue for $Type {
            type Scale = $Scale;

            #[inline(always)]
            fn exact(self) -> i128 {
                let $value = self;
                $raw
            }
        }
    )+};
}

wide_values! {
    i32: i128 = |value| value.into();
    u32: i128 = |value| value.into();
    i64: i128 = |value| value.into();
    u64: i128 = |value| value.into();
    i128: i128 = |value| value;
    WideUnit: WideUnit = |value| value.raw().into();
    WideVolume: WideVolume = |value| value.raw();
}
