//! The elementary functions in Q128 big integers, so that no table depends on a platform's libm.
//!
//! Each series runs until its terms vanish, and is good to about 2^-120.

use num_bigint::BigInt;

pub const BITS: u32 = 128;

pub fn int(value: i64) -> BigInt {
    BigInt::from(value) << BITS
}

pub fn mul(a: &BigInt, b: &BigInt) -> BigInt {
    (a * b) / int(1)
}

pub fn div(a: &BigInt, b: &BigInt) -> BigInt {
    (a << BITS) / b
}

pub fn sqrt(x: &BigInt) -> BigInt {
    (x << BITS).sqrt()
}

/// The sum of `first` and the terms after it: `next` gets each one's forerunner and its number.
fn series(first: BigInt, next: impl Fn(&BigInt, i64) -> BigInt) -> BigInt {
    let (mut sum, mut term, mut n) = (BigInt::ZERO, first, 0);
    while term != BigInt::ZERO {
        sum += &term;
        n += 1;
        term = next(&term, n);
    }
    sum
}

pub fn sin(x: &BigInt) -> BigInt {
    let square = mul(x, x);
    series(x.clone(), |term, n| {
        -mul(term, &square) / (2 * n * (2 * n + 1))
    })
}

pub fn exp(x: &BigInt) -> BigInt {
    series(int(1), |term, n| mul(term, x) / n)
}

/// By Euler's series, for x in [0, 1].
pub fn atan(x: &BigInt) -> BigInt {
    let first = div(x, &(int(1) + mul(x, x)));
    let ratio = mul(&first, x);
    series(first, |term, n| mul(term, &ratio) * (2 * n) / (2 * n + 1))
}

/// As 2·atanh((x - 1) / (x + 1)), for x in [1, 2].
pub fn ln(x: &BigInt) -> BigInt {
    let first = div(&(x - int(1)), &(x + int(1)));
    let square = mul(&first, &first);
    series(first * 2, |term, n| {
        mul(term, &square) * (2 * n - 1) / (2 * n + 1)
    })
}

/// For x in [0, 1].
pub fn acos(x: &BigInt) -> BigInt {
    atan(&sqrt(&div(&(int(1) - x), &(int(1) + x)))) * 2
}

/// The coefficients, lowest power first, of the polynomial that has these values at these nodes.
pub fn interpolate(nodes: &[BigInt], mut values: Vec<BigInt>) -> Vec<BigInt> {
    let last = nodes.len() - 1;
    // Newton's divided differences, then his nested form multiplied out from the inside.
    for order in 1..=last {
        for i in (order..=last).rev() {
            values[i] = div(
                &(&values[i] - &values[i - 1]),
                &(&nodes[i] - &nodes[i - order]),
            );
        }
    }
    for (start, node) in nodes[..last].iter().enumerate().rev() {
        for i in start..last {
            values[i] = &values[i] - mul(node, &values[i + 1]);
        }
    }
    values
}
