//! Sine, cosine and the exponential in 128 bits, for results too near a tie to call in 64.
//!
//! Taylor series by Horner's rule, with the argument in Q128 and the sum in Q126. A step errs by
//! under 4 units, so the dropped tail dominates: 2^-117 for sine and cosine, and 2^-100 for the
//! exponential. Among n inputs the nearest to a tie is expected about 1/n raw from it. That asks
//! for 2^-64 of the one-argument functions, which are checked on every input, and 2^-91 of `atan2`.

/// The number of fraction bits in results.
pub const BITS: u32 = 126;

const QUARTER_PI_Q128: u128 = 0xc90f_daa2_2168_c234_c4c6_628b_80dc_1cd1;
const LN_2_Q120: i128 = 0xb1_7217_f7d1_cf79_abc9_e3b3_9803_f2f7;
const EXP_TERMS: usize = 26;

/// 1/n! in Q126.
static INVERSE_FACTORIALS: [u128; 30] = {
    let mut table = [1 << BITS; 30];
    let mut n = 1;
    while n < table.len() {
        table[n] = table[n - 1] / n as u128;
        n += 1;
    }
    table
};

/// The high half of the product, at most 3 too small.
#[inline(always)]
pub fn mul_high(a: u128, b: u128) -> u128 {
    let low = |value: u128| value as u64 as u128;
    (a >> 64) * (b >> 64) + (((a >> 64) * low(b)) >> 64) + ((low(a) * (b >> 64)) >> 64)
}

/// Sine and cosine in Q126 of an angle in the first quadrant, in units of 2^-33 turn.
#[cold]
#[inline(never)]
pub fn sin_cos(half_units: u64) -> (u128, u128) {
    let mirrored = half_units > 1 << 30;
    let octant = u128::from(if mirrored {
        (1 << 31) - half_units
    } else {
        half_units
    });
    let x = (QUARTER_PI_Q128 >> 30) * octant + (((QUARTER_PI_Q128 % (1 << 30)) * octant) >> 30);
    let square = mul_high(x, x);
    let (mut sin_over_x, mut cos) = (0, 0);
    for terms in INVERSE_FACTORIALS.chunks_exact(2).rev() {
        cos = terms[0] - mul_high(cos, square);
        sin_over_x = terms[1] - mul_high(sin_over_x, square);
    }
    let sin = mul_high(sin_over_x, x);
    if mirrored { (cos, sin) } else { (sin, cos) }
}

/// e^x as a Q126 mantissa in [1, 2] and a power of two, for x in Q120 and within ±16.
#[cold]
#[inline(never)]
pub fn exp(x: i128) -> (u128, i32) {
    let mut power = ((x >> 64) as i64).div_euclid((LN_2_Q120 >> 64) as i64);
    let mut rest = x - i128::from(power) * LN_2_Q120;
    if rest < 0 {
        power -= 1;
        rest += LN_2_Q120;
    }
    let rest = (rest as u128) << 8;
    let terms = INVERSE_FACTORIALS[..EXP_TERMS].iter().rev();
    (
        terms.fold(0, |sum, term| term + mul_high(sum, rest)),
        power as i32,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An error in the argument moves the two apart, so this checks its low bits too.
    #[test]
    fn sine_and_cosine_meet_at_an_eighth_of_a_turn() {
        let (sin, cos) = sin_cos(1 << 30);
        assert!(sin.abs_diff(cos) < 1 << 10);
    }

    /// Next to a multiple of ln 2, the 64-bit guess of the power is one too high.
    #[test]
    fn exp_is_a_power_of_two_on_both_sides_of_a_multiple_of_ln_2() {
        for k in -16..=15 {
            for offset in [-1, 0, 1] {
                let (mantissa, power) = exp(i128::from(k) * LN_2_Q120 + offset);
                let expected = 1u128 << (BITS as i32 + k - power);
                assert!(mantissa.abs_diff(expected) < 1 << 27, "{k} {offset}");
            }
        }
    }
}
