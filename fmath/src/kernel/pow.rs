//! A power of a positive base: the exact value rounded to 2^-32 raw, and that rounded to a raw unit.
//!
//! The first rounding lets a finite precision recognize true ties, such as 0.5^17. The fast path
//! is e^(y·ln x) from the two estimates, with the exponential's margin widened by y times the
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
    if exponent < exp::LOWEST << 20 {
        return 0;
    }
    if exponent > exp::HIGHEST << 20 {
        return SATURATED;
    }
    let exponent_error = ((ln.margin * i64::from(y).abs()) >> 20) + 2;
    let power = exp::estimate(exponent);
    // An error in Q36 scales a Q44 mantissa below 2; the first rounding moves it by at most 2^13.
    let power = Estimate {
        margin: power.margin + (exponent_error << 9) + (1 << 13),
        ..power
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
