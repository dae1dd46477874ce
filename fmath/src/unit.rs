//! The Q1.30 scalar.

use crate::event::{Kind, narrow, quotient, report_if};
use crate::kernel::acos;
use crate::kernel::round::{divide, is_near, saturate, shift};
use crate::{Angle, AngleDelta, Fixed};

/// A number from -2 to just under 2 in steps of 2^-30 (Q1.30): sines, cosines, and the components
/// of directions and rotations.
///
/// Operators round correctly and saturate. A product with a [`Fixed`] is a `Fixed`.
#[doc(alias = "funit")]
#[must_use]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct Unit(i32);

impl Unit {
    /// The number of fraction bits.
    pub const FRACTION_BITS: u32 = 30;
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 1.
    pub const ONE: Self = Self(1 << 30);
    /// -1.
    pub const NEG_ONE: Self = Self(-1 << 30);
    /// 0.5.
    pub const HALF: Self = Self(1 << 29);
    /// One raw unit, 2^-30.
    pub const EPSILON: Self = Self(1);
    /// -2.
    pub const MIN: Self = Self(i32::MIN);
    /// One raw unit under 2.
    pub const MAX: Self = Self(i32::MAX);

    /// The value `raw / 2^30`.
    #[inline]
    pub const fn from_raw(raw: i32) -> Self {
        Self(raw)
    }

    /// The value times 2^30.
    #[inline]
    pub const fn raw(self) -> i32 {
        self.0
    }

    /// The same value, saturated.
    #[inline]
    pub const fn from_fixed(value: Fixed) -> Self {
        Self(saturate(value.wide() << 14))
    }

    /// `numerator / denominator`, with the edges of [`Fixed::from_fraction`].
    #[inline]
    pub const fn from_fraction(numerator: i32, denominator: i32) -> Self {
        Self(saturate(divide(
            (numerator as i64) << 30,
            denominator as i64,
        )))
    }

    /// [`from_fraction`](Self::from_fraction), or `None` if the denominator is 0.
    #[inline]
    pub const fn try_from_fraction(numerator: i32, denominator: i32) -> Option<Self> {
        if denominator == 0 {
            None
        } else {
            Some(Self::from_fraction(numerator, denominator))
        }
    }

    /// The nearest `Fixed`.
    #[inline]
    pub const fn to_fixed(self) -> Fixed {
        Fixed::from_raw(shift(self.wide(), 14) as i32)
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

    /// -1, 0 or 1.
    #[inline]
    pub const fn signum(self) -> Self {
        Self(self.0.signum() << 30)
    }

    /// The nearest value from `min` to `max`. If they are the wrong way round, `max`.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn clamp(self, min: Self, max: Self) -> Self {
        report_if(min > max, Kind::OutOfDomain);
        self.max(min).min(max)
    }

    /// Whether the two differ by at most `tolerance`.
    #[inline]
    pub const fn approx_eq(self, other: Self, tolerance: Self) -> bool {
        is_near(self.0, other.0, tolerance.0)
    }

    /// The arc sine, within a quarter turn of 0. Input beyond ±1 is clamped.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn asin(self) -> AngleDelta {
        report_if(!self.is_sine(), Kind::OutOfDomain);
        AngleDelta::from_raw(acos::asin(self.0))
    }

    /// The arc sine, or `None` beyond ±1.
    #[inline]
    pub fn try_asin(self) -> Option<AngleDelta> {
        self.is_sine().then(|| self.asin())
    }

    /// The arc cosine, from 0 to half a turn. Input beyond ±1 is clamped.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn acos(self) -> Angle {
        Angle::QUARTER_TURN - self.asin()
    }

    /// The arc cosine, or `None` beyond ±1.
    #[inline]
    pub fn try_acos(self) -> Option<Angle> {
        self.is_sine().then(|| self.acos())
    }

    #[inline]
    fn is_sine(self) -> bool {
        (Self::NEG_ONE..=Self::ONE).contains(&self)
    }
}

operator!(-Unit, |a| Unit(narrow(-a.wide())));
operator!(Unit += Unit, |a, b| Unit(narrow(a.wide() + b.wide())));
operator!(Unit -= Unit, |a, b| Unit(narrow(a.wide() - b.wide())));
operator!(Unit *= Unit, |a, b| Unit(narrow(shift(
    a.wide() * b.wide(),
    30
))));
operator!(Unit * Fixed => Fixed, |a, b| b * a);
operator!(Fixed *= Unit, |a, b| Fixed::from_raw(narrow(shift(
    a.wide() * b.wide(),
    30
))));
operator!(Fixed /= Unit, |a, b| Fixed::from_raw(quotient(
    a.wide() << 30,
    b.wide()
)));
