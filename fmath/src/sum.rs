//! Sums of iterators. Each is exact until it saturates at the end, so the order does not matter.

use core::iter::Sum;

use crate::event::{narrow, narrow_all};
use crate::kernel::arrays::build;
use crate::kernel::round::saturating_add;
use crate::{Angle, AngleDelta, FVec2, FVec3, Fixed, Unit};

/// Exact for fewer than 2^32 items.
#[inline(always)]
fn total<const N: usize>(items: impl Iterator<Item = [i32; N]>) -> [i64; N] {
    items.fold([0; N], |sum, item| {
        build(|i| saturating_add(sum[i], item[i].into()))
    })
}

macro_rules! sums {
    ($($Type:ident: |$items:ident| $sum:expr;)+) => {$(
        /// The exact sum, brought into range once, so the order of the items does not matter.
        impl Sum for $Type {
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            fn sum<I: Iterator<Item = Self>>($items: I) -> Self {
                Self::from_raw($sum)
            }
        }

        impl<'a> Sum<&'a $Type> for $Type {
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            fn sum<I: Iterator<Item = &'a Self>>(items: I) -> Self {
                Sum::sum(items.copied())
            }
        }
    )+};
}

sums! {
    Fixed: |items| narrow(total(items.map(|item| [item.raw()]))[0]);
    Unit: |items| narrow(total(items.map(|item| [item.raw()]))[0]);
    AngleDelta: |items| narrow(total(items.map(|item| [item.raw()]))[0]);
    Angle: |items| items.map(Angle::raw).fold(0, u32::wrapping_add);
    FVec2: |items| narrow_all(total(items.map(FVec2::raw)));
    FVec3: |items| narrow_all(total(items.map(FVec3::raw)));
}
