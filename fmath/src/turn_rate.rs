//! A speed of turning, and the steps that it gives.

use core::fmt;

use crate::angle::{RADIANS_PER_RAW, RAW_PER_RADIAN};
use crate::event::{Kind, narrow, quotient, report_if};
use crate::kernel::round::{divide, saturate, shift_wide};
use crate::{Angle, AngleDelta, Fixed};

/// A speed of turning, from -32768 to just under 32768 degrees a second, in steps of 1/65536.
///
/// Times a [`Fixed`] of seconds it is an [`AngleDelta`], correctly rounded and saturated at half a
/// turn. Add that to a heading, or give it to `move_towards` or `rotate_towards` as the step.
///
/// ```
/// use fmath::{Angle, AngleDelta, TurnRate, fixed};
///
/// let swing = TurnRate::from_degrees(720) * fixed!(0.125);
/// assert_eq!(swing, AngleDelta::from_degrees(90));
/// assert_eq!(Angle::ZERO.move_towards(Angle::from_degrees(120), swing), Angle::QUARTER_TURN);
/// ```
#[must_use]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct TurnRate(Fixed);

impl TurnRate {
    /// No turning.
    pub const ZERO: Self = Self(Fixed::ZERO);
    /// -32768° a second.
    pub const MIN: Self = Self(Fixed::MIN);
    /// One raw unit under 32768° a second.
    pub const MAX: Self = Self(Fixed::MAX);

    /// The rate of `raw / 65536` degrees a second.
    #[inline]
    pub const fn from_raw(raw: i32) -> Self {
        Self(Fixed::from_raw(raw))
    }

    /// Degrees a second, times 65536.
    #[inline]
    pub const fn raw(self) -> i32 {
        self.0.raw()
    }

    /// Whole degrees a second, saturated.
    #[inline]
    pub const fn from_degrees(degrees: i32) -> Self {
        Self(Fixed::from_int(degrees))
    }

    /// Degrees a second, with a fraction.
    #[inline]
    pub const fn from_fixed_degrees(degrees: Fixed) -> Self {
        Self(degrees)
    }

    /// Radians a second, saturated.
    #[inline]
    pub const fn from_radians(radians: Fixed) -> Self {
        const DEGREES_PER_RADIAN_Q88: i128 = (RAW_PER_RADIAN * 360) >> 8;
        let degrees = radians.raw() as i128 * DEGREES_PER_RADIAN_Q88;
        Self::from_raw(saturate(shift_wide(degrees, 88)))
    }

    /// Degrees a second, exactly.
    #[inline]
    pub const fn to_degrees(self) -> Fixed {
        self.0
    }

    /// Radians a second.
    #[inline]
    pub const fn to_radians(self) -> Fixed {
        const RADIANS_PER_DEGREE_Q88: i128 = (RADIANS_PER_RAW << 8) / 360;
        Fixed::from_raw(shift_wide(self.raw() as i128 * RADIANS_PER_DEGREE_Q88, 88) as i32)
    }

    /// The magnitude. That of `MIN` saturates.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// The rate times a plain number, such as how far a stick is pushed.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn scale(self, factor: Fixed) -> Self {
        Self(self.0 * factor)
    }

    /// The turn in one of `tick_rate` ticks a second, with the edges of `/`. It is free of the
    /// error in a `dt` such as 1/60.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn per_tick(self, tick_rate: i32) -> AngleDelta {
        AngleDelta::from_raw(quotient(self.0.wide() << 16, 360 * i64::from(tick_rate)))
    }
}

/// Degrees a second, such as `720°/s`, or with `{:#}` `720deg/s`. Both parse back to the same bits.
impl fmt::Display for TurnRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)?;
        f.write_str(if f.alternate() { "deg/s" } else { "°/s" })
    }
}

impl fmt::Debug for TurnRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

operator!(-TurnRate, |a| TurnRate(-a.0));
operator!(TurnRate += TurnRate, |a, b| TurnRate(a.0 + b.0));
operator!(TurnRate -= TurnRate, |a, b| TurnRate(a.0 - b.0));
operator!(TurnRate * Fixed => AngleDelta, |a, b| {
    AngleDelta::from_raw(narrow(divide(a.0.wide() * b.wide(), 360)))
});
operator!(Fixed * TurnRate => AngleDelta, |a, b| b * a);

/// The most that `move_towards` or `rotate_towards` may turn: an [`Angle`], or an [`AngleDelta`]
/// such as a [`TurnRate`] gives. A negative one counts as 0.
pub trait TurnStep {
    #[doc(hidden)]
    fn limit(self) -> Angle;
}

impl TurnStep for Angle {
    #[inline]
    fn limit(self) -> Angle {
        self
    }
}

impl TurnStep for AngleDelta {
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    fn limit(self) -> Angle {
        report_if(self < Self::ZERO, Kind::OutOfDomain);
        self.max(Self::ZERO).to_angle()
    }
}
