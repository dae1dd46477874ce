//! What a game would write compiles, and means what it looks like.

use core::cmp::Ordering;

use fmath::{
    Angle, AngleDelta, FVec2, FVec3, Fixed, SessionHeader, Unit, UnitVec2, UnitVec3, WideUnit,
    WideVec3, compat, fixed,
};

#[test]
fn a_sum_does_not_depend_on_its_order() {
    let mut items = [Fixed::MAX, Fixed::MAX, Fixed::MIN, fixed!(-5)];
    for _ in 0..items.len() {
        items.rotate_left(1);
        assert_eq!(items.iter().sum::<Fixed>().raw(), i32::MAX - 1 - 5 * 65536);
    }
    let points = [
        FVec3::from_ints(30_000, 1, 0),
        FVec3::from_ints(30_000, 2, 0),
    ];
    assert_eq!(
        points.into_iter().sum::<FVec3>(),
        FVec3::new(Fixed::MAX, fixed!(3), Fixed::ZERO)
    );
    assert_eq!(
        [Angle::HALF_TURN; 3].iter().sum::<Angle>(),
        Angle::HALF_TURN
    );
    assert_eq!([FVec2::ONE; 0].iter().sum::<FVec2>(), FVec2::ZERO);
}

#[test]
fn components_by_index_and_by_name() {
    let mut v = FVec3::from_ints(1, 2, 3);
    v[1] += fixed!(3);
    assert_eq!(v, FVec3::from_ints(1, 5, 3));
    assert_eq!(v.with_y(Fixed::ZERO), FVec3::from_ints(1, 0, 3));
    assert_eq!((v[usize::MAX], UnitVec2::UP[1]), (v.z, Unit::ONE));
    assert_eq!(FVec3::from(UnitVec3::LEFT), FVec3::LEFT);
}

#[test]
fn directions_and_signed_turns_work_where_their_relatives_do() {
    let (up, ahead) = (UnitVec3::UP, FVec3::from_ints(0, 0, 700));
    assert_eq!(up.cross(UnitVec3::FORWARD), FVec3::RIGHT);
    assert_eq!(up.cross_vec(ahead), FVec3::from_ints(700, 0, 0));
    assert_eq!(ahead.cross_unit(up), FVec3::from_ints(-700, 0, 0));
    assert_eq!(FVec2::from_ints(3, 9).cross_unit(UnitVec2::UP), fixed!(3));
    assert_eq!(AngleDelta::from_degrees(-90).sin(), Unit::NEG_ONE);
    assert_eq!(
        Angle::atan2(Unit::HALF, -Unit::HALF),
        Angle::from_degrees(135)
    );
    assert_eq!(
        Angle::atan2(Fixed::ONE, "1".parse().unwrap()),
        Angle::from_degrees(45)
    );
    assert_eq!(fixed!(3) / Unit::HALF, fixed!(6));
}

#[test]
fn wide_values_of_one_scale_mix_whatever_their_integer_type() {
    let (path, point) = (FVec3::from_ints(4000, 0, 0), FVec3::from_ints(1000, 300, 0));
    assert_eq!(
        Unit::from_ratio(point.dot_wide(path), path.length_squared_wide()),
        Unit::from_fraction(1, 4)
    );
    assert_eq!(Fixed::from_ratio(1, 2), Fixed::HALF);
    assert_eq!(
        Fixed::from_wide(FVec2::from_ints(3, 4).length_squared_wide()),
        fixed!(25)
    );
    assert!(path.distance_squared_wide(point) > fixed!(3014).mul_wide(fixed!(3014)));
    assert_eq!(
        path.compare_distance(FVec3::ZERO, fixed!(4000)),
        Ordering::Equal
    );
    let cosine = Unit::from_fraction(3, 5);
    let sine = (WideUnit::ONE - cosine.mul_wide(cosine)).sqrt();
    assert!(sine.approx_eq(Unit::from_fraction(4, 5), Unit::EPSILON));
    assert_eq!(
        FVec3::RIGHT
            .triple_wide(FVec3::UP, FVec3::FORWARD)
            .to_fixed(),
        Fixed::ONE
    );
    assert_eq!(
        WideVec3::from_raw([0, i64::MIN, 0]).normalize(),
        UnitVec3::DOWN
    );
}

#[test]
fn the_constants_of_the_csharp_library_are_the_nearest() {
    use std::f64::consts::FRAC_PI_2;
    assert_eq!(
        [
            Fixed::FRAC_PI_2,
            compat::DEGREES_TO_RADIANS,
            compat::RADIANS_TO_DEGREES
        ]
        .map(Fixed::raw),
        [FRAC_PI_2, 1f64.to_radians(), 1f64.to_degrees()]
            .map(|value| (value * 65536.0).round() as i32)
    );
}

#[test]
fn no_two_versions_share_a_build_id() {
    let of_protocols = (0..20_000).map(|version| SessionHeader::build_id(version, 7, 9));
    let of_simulations = (0..20_000).map(|version| SessionHeader::build_id(7, version, 9));
    for ids in [
        of_protocols.collect(),
        of_simulations.collect::<std::collections::HashSet<_>>(),
    ] {
        assert_eq!(ids.len(), 20_000);
    }
    assert_ne!(
        SessionHeader::build_id(1, 2, 0),
        SessionHeader::build_id(2, 1, 0)
    );
}
