//! The ways into exact products, and exact comparisons of distances.

use core::cmp::Ordering;

use super::{WideUnit, WideUnitVec3, WideVolume};
use crate::kernel::products::{cross, cross2, difference, squared_length};
use crate::{FQuat, FVec2, FVec3, Fixed, Unit, UnitVec2, UnitVec3};

impl Fixed {
    /// The value times 2^32, to compare it with an exact product or add it to one.
    #[inline]
    pub const fn to_wide(self) -> i128 {
        (self.raw() as i128) << 16
    }

    /// The exact product, times 2^32.
    #[inline]
    pub const fn mul_wide(self, other: Self) -> i128 {
        (self.wide() * other.wide()) as i128
    }
}

impl Unit {
    /// The same value, to compare it with an exact product or add it to one.
    #[inline]
    pub const fn to_wide(self) -> WideUnit {
        self.mul_wide(Self::ONE)
    }

    /// The exact product.
    #[inline]
    pub const fn mul_wide(self, other: Self) -> WideUnit {
        WideUnit::from_raw(self.wide() * other.wide())
    }
}

macro_rules! distances {
    ($($Vector:ident),+) => {$(
        impl $Vector {
            /// The exact squared distance to another point, times 2^32.
            #[inline]
            pub fn distance_squared_wide(self, other: Self) -> i128 {
                let squares = difference(self.raw(), other.raw()).map(|c| c.wrapping_mul(c) as u64);
                squares.into_iter().map(i128::from).sum()
            }

            /// How the exact distance to `other` compares with `distance`. It is greater than any
            /// negative one.
            #[inline]
            pub fn compare_distance(self, other: Self, distance: Fixed) -> Ordering {
                if distance < Fixed::ZERO {
                    return Ordering::Greater;
                }
                squared_length(difference(self.raw(), other.raw())).cmp(&(distance.wide().pow(2) as u64))
            }

            /// How the exact distance to `a` compares with that to `b`. It sorts the nearest first.
            #[inline]
            pub fn compare_distances(self, a: Self, b: Self) -> Ordering {
                self.distance_squared_wide(a).cmp(&self.distance_squared_wide(b))
            }
        }
    )+};
}

distances!(FVec2, FVec3);

impl FVec3 {
    /// The exact triple product `self · (b × c)`. It is positive for `RIGHT`, `UP` and `FORWARD`, in
    /// that order, and 0 only if the three lie in a plane.
    #[inline]
    pub fn triple_wide(self, b: Self, c: Self) -> WideVolume {
        b.cross_wide(c).dot_wide(self)
    }
}

macro_rules! unit_dots {
    ($($Type:ident),+) => {$(
        impl $Type {
            /// The exact dot product. Only values that are not valid can saturate it.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn dot_wide(self, other: Self) -> WideUnit {
                self.checked().exact_dot(other.checked())
            }

            /// The exact squared length, saturated, which tells how far from valid it is.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn length_squared_wide(self) -> WideUnit {
                self.exact_dot(self)
            }

            #[inline(always)]
            #[cfg_attr(feature = "validate", track_caller)]
            fn exact_dot(self, other: Self) -> WideUnit {
                let pairs = self.raw().into_iter().zip(other.raw());
                WideUnit::narrowed(pairs.map(|(a, b)| i128::from(i64::from(a) * i64::from(b))).sum())
            }
        }
    )+};
}

unit_dots!(UnitVec2, UnitVec3, FQuat);

impl UnitVec2 {
    /// The exact [`cross`](Self::cross) product.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn cross_wide(self, other: Self) -> WideUnit {
        WideUnit::from_raw(cross2(self.checked().raw(), other.checked().raw()))
    }
}

impl UnitVec3 {
    /// The exact cross product.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn cross_wide(self, other: Self) -> WideUnitVec3 {
        WideUnitVec3::from_raw(cross(self.checked().raw(), other.checked().raw()))
    }
}
