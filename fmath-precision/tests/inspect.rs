//! The inspector, against worked values and the parsers of the core and of Rust.

use fmath::{Fixed, Rng, Unit};
use fmath_precision::{End, Function, InputError, Move, Outcome, Stored, inspect, read_end};

fn stored(text: &str) -> [Stored; 5] {
    inspect(text).unwrap().try_into().unwrap()
}

#[test]
fn a_tenth_in_each_type() {
    let [fixed, unit, angle, _, float] = stored("0.1");
    assert_eq!(
        (fixed.raw, &*fixed.value),
        (Some(6554), "0.100006103515625")
    );
    assert_eq!(
        (fixed.error_in_steps, fixed.outcome),
        (Some(0.4), Outcome::Rounded)
    );
    assert_eq!(fixed.below.unwrap().value, "0.0999908447265625");
    assert_eq!((unit.raw, angle.raw), (Some(107_374_182), Some(1_193_046)));
    assert_eq!(
        (float.bits, &*float.value),
        (0x3dcc_cccd, "0.100000001490116119384765625")
    );
}

#[test]
fn decimals_round_as_the_parsers_do() {
    let mut rng = Rng::from_seed(4);
    let ties = [
        "0.00000762939453125",
        "0.00002288818359375",
        "16777217",
        "16777219",
        "16777217.00000000000000001",
        "1e-45",
        "7e-46",
        "3.4028235e38",
        "3.4028236e38",
        "1e300",
        "1e-300",
    ];
    let random = (0..300).map(|_| {
        format!(
            "{}.{}e{}",
            rng.range(-99, 99),
            rng.next_u32(),
            rng.range(-8, 5)
        )
    });
    for text in random.chain(ties.map(String::from)) {
        let [fixed, unit, _, _, float] = stored(&text);
        let in_range =
            |stored: Stored| (stored.outcome != Outcome::Saturated).then_some(stored.bits as i32);
        assert_eq!(in_range(fixed), text.parse().ok().map(Fixed::raw), "{text}");
        assert_eq!(in_range(unit), text.parse().ok().map(Unit::raw), "{text}");
        assert_eq!(float.bits, text.parse::<f32>().unwrap().to_bits(), "{text}");
    }
}

#[test]
fn one_value_can_be_written_many_ways() {
    for text in [
        "1.5",
        " +3/2 ",
        "15E-1",
        ".75 / 0.5",
        "−3/−2",
        "98304 raw",
        "RAW 98304",
        "0x1_8000",
        "0b11000000000000000",
        "1.5 m",
        "1.5°",
    ] {
        let [fixed, .., float] = stored(text);
        assert_eq!(
            (&*fixed.value, fixed.outcome, &*float.value),
            ("1.5", Outcome::Exact, "1.5"),
            "{text}"
        );
    }
    let [fixed, _, angle, ..] = stored("0xFFFFFFFF");
    assert_eq!((fixed.raw, angle.raw), (Some(-1), Some(4_294_967_295)));
    assert_eq!(angle.above.unwrap().value, "0°");
}

#[test]
fn only_an_angle_wraps() {
    let [fixed, unit, angle, delta, _] = stored("-40050");
    assert_eq!(
        (&*fixed.value, fixed.outcome, fixed.below.is_none()),
        ("-32768", Outcome::Saturated, true)
    );
    assert_eq!((&*unit.value, &*delta.value), ("-2", "-180°"));
    assert_eq!(
        (&*angle.value, angle.outcome, angle.error_in_steps),
        ("270°", Outcome::Wrapped, Some(0.0))
    );
}

#[test]
fn bad_text_gets_its_reason() {
    let reason = |text: &str| inspect(text).unwrap_err();
    for text in [
        "", ".", "abc", "1e", "1/2/3", "--1", "1.2.3", ".-5", "NaN", "é", "1 000",
    ] {
        assert_eq!(reason(text), InputError::Malformed, "{text}");
    }
    for text in [
        "1.5 raw",
        "0x100000000",
        "-2147483649 raw",
        "0x",
        "0x+5",
        "-+5 raw",
    ] {
        assert_eq!(reason(text), InputError::NotRaw, "{text}");
    }
    for text in [
        "5mm", "5 mm", "5cm", "5 km", "5µm", "5°°", "5m°", "1 rad", "90deg", "1.5f",
    ] {
        assert_eq!(reason(text), InputError::UnknownUnit, "{text}");
    }
    assert_eq!(reason("1,5"), InputError::Comma);
    assert_eq!(reason("1/0.0"), InputError::ZeroDenominator);
    assert_eq!(reason("1e99999999999"), InputError::TooLarge);
    assert_eq!(reason(&"9".repeat(201)), InputError::TooLarge);
}

#[test]
fn an_end_of_a_range_says_how_it_came_onto_the_axis() {
    use {End::*, Function::*, Move::*};
    let last = i64::from(u32::MAX);
    for (function, end, text, input, moved) in [
        (Sin, From, "90°", 1 << 30, None),
        (Sin, From, "7 raw", 7, None),
        (Sin, From, "-45", 7 << 29, Some(Wrapped)),
        (Atan2, To, "450", 1 << 30, Some(Wrapped)),
        (Cos, From, "-1 raw", last, Some(Wrapped)),
        (Sin, From, "360", 0, Some(Wrapped)),
        (Sin, To, "0", 0, None),
        (Sin, To, "360", last, None),
        (Sin, To, "720", last, Some(Wrapped)),
        (Sqrt, From, "-45", 0, Some(Clamped)),
        (Asin, To, "1", 1 << 30, None),
        (Asin, To, "1e300", 1 << 30, Some(Clamped)),
        (Rotate, To, "5 m", 5 << 16, None),
    ] {
        let read = read_end(function, end, text).unwrap();
        assert_eq!((read.input, read.moved), (input, moved), "{text}");
    }
    assert_eq!(read_end(Sin, From, "5 m"), Err(InputError::NotDegrees));
    assert_eq!(read_end(Asin, From, "1°"), Err(InputError::NotAnAngle));
}
