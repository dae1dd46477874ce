//! The quotient of two wide values, with one 64-bit division.
//!
//! The divisor is cut to its top 32 bits, which changes it by under 2^-31. A quotient below 2^31
//! is then off by less than 1 either way. So the exact remainder is smaller than the divisor, comes
//! out of wrapping products, and settles the rounding.

use super::round::{divide, negate_if};

/// `numerator·2^bits / denominator`, rounded, for `bits` of at most 30. A magnitude that rounds to
/// more than 2^31 is 2^31 + 1. Dividing by zero is as in [`divide`].
#[inline]
pub fn ratio(numerator: i128, denominator: i128, bits: u32) -> i64 {
    if denominator == 0 {
        return divide(numerator.signum() as i64, 0);
    }
    let (n, d) = (numerator.unsigned_abs(), denominator.unsigned_abs());
    let magnitude = if (n | d) >> 63 == 0 {
        of_64_bits(n as u64, d as u64, bits)
    } else {
        of_128_bits(n, d, bits)
    };
    negate_if(magnitude, ((numerator ^ denominator) >> 127) as i64)
}

/// For `n` and `d` of at most half the type's range.
macro_rules! magnitude {
    ($(#[$inline:meta] $name:ident: $Unsigned:ident, $Signed:ident;)+) => {$(
        #[$inline]
        fn $name(n: $Unsigned, d: $Unsigned, bits: u32) -> i64 {
            if n >> (31 - bits) >= d {
                let excess = n - (d << (31 - bits));
                return (1 << 31) + i64::from(excess > d >> (bits + 1));
            }
            let (headroom, dropped) = (d.leading_zeros(), $Unsigned::BITS - 32);
            let up = bits + headroom;
            let top = n << up.saturating_sub(dropped) >> dropped.saturating_sub(up);
            let guess = top as u64 / (d << headroom >> dropped) as u64;
            let rest = (n << bits).wrapping_sub(d.wrapping_mul(guess as $Unsigned)) as $Signed;
            let is_off = 2 * rest.unsigned_abs() + (guess & 1) as $Unsigned > d;
            guess as i64 + negate_if(is_off.into(), -i64::from(rest < 0))
        }
    )+};
}

magnitude! {
    #[inline] of_64_bits: u64, i64;
    #[inline(never)] of_128_bits: u128, i128;
}
