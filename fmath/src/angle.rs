//! An angle on the circle, and its trigonometry.

use crate::event::{Kind, narrow, report_if};
use crate::kernel::round::{divide, saturate, shift, shift_wide};
use crate::kernel::{atan, sin, tan};
use crate::{AngleDelta, Coordinate, Fixed, TurnStep, Unit};

/// An angle from 0 to just under a turn, in steps of 2^-32 turn.
///
/// Arithmetic wraps by whole turns. For the signed difference of two angles use
/// [`delta`](Self::delta).
///
/// ```
/// use fmath::{Angle, AngleDelta, Unit};
///
/// assert_eq!(Angle::from_degrees(90).sin(), Unit::ONE);
/// assert_eq!(Angle::from_degrees(315).delta(Angle::from_degrees(45)), AngleDelta::from_degrees(90));
/// ```
#[doc(alias = "fAngle")]
#[must_use]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct Angle(u32);

/// Raw angle for one raw `Fixed` of radians, 2^16 / 2π, in Q80.
pub(crate) const RAW_PER_RADIAN: i128 = 0x28be_60db_9391_054a_7f09_d5f4;
/// Raw `Fixed` of radians for one raw angle, 2π / 2^16, in Q96.
pub(crate) const RADIANS_PER_RAW: i128 = 0x6_487e_d511_0b46_11a6_2633;

/// The raw angle, not yet wrapped, of `Fixed` radians.
pub(crate) const fn raw_from_radians(radians: Fixed) -> i64 {
    shift_wide(radians.raw() as i128 * RAW_PER_RADIAN, 80)
}

pub(crate) const fn raw_to_degrees(raw: i64) -> Fixed {
    Fixed::from_raw(shift(raw * 360, 16) as i32)
}

pub(crate) const fn raw_to_radians(raw: i64) -> Fixed {
    Fixed::from_raw(shift_wide(raw as i128 * RADIANS_PER_RAW, 96) as i32)
}

impl Angle {
    /// 0°.
    pub const ZERO: Self = Self(0);
    /// 90°.
    pub const QUARTER_TURN: Self = Self(1 << 30);
    /// 180°.
    pub const HALF_TURN: Self = Self(1 << 31);
    /// One raw unit, 2^-32 turn.
    pub const EPSILON: Self = Self(1);

    /// The angle of `raw / 2^32` turns.
    #[inline]
    pub const fn from_raw(raw: u32) -> Self {
        Self(raw)
    }

    /// The angle in turns, times 2^32.
    #[inline]
    pub const fn raw(self) -> u32 {
        self.0
    }

    /// Whole degrees.
    #[inline]
    pub const fn from_degrees(degrees: i32) -> Self {
        Self::from_turns(degrees, 360)
    }

    /// Degrees with a fraction.
    #[inline]
    pub const fn from_fixed_degrees(degrees: Fixed) -> Self {
        Self::from_turns(degrees.raw(), 360 << 16)
    }

    /// Radians.
    #[inline]
    pub const fn from_radians(radians: Fixed) -> Self {
        Self(raw_from_radians(radians) as u32)
    }

    /// `numerator / denominator` of a turn. A denominator of 0 gives 0.
    #[inline]
    pub const fn from_turns(numerator: i32, denominator: i32) -> Self {
        match Self::try_from_turns(numerator, denominator) {
            Some(angle) => angle,
            None => Self::ZERO,
        }
    }

    /// [`from_turns`](Self::from_turns), or `None` if the denominator is 0.
    #[inline]
    pub const fn try_from_turns(numerator: i32, denominator: i32) -> Option<Self> {
        if denominator == 0 {
            return None;
        }
        let part = numerator.wrapping_rem(denominator) as i64;
        Some(Self(divide(part << 32, denominator as i64) as u32))
    }

    /// Degrees, from 0 to 360.
    #[inline]
    pub const fn to_degrees(self) -> Fixed {
        raw_to_degrees(self.wide())
    }

    /// Radians, from 0 to 2π.
    #[inline]
    pub const fn to_radians(self) -> Fixed {
        raw_to_radians(self.wide())
    }

    /// The same angle counted from -180° to just under 180°.
    #[inline]
    pub const fn to_signed(self) -> AngleDelta {
        AngleDelta::from_raw(self.0 as i32)
    }

    #[inline(always)]
    pub(crate) const fn wide(self) -> i64 {
        self.0 as i64
    }

