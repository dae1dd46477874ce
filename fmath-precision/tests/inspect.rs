//! The inspector, against worked values and the parsers of the core and of Rust.

use fmath::{Fixed, Rng, Unit};
use fmath_precision::{Function, InputError, Stored, inspect, read_input};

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
        (Some(0.4), "rounded")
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
            |stored: Stored| (stored.outcome != "saturated").then_some(stored.bits as i32);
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
            ("1.5", "exact", "1.5"),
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
        ("-32768", "saturated", true)
    );
    assert_eq!((&*unit.value, &*delta.value), ("-2", "-180°"));
    assert_eq!(
        (&*angle.value, angle.outcome, angle.error_in_steps),
        ("270°", "wrapped", Some(0.0))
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
    for text in ["1.5 raw", "0x100000000", "-2147483649 raw", "0x"] {
        assert_eq!(reason(text), InputError::NotRaw, "{text}");
    }
    assert_eq!(reason("1,5"), InputError::Comma);
    assert_eq!(reason("1/0.0"), InputError::ZeroDenominator);
    assert_eq!(reason("1e99999999999"), InputError::TooLarge);
    assert_eq!(reason(&"9".repeat(201)), InputError::TooLarge);
}

#[test]
fn an_end_of_a_range_is_held_to_the_axis() {
    let read = |text| read_input(Function::Sin, text).unwrap();
    assert_eq!(
        ["90°", "360", "-5", "7 raw"].map(read),
        [1 << 30, u32::MAX.into(), 0, 7]
    );
}
