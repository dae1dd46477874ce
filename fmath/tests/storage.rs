//! What games store must keep its layout and its bytes in every release.

use fmath::{
    Angle, AngleDelta, FORMAT_VERSION, FQuat, FVec2, FVec3, Fixed, HeaderMismatch, Rng,
    SessionHeader, TurnRate, Unit, UnitVec2, UnitVec3, math_fingerprint,
};

const WORDS: [i32; 4] = [0x0403_0201, -2, i32::MIN, 0x10];
const BYTES: [u8; 16] = [
    1, 2, 3, 4, 0xfe, 0xff, 0xff, 0xff, 0, 0, 0, 0x80, 0x10, 0, 0, 0,
];

macro_rules! check {
    ($Type:ident, $raw:expr, $size:literal, $json:literal) => {{
        const VALUE: $Type = $Type::from_raw($raw);
        assert_eq!((size_of::<$Type>(), align_of::<$Type>()), ($size, 4));
        assert_eq!(VALUE.raw(), $raw);
        assert_eq!(VALUE.to_le_bytes(), BYTES[..$size]);
        assert_eq!($Type::from_le_bytes(VALUE.to_le_bytes()), VALUE);
        assert!(std::collections::HashSet::from([VALUE]).contains(&VALUE));
        #[cfg(all(feature = "bytemuck", target_endian = "little"))]
        assert_eq!(bytemuck::bytes_of(&VALUE), &BYTES[..$size]);
        #[cfg(feature = "serde")]
        {
            let fmath::RawIntegers::<$Type>(released) = serde_json::from_str($json).unwrap();
            assert_eq!(released, VALUE);
            let text = serde_json::to_string(&VALUE).unwrap();
            assert_eq!(serde_json::from_str::<$Type>(&text).unwrap(), VALUE);
        }
    }};
}

