//! Real numbers with 192 fraction bits, and their elementary functions by Taylor series.
//!
//! Each step truncates by less than 2^-192 and no function takes more than a few hundred steps,
//! so results of moderate size are good to about 2^-180.

use std::iter::Sum;
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::sync::LazyLock;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

const FRACTION_BITS: u32 = 192;

/// Machin's formula.
static TAU: LazyLock<Real> = LazyLock::new(|| {
    Real::ratio(1, 5).odd_series(-1).scaled(5) - Real::ratio(1, 239).odd_series(-1).scaled(3)
});

static LN_2: LazyLock<Real> = LazyLock::new(|| Real::ratio(1, 3).odd_series(1).scaled(1));

/// A real number, held as a whole count of 2^-192.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Real(BigInt);

impl Real {
    /// A whole number.
    pub fn int(value: impl Into<BigInt>) -> Self {
        Self(value.into() << FRACTION_BITS)
    }

    /// The value of a raw integer that has `bits` fraction bits.
    pub fn from_raw(raw: impl Into<BigInt>, bits: u32) -> Self {
        Self(raw.into() << (FRACTION_BITS - bits))
    }

    /// The quotient of two whole numbers.
    pub fn ratio(numerator: impl Into<BigInt>, denominator: impl Into<BigInt>) -> Self {
        Self(Self::int(numerator).0 / denominator.into())
    }

    /// Two times pi.
    pub fn tau() -> Self {
        TAU.clone()
    }

    /// This number times 2^`exponent`.
    pub fn scaled(&self, exponent: i32) -> Self {
        let shift = exponent.unsigned_abs();
        Self(if exponent >= 0 {
            &self.0 << shift
        } else {
            &self.0 >> shift
        })
    }

    /// Whether every bit is zero.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// Whether the number is below zero.
    pub fn is_negative(&self) -> bool {
        self.0.is_negative()
    }

    /// The magnitude.
    pub fn abs(&self) -> Self {
        Self(self.0.abs())
    }

