//! Single components of vectors and directions, by name and by index.

use core::ops::{Index, IndexMut};

use crate::event::{Kind, report_if};
use crate::{FVec2, FVec3, Fixed, Unit, UnitVec2, UnitVec3};

/// The type of a component, [`Fixed`] or [`Unit`]: what [`Angle::atan2`](crate::Angle::atan2) takes
/// two of.
pub trait Coordinate: Copy {
    /// The raw value.
    #[doc(hidden)]
    fn word(self) -> i32;
}

impl Coordinate for Fixed {
    #[inline(always)]
    fn word(self) -> i32 {
        self.raw()
    }
}

impl Coordinate for Unit {
    #[inline(always)]
    fn word(self) -> i32 {
        self.raw()
    }
}

/// The index of one of `count` components. Past the end, that is reported and it is the last.
#[inline(always)]
#[cfg_attr(feature = "validate", track_caller)]
fn within(count: usize, index: usize) -> usize {
    report_if(index >= count, Kind::OutOfDomain);
    index.min(count - 1)
}

macro_rules! index {
    ($($Type:ident: $Component:ident, $($axis:ident)+;)+) => {$(
        /// 0 is x. An index past the last component gives that one, and is reported to `validate`.
        impl Index<usize> for $Type {
            type Output = $Component;

            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            fn index(&self, index: usize) -> &$Component {
                [$(&self.$axis),+][within(self.raw().len(), index)]
            }
        }
    )+};
}

index! {
    FVec2: Fixed, x y;
    FVec3: Fixed, x y z;
    UnitVec2: Unit, x y;
    UnitVec3: Unit, x y z;
}

macro_rules! replace {
    ($($Vector:ident: $($axis:ident $with:ident),+;)+) => {$(
        impl $Vector {$(
            #[doc = concat!("The vector with its ", stringify!($axis), " replaced.")]
            #[inline]
            pub const fn $with(mut self, $axis: Fixed) -> Self {
                self.$axis = $axis;
                self
            }
        )+}

        impl IndexMut<usize> for $Vector {
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            fn index_mut(&mut self, index: usize) -> &mut Fixed {
                let index = within(self.raw().len(), index);
                [$(&mut self.$axis),+][index]
            }
        }
    )+};
}

replace! {
    FVec2: x with_x, y with_y;
    FVec3: x with_x, y with_y, z with_z;
}
