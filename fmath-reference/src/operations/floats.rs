//! Conversions of floats, which come and go as their bits. IEEE 754 is done here in big integers.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use super::Arguments;
use crate::Answer;
use crate::exact::{FIXED_ONE, MAX, MIN, TURN, UNIT_ONE, normalize, wrap, wrap_signed};

/// An exact number: a numerator and a positive denominator.
#[derive(Clone)]
struct Ratio(BigInt, BigInt);

#[derive(Clone, Copy)]
struct Format {
    fraction_bits: i32,
    exponent_bits: i32,
}

const F32: Format = Format {
    fraction_bits: 23,
    exponent_bits: 8,
};
const F64: Format = Format {
    fraction_bits: 52,
    exponent_bits: 11,
};

/// The `f64` nearest to 2π.
const TAU_BITS: i128 = 0x4019_21fb_5444_2d18;

impl Ratio {
    fn of(numerator: i128, denominator: i128) -> Self {
        Self(numerator.into(), denominator.into())
    }

    fn times(&self, other: &Self) -> Self {
        Self(&self.0 * &other.0, &self.1 * &other.1)
    }

    fn over(&self, positive: &Self) -> Self {
        Self(&self.0 * &positive.1, &self.1 * &positive.0)
    }

    fn scaled(&self, exponent: i32) -> Self {
        Self(&self.0 << exponent.max(0), &self.1 << (-exponent).max(0))
    }

    /// Ties go to even.
    fn round(&self) -> BigInt {
        let (whole, twice_rest) = (self.0.abs() / &self.1, self.0.abs() % &self.1 * 2);
        let is_up = twice_rest > self.1 || (twice_rest == self.1 && whole.bit(0));
        (whole + u8::from(is_up)) * self.0.signum()
    }

    /// The nearest integer, if the magnitude is below 2^51.
    fn nearest(&self) -> Option<i128> {
        (self.0.abs() < &self.1 << 51).then(|| self.round().to_i128())?
    }
}

impl Format {
    /// The exponent of the last bit of the smallest float.
    fn least_exponent(self) -> i32 {
        2 - (1 << (self.exponent_bits - 1)) - self.fraction_bits
    }

    /// `None` for NaN and the infinities.
    fn decode(self, bits: i128) -> Option<Ratio> {
        let (one, all_ones) = (1 << self.fraction_bits, (1 << self.exponent_bits) - 1);
        let (fraction, field) = (bits % one, bits / one % (all_ones + 1));
        let sign = 1 - 2 * (bits >> (self.fraction_bits + self.exponent_bits));
        let significand = Ratio::of(sign * (fraction + if field > 0 { one } else { 0 }), 1);
        (field != all_ones)
            .then(|| significand.scaled(self.least_exponent() + (field as i32 - 1).max(0)))
    }

    /// The bits of the nearest float, which is infinite if the value is too large.
    fn encode(self, value: &Ratio) -> i128 {
        if value.0.is_zero() {
            return 0;
        }
        let size = Ratio(value.0.abs(), value.1.clone());
        let guess = size.0.bits() as i32 - size.1.bits() as i32;
        let Ratio(numerator, denominator) = size.scaled(-guess);
        let exponent = (guess - i32::from(numerator < denominator) - self.fraction_bits)
            .max(self.least_exponent());
        let significand = size
            .scaled(-exponent)
            .round()
            .to_i128()
            .expect("it has 54 bits at most");
        // The significand's leading bit carries into the exponent's field.
        let bits =
            (i128::from(exponent - self.least_exponent()) << self.fraction_bits) + significand;
        let infinity = ((1 << self.exponent_bits) - 1) << self.fraction_bits;
        bits.min(infinity)
            + (i128::from(value.0.is_negative()) << (self.fraction_bits + self.exponent_bits))
    }
}

/// The result of one `f64` operation with this exact value.
fn in_f64(value: &Ratio) -> Option<Ratio> {
    F64.decode(F64.encode(value))
}

