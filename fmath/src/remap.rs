//! Carrying a number into another range, and the reciprocal and arc tangent that do so for slopes.

use crate::event::{Kind, narrow, or_report, report_if};
use crate::kernel::atan;
use crate::kernel::round::{negate_if, saturate};
use crate::{AngleDelta, Fixed};

impl Fixed {
    /// The value that lies between `to_start` and `to_end` as this one does between `from_start`
    /// and `from_end`, rounded once. It goes on past both ends. Equal `from` ends give `to_start`.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn remap(self, from_start: Self, from_end: Self, to_start: Self, to_end: Self) -> Self {
        let mapped = self.wide_remap(from_start, from_end, to_start, to_end);
        report_if(mapped.is_none(), Kind::DivisionByZero);
        Self::from_raw(narrow(mapped.unwrap_or(to_start.wide())))
    }

    /// [`remap`](Self::remap), or `None` for equal `from` ends.
    #[inline]
    pub fn try_remap(
        self,
        from_start: Self,
        from_end: Self,
        to_start: Self,
        to_end: Self,
    ) -> Option<Self> {
        let mapped = self.wide_remap(from_start, from_end, to_start, to_end)?;
        Some(Self::from_raw(saturate(mapped)))
    }

    /// [`remap`](Self::remap) that stops at both ends.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn remap_clamped(
        self,
        from_start: Self,
        from_end: Self,
        to_start: Self,
        to_end: Self,
    ) -> Self {
        self.max(from_start.min(from_end))
            .min(from_start.max(from_end))
            .remap(from_start, from_end, to_start, to_end)
    }

    #[inline]
    fn wide_remap(
        self,
        from_start: Self,
        from_end: Self,
        to_start: Self,
        to_end: Self,
    ) -> Option<i64> {
        let part = self.wide() - from_start.wide();
        let (whole, span) = (
            from_end.wide() - from_start.wide(),
            to_end.wide() - to_start.wide(),
        );
        // Each magnitude is below 2^32, so the product fits without its sign.
        let (product, divisor) = (
            part.unsigned_abs() * span.unsigned_abs(),
            whole.unsigned_abs(),
        );
        let (travel, remainder) = (product.checked_div(divisor)?, product % divisor);
        // A tie goes to the even result, which is not always the even travel.
        let is_odd = (travel ^ to_start.raw() as u64) & 1;
        let travel = travel.min(1 << 33) as i64 + i64::from(2 * remainder + is_odd > divisor);
        Some(to_start.wide() + negate_if(travel, (part ^ whole ^ span) >> 63))
    }

    /// The remainder from 0 up to but not including |`divisor`|, so that a value wraps round a
    /// length the same way on both sides of 0. A divisor of 0 gives 0.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn rem_euclid(self, divisor: Self) -> Self {
        or_report(
            self.try_rem_euclid(divisor),
            Kind::DivisionByZero,
            Self::ZERO,
        )
    }

    /// [`rem_euclid`](Self::rem_euclid), or `None` if `divisor` is 0.
    #[inline]
    pub fn try_rem_euclid(self, divisor: Self) -> Option<Self> {
        (divisor != Self::ZERO)
            .then(|| Self::from_raw(self.raw().wrapping_rem_euclid(divisor.raw())))
    }

    /// 1 / `self`, with the edges of `/`. That of a large number has few digits, so divide by the
    /// number rather than multiply by this.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn recip(self) -> Self {
        Self::ONE / self
    }

    /// The saturated reciprocal, or `None` for 0.
    #[inline]
    pub const fn try_recip(self) -> Option<Self> {
        Self::ONE.try_div(self)
    }

    /// The arc tangent: the angle of this slope, within a quarter turn of 0.
    #[inline]
    pub fn atan(self) -> AngleDelta {
        AngleDelta::from_raw(atan::atan2(self.raw(), Self::ONE.raw()) as i32)
    }
}
