//! Exact products, and the ways back from them.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};

use super::Arguments;
use super::vectors::slices;
use crate::exact::{
    FIXED_ONE, UNIT_ONE, cross, difference, dot, is_zero, normalize, quotient, round_sqrt,
    saturate, saturated, scaled,
};
use crate::{Answer, long_angle};

pub(super) fn answer(family: &str, method: &str, arguments: &Arguments) -> Option<Answer> {
    let [a, b, c] = slices(arguments);
    let one = if family == "unit" {
        UNIT_ONE
    } else {
        FIXED_ONE
    };
    Some(match (family, method) {
        ("fixed" | "unit", "to_wide") => (a[0] * one).into(),
        ("fixed" | "unit", "mul_wide") => (a[0] * b[0]).into(),
        ("vec2" | "vec3", "distance_squared_wide") => squared_distance(a, b).into(),
        ("vec2" | "vec3", "compare_distance") => {
            (squared_distance(a, b) - c[0] * c[0].abs()).signum().into()
        }
        ("vec2" | "vec3", "compare_distances") => (squared_distance(a, b) - squared_distance(a, c))
            .signum()
            .into(),
        ("vec3", "triple_wide") => dot(&cross(a, b), c).into(),
        ("unit2" | "unit3" | "quat", "dot_wide") => long(dot(a, b)).into(),
        ("unit2" | "unit3" | "quat", "length_squared_wide") => long(dot(a, a)).into(),
        ("unit2" | "unit3", "cross_wide") => cross(a, b).into(),

        ("fixed", "from_wide") => ratio(a[0], 1 << 32, FIXED_ONE).into(),
        ("fixed", "div_unit") => quotient(a[0] * UNIT_ONE, b[0]).into(),
        ("fixed", "try_sqrt_wide") if a[0] < 0 => Answer::None,
        ("fixed", "sqrt_wide" | "try_sqrt_wide") | ("wide_unit", "sqrt") => {
            saturate(round_sqrt(a[0].clamp(0, 1 << 100))).into()
        }
        ("fixed" | "unit", "try_from_ratio") if b[0] == 0 => Answer::None,
        ("fixed" | "unit", "from_ratio" | "try_from_ratio") => ratio(a[0], b[0], one).into(),
        ("trig", "try_atan2_wide") if a[0] == 0 && b[0] == 0 => Answer::None,
        ("trig", "atan2_wide" | "try_atan2_wide") => long_angle::atan2(a[0], b[0]).into(),

        ("wide_unit", "add") => long(a[0] + b[0]).into(),
        ("wide_unit", "sub") => long(a[0] - b[0]).into(),
        ("wide_unit", "neg") => long(-a[0]).into(),
        ("wide_unit", "to_unit") => quotient(a[0], UNIT_ONE).into(),
        ("wide_volume", "signum") => a[0].signum().into(),
        ("wide_volume", "to_fixed") => ratio(a[0], 1 << 48, FIXED_ONE).into(),
        ("wide_vec3", "is_zero") => is_zero(a).into(),
        ("wide_vec3", "dot_wide") => dot(a, b).into(),
        ("wide_vec3", "to_vec") => saturated(&scaled(a, FIXED_ONE, 1 << 32)).into(),
        ("wide_unit3", "to_vec") => scaled(a, FIXED_ONE, 1 << 60).into(),
        ("wide_vec3" | "wide_unit3", "normalize") => normalize(a).into(),
        _ => return None,
    })
}

pub(super) fn squared_distance(a: &[i128], b: &[i128]) -> i128 {
    let gap = difference(a, b);
    dot(&gap, &gap)
}

/// The nearest value that fits in 64 signed bits.
pub fn long(value: i128) -> i128 {
    value.clamp(i64::MIN.into(), i64::MAX.into())
}

/// A quotient of any two integers in a type whose 1.0 is `one`, rounded and saturated.
pub fn ratio(numerator: i128, denominator: i128, one: i128) -> i128 {
    if denominator == 0 {
        return quotient(numerator, 0);
    }
    // Four times the magnitude, made odd if it is not whole, is on the same side of every tie.
    let (top, bottom): (BigInt, _) = (
        BigInt::from(numerator).abs() * one * 4,
        BigInt::from(denominator).abs(),
    );
    let quarters = BigInt::min(&top / &bottom, BigInt::from(1) << 40)
        .to_i128()
        .expect("it is capped");
    let quarters = quarters | i128::from(top % bottom != BigInt::ZERO);
    quotient(quarters * numerator.signum() * denominator.signum(), 4)
}
