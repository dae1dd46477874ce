//! Dead zones, and every code of the packed forms.

use std::fmt::Debug;

use fmath::{Angle, FVec2, Fixed, Rng, UnitVec2, UnitVec3, fixed};

const STICK_AXES: [FVec2; 5] = [
    FVec2::ZERO,
    FVec2::RIGHT,
    FVec2::LEFT,
    FVec2::UP,
    FVec2::DOWN,
];

fn degrees(value: Fixed) -> Angle {
    Angle::from_fixed_degrees(value)
}

fn check_codes<Code: Copy + Debug + PartialEq, T: Copy + Debug + PartialEq>(
    codes: impl Iterator<Item = Code>,
    (pack, unpack): (impl Fn(T) -> Code, impl Fn(Code) -> T),
    exact: &[T],
    is_allowed: fn(T) -> bool,
) {
    for code in codes {
        let value = unpack(code);
        assert!(is_allowed(value), "{code:?} is {value:?}");
        assert_eq!(pack(value), code, "{value:?}");
    }
    for &value in exact {
        assert_eq!(unpack(pack(value)), value);
    }
}

#[test]
fn every_angle_code_comes_back() {
    let eighths = [0, 1, 2, 3, 4, 5, 6, 7].map(|eighths| Angle::from_turns(eighths, 8));
    check_codes(
        0..=u8::MAX,
        (Angle::pack8, Angle::unpack8),
        &eighths,
        |_| true,
    );
    check_codes(
        0..=u16::MAX,
        (Angle::pack16, Angle::unpack16),
        &eighths,
        |_| true,
    );
}

#[test]
fn every_direction_code_comes_back() {
    let axes = [
        UnitVec2::RIGHT,
        UnitVec2::LEFT,
        UnitVec2::UP,
        UnitVec2::DOWN,
    ];
    check_codes(
        0..=u8::MAX,
        (UnitVec2::pack8, UnitVec2::unpack8),
        &axes,
        UnitVec2::is_valid,
    );
    check_codes(
        0..=u16::MAX,
        (UnitVec2::pack16, UnitVec2::unpack16),
        &axes,
        UnitVec2::is_valid,
    );
    let axes = [UnitVec3::RIGHT, UnitVec3::UP, UnitVec3::FORWARD]
        .map(|axis| [axis, -axis])
        .concat();
    check_codes(
        0..=u8::MAX,
        (UnitVec3::pack8, UnitVec3::unpack8),
        &axes,
        UnitVec3::is_valid,
    );
    check_codes(
        0..=u16::MAX,
        (UnitVec3::pack16, UnitVec3::unpack16),
        &axes,
        UnitVec3::is_valid,
    );
}

#[test]
fn every_stick_code_comes_back_and_none_is_longer_than_1() {
    let is_short = |stick: FVec2| stick.length() <= Fixed::ONE;
    check_codes(
        0..=u8::MAX,
        (FVec2::pack_stick8, FVec2::unpack_stick8),
        &STICK_AXES,
        is_short,
    );
    check_codes(
        0..=u16::MAX,
        (FVec2::pack_stick16, FVec2::unpack_stick16),
        &STICK_AXES,
        is_short,
    );
    assert_eq!(
        (FVec2::ZERO.pack_stick8(), FVec2::ZERO.pack_stick16()),
        (0, 0)
    );
}

#[test]
fn packing_keeps_its_stated_errors() {
    let mut rng = Rng::from_seed(1);
    for i in 0..30_000 {
        let angle = rng.angle();
        assert!(Angle::unpack8(angle.pack8()).is_within_angle(angle, degrees(fixed!(0.71))));
        assert!(Angle::unpack16(angle.pack16()).is_within_angle(angle, degrees(fixed!(0.0028))));

        // The error is greatest near a pole, and near rest.
        let direction = rng.in_cone(UnitVec3::DOWN, Angle::from_degrees([180, 20, 2][i % 3]));
        assert!(UnitVec3::unpack8(direction.pack8()).angle(direction) <= degrees(fixed!(15)));
        assert!(UnitVec3::unpack16(direction.pack16()).angle(direction) <= degrees(fixed!(0.94)));

        let stick = rng.in_disc([fixed!(1.5), fixed!(0.02), Fixed::MAX][i % 3]);
        let short = stick.clamp_length(Fixed::ONE);
        assert!(FVec2::unpack_stick8(stick.pack_stick8()).is_within_distance(short, fixed!(0.1)));
        assert!(
            FVec2::unpack_stick16(stick.pack_stick16()).is_within_distance(short, fixed!(0.0055))
        );
    }
}

#[test]
fn mirror_images_pack_alike_and_level_stays_level() {
    let mut rng = Rng::from_seed(2);
    let sticks: [fn(FVec2) -> FVec2; 2] = [
        |stick| FVec2::unpack_stick8(stick.pack_stick8()),
        |stick| FVec2::unpack_stick16(stick.pack_stick16()),
    ];
    let directions: [fn(UnitVec3) -> UnitVec3; 2] = [
        |direction| UnitVec3::unpack8(direction.pack8()),
        |direction| UnitVec3::unpack16(direction.pack16()),
    ];
    for _ in 0..3000 {
        let stick = rng.in_disc(fixed!(1.2));
        for sent in sticks {
            let FVec2 { x, y } = sent(stick);
            assert_eq!(sent(FVec2::new(-stick.x, stick.y)), FVec2::new(-x, y));
            assert_eq!(sent(FVec2::new(stick.y, stick.x)), FVec2::new(y, x));
            assert_eq!(sent(FVec2::new(stick.x, Fixed::ZERO)).y, Fixed::ZERO);
        }
        let mirror = |direction: UnitVec3| {
            let [x, y, z] = direction.raw();
            UnitVec3::from_raw([-x, -y, z])
        };
        let direction = rng.direction3();
        for sent in directions {
            assert_eq!(sent(mirror(direction)), mirror(sent(direction)));
            assert_eq!(sent(rng.direction2().to_xz()).y().raw(), 0);
        }
    }
}

#[test]
fn a_dead_zone_is_round_and_rises_evenly_to_1() {
    let (inner, outer) = (fixed!(0.25), fixed!(0.875));
    let mut rng = Rng::from_seed(3);
    for _ in 0..20_000 {
        let stick = rng.in_disc(fixed!(1.2));
        let [x, y] = stick.raw().map(|c| f64::from(c) / 65536.0);
        let scale = ((x.hypot(y) - 0.25) / 0.625).clamp(0.0, 1.0) / x.hypot(y) * 65536.0;
        let result = stick.dead_zone(inner, outer);
        assert!(result.length() <= Fixed::ONE);
        assert!(scale > 0.0 || result == FVec2::ZERO);
        for (actual, ideal) in result.raw().into_iter().zip([x * scale, y * scale]) {
            assert!((f64::from(actual) - ideal).abs() < 1.001, "{stick}");
        }
    }
    for axis in STICK_AXES {
        assert_eq!(axis.dead_zone(inner, Fixed::ONE), axis);
    }
}
