//! Calls with known right results, worked out apart from both the core and the reference.
//!
//! A line is `call = result`, and ends in `~ N` where the result may be N raw units off. `any`
//! stands for a result that only the reference's measure of error can judge.

use fmath_reference::{Answer, Call, operations};

fn agrees(answer: &Answer, expected: &str) -> bool {
    let Some((expected, tolerance)) = expected.split_once(" ~ ") else {
        return answer.to_string() == expected;
    };
    let Answer::Numbers(numbers) = answer else {
        return false;
    };
    if expected == "any" {
        return true;
    }
    let expected: Vec<i128> = expected
        .split(' ')
        .map(|word| word.parse().unwrap())
        .collect();
    let tolerance: i128 = tolerance.parse().unwrap();
    let is_near = |sign: i128| {
        numbers
            .iter()
            .zip(&expected)
            .all(|(a, b)| (a - sign * b).abs() <= tolerance)
    };
    let is_rotation = numbers.len() == 4;
    numbers.len() == expected.len() && (is_near(1) || (is_rotation && is_near(-1)))
}

fn check(file: &str) {
    for line in file
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (call, expected) = line.split_once(" = ").unwrap();
        let call = Call::parse(call);
        let reference = operations::answer(&call).unwrap();
        assert!(
            agrees(&reference, expected),
            "{line}, but the reference gives {reference}"
        );
        call.judge().unwrap();
    }
}

#[test]
fn inputs_that_trip_fixed_point_libraries() {
    check(include_str!("data/pitfalls.txt"));
}

#[test]
fn results_a_hair_from_a_tie() {
    check(include_str!("data/near_ties.txt"));
}
