//! Exponential decay over one step of time, in Q62.
//!
//! A slow spring moves by the square of a small exponent in a tick, so this needs an error far below
//! that square, which the table behind `exp` does not give. The exponent is halved until it is under
//! 1/16, summed as a Taylor series, and squared back. These steps define the bits.
//!
//! Error: the series' tail is under 2^-32 / 8! = 2^-47.3 of the result, and each of n squarings
//! doubles that. The result shrinks faster, so it is always within 2^-44.

pub const BITS: u32 = 62;
pub const ONE: i64 = 1 << BITS;

/// The exact product. Wasm has no such instruction, and its library's function returns through memory.
#[inline(always)]
pub fn product(a: i64, b: i64) -> i128 {
    if cfg!(target_arch = "wasm32") {
        product_of_halves(a, b)
    } else {
        i128::from(a) * i128::from(b)
    }
}

/// Long multiplication in 32-bit digits, of which the upper ones are signed. No sum overflows.
#[inline(always)]
fn product_of_halves(a: i64, b: i64) -> i128 {
    let digits = |value: i64| (value >> 32, i64::from(value as u32));
    let ((a_high, a_low), (b_high, b_low)) = (digits(a), digits(b));
    let lowest = a_low as u64 * b_low as u64;
    let (carry, middle) = digits(a_high * b_low + (lowest >> 32) as i64);
    let middle = a_low * b_high + middle;
    let high = a_high * b_high + carry + (middle >> 32);
    i128::from(high) << 64 | i128::from((middle as u64) << 32 | u64::from(lowest as u32))
}

/// The product of two values, one of them in Q62, rounded down.
#[inline(always)]
pub fn times(a: i64, b: i64) -> i64 {
    (product(a, b) >> BITS) as i64
}

/// y = `rate`·`dt` / `half_life`, rounded down, and e^-y. All but the two times, which are positive,
/// are in Q62.
#[inline]
pub fn decay(rate: u64, half_life: u32, dt: u32) -> (i128, i64) {
    const INVERSE_FACTORIALS: [i64; 7] =
        [ONE / 720, ONE / 120, ONE / 24, ONE / 6, ONE / 2, ONE, ONE];
    let (half_life, dt) = (u64::from(half_life), u64::from(dt));
    let exponent = i128::from(rate / half_life) * i128::from(dt)
        + i128::from(rate % half_life * dt / half_life);
    let sixteenths = (exponent >> (BITS - 4)) as u64;
    if sixteenths >= 64 * 16 {
        return (exponent, 0);
    }
    let halvings = u64::BITS - sixteenths.leading_zeros();
    let small = -((exponent >> halvings) as i64);
    let series = INVERSE_FACTORIALS
        .iter()
        .fold(ONE / 5040, |sum, term| term + times(sum, small));
    (
        exponent,
        (0..halvings).fold(series, |power, _| times(power, power)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn a_product_of_halves_is_exact() {
        let mut rng = Rng::from_seed(1);
        let mut digit =
            || [0, 1, 1 << 31, u32::MAX >> 1, u32::MAX, rng.next_u32()][rng.below(6) as usize];
        for _ in 0..20_000 {
            let [a, b] = [(); 2].map(|()| i64::from(digit()) << 32 | i64::from(digit()));
            assert_eq!(product_of_halves(a, b), i128::from(a) * i128::from(b));
        }
    }
}
