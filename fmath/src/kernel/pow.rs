//! A power of a positive base: the exact value rounded to 2^-32 raw, and that rounded to a raw unit.
//!
//! The first rounding lets a finite precision recognize true ties, such as 0.5^17. The fast path
//! is e^(y·ln x) from the two unrounded values, with a margin of y times the
//! logarithm's. The wide path refines the logarithm by one Newton step to 2^-93, so its result is
//! within 2^-46 raw.

use super::estimate::Estimate;
use super::round::shift_wide;
use super::{exp, ln, wide};

const SATURATED: i64 = 1 << 32;

/// x^y, all in Q16, for x > 0.
#[inline(never)]
pub fn pow(x: u32, y: i32) -> i64 {
    let ln = ln::estimate(x);
    let exponent = ln.value.saturating_mul(y.into()) >> 20;
    let exponent_error = ((ln.margin * i64::from(y).abs()) >> 20) + 2;
    // The error is under 2^-14, so these ends leave no doubt.
    if exponent >> 20 < exp::LOWEST.into() {
        return 0;
    }
    if exponent >> 20 > exp::LAST.into() {
        return SATURATED;
    }
    // The bits below Q16 are a t under 2^-16, and e^t = 1 + t + t²/2 to 2^-50.
    let t = exponent as u64 % (1 << 20);
    let value = exp::grow(
        exp::unrounded((exponent >> 20) as i32),
        (t << 28) + ((t * t) >> 9),
    ) as i64;
    // The exponent's error in Q36 scales the result, with a little more for its square and for the
    // series. The last term is for the products and the first rounding.
    let power = Estimate {
        value,
        spare_bits: exp::SPARE_BITS,
        margin: ((value >> 36) + 1) * (exponent_error + (exponent_error >> 12) + 1)
            + 2 * exp::ERROR,
    };
    if power.is_near_tie() {
        wide_pow(x, y, ln.value)
    } else {
        power.rounded()
    }
}

#[cold]
#[inline(never)]
fn wide_pow(x: u32, y: i32, ln_q40: i64) -> i64 {
    // x·e^-ln = 1 + w, and ln(1 + w) = w - w²/2 to 2^-97. All in Q96.
    let (mantissa, power) = wide::exp(i128::from(-ln_q40) << 80);
    let near_one = ((mantissa >> 32) * u128::from(x)) as i128;
    let w = ((near_one - (1 << (110 - power))) << 2) >> (16 - power);
    let ln = (i128::from(ln_q40) << 56) + w - (((w >> 32) * (w >> 32)) >> 33);

    let (mantissa, power) = wide::exp((ln * i128::from(y)) << 8);
    let fine = ((mantissa >> (77 - power)) + 1) >> 1;
    shift_wide(fine as i128, 32)
}
