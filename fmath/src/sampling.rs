//! Random orders, choices and points.

use core::array::from_fn;

use crate::kernel::normalize::keep_unit;
use crate::kernel::products::{cross, squared_length, widen};
use crate::kernel::round::shift;
use crate::kernel::sqrt::sqrt;
use crate::{Angle, FVec2, FVec3, Fixed, Rng, UnitVec3};

impl Rng {
    /// Puts the items in a random order, all orders equally likely. The order depends only on the
    /// generator and on how many there are. Items past the first 2^32 - 1 stay where they are.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..u32::try_from(items.len()).unwrap_or(u32::MAX)).rev() {
            items.swap(last as usize, self.below(last + 1) as usize);
        }
    }

    /// An index, each as likely as its share of the weights, without bias. `None`, with no draw,
    /// if no weight is above 0.
    pub fn weighted_index(&mut self, weights: &[u32]) -> Option<usize> {
        let total = weights
            .iter()
            .fold(0u64, |sum, &weight| sum.saturating_add(weight.into()));
        let mut ticket = match u32::try_from(total) {
            Ok(0) => return None,
            Ok(total) => self.below(total).into(),
            Err(_) => self.below_wide(total),
        };
        weights.iter().position(|&weight| {
            let is_drawn = ticket < weight.into();
            ticket = ticket.wrapping_sub(weight.into());
            is_drawn
        })
    }

    /// [`below`](Self::below) on pairs of draws, the low word first.
    #[cold]
    fn below_wide(&mut self, bound: u64) -> u64 {
        loop {
            let bits = u64::from(self.next_u32()) | u64::from(self.next_u32()) << 32;
            if bits >= bound.wrapping_neg() % bound {
                return bits % bound;
            }
        }
    }

    /// A point at most `radius` from the origin, all equally likely. A negative radius counts as 0.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn in_disc(&mut self, radius: Fixed) -> FVec2 {
        FVec2::from_raw(self.within(radius.non_negative().raw()))
    }

    /// A point at most `radius` from the origin, all equally likely. A negative radius counts as 0.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn in_ball(&mut self, radius: Fixed) -> FVec3 {
        FVec3::from_raw(self.within(radius.non_negative().raw()))
    }

    /// Drawing from the box until a point is inside rounds nothing, so it is exactly uniform.
    #[inline]
    fn within<const N: usize>(&mut self, radius: i32) -> [i32; N] {
        let width = 2 * radius as u32 + 1;
        loop {
            let point = from_fn(|_| (-radius).wrapping_add_unsigned(self.below(width)));
            if squared_length(widen(point)) <= (radius as u64).pow(2) {
                return point;
            }
        }
    }

    /// A direction at most `limit` from `axis`, uniform over that part of the sphere: the spread of
    /// a shot. It is inside by both [`UnitVec3::angle`] and [`UnitVec3::is_within_angle`].
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn in_cone(&mut self, axis: UnitVec3, limit: Angle) -> UnitVec3 {
        const ONE: i64 = 1 << 30;
        // More than the roundings below and the error of `angle` can add.
        const MARGIN: i64 = 16;
        let widest = (limit.min(Angle::HALF_TURN).half_sin_cos().0.wide() - MARGIN).max(0);
        let side = axis.perpendicular().raw();
        let up = cross(axis.raw(), side).map(|c| shift(c, 30));
        let (along, side) = (widen(axis.raw()), widen(side));
        // The cosines that `is_within_angle` compares are coarse in a narrow cone.
        for _ in 0..4 {
            // A cap's area goes as the squared sine of half its angle, which stays precise near 0.
            let sin = shift(widest * sqrt(u64::from(self.next_u32()) << 28), 30);
            let cos = sqrt((ONE * ONE - sin * sin) as u64);
            let (height, radius) = (ONE - shift(sin * sin, 29), shift(sin * cos, 29));
            let [x, y] = widen(self.direction2().raw()).map(|c| shift(c * radius, 30));
            let sum = from_fn(|i| shift(along[i] * height + side[i] * x + up[i] * y, 30));
            let direction = UnitVec3::from_raw(keep_unit(sum, UnitVec3::FORWARD.raw()));
            if axis.is_within_angle_unchecked(direction, limit) {
                return direction;
            }
        }
        axis
    }
}
