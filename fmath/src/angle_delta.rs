//! A signed amount of turning.

use crate::angle::{raw_from_radians, raw_to_degrees, raw_to_radians};
use crate::event::{Kind, narrow, quotient, report_if};
use crate::kernel::round::{divide, saturate, shift};
use crate::{Angle, Fixed, Unit};

/// A signed turn from -180° to just under 180°, in steps of 2^-32 turn: the difference of two
/// [`Angle`]s, a pitch, or a turn for one tick.
///
/// Unlike `Angle` it saturates, so it never changes sign by overflowing.
#[doc(alias = "fAngleDelta")]
#[must_use]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct AngleDelta(i32);

impl AngleDelta {
    /// No turn.
    pub const ZERO: Self = Self(0);
    /// 90°.
    pub const QUARTER_TURN: Self = Self(1 << 30);
    /// -180°.
    pub const MIN: Self = Self(i32::MIN);
    /// One raw unit under 180°.
    pub const MAX: Self = Self(i32::MAX);

    /// The turn of `raw / 2^32` turns.
    #[inline]
    pub const fn from_raw(raw: i32) -> Self {
        Self(raw)
    }

    /// The turn in turns, times 2^32.
    #[inline]
    pub const fn raw(self) -> i32 {
        self.0
    }

    /// Whole degrees, saturated.
    #[inline]
    pub const fn from_degrees(degrees: i32) -> Self {
        Self::from_fixed_degrees(Fixed::from_int(degrees))
    }

    /// Degrees with a fraction, saturated.
    #[inline]
    pub const fn from_fixed_degrees(degrees: Fixed) -> Self {
        Self(saturate(divide(degrees.wide() << 16, 360)))
    }

    /// Radians, saturated.
    #[inline]
    pub const fn from_radians(radians: Fixed) -> Self {
        Self(saturate(raw_from_radians(radians)))
    }

    /// Degrees, from -180 to 180.
    #[inline]
    pub const fn to_degrees(self) -> Fixed {
        raw_to_degrees(self.wide())
    }

    /// Radians, from -π to π.
    #[inline]
    pub const fn to_radians(self) -> Fixed {
        raw_to_radians(self.wide())
    }

    /// The angle reached by this turn from 0.
    #[inline]
    pub const fn to_angle(self) -> Angle {
        Angle::from_raw(self.0 as u32)
    }

    #[inline(always)]
    pub(crate) const fn wide(self) -> i64 {
        self.0 as i64
    }

    /// The magnitude. That of `MIN` saturates.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn abs(self) -> Self {
        Self(narrow(self.wide().abs()))
    }

    /// The exact magnitude, from 0 to half a turn.
    #[inline]
    pub const fn unsigned_abs(self) -> Angle {
        Angle::from_raw(self.0.unsigned_abs())
    }

    /// -1, 0 or 1.
    #[inline]
    pub const fn signum(self) -> i32 {
        self.0.signum()
    }

    /// The nearest turn from `min` to `max`. If they are the wrong way round, `max`.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn clamp(self, min: Self, max: Self) -> Self {
        report_if(min > max, Kind::OutOfDomain);
        self.max(min).min(max)
    }

    /// The turn cut down to at most `limit` either way.
    #[inline]
    pub fn clamp_magnitude(self, limit: Angle) -> Self {
        Self(self.wide().clamp(-limit.wide(), limit.wide()) as i32)
    }

    /// The sine.
    #[inline]
    pub fn sin(self) -> Unit {
        self.to_angle().sin()
    }

    /// The cosine.
    #[inline]
    pub fn cos(self) -> Unit {
        self.to_angle().cos()
    }

    /// The sine and the cosine.
    #[inline]
    pub fn sin_cos(self) -> (Unit, Unit) {
        self.to_angle().sin_cos()
    }

    /// The tangent. It is `MAX` at 90° and `MIN` at -90°, and saturates near them.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn tan(self) -> Fixed {
        self.to_angle().tan()
    }

    /// The saturated tangent, or `None` at ±90°.
    #[inline]
    pub fn try_tan(self) -> Option<Fixed> {
        self.to_angle().try_tan()
    }
}

operator!(-AngleDelta, |a| AngleDelta(narrow(-a.wide())));
operator!(AngleDelta += AngleDelta, |a, b| AngleDelta(narrow(
    a.wide() + b.wide()
)));
operator!(AngleDelta -= AngleDelta, |a, b| AngleDelta(narrow(
    a.wide() - b.wide()
)));
operator!(AngleDelta *= Fixed, |a, b| AngleDelta(narrow(shift(
    a.wide() * b.wide(),
    16
))));
operator!(AngleDelta *= i32, |a, b| AngleDelta(narrow(
    a.wide() * i64::from(b)
)));
operator!(AngleDelta /= i32, |a, b| AngleDelta(quotient(
    a.wide(),
    b.into()
)));
