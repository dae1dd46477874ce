//! The places where `validate` looks on. Without that feature they report nothing.

use crate::kernel::arrays::Each;
use crate::kernel::round;

/// Something that has a defined result but usually means a bug in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A result did not fit and was saturated.
    Overflow,
    /// A division by zero, or the tangent of a pole.
    DivisionByZero,
    /// An input outside the function's domain, such as the square root of a negative.
    OutOfDomain,
    /// A zero vector or rotation was normalized.
    ZeroNormalized,
    /// A rotation whose length is not 1 was used.
    InvalidRotation,
    /// A direction whose length is not 1 was used.
    InvalidDirection,
}

/// Reports `kind` at the caller, if it happened.
#[inline(always)]
#[cfg_attr(feature = "validate", track_caller)]
pub fn report_if(happened: bool, kind: Kind) {
    #[cfg(feature = "validate")]
    if happened {
        crate::validate::report(kind);
    }
    let _ = (happened, kind);
}

/// Saturates, and reports if that changed the value.
#[inline(always)]
#[cfg_attr(feature = "validate", track_caller)]
pub fn narrow(value: i64) -> i32 {
    report_if(!round::fits(value), Kind::Overflow);
    round::saturate(value)
}

/// [`narrow`] for a vector, which reports at most once.
#[inline(always)]
#[cfg_attr(feature = "validate", track_caller)]
pub fn narrow_all<const N: usize>(values: [i64; N]) -> [i32; N] {
    if round::all_fit(values) {
        return values.each(|value| value as i32);
    }
    round::rarely();
    report_if(true, Kind::Overflow);
    // Where one result saturates others often do, with any sign, so the sign must not be a branch.
    values.each(|value| ((value ^ (value >> 63)).min(i32::MAX.into()) ^ (value >> 63)) as i32)
}

/// [`narrow`] of `value / 2^bits`, rounded. Clamping first leaves no value too large to round.
#[inline(always)]
#[cfg_attr(feature = "validate", track_caller)]
pub fn narrow_shifted(value: i64, bits: u32) -> i32 {
    report_if(!round::fits(round::shift_any(value, bits)), Kind::Overflow);
    let (least, most) = (i64::from(i32::MIN) << bits, i64::from(i32::MAX) << bits);
    round::shift(value.clamp(least, most), bits) as i32
}

/// The rounded and saturated quotient.
#[inline(always)]
#[cfg_attr(feature = "validate", track_caller)]
pub fn quotient(numerator: i64, denominator: i64) -> i32 {
    report_if(denominator == 0, Kind::DivisionByZero);
    narrow(round::divide(numerator, denominator))
}

/// The result of a `try_` form, or else reports `kind` and gives `fallback`.
#[inline(always)]
#[cfg_attr(feature = "validate", track_caller)]
pub fn or_report<T>(result: Option<T>, kind: Kind, fallback: T) -> T {
    report_if(result.is_none(), kind);
    result.unwrap_or(fallback)
}
