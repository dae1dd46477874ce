//! Numbers of about 104 bits, each the sum of two `f64`.
//!
//! One `f64` leaves 22 bits below a raw unit, and some of 2^32 results lie nearer to a tie than
//! that. Big integers would do, but are too slow to measure with while someone zooms.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// `high + low`, where `high` is the nearest `f64` to that sum.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wide {
    pub high: f64,
    pub low: f64,
}

impl Wide {
    pub const ONE: Self = Self::new(1.0, 0.0);

    pub const fn new(high: f64, low: f64) -> Self {
        Self { high, low }
    }

    pub fn from_int(value: i128) -> Self {
        let high = value as f64;
        Self::new(high, (value - high as i128) as f64)
    }

    /// Exact, if `factor` is a power of two.
    pub fn scaled(self, factor: f64) -> Self {
        Self::new(self.high * factor, self.low * factor)
    }

    pub fn sqrt(self) -> Self {
        if self.high <= 0.0 {
            return Self::default();
        }
        let root = self.high.sqrt();
        exact_sum(root, (self - exact_product(root, root)).high / (2.0 * root))
    }
}

/// Knuth's two-sum.
fn exact_sum(a: f64, b: f64) -> Wide {
    let sum = a + b;
    let b_part = sum - a;
    Wide::new(sum, (a - (sum - b_part)) + (b - b_part))
}

/// Dekker's product, because WebAssembly has no fused multiply-add.
fn exact_product(a: f64, b: f64) -> Wide {
    let halves = |value: f64| {
        let spread = value * 134_217_729.0;
        let high = spread - (spread - value);
        (high, value - high)
    };
    let ((a_high, a_low), (b_high, b_low)) = (halves(a), halves(b));
    let product = a * b;
    let rest = (a_high * b_high - product) + a_high * b_low + a_low * b_high + a_low * b_low;
    Wide::new(product, rest)
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::new(value, 0.0)
    }
}

impl Neg for Wide {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.high, -self.low)
    }
}

impl Add for Wide {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let sum = exact_sum(self.high, other.high);
        exact_sum(sum.high, sum.low + (self.low + other.low))
    }
}

impl Sub for Wide {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Wide {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let product = exact_product(self.high, other.high);
        let cross = self.high * other.low + self.low * other.high;
        exact_sum(product.high, product.low + cross)
    }
}

impl Div for Wide {
    type Output = Self;
    fn div(self, divisor: Self) -> Self {
        let quotient = self.high / divisor.high;
        let remainder = self - divisor * quotient.into();
        exact_sum(quotient, remainder.high / divisor.high)
    }
}
