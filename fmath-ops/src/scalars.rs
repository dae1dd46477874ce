//! The rows for scalars and angles.

use std::ops::{Add, Div, Mul, Neg, Rem, Sub};

use fmath::{Angle, AngleDelta, Fixed, Unit};

use super::Operation;

pub fn rows() -> Vec<Operation> {
    operations! {
        "fixed.add"(a, b) = <Fixed as Add<Fixed>>::add;
        "fixed.sub"(a, b) = <Fixed as Sub<Fixed>>::sub;
        "fixed.neg"(a) = <Fixed as Neg>::neg;
        "fixed.mul"(a, b) = <Fixed as Mul<Fixed>>::mul;
        "fixed.div"(a, b) = <Fixed as Div<Fixed>>::div;
        "fixed.rem"(a, b) = <Fixed as Rem<Fixed>>::rem;
        "fixed.mul_int"(a, n) = <Fixed as Mul<i32>>::mul;
        "fixed.div_int"(a, n) = <Fixed as Div<i32>>::div;
        "fixed.from_int"(n) = Fixed::from_int;
        "fixed.try_from_int"(n) = Fixed::try_from_int;
        "fixed.from_fraction"(numerator, denominator) = Fixed::from_fraction;
        "fixed.try_from_fraction"(numerator, denominator) = Fixed::try_from_fraction;
        "fixed.abs"(a) = Fixed::abs;
        "fixed.signum"(a) = Fixed::signum;
        "fixed.min"(a, b) = Fixed::min;
        "fixed.max"(a, b) = Fixed::max;
        "fixed.clamp"(a, min, max) = Fixed::clamp;
        "fixed.approx_eq"(a, b, tolerance) = Fixed::approx_eq;
        "fixed.floor"(a) = Fixed::floor;
        "fixed.ceil"(a) = Fixed::ceil;
        "fixed.round"(a) = Fixed::round;
        "fixed.trunc"(a) = Fixed::trunc;
        "fixed.fract"(a) = Fixed::fract;
        "fixed.floor_to_int"(a) = Fixed::floor_to_int;
        "fixed.ceil_to_int"(a) = Fixed::ceil_to_int;
        "fixed.round_to_int"(a) = Fixed::round_to_int;
        "fixed.checked_add"(a, b) = Fixed::checked_add;
        "fixed.checked_sub"(a, b) = Fixed::checked_sub;
        "fixed.checked_mul"(a, b) = Fixed::checked_mul;
        "fixed.checked_div"(a, b) = Fixed::checked_div;
        "fixed.try_div"(a, b) = Fixed::try_div;
        "fixed.try_rem"(a, b) = Fixed::try_rem;
        "fixed.mul_toward_zero"(a, b) = Fixed::mul_toward_zero;
        "fixed.mul_add"(a, b, c) = Fixed::mul_add;
        "fixed.mul_div"(a, b, c) = Fixed::mul_div;
        "fixed.try_mul_div"(a, b, c) = Fixed::try_mul_div;
        "fixed.lerp"(from, to, t) = Fixed::lerp;
        "fixed.lerp_unclamped"(from, to, t) = Fixed::lerp_unclamped;
        "fixed.inverse_lerp"(from, to, value) = Fixed::inverse_lerp;
        "fixed.try_inverse_lerp"(from, to, value) = Fixed::try_inverse_lerp;
        "fixed.smoothstep"(from, to, value) = Fixed::smoothstep;
        "fixed.move_towards"(from, to, step) = Fixed::move_towards;
        "fixed.sqrt"(a) = Fixed::sqrt;
        "fixed.try_sqrt"(a) = Fixed::try_sqrt;
        "fixed.exp"(a) = Fixed::exp;
        "fixed.ln"(a) = Fixed::ln;
        "fixed.try_ln"(a) = Fixed::try_ln;
        "fixed.pow"(base, exponent) = Fixed::pow;
        "fixed.try_pow"(base, exponent) = Fixed::try_pow;

        "unit.add"(a, b) = <Unit as Add<Unit>>::add;
        "unit.sub"(a, b) = <Unit as Sub<Unit>>::sub;
        "unit.neg"(a) = <Unit as Neg>::neg;
        "unit.mul"(a, b) = <Unit as Mul<Unit>>::mul;
        "unit.mul_fixed"(a, b) = <Unit as Mul<Fixed>>::mul;
        "unit.from_fixed"(a) = Unit::from_fixed;
        "unit.from_fraction"(numerator, denominator) = Unit::from_fraction;
        "unit.try_from_fraction"(numerator, denominator) = Unit::try_from_fraction;
        "unit.to_fixed"(a) = Unit::to_fixed;
        "unit.abs"(a) = Unit::abs;
        "unit.signum"(a) = Unit::signum;
        "unit.min"(a, b) = Unit::min;
        "unit.max"(a, b) = Unit::max;
        "unit.clamp"(a, min, max) = Unit::clamp;
        "unit.approx_eq"(a, b, tolerance) = Unit::approx_eq;

        "angle.add"(a, b) = <Angle as Add<Angle>>::add;
        "angle.sub"(a, b) = <Angle as Sub<Angle>>::sub;
        "angle.neg"(a) = <Angle as Neg>::neg;
        "angle.add_delta"(a, delta) = <Angle as Add<AngleDelta>>::add;
        "angle.sub_delta"(a, delta) = <Angle as Sub<AngleDelta>>::sub;
        "angle.mul_int"(a, n) = <Angle as Mul<i32>>::mul;
        "angle.scale"(a, factor) = <Angle as Mul<Fixed>>::mul;
        "angle.div_int"(a, n) = <Angle as Div<i32>>::div;
        "angle.from_degrees"(degrees) = Angle::from_degrees;
        "angle.from_fixed_degrees"(degrees) = Angle::from_fixed_degrees;
        "angle.from_radians"(radians) = Angle::from_radians;
        "angle.from_turns"(numerator, denominator) = Angle::from_turns;
        "angle.try_from_turns"(numerator, denominator) = Angle::try_from_turns;
        "angle.to_degrees"(a) = Angle::to_degrees;
        "angle.to_radians"(a) = Angle::to_radians;
        "angle.to_signed"(a) = Angle::to_signed;
        "angle.delta"(from, to) = Angle::delta;
        "angle.within_angle"(a, b, limit) = Angle::is_within_angle;
        "angle.lerp"(from, to, t) = Angle::lerp;
        "angle.lerp_unclamped"(from, to, t) = Angle::lerp_unclamped;
        "angle.move_towards"(from, to, step) = Angle::move_towards;

        "angle_delta.add"(a, b) = <AngleDelta as Add<AngleDelta>>::add;
        "angle_delta.sub"(a, b) = <AngleDelta as Sub<AngleDelta>>::sub;
        "angle_delta.neg"(a) = <AngleDelta as Neg>::neg;
        "angle_delta.scale"(a, factor) = <AngleDelta as Mul<Fixed>>::mul;
        "angle_delta.mul_int"(a, n) = <AngleDelta as Mul<i32>>::mul;
        "angle_delta.div_int"(a, n) = <AngleDelta as Div<i32>>::div;
        "angle_delta.from_degrees"(degrees) = AngleDelta::from_degrees;
        "angle_delta.from_fixed_degrees"(degrees) = AngleDelta::from_fixed_degrees;
        "angle_delta.from_radians"(radians) = AngleDelta::from_radians;
        "angle_delta.to_degrees"(a) = AngleDelta::to_degrees;
        "angle_delta.to_radians"(a) = AngleDelta::to_radians;
        "angle_delta.to_angle"(a) = AngleDelta::to_angle;
        "angle_delta.abs"(a) = AngleDelta::abs;
        "angle_delta.unsigned_abs"(a) = AngleDelta::unsigned_abs;
        "angle_delta.signum"(a) = AngleDelta::signum;
        "angle_delta.min"(a, b) = AngleDelta::min;
        "angle_delta.max"(a, b) = AngleDelta::max;
        "angle_delta.clamp"(a, min, max) = AngleDelta::clamp;

        "trig.sin"(angle) = Angle::sin;
        "trig.cos"(angle) = Angle::cos;
        "trig.sin_cos"(angle) = Angle::sin_cos;
        "trig.half_sin_cos"(angle) = Angle::half_sin_cos;
        "trig.tan"(angle) = Angle::tan;
        "trig.try_tan"(angle) = Angle::try_tan;
        "trig.atan2"(y, x) = Angle::atan2;
        "trig.try_atan2"(y, x) = Angle::try_atan2;
        "trig.asin"(x) = Unit::asin;
        "trig.try_asin"(x) = Unit::try_asin;
        "trig.acos"(x) = Unit::acos;
        "trig.try_acos"(x) = Unit::try_acos;
    }
}
