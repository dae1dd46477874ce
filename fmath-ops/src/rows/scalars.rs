//! The rows for scalars and angles.

use crate::prelude::*;

operations! {
    "fixed.add"(a: Fixed, b: Fixed) -> Fixed = <Fixed as Add<Fixed>>::add;
    "fixed.sub"(a: Fixed, b: Fixed) -> Fixed = <Fixed as Sub<Fixed>>::sub;
    "fixed.neg"(a: Fixed) -> Fixed = <Fixed as Neg>::neg;
    "fixed.mul"(a: Fixed, b: Fixed) -> Fixed = <Fixed as Mul<Fixed>>::mul;
    /// `a / b`, rounded and saturated. Dividing by 0 gives `MAX`, `MIN` or 0, by the sign of `a`.
    "fixed.div"(a: Fixed, b: Fixed) -> Fixed = <Fixed as Div<Fixed>>::div;
    /// `a % b`, which has the sign of `a`. It is 0 if `b` is 0.
    "fixed.rem"(a: Fixed, b: Fixed) -> Fixed = <Fixed as Rem<Fixed>>::rem;
    "fixed.mul_int"(a: Fixed, n: i32) -> Fixed = <Fixed as Mul<i32>>::mul;
    "fixed.div_int"(a: Fixed, n: i32) -> Fixed = <Fixed as Div<i32>>::div;
    "fixed.from_int"(n: i32) -> Fixed = Fixed::from_int,
        reports narrow(i64::from(n) << 16);
    "fixed.try_from_int"(n: i32) -> Option<Fixed> = Fixed::try_from_int;
    "fixed.from_fraction"(numerator: i32, denominator: i32) -> Fixed = Fixed::from_fraction,
        reports quotient(i64::from(numerator) << 16, denominator.into());
    "fixed.try_from_fraction"(numerator: i32, denominator: i32) -> Option<Fixed> = Fixed::try_from_fraction;
    "fixed.abs"(a: Fixed) -> Fixed = Fixed::abs;
    "fixed.signum"(a: Fixed) -> Fixed = Fixed::signum;
    "fixed.min"(a: Fixed, b: Fixed) -> Fixed = Fixed::min;
    "fixed.max"(a: Fixed, b: Fixed) -> Fixed = Fixed::max;
    "fixed.clamp"(a: Fixed, min: Fixed, max: Fixed) -> Fixed = Fixed::clamp;
    "fixed.approx_eq"(a: Fixed, b: Fixed, tolerance: Fixed as Magnitude) -> bool = Fixed::approx_eq;
    "fixed.floor"(a: Fixed) -> Fixed = Fixed::floor;
    "fixed.ceil"(a: Fixed) -> Fixed = Fixed::ceil;
    "fixed.round"(a: Fixed) -> Fixed = Fixed::round;
    "fixed.trunc"(a: Fixed) -> Fixed = Fixed::trunc;
    "fixed.fract"(a: Fixed) -> Fixed = Fixed::fract;
    "fixed.floor_to_int"(a: Fixed) -> i32 = Fixed::floor_to_int;
    "fixed.ceil_to_int"(a: Fixed) -> i32 = Fixed::ceil_to_int;
    "fixed.round_to_int"(a: Fixed) -> i32 = Fixed::round_to_int;
    "fixed.checked_add"(a: Fixed, b: Fixed) -> Option<Fixed> = Fixed::checked_add;
    "fixed.checked_sub"(a: Fixed, b: Fixed) -> Option<Fixed> = Fixed::checked_sub;
    "fixed.checked_mul"(a: Fixed, b: Fixed) -> Option<Fixed> = Fixed::checked_mul;
    "fixed.checked_div"(a: Fixed, b: Fixed) -> Option<Fixed> = Fixed::checked_div;
    "fixed.try_div"(a: Fixed, b: Fixed) -> Option<Fixed> = Fixed::try_div;
    "fixed.try_rem"(a: Fixed, b: Fixed) -> Option<Fixed> = Fixed::try_rem;
    "fixed.mul_toward_zero"(a: Fixed, b: Fixed) -> Fixed = Fixed::mul_toward_zero;
    "fixed.mul_add"(a: Fixed, b: Fixed, c: Fixed) -> Fixed = Fixed::mul_add;
    "fixed.mul_div"(a: Fixed, b: Fixed, c: Fixed) -> Fixed = Fixed::mul_div;
    "fixed.try_mul_div"(a: Fixed, b: Fixed, c: Fixed) -> Option<Fixed> = Fixed::try_mul_div;
    "fixed.lerp"(from: Fixed, to: Fixed, t: Fixed as Fraction) -> Fixed = Fixed::lerp;
    "fixed.lerp_unclamped"(from: Fixed, to: Fixed, t: Fixed as Fraction) -> Fixed = Fixed::lerp_unclamped;
    "fixed.inverse_lerp"(from: Fixed, to: Fixed, value: Fixed) -> Fixed = Fixed::inverse_lerp;
    "fixed.try_inverse_lerp"(from: Fixed, to: Fixed, value: Fixed) -> Option<Fixed> = Fixed::try_inverse_lerp;
    "fixed.smoothstep"(from: Fixed, to: Fixed, value: Fixed) -> Fixed = Fixed::smoothstep;
    "fixed.move_towards"(from: Fixed, to: Fixed, step: Fixed as Magnitude) -> Fixed = Fixed::move_towards;
    "fixed.sqrt"(a: Fixed) -> Fixed = Fixed::sqrt;
    "fixed.try_sqrt"(a: Fixed) -> Option<Fixed> = Fixed::try_sqrt;
    "fixed.exp"(a: Fixed) -> Fixed = Fixed::exp;
    "fixed.ln"(a: Fixed) -> Fixed = Fixed::ln;
    "fixed.try_ln"(a: Fixed) -> Option<Fixed> = Fixed::try_ln;
    "fixed.pow"(base: Fixed as Base, exponent: Fixed as Exponent) -> Fixed = Fixed::pow;
    "fixed.try_pow"(base: Fixed as Base, exponent: Fixed as Exponent) -> Option<Fixed> = Fixed::try_pow;

    "unit.add"(a: Unit, b: Unit) -> Unit = <Unit as Add<Unit>>::add;
    "unit.sub"(a: Unit, b: Unit) -> Unit = <Unit as Sub<Unit>>::sub;
    "unit.neg"(a: Unit) -> Unit = <Unit as Neg>::neg;
    "unit.mul"(a: Unit, b: Unit) -> Unit = <Unit as Mul<Unit>>::mul;
    "unit.mul_fixed"(a: Unit, b: Fixed) -> Fixed = <Unit as Mul<Fixed>>::mul;
    "unit.from_fixed"(a: Fixed) -> Unit = Unit::from_fixed,
        reports narrow(i64::from(a.raw()) << 14);
    "unit.from_fraction"(numerator: i32, denominator: i32) -> Unit = Unit::from_fraction,
        reports quotient(i64::from(numerator) << 30, denominator.into());
    "unit.try_from_fraction"(numerator: i32, denominator: i32) -> Option<Unit> = Unit::try_from_fraction;
    "unit.to_fixed"(a: Unit) -> Fixed = Unit::to_fixed;
    "unit.abs"(a: Unit) -> Unit = Unit::abs;
    "unit.signum"(a: Unit) -> Unit = Unit::signum;
    /// The smaller of the two.
    "unit.min"(a: Unit, b: Unit) -> Unit = Unit::min;
    /// The larger of the two.
    "unit.max"(a: Unit, b: Unit) -> Unit = Unit::max;
    "unit.clamp"(a: Unit, min: Unit, max: Unit) -> Unit = Unit::clamp;
    "unit.approx_eq"(a: Unit, b: Unit, tolerance: Unit) -> bool = Unit::approx_eq;

    "angle.add"(a: Angle, b: Angle) -> Angle = <Angle as Add<Angle>>::add;
    "angle.sub"(a: Angle, b: Angle) -> Angle = <Angle as Sub<Angle>>::sub;
    "angle.neg"(a: Angle) -> Angle = <Angle as Neg>::neg;
    "angle.add_delta"(a: Angle, delta: AngleDelta) -> Angle = <Angle as Add<AngleDelta>>::add;
    "angle.sub_delta"(a: Angle, delta: AngleDelta) -> Angle = <Angle as Sub<AngleDelta>>::sub;
    "angle.mul_int"(a: Angle, n: i32) -> Angle = <Angle as Mul<i32>>::mul;
    "angle.scale"(a: Angle, factor: Fixed) -> Angle = <Angle as Mul<Fixed>>::mul;
    "angle.div_int"(a: Angle, n: i32) -> Angle = <Angle as Div<i32>>::div;
    "angle.from_degrees"(degrees: i32) -> Angle = Angle::from_degrees;
    "angle.from_fixed_degrees"(degrees: Fixed) -> Angle = Angle::from_fixed_degrees;
    "angle.from_radians"(radians: Fixed) -> Angle = Angle::from_radians;
    "angle.from_turns"(numerator: i32, denominator: i32) -> Angle = Angle::from_turns,
        reports report_if(denominator == 0, Kind::DivisionByZero);
    "angle.try_from_turns"(numerator: i32, denominator: i32) -> Option<Angle> = Angle::try_from_turns;
    "angle.to_degrees"(a: Angle) -> Fixed = Angle::to_degrees;
    "angle.to_radians"(a: Angle) -> Fixed = Angle::to_radians;
    "angle.to_signed"(a: Angle) -> AngleDelta = Angle::to_signed;
    "angle.delta"(from: Angle, to: Angle) -> AngleDelta = Angle::delta;
    "angle.within_angle"(a: Angle, b: Angle, limit: Angle) -> bool = Angle::is_within_angle;
    "angle.lerp"(from: Angle, to: Angle, t: Fixed as Fraction) -> Angle = Angle::lerp;
    "angle.lerp_unclamped"(from: Angle, to: Angle, t: Fixed as Fraction) -> Angle = Angle::lerp_unclamped;
    "angle.move_towards"(from: Angle, to: Angle, step: Angle as Step) -> Angle = Angle::move_towards;

    "angle_delta.add"(a: AngleDelta, b: AngleDelta) -> AngleDelta = <AngleDelta as Add<AngleDelta>>::add;
    "angle_delta.sub"(a: AngleDelta, b: AngleDelta) -> AngleDelta = <AngleDelta as Sub<AngleDelta>>::sub;
    "angle_delta.neg"(a: AngleDelta) -> AngleDelta = <AngleDelta as Neg>::neg;
    "angle_delta.scale"(a: AngleDelta, factor: Fixed) -> AngleDelta = <AngleDelta as Mul<Fixed>>::mul;
    "angle_delta.mul_int"(a: AngleDelta, n: i32) -> AngleDelta = <AngleDelta as Mul<i32>>::mul;
    "angle_delta.div_int"(a: AngleDelta, n: i32) -> AngleDelta = <AngleDelta as Div<i32>>::div;
    "angle_delta.from_degrees"(degrees: i32) -> AngleDelta = AngleDelta::from_degrees,
        reports quotient(i64::from(degrees) << 32, 360);
    "angle_delta.from_fixed_degrees"(degrees: Fixed) -> AngleDelta = AngleDelta::from_fixed_degrees,
        reports quotient(i64::from(degrees.raw()) << 16, 360);
    "angle_delta.from_radians"(radians: Fixed) -> AngleDelta = AngleDelta::from_radians,
        reports report_if(radians > Fixed::PI || radians < -Fixed::PI, Kind::Overflow);
    "angle_delta.to_degrees"(a: AngleDelta) -> Fixed = AngleDelta::to_degrees;
    "angle_delta.to_radians"(a: AngleDelta) -> Fixed = AngleDelta::to_radians;
    "angle_delta.to_angle"(a: AngleDelta) -> Angle = AngleDelta::to_angle;
    "angle_delta.abs"(a: AngleDelta) -> AngleDelta = AngleDelta::abs;
    "angle_delta.unsigned_abs"(a: AngleDelta) -> Angle = AngleDelta::unsigned_abs;
    "angle_delta.signum"(a: AngleDelta) -> i32 = AngleDelta::signum;
    /// The smaller of the two.
    "angle_delta.min"(a: AngleDelta, b: AngleDelta) -> AngleDelta = AngleDelta::min;
    /// The larger of the two.
    "angle_delta.max"(a: AngleDelta, b: AngleDelta) -> AngleDelta = AngleDelta::max;
    "angle_delta.clamp"(a: AngleDelta, min: AngleDelta, max: AngleDelta) -> AngleDelta = AngleDelta::clamp;

    "trig.sin"(angle: Angle) -> Unit = Angle::sin;
    "trig.cos"(angle: Angle) -> Unit = Angle::cos;
    "trig.sin_cos"(angle: Angle) -> SinCos = Angle::sin_cos;
    "trig.half_sin_cos"(angle: Angle) -> SinCos = Angle::half_sin_cos;
    "trig.tan"(angle: Angle) -> Fixed = Angle::tan;
    "trig.try_tan"(angle: Angle) -> Option<Fixed> = Angle::try_tan;
    "trig.atan2"(y: Fixed, x: Fixed) -> Angle = Angle::atan2;
    "trig.try_atan2"(y: Fixed, x: Fixed) -> Option<Angle> = Angle::try_atan2;
    "trig.asin"(x: Unit) -> AngleDelta = Unit::asin;
    "trig.try_asin"(x: Unit) -> Option<AngleDelta> = Unit::try_asin;
    "trig.acos"(x: Unit) -> Angle = Unit::acos;
    "trig.try_acos"(x: Unit) -> Option<Angle> = Unit::try_acos;
}