    /// The shorter turn from `self` to `to`. Exactly half a turn is negative.
    #[inline]
    pub const fn delta(self, to: Self) -> AngleDelta {
        Self(to.0.wrapping_sub(self.0)).to_signed()
    }

    /// Whether the two are at most `limit` apart, the short way.
    #[inline]
    pub const fn is_within_angle(self, other: Self, limit: Self) -> bool {
        self.delta(other).unsigned_abs().0 <= limit.0
    }

    /// The angle a fraction `t` of the short way to `to`, with `t` clamped to [0, 1].
    #[inline]
    pub fn lerp(self, to: Self, t: Fixed) -> Self {
        self.lerp_unclamped(to, Fixed::from_raw(t.clamped_parameter() as i32))
    }

    /// [`lerp`](Self::lerp) that goes on past both ends.
    #[inline]
    pub const fn lerp_unclamped(self, to: Self, t: Fixed) -> Self {
        Self(shift((self.wide() << 16) + self.delta(to).wide() * t.wide(), 16) as u32)
    }

    /// Turns by at most `step` the short way toward `to`, and arrives exactly.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn move_towards(self, to: Self, step: impl TurnStep) -> Self {
        let step = step.limit();
        Self((self.wide() + self.delta(to).wide().clamp(-step.wide(), step.wide())) as u32)
    }

    /// The sine.
    #[inline]
    pub fn sin(self) -> Unit {
        Unit::from_raw(sin::sin(u64::from(self.0) << 1))
    }

    /// The cosine.
    #[inline]
    pub fn cos(self) -> Unit {
        Unit::from_raw(sin::cos(u64::from(self.0) << 1))
    }

    /// The sine and the cosine.
    #[inline]
    pub fn sin_cos(self) -> (Unit, Unit) {
        (self.sin(), self.cos())
    }

    /// The sine and the cosine of exactly half this angle, as rotations need them.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn half_sin_cos(self) -> (Unit, Unit) {
        (
            Unit::from_raw(sin::sin(self.0.into())),
            Unit::from_raw(sin::cos(self.0.into())),
        )
    }

    /// The tangent. It is `MAX` at 90° and `MIN` at 270°, and saturates near them.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn tan(self) -> Fixed {
        report_if(self.is_pole(), Kind::DivisionByZero);
        match self.is_pole() {
            true if self == Self::QUARTER_TURN => Fixed::MAX,
            true => Fixed::MIN,
            false => Fixed::from_raw(narrow(tan::tan(self.0))),
        }
    }

    /// The saturated tangent, or `None` at 90° and 270°.
    #[inline]
    pub fn try_tan(self) -> Option<Fixed> {
        (!self.is_pole()).then(|| Fixed::from_raw(saturate(tan::tan(self.0))))
    }

    #[inline]
    fn is_pole(self) -> bool {
        self.0 << 1 == 1 << 31
    }

    /// The angle of the point (x, y), from +X toward +Y. That of (0, 0) is 0. Takes two `Fixed`
    /// or two `Unit` values.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn atan2<T: Coordinate>(y: T, x: T) -> Self {
        report_if(x.word() == 0 && y.word() == 0, Kind::OutOfDomain);
        Self(atan::atan2(y.word(), x.word()))
    }

    /// [`atan2`](Self::atan2), or `None` for (0, 0).
    #[inline]
    pub fn try_atan2<T: Coordinate>(y: T, x: T) -> Option<Self> {
        (x.word() != 0 || y.word() != 0).then(|| Self::atan2(y, x))
    }

    /// [`atan2`](Self::atan2) of two values in any one format.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub(crate) fn of_point(y: i64, x: i64) -> Self {
        Self(atan::atan2(saturate(y), saturate(x)))
    }
}

operator!(-Angle, |a| Angle(a.0.wrapping_neg()));
operator!(Angle += Angle, |a, b| Angle(a.0.wrapping_add(b.0)));
operator!(Angle -= Angle, |a, b| Angle(a.0.wrapping_sub(b.0)));
operator!(Angle += AngleDelta, |a, b| a + b.to_angle());
operator!(Angle -= AngleDelta, |a, b| a - b.to_angle());
operator!(Angle *= i32, |a, b| Angle(a.0.wrapping_mul(b as u32)));
operator!(Angle *= Fixed, |a, b| Angle(
    shift(a.wide() * b.wide(), 16) as u32
));
operator!(Angle /= i32, |a, b| {
    report_if(b == 0, Kind::DivisionByZero);
    Angle(if b == 0 {
        0
    } else {
        divide(a.wide(), b.into()) as u32
    })
});
