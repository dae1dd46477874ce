//! Every public function and operator of the core runs over the corpus.

use std::fs;
use std::ops::Mul;
use std::path::Path;

use fmath::{FQuat, FVec2, FVec3, Fixed, Unit, UnitVec2, UnitVec3, WideVec3};
use fmath_ops::corpus::Corpus;
use fmath_ops::operations;
use fmath_ops::{self as ops, Operation};

/// Functions that only move bits. The core's `storage` and `rng` tests cover them.
const STORAGE: [&str; 12] = [
    "new",
    "splat",
    "from_raw",
    "try_from_raw",
    "raw",
    "x",
    "y",
    "z",
    "w",
    "$axis",
    "from_seed",
    "from_literal",
];

/// Parts of the core that hold no operation on its numbers, or none that is public.
const NOT_OPERATIONS: [&str; 12] = [
    "kernel",
    "interop",
    "internals.rs",
    "encoding.rs",
    "event.rs",
    "validate.rs",
    "session.rs",
    "print.rs",
    "stored.rs",
    "product.rs",
    "sse2",
    "lanes.rs",
];

/// Other spellings of a row of the table, under that row's name.
fn twins() -> Vec<Operation> {
    operations! {
        "fixed.mul_int"(a, n) = |a, n| <i32 as Mul<Fixed>>::mul(n, a);
        "unit.mul_fixed"(a, b) = |a, b| <Fixed as Mul<Unit>>::mul(b, a);
        "vec2.scale"(v, k) = |v, k| <Fixed as Mul<FVec2>>::mul(k, v);
        "vec3.scale"(v, k) = |v, k| <Fixed as Mul<FVec3>>::mul(k, v);
        "vec2.scale_unit"(v, k) = |v, k| <Unit as Mul<FVec2>>::mul(k, v);
        "vec3.scale_unit"(v, k) = |v, k| <Unit as Mul<FVec3>>::mul(k, v);
        "vec2.mul_int"(v, n) = |v, n| <i32 as Mul<FVec2>>::mul(n, v);
        "vec3.mul_int"(v, n) = |v, n| <i32 as Mul<FVec3>>::mul(n, v);
        "unit2.scale"(d, k) = |d, k| <Fixed as Mul<UnitVec2>>::mul(k, d);
        "unit3.scale"(d, k) = |d, k| <Fixed as Mul<UnitVec3>>::mul(k, d);
        "vec3.cross"(a, b) = |a, b| WideVec3::to_vec(FVec3::cross_wide(a, b));
        "vec2.normalize"(v) = |v| none_if(v == FVec2::ZERO, UnitVec2::RIGHT, FVec2::normalize(v));
        "vec3.normalize"(v) = |v| none_if(v == FVec3::ZERO, UnitVec3::FORWARD, FVec3::normalize(v));
        "vec2.direction_to"(a, b) = |a, b| none_if(a == b, UnitVec2::RIGHT, FVec2::direction_to(a, b));
        "vec3.direction_to"(a, b) = |a, b| none_if(a == b, UnitVec3::FORWARD, FVec3::direction_to(a, b));
        "quat.normalize"(q) = |q: FQuat| none_if(q.raw() == [0; 4], FQuat::IDENTITY, FQuat::normalize(q));
        "vec3.cross_direction"(a, b) = |a, b| {
            let cross = FVec3::cross_wide(a, b);
            none_if(cross.raw() == [0; 3], UnitVec3::FORWARD, WideVec3::normalize(cross))
        };
    }
}

fn none_if<T: PartialEq>(is_zero: bool, fallback: T, result: T) -> Option<T> {
    (!is_zero || result != fallback).then_some(result)
}

#[test]
fn other_spellings_give_the_same_results() {
    let corpus = Corpus::built_in();
    for twin in twins() {
        let section = corpus.section(twin.name).unwrap();
        assert!(
            section
                .cases()
                .map(|case| twin.answer(&case))
                .eq(section.answers()),
            "{}",
            twin.rust
        );
    }
}

/// How the table would spell each public function and operator that `source` declares.
fn declarations(source: &str) -> Vec<String> {
    let (mut owner, mut found) = ("batch", Vec::new());
    for line in source.lines().map(str::trim) {
        let words: Vec<_> = line
            .split([' ', '(', '<', ','])
            .filter(|word| !word.is_empty())
            .collect();
        match words[..] {
            ["impl", name, "{"] => owner = name,
            ["pub", "fn", name, ..] | ["pub", "const", "fn", name, ..]
                if !STORAGE.contains(&name) =>
            {
                found.push(format!("{owner}::{name}"));
            }
            ["operator!", negated, ..] if negated.starts_with('-') => {
                found.push(format!("<{} as Neg>::neg", &negated[1..]))
            }
            ["operator!", left, sign, right, ..] if !left.starts_with('@') => {
                let name = ["Add", "Sub", "Mul", "Div", "Rem"]["+-*/%".find(&sign[..1]).unwrap()];
                found.push(format!(
                    "<{left} as {name}<{right}>>::{}",
                    name.to_lowercase()
                ));
            }
            _ => {}
        }
    }
    found
}

fn declarations_under(path: &Path) -> Vec<String> {
    if NOT_OPERATIONS.iter().any(|name| path.ends_with(name)) {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| declarations_under(&entry.unwrap().path()))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let in_dimension = |n| {
        source
            .replace("$Vector", &format!("FVec{n}"))
            .replace("$Direction", &format!("UnitVec{n}"))
    };
    [2, 3]
        .iter()
        .flat_map(|n| declarations(&in_dimension(n)))
        .collect()
}

#[test]
fn no_public_operation_is_left_out() {
    let twins = twins();
    let rows: String = ops::all()
        .iter()
        .chain(&twins)
        .map(|row| format!("{}(", row.rust).replace([' ', '\n'], ""))
        .collect();
    let declared = declarations_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../fmath/src"));
    assert!(
        declared.len() > ops::all().len(),
        "the scan found only {declared:?}"
    );
    let missing: Vec<_> = declared
        .iter()
        .filter(|name| !rows.contains(&format!("{name}(").replace(' ', "")))
        .collect();
    assert!(missing.is_empty(), "add rows for {missing:?}");
}