    /// The nearest `f64`.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().expect("big integers always convert") / 2f64.powi(FRACTION_BITS as i32)
    }

    /// The greatest whole number not above this one.
    pub fn floor(&self) -> i128 {
        (&self.0 >> FRACTION_BITS)
            .to_i128()
            .expect("the whole part fits in 128 bits")
    }

    /// The nearest whole number.
    ///
    /// # Panics
    /// Within 2^-100 of a tie, where the accumulated error could decide. Values that can be exact
    /// ties are rounded by [`crate::exact`] instead.
    pub fn round(&self) -> i128 {
        let nearest = self.nearest();
        let from_tie = Self::from_raw(1, 1) - (self - Self::int(nearest)).abs();
        assert!(from_tie > Self::from_raw(1, 100), "too near a tie to call");
        nearest
    }

    fn nearest(&self) -> i128 {
        (self + Self::from_raw(1, 1)).floor()
    }

    /// The square root of a number that is not negative.
    pub fn sqrt(&self) -> Self {
        Self((&self.0 << FRACTION_BITS).sqrt())
    }

    /// The sine and cosine of this many turns. Both are exact at whole quarter turns.
    pub fn sin_cos(&self) -> (Self, Self) {
        let quarters = self.scaled(2).nearest();
        let radians = (self - Self::from_raw(quarters, 2)) * &*TAU;
        let mut sums = [0; 4].map(Self::int);
        for (power, term) in radians.exp_terms().enumerate() {
            sums[power % 4].0 += term.0;
        }
        let (sin, cos) = (&sums[1] - &sums[3], &sums[0] - &sums[2]);
        match quarters.rem_euclid(4) {
            0 => (sin, cos),
            1 => (cos, -sin),
            2 => (-sin, -cos),
            _ => (-cos, sin),
        }
    }

    /// The angle of the point (x, y) in turns, from -1/2 to 1/2, and 0 at the origin.
    pub fn atan2(y: &Self, x: &Self) -> Self {
        if y.is_zero() {
            return Self::from_raw(i32::from(x.is_negative()), 1);
        }
        // The guess only shortens the series: the angle that remains is computed in full.
        let guess = Self::guess(y.to_f64().atan2(x.to_f64()) / std::f64::consts::TAU);
        let (sin, cos) = guess.sin_cos();
        let remaining = (y * &cos - x * &sin) / (x * &cos + y * &sin);
        guess + remaining.odd_series(-1) / &*TAU
    }

    /// e to this power.
    pub fn exp(&self) -> Self {
        let doublings = (self / &*LN_2).nearest();
        let reduced = self - Self::int(doublings) * &*LN_2;
        let doublings = i32::try_from(doublings).expect("the exponent is moderate");
        reduced.exp_terms().sum::<Self>().scaled(doublings)
    }

    /// The natural logarithm of a positive number.
    pub fn ln(&self) -> Self {
        // As in `atan2`, the guess does not limit the accuracy.
        let guess = Self::guess(self.to_f64().ln());
        let power = guess.exp();
        guess + ((self - &power) / (self + &power)).odd_series(1).scaled(1)
    }

    fn guess(value: f64) -> Self {
        Self::from_raw((value * 2f64.powi(50)) as i64, 50)
    }

    /// 1, x, x²/2!, x³/3!, ... until they vanish.
    fn exp_terms(&self) -> impl Iterator<Item = Self> {
        let mut index = 0u32;
        std::iter::successors(Some(Self::int(1)), move |term| {
            index += 1;
            Some(Self((term * self).0 / index)).filter(|next| !next.is_zero())
        })
    }

    /// x ± x³/3 + x⁵/5 ± ...: the arctangent for sign -1, its hyperbolic twin for +1.
    fn odd_series(&self, sign: i32) -> Self {
        assert!(
            self.abs() < Self::from_raw(1, 1),
            "the series needs a small argument"
        );
        let step = Self((self * self).0 * sign);
        let (mut sum, mut power, mut index) = (self.clone(), self.clone(), 1u32);
        while power.0.bits() > 1 {
            power = power * &step;
            index += 2;
            sum.0 += &power.0 / index;
        }
        sum
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $body:expr) => {
        impl<Other: std::borrow::Borrow<Real>> $trait<Other> for &Real {
            type Output = Real;
            fn $method(self, other: Other) -> Real {
                let ($a, $b) = (&self.0, &other.borrow().0);
                Real($body)
            }
        }

        impl<Other: std::borrow::Borrow<Real>> $trait<Other> for Real {
            type Output = Real;
            fn $method(self, other: Other) -> Real {
                (&self).$method(other)
            }
        }
    };
}

operator!(Add, add, |a, b| a + b);
operator!(Sub, sub, |a, b| a - b);
operator!(Mul, mul, |a, b| (a * b) >> FRACTION_BITS);
operator!(Div, div, |a, b| (a << FRACTION_BITS) / b);

impl Neg for Real {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sum for Real {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        Self(terms.map(|term| term.0).sum())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `expected` is the value times 10^50, rounded down.
    fn assert_digits(value: Real, expected: &str) {
        let digits = (value.0 * BigInt::from(10).pow(50)) >> FRACTION_BITS;
        assert_eq!(digits.to_string(), expected);
    }

    #[test]
    fn functions_give_fifty_digits_of_known_constants() {
        let (one, two) = (Real::int(1), Real::int(2));
        let pi = "314159265358979323846264338327950288419716939937510";
        assert_digits(Real::tau().scaled(-1), pi);
        assert_digits(
            one.exp(),
            "271828182845904523536028747135266249775724709369995",
        );
        assert_digits(
            Real::int(10).ln(),
            "230258509299404568401799145468436420760110148862877",
        );
        let root_two = "141421356237309504880168872420969807856967187537694";
        assert_digits(two.sqrt(), root_two);
        assert_digits(Real::ratio(3, 8).sin_cos().0.scaled(1), root_two);
        let twelfth = Real::atan2(&one, &Real::int(3).sqrt());
        assert_digits(twelfth, "8333333333333333333333333333333333333333333333333");
    }
}