fn fitting(raw: i128) -> Option<i128> {
    (MIN..=MAX).contains(&raw).then_some(raw)
}

fn direction(values: &[Ratio]) -> Option<Vec<i128>> {
    let sizes = values
        .iter()
        .map(|value| Ratio(value.0.abs(), value.1.clone()));
    let longest = sizes
        .max_by_key(|size| F64.encode(size))
        .filter(|size| !size.0.is_zero())?;
    let integers = values
        .iter()
        .map(|value| in_f64(&value.over(&longest))?.scaled(50).nearest());
    normalize(&integers.collect::<Option<Vec<_>>>()?)
}

/// The conversions that always have a result.
fn total(family: &str, format: Format, floats: &[i128]) -> Vec<i128> {
    let value = |&bits: &i128| {
        format.decode(bits).unwrap_or_else(|| {
            let is_zero = bits % (1 << format.fraction_bits) != 0 || family.starts_with("angle");
            let sign = 1 - 2 * (bits >> (format.fraction_bits + format.exponent_bits));
            let largest = Ratio::of(sign * ((1 << 53) - 1), 1).scaled(1024 - 53);
            if is_zero { Ratio::of(0, 1) } else { largest }
        })
    };
    let values: Vec<_> = floats.iter().map(value).collect();
    let small = |number: BigInt| number.to_i128().expect("it was brought into range");
    let turn = || small(values[0].times(&Ratio::of(TURN, 360)).round() % TURN);
    let saturated = |bits| {
        let raw = |value: &Ratio| small(value.scaled(bits).round().clamp(MIN.into(), MAX.into()));
        values.iter().map(raw).collect()
    };
    match family {
        "angle" => vec![wrap(turn())],
        "angle_delta" => vec![wrap_signed(turn())],
        "quat" => direction(&values).unwrap_or(vec![0, 0, 0, UNIT_ONE]),
        "unit" => saturated(30),
        _ => saturated(16),
    }
}

/// `None` if the method is no conversion of floats.
pub fn answer(family: &str, method: &str, arguments: &Arguments) -> Option<Answer> {
    let (conversion, format) = match method.rsplit_once('_')? {
        (conversion, "number" | "numbers") => (conversion, F64),
        (conversion, "f32") => (conversion, F32),
        _ => return None,
    };
    if conversion.starts_with("saturating_") || conversion.starts_with("wrapping_") {
        return Some(total(family, format, &arguments[0]).into());
    }
    let (way, unit) = conversion.split_once('_').unwrap_or((conversion, ""));
    let one = Ratio::of(
        if family == "fixed" || family.starts_with("vec") {
            FIXED_ONE
        } else {
            UNIT_ONE
        },
        1,
    );
    // What so many raw units are as a float.
    let (raw_units, float_units) = match unit {
        "degrees" => (Ratio::of(TURN, 1), Ratio::of(360, 1)),
        "radians" => (Ratio::of(TURN, 1), F64.decode(TAU_BITS)?),
        "" => (one, Ratio::of(1, 1)),
        _ => return None,
    };
    let to_float = |&raw: &i128| {
        let value = in_f64(&Ratio::of(raw, 1).times(&float_units).over(&raw_units));
        format.encode(&value.expect("it is small"))
    };
    let to_raw = |value: &Ratio| {
        let raw = in_f64(&value.times(&raw_units).over(&float_units))?.nearest()?;
        if family == "angle" {
            Some(wrap(raw))
        } else {
            fitting(raw)
        }
    };
    let from_floats = || {
        let values: Vec<_> = arguments[0]
            .iter()
            .map(|&bits| format.decode(bits))
            .collect::<Option<_>>()?;
        match family {
            "unit2" | "unit3" | "quat" => direction(&values),
            _ => values.iter().map(to_raw).collect(),
        }
    };
    match way {
        "to" => Some(Answer::Numbers(arguments[0].iter().map(to_float).collect())),
        "from" => Some(from_floats().map_or(Answer::Refused, Answer::Numbers)),
        _ => None,
    }
}
