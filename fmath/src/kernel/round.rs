//! Rounding to nearest with ties to even, and saturation.

/// `value / 2^bits`, rounded. `value` must be at least 2^bits below `i64::MAX`.
#[inline(always)]
pub const fn shift(value: i64, bits: u32) -> i64 {
    (value + ((1 << (bits - 1)) - 1) + ((value >> bits) & 1)) >> bits
}

/// [`shift`] for any value.
#[inline(always)]
pub const fn shift_any(value: i64, bits: u32) -> i64 {
    // Rounding to even looks at one bit of the quotient, and at none above it.
    let low = value & ((2 << bits) - 1);
    ((value - low) >> bits) + shift(low, bits)
}

/// [`shift`] for the rare paths that need 128 bits. The result must fit 64.
#[inline]
pub const fn shift_wide(value: i128, bits: u32) -> i64 {
    ((value + ((1 << (bits - 1)) - 1) + ((value >> bits) & 1)) >> bits) as i64
}

/// `numerator / denominator`, rounded. Dividing by zero gives the `i32` limit of the numerator's
/// sign, or 0 for 0.
#[inline(always)]
pub const fn divide(numerator: i64, denominator: i64) -> i64 {
    if denominator == 0 {
        return saturate(numerator.signum() << 32) as i64;
    }
    let magnitude = divide_unsigned(numerator.unsigned_abs(), denominator.unsigned_abs());
    negate_if(magnitude as i64, (numerator ^ denominator) >> 63)
}

/// `numerator / denominator`, rounded, for a denominator that is not 0.
#[inline(always)]
pub const fn divide_unsigned(numerator: u64, denominator: u64) -> u64 {
    let (quotient, remainder) = (numerator / denominator, numerator % denominator);
    quotient + (2 * remainder + (quotient & 1) > denominator) as u64
}

/// `-value` where `mask` is -1 and `value` where it is 0, without a branch on the data.
#[inline(always)]
pub const fn negate_if(value: i64, mask: i64) -> i64 {
    (value ^ mask) - mask
}

/// The nearest `i32`.
#[inline(always)]
pub const fn saturate(value: i64) -> i32 {
    if fits(value) {
        value as i32
    } else {
        (value >> 63) as i32 ^ i32::MAX
    }
}

/// `i64::saturating_add` for sums that next to never saturate: a branch not taken costs less.
#[inline(always)]
pub fn saturating_add(a: i64, b: i64) -> i64 {
    a.checked_add(b).unwrap_or_else(|| {
        rarely();
        (a >> 63) ^ i64::MAX
    })
}

/// `i32::saturating_neg` in fewer instructions, which every vector unit has.
#[inline(always)]
pub const fn saturating_neg(value: i32) -> i32 {
    value
        .wrapping_neg()
        .wrapping_sub((value == i32::MIN) as i32)
}

/// `i32::saturating_abs`, likewise.
#[inline(always)]
pub const fn saturating_abs(value: i32) -> i32 {
    let size = value.wrapping_abs();
    size ^ (size >> 31)
}

/// Whether [`saturate`] keeps the value.
#[inline(always)]
pub const fn fits(value: i64) -> bool {
    value as i32 as i64 == value
}

/// Whether every value [`fits`].
#[inline(always)]
pub fn all_fit<const N: usize>(values: [i64; N]) -> bool {
    values.iter().all(|&value| fits(value))
}

/// Whether two values differ by at most `tolerance`.
#[inline(always)]
pub const fn is_near(a: i32, b: i32, tolerance: i32) -> bool {
    (tolerance >= 0) & (a.abs_diff(b) <= tolerance as u32)
}

/// A product in Q60 as a sine or a cosine: rounded to Q30, and clamped to ±1.
#[inline(always)]
pub fn to_cosine(product: i64) -> i32 {
    shift(product.clamp(-1 << 60, 1 << 60), 30) as i32
}

/// Tells the optimizer that the branch which calls this is seldom taken.
#[cold]
#[inline]
pub const fn rarely() {}