#[test]
fn stored_types_are_their_raw_words_in_order() {
    const XY: [i32; 2] = [WORDS[0], WORDS[1]];
    const XYZ: [i32; 3] = [WORDS[0], WORDS[1], WORDS[2]];
    const UNSIGNED: [u32; 4] = [0x0403_0201, 0xffff_fffe, 0x8000_0000, 0x10];
    check!(Fixed, WORDS[0], 4, "67305985");
    check!(Unit, WORDS[0], 4, "67305985");
    check!(Angle, UNSIGNED[0], 4, "67305985");
    check!(AngleDelta, WORDS[0], 4, "67305985");
    check!(TurnRate, WORDS[0], 4, "67305985");
    check!(FVec2, XY, 8, r#"{"x":67305985,"y":-2}"#);
    check!(UnitVec2, XY, 8, r#"{"x":67305985,"y":-2}"#);
    check!(FVec3, XYZ, 12, r#"{"x":67305985,"y":-2,"z":-2147483648}"#);
    check!(
        UnitVec3,
        XYZ,
        12,
        r#"{"x":67305985,"y":-2,"z":-2147483648}"#
    );
    check!(
        FQuat,
        WORDS,
        16,
        r#"{"x":67305985,"y":-2,"z":-2147483648,"w":16}"#
    );
    check!(
        Rng,
        UNSIGNED,
        16,
        r#"{"words":[67305985,4294967294,2147483648,16]}"#
    );
    check!(
        SessionHeader,
        UNSIGNED,
        16,
        r#"{"format_version":67305985,"math_fingerprint":4294967294,"build_id":2147483648,"tick_rate":16}"#
    );
}

#[test]
fn springs_are_their_fields_in_order() {
    macro_rules! check {
        ($($Spring:ident),+) => {$(
            let spring = fmath::$Spring::from_raw(std::array::from_fn(|i| -3 * i as i32 - 1));
            let fields = [&spring.value.to_le_bytes()[..], &spring.velocity.to_le_bytes()].concat();
            assert!(spring.to_le_bytes().starts_with(&fields));
            assert_eq!(size_of_val(&spring), spring.to_le_bytes().len());
            assert_eq!(fmath::$Spring::from_le_bytes(spring.to_le_bytes()), spring);
            #[cfg(all(feature = "bytemuck", target_endian = "little"))]
            assert_eq!(bytemuck::bytes_of(&spring), spring.to_le_bytes());
            #[cfg(feature = "serde")]
            assert_eq!(serde_json::from_value(serde_json::json!(spring)).ok(), Some(spring));
        )+};
    }
    check!(Spring, AngleSpring, Vec2Spring, Vec3Spring, QuatSpring);
}

#[test]
fn checked_constructors_take_only_valid_bits() {
    const ONE: i32 = 1 << 30;
    // (2^30 + 2)² is 4 beyond the limit of 2^60 + 2^32, and (2^30 - 2)² is 4 inside its own.
    assert_eq!(FQuat::try_from_raw([0, 0, 0, ONE + 2]), None);
    assert_eq!(FQuat::try_from_raw([i32::MIN; 4]), None);
    assert_eq!(
        FQuat::try_from_raw([0, 0, 0, ONE - 2]).map(FQuat::w),
        Some(Unit::from_raw(ONE - 2))
    );
    assert_eq!(
        UnitVec3::try_from_raw([0, 1 << 16, ONE]).map(UnitVec3::raw),
        Some([0, 1 << 16, ONE])
    );
    assert_eq!(UnitVec3::try_from_raw([1, 1 << 16, ONE]), None);
    assert_eq!(UnitVec2::try_from_raw([0, 0]), None);
}

#[test]
fn components_and_constants_are_what_their_names_say() {
    let q = FQuat::from_raw(WORDS);
    assert_eq!([q.x(), q.y(), q.z(), q.w()].map(Unit::raw), WORDS);
    let d = UnitVec3::from_raw([1, 2, 3]);
    assert_eq!([d.x(), d.y(), d.z()].map(Unit::raw), [1, 2, 3]);
    for (direction, vector, [x, y, z]) in [
        (UnitVec3::RIGHT, FVec3::RIGHT, [1, 0, 0]),
        (UnitVec3::LEFT, FVec3::LEFT, [-1, 0, 0]),
        (UnitVec3::UP, FVec3::UP, [0, 1, 0]),
        (UnitVec3::DOWN, FVec3::DOWN, [0, -1, 0]),
        (UnitVec3::FORWARD, FVec3::FORWARD, [0, 0, 1]),
        (UnitVec3::BACK, FVec3::BACK, [0, 0, -1]),
    ] {
        assert_eq!(
            (direction.raw(), vector.raw()),
            ([x << 30, y << 30, z << 30], [x << 16, y << 16, z << 16])
        );
    }
    for (direction, vector, [x, y]) in [
        (UnitVec2::RIGHT, FVec2::RIGHT, [1, 0]),
        (UnitVec2::LEFT, FVec2::LEFT, [-1, 0]),
        (UnitVec2::UP, FVec2::UP, [0, 1]),
        (UnitVec2::DOWN, FVec2::DOWN, [0, -1]),
    ] {
        assert_eq!(
            (direction.raw(), vector.raw()),
            ([x << 30, y << 30], [x << 16, y << 16])
        );
    }
    use std::f64::consts::{E, PI, SQRT_2, TAU};
    let constants = [
        Fixed::PI,
        Fixed::TAU,
        Fixed::E,
        Fixed::SQRT_2,
        Fixed::NEG_ONE,
        Fixed::HALF,
        Fixed::TWO,
    ];
    assert_eq!(
        constants.map(Fixed::raw),
        [PI, TAU, E, SQRT_2, -1.0, 0.5, 2.0].map(|value| (value * 65536.0).round() as i32)
    );
}

#[test]
fn the_fingerprint_is_the_one_in_the_specification() {
    assert_eq!(math_fingerprint(), 0x0a04_edf0);
    assert_eq!(SessionHeader::new(7, 60).raw(), [2, 0x0a04_edf0, 7, 60]);
    assert_eq!(FORMAT_VERSION, 2);
}

#[test]
fn a_mismatch_names_the_value() {
    let ours = SessionHeader::from_raw([1, 2, 3, 4]);
    assert_eq!(ours.check(ours), Ok(()));
    for (i, name) in [
        "format version",
        "math fingerprint",
        "build id",
        "tick rate",
    ]
    .into_iter()
    .enumerate()
    {
        let mut theirs = ours.raw();
        theirs[i] = 9;
        let mismatch: HeaderMismatch = ours.check(SessionHeader::from_raw(theirs)).unwrap_err();
        assert_eq!(
            mismatch.to_string(),
            format!("{name} differs: ours is {}, theirs is 9", i + 1)
        );
    }
}
