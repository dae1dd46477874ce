//! The named constants, which no operation of the table returns.

use fmath::{Angle, AngleDelta, FQuat, FVec2, FVec3, Fixed, Unit, UnitVec2, UnitVec3};
use fmath_reference::real::Real;

const FIXED_ONE: i32 = 65_536;
const UNIT_ONE: i32 = 1_073_741_824;

#[test]
fn irrational_constants_are_correctly_rounded() {
    let constants = [
        (Fixed::PI, Real::tau().scaled(-1)),
        (Fixed::TAU, Real::tau()),
        (Fixed::E, Real::int(1).exp()),
        (Fixed::SQRT_2, Real::int(2).sqrt()),
    ];
    for (constant, value) in constants {
        assert_eq!(i128::from(constant.raw()), value.scaled(16).round());
    }
}

#[test]
fn scalars_have_the_values_of_their_names() {
    let named = |one: i32| [0, one, -one, one / 2, 1, i32::MIN, i32::MAX];
    let fixed = [
        Fixed::ZERO,
        Fixed::ONE,
        Fixed::NEG_ONE,
        Fixed::HALF,
        Fixed::EPSILON,
        Fixed::MIN,
        Fixed::MAX,
    ];
    assert_eq!(fixed.map(Fixed::raw), named(FIXED_ONE));
    assert_eq!(Fixed::TWO.raw(), 2 * FIXED_ONE);
    let unit = [
        Unit::ZERO,
        Unit::ONE,
        Unit::NEG_ONE,
        Unit::HALF,
        Unit::EPSILON,
        Unit::MIN,
        Unit::MAX,
    ];
    assert_eq!(unit.map(Unit::raw), named(UNIT_ONE));

    let angles = [
        Angle::ZERO,
        Angle::EPSILON,
        Angle::QUARTER_TURN,
        Angle::HALF_TURN,
    ];
    assert_eq!(angles.map(Angle::raw), [0, 1, 1_073_741_824, 2_147_483_648]);
    let deltas = [
        AngleDelta::ZERO,
        AngleDelta::QUARTER_TURN,
        AngleDelta::MIN,
        AngleDelta::MAX,
    ];
    assert_eq!(
        deltas.map(AngleDelta::raw),
        [0, 1_073_741_824, i32::MIN, i32::MAX]
    );
}

#[test]
fn directions_point_along_their_axes() {
    let in_3d = [
        (FVec3::RIGHT, UnitVec3::RIGHT, [1, 0, 0]),
        (FVec3::LEFT, UnitVec3::LEFT, [-1, 0, 0]),
        (FVec3::UP, UnitVec3::UP, [0, 1, 0]),
        (FVec3::DOWN, UnitVec3::DOWN, [0, -1, 0]),
        (FVec3::FORWARD, UnitVec3::FORWARD, [0, 0, 1]),
        (FVec3::BACK, UnitVec3::BACK, [0, 0, -1]),
    ];
    for (vector, direction, axis) in in_3d {
        assert_eq!(vector.raw(), axis.map(|c| c * FIXED_ONE));
        assert_eq!(direction.raw(), axis.map(|c| c * UNIT_ONE));
    }
    let in_2d = [
        (FVec2::RIGHT, UnitVec2::RIGHT, [1, 0]),
        (FVec2::LEFT, UnitVec2::LEFT, [-1, 0]),
        (FVec2::UP, UnitVec2::UP, [0, 1]),
        (FVec2::DOWN, UnitVec2::DOWN, [0, -1]),
    ];
    for (vector, direction, axis) in in_2d {
        assert_eq!(vector.raw(), axis.map(|c| c * FIXED_ONE));
        assert_eq!(direction.raw(), axis.map(|c| c * UNIT_ONE));
    }
    assert_eq!(FQuat::IDENTITY.raw(), [0, 0, 0, UNIT_ONE]);
}

#[test]
fn defaults_are_valid_and_stand_for_zero_when_normalizing() {
    assert_eq!(
        [UnitVec2::default(), FVec2::ZERO.normalize()],
        [UnitVec2::RIGHT; 2]
    );
    assert_eq!(
        [UnitVec3::default(), FVec3::ZERO.normalize()],
        [UnitVec3::FORWARD; 2]
    );
    assert_eq!(
        FVec3::UP.cross_wide(FVec3::UP).normalize(),
        UnitVec3::FORWARD
    );
    assert_eq!(
        [FQuat::default(), FQuat::from_raw([0; 4]).normalize()],
        [FQuat::IDENTITY; 2]
    );
}
