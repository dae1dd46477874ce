//! Formatting options and parse errors. The digits themselves are judged in `fmath-reference`.

use fmath::{Angle, AngleDelta, FQuat, FVec3, Fixed, ParseError, Rng, Unit, UnitVec2, fixed};

#[test]
fn options_work_as_they_do_for_floats() {
    let mut rng = Rng::from_seed(1);
    for _ in 0..2000 {
        let raw = rng.next_u32() as i32 >> rng.below(32);
        let (places, width) = (rng.below(35) as usize, rng.below(20) as usize);
        macro_rules! same {
            ($($format:literal),+) => {$(
                assert_eq!(format!($format, Fixed::from_raw(raw), width, places), format!($format, f64::from(raw) / 65536.0, width, places));
                assert_eq!(format!($format, Unit::from_raw(raw), width, places), format!($format, f64::from(raw) / f64::from(1 << 30), width, places));
            )+};
        }
        same!("{:1$.2$}", "{:<1$.2$}", "{:*^1$.2$}", "{:+01$.2$}");
    }
}

#[test]
fn composite_values_print_their_parts() {
    assert_eq!(
        format!("{:.1}", FVec3::from_ints(1, -2, 3)),
        "(1.0, -2.0, 3.0)"
    );
    assert_eq!(
        format!("{:?}", FVec3::UP * fixed!(0.1)),
        "FVec3 { x: 0, y: 0.1, z: 0 }"
    );
    assert_eq!(
        format!("{} {}", UnitVec2::LEFT, FQuat::IDENTITY),
        "(-1, 0) (0, 0, 0, 1)"
    );
    assert_eq!(
        format!(
            "{} {}",
            Angle::from_degrees(-90),
            AngleDelta::from_degrees(-90)
        ),
        "270° -90°"
    );
    assert_eq!(format!("{:?}", Angle::EPSILON), "0° (1 raw)");
}

#[test]
fn errors_say_why() {
    use ParseError::{Comma, NoDigits, OutOfRange, UnexpectedCharacter};
    for (text, error) in [
        ("", NoDigits),
        ("-.", NoDigits),
        ("1e", NoDigits),
        ("1e+", NoDigits),
        ("1,5", Comma),
        ("NaN", UnexpectedCharacter),
        ("e5", UnexpectedCharacter),
        ("1.2.3", UnexpectedCharacter),
        ("1e2.0", UnexpectedCharacter),
        ("--1", UnexpectedCharacter),
        ("1_000", UnexpectedCharacter),
        (" 1", UnexpectedCharacter),
        ("١", UnexpectedCharacter),
        ("32767.999993", OutOfRange),
        ("-32768.00001", OutOfRange),
        ("1e99999999999999999999999", OutOfRange),
    ] {
        assert_eq!(text.parse::<Fixed>(), Err(error), "{text:?}");
    }
    assert!(Comma.to_string().contains("the decimal mark is a point"));
}

#[test]
fn text_of_any_length_is_exact() {
    let zeros = "0".repeat(100_000);
    let raw = |text: String| text.parse::<Fixed>().map(Fixed::raw);
    // Half a raw unit is 0.00000762939453125.
    assert_eq!(raw(format!("0.00000762939453125{zeros}")), Ok(0));
    assert_eq!(raw(format!("0.00000762939453125{zeros}1")), Ok(1));
    assert_eq!(raw(format!("15{zeros}e-100001")), Ok(98_304));
    assert_eq!(raw(format!("0.{zeros}15e100001")), Ok(98_304));
    assert_eq!(raw(format!("0e{}", "9".repeat(100))), Ok(0));
    assert_eq!(raw(format!("1e-{}", "9".repeat(100))), Ok(0));
}

#[test]
fn literals_never_pass_through_a_float() {
    // As an f64 this is exactly half a raw unit, which would round to 0.
    assert_eq!(fixed!(0.000007629394531250000000000001).raw(), 1);
    assert_eq!(
        [fixed!(-32768), fixed!(-0.5), fixed!(1e3)].map(Fixed::raw),
        [i32::MIN, -32_768, 1000 << 16]
    );
}

#[test]
fn angles_need_their_unit() {
    use ParseError::{AngleUnit, Comma, NoDigits, OutOfRange};
    for text in [
        "90deg",
        "90 DEG",
        "90°",
        "9e1 degrees",
        "-270.deg",
        "1.25turn",
        "1.5707963268 rad",
    ] {
        assert_eq!(text.parse(), Ok(Angle::QUARTER_TURN), "{text:?}");
    }
    assert_eq!("-180°".parse(), Ok(AngleDelta::MIN));
    for (text, error) in [
        ("90", AngleUnit),
        ("90 grad", AngleUnit),
        ("90deg/s", AngleUnit),
        ("deg", NoDigits),
        ("22,5deg", Comma),
        ("180deg", OutOfRange),
        ("1e99rad", OutOfRange),
    ] {
        assert_eq!(text.parse::<AngleDelta>(), Err(error), "{text:?}");
    }
}

#[test]
fn the_alternate_form_of_an_angle_parses_back() {
    assert_eq!(
        format!(
            "{:#} {:#}",
            Angle::from_degrees(100),
            AngleDelta::from_raw(-1)
        ),
        "100deg -0.0000001deg"
    );
    let mut rng = Rng::from_seed(1);
    for _ in 0..5000 {
        let delta = AngleDelta::from_raw(rng.next_u32() as i32 >> rng.below(32));
        assert_eq!(format!("{delta:#}").parse(), Ok(delta));
        assert_eq!(
            format!("{:#}", delta.to_angle()).parse(),
            Ok(delta.to_angle())
        );
    }
}
