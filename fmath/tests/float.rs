//! The boundary with floats.
#![cfg(feature = "float")]

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use fmath::FloatError::{NotANumber, OutOfRange, ZeroLength};
use fmath::{Angle, AngleDelta, FQuat, FVec2, FVec3, Fixed, Rng, Unit, UnitVec2, UnitVec3};

#[test]
fn scalars_round_to_nearest_even_and_come_back_exactly() {
    let mut rng = Rng::from_seed(1);
    for _ in 0..10_000 {
        let raw = rng.next_u32() as i32 >> rng.below(32);
        let between = f64::from(raw / 2) + f64::from(rng.range(0, 4)) / 4.0;
        let nearest = between.round_ties_even() as i32;
        assert_eq!(
            Fixed::from_f64(between / 65536.0).map(Fixed::raw),
            Ok(nearest)
        );
        assert_eq!(
            Unit::from_f64(between / f64::from(1 << 30)).map(Unit::raw),
            Ok(nearest)
        );
        assert_eq!(Fixed::from_raw(raw).to_f64() * 65536.0, f64::from(raw));
        assert_eq!(Fixed::from_raw(raw).to_f32() * 65536.0, raw as f32);
        let (angle, delta) = (Angle::from_raw(raw as u32), AngleDelta::from_raw(raw));
        assert_eq!(Angle::from_degrees_f64(angle.to_degrees_f64()), Ok(angle));
        assert_eq!(
            AngleDelta::from_radians_f64(delta.to_radians_f64()),
            Ok(delta)
        );
    }
}

#[test]
fn nan_and_out_of_range_are_errors() {
    assert_eq!(Fixed::from_f32(f32::NAN), Err(NotANumber));
    assert_eq!(Fixed::from_f64(-32768.0), Ok(Fixed::MIN));
    for too_far in [32767.999993, -32768.00001, 1e300, f64::NEG_INFINITY] {
        assert_eq!(Fixed::from_f64(too_far), Err(OutOfRange));
        assert_eq!(FVec2::from_f64([0.0, too_far]), Err(OutOfRange));
    }
    assert_eq!(Unit::from_f32(2.0), Err(OutOfRange));
    assert_eq!(Angle::from_degrees_f32(f32::NAN), Err(NotANumber));
    assert_eq!(Angle::from_radians_f64(1e7), Err(OutOfRange));
    assert_eq!(AngleDelta::from_degrees_f32(180.0), Err(OutOfRange));
    assert_eq!(UnitVec3::from_f32([0.0, -0.0, 0.0]), Err(ZeroLength));
    assert_eq!(UnitVec3::from_f32([1.0, f32::NAN, 0.0]), Err(NotANumber));
    assert_eq!(
        FQuat::from_f32([0.0, 0.0, 0.0, f32::INFINITY]),
        Err(OutOfRange)
    );
}

#[test]
fn angles_wrap() {
    assert_eq!(Angle::from_degrees_f32(-270.0), Ok(Angle::QUARTER_TURN));
    assert_eq!(Angle::from_radians_f64(5.0 * PI), Ok(Angle::HALF_TURN));
    assert_eq!(Angle::HALF_TURN.to_radians_f32(), std::f32::consts::PI);
    assert_eq!(AngleDelta::MIN.to_degrees_f32(), -180.0);
}

#[test]
fn directions_of_any_length_come_in_normalized() {
    let diagonal = (FRAC_1_SQRT_2 * f64::from(1 << 30)).round() as i32;
    for length in [5e-324, 1e-300, 0.7, f64::MAX] {
        assert_eq!(
            UnitVec2::from_f64([length, -length]).map(UnitVec2::raw),
            Ok([diagonal, -diagonal])
        );
    }
    assert!(
        FQuat::from_f32([0.408_217_88, -0.234_569_68, 0.109_381_63, 0.875_426_1])
            .unwrap()
            .is_valid()
    );
    assert_eq!(FVec3::from_ints(1, -2, 3).to_f32(), [1.0, -2.0, 3.0]);
}

#[cfg(feature = "mint")]
#[test]
fn mint_keeps_the_order_of_components() {
    let theirs = mint::Quaternion::<f32>::from(FQuat::IDENTITY);
    assert_eq!((theirs.v.x, theirs.s), (0.0, 1.0));
    assert_eq!(FQuat::try_from(theirs), Ok(FQuat::IDENTITY));
    assert_eq!(
        FVec3::try_from(mint::Point3 {
            x: 1.0,
            y: 2.0,
            z: 3.0
        }),
        Ok(FVec3::from_ints(1, 2, 3))
    );
}
