//! What a row can describe: any number of arguments, nested types, and optional structs.

use fmath_ops::prelude::*;
use fmath_ops::{CallError, Word};

fmath_ops::operations! {
    // The size of a sweep: 19 words in, and an optional struct out.
    "test.last"(a: [FVec3; 2], b: Fixed, c: FVec3, d: FVec3, e: Angle, f: UnitVec3, g: Fixed, keep: bool)
        -> Option<[AngleAxis; 3]> = none => {
        let _ = (a, b, c, d, g);
        keep.then_some([(e, f); 3])
    };
    "test.wide"(a: u64, b: i128, c: i8) -> i128 = none => b - i128::from(a) + i128::from(c);
}

#[test]
fn a_row_takes_nineteen_words_and_gives_an_optional_struct() {
    let mut numbers: Vec<i128> = (1..=18).chain([1]).collect();
    assert_eq!(
        ROWS[0].answer(&numbers),
        "14 15 16 17 14 15 16 17 14 15 16 17"
    );
    numbers[18] = 0;
    assert_eq!(ROWS[0].answer(&numbers), "none");
    assert_eq!(ROWS[0].call(&numbers[1..]), Err(CallError::ArgumentCount));
}

#[test]
fn each_word_takes_its_own_range_and_no_more() {
    let (most, call) = (i128::from(u64::MAX), |numbers: [i128; 3]| {
        ROWS[1].call(&numbers)
    });
    assert_eq!(
        ROWS[1].answer(&[most, i128::MAX, -128]),
        (i128::MAX - most - 128).to_string()
    );
    let refused = |value, expected| Err(CallError::OutOfRange { value, expected });
    assert_eq!(call([most + 1, 0, 0]), refused(most + 1, Word::U64));
    assert_eq!(call([-1, 0, 0]), refused(-1, Word::U64));
    assert_eq!(call([0, 0, 128]), refused(128, Word::I8));
}
