//! Every public function and operator of the core runs over the corpus.

use std::collections::BTreeSet;
use std::path::Path;

use fmath_ops::Shape;
use fmath_ops::types::ALL_TYPES;

use crate::rustdoc::{CORE, Item, key};
use crate::twins;

/// Functions with no row, each with the test of the core that covers it.
const ELSEWHERE: &[(&str, &str)] = &[
    ("Rng::from_seed", "rng.rs"),
    ("SessionHeader::new", "storage.rs"),
    ("SessionHeader::check", "storage.rs"),
    ("collision::words_for", "collision"),
    ("math_fingerprint", "storage.rs"),
];

/// Types that hold or borrow memory, whose building and reading each language binds by hand. Their
/// queries have rows, and the core's `collision` and `level_file` tests cover the rest.
const BY_HAND: [&str; 3] = ["BakedLevel", "Level", "LevelPlatform"];

/// Traits that compute no number.
const NO_ARITHMETIC: [&str; 8] = [
    "Clone",
    "Debug",
    "Default",
    "Display",
    "Hash",
    "Ord",
    "PartialEq",
    "PartialOrd",
];

/// What `operator!` writes on each assigning form. A hand-written one needs a row.
const ASSIGNS: &str = "Assigns the plain operator's result.";

/// Whether it only takes a described type apart, or puts it together, as every case does.
fn is_accessor(path: &str, item: &Item) -> bool {
    let method = path.rsplit("::").next().unwrap();
    let owner = ALL_TYPES.iter().find(|kind| kind.rust == item.owner);
    owner.is_some_and(|kind| {
        let is_field = matches!(kind.shape, Shape::Struct(fields) if fields.iter().any(|field| field.name == method));
        is_field || method == "raw" || method == "from_raw"
    })
}

fn covered() -> BTreeSet<String> {
    let rows = fmath_ops::all()
        .iter()
        .chain(twins::ROWS)
        .map(|row| row.function);
    rows.chain(ELSEWHERE.iter().map(|&(path, _)| path))
        .map(key)
        .collect()
}

fn left_out(covered: &BTreeSet<String>) -> Vec<&'static str> {
    let needs_row = |(path, item): &(&String, &Item)| {
        item.parameters.is_some()
            && !NO_ARITHMETIC.contains(&item.implements.as_str())
            && item.doc != ASSIGNS
            && !BY_HAND.contains(&item.owner.as_str())
            && !is_accessor(path, item)
            && !covered.contains(*path)
    };
    CORE.iter()
        .filter(needs_row)
        .map(|(path, _)| path.as_str())
        .collect()
}

#[test]
fn no_public_operation_is_left_out() {
    assert_eq!(
        left_out(&covered()),
        [""; 0],
        "these need a row: see docs/extending.md"
    );
}

#[test]
fn a_constructor_an_operator_or_a_free_function_without_a_row_is_found() {
    let mut covered = covered();
    let dropped = [
        "<Fixed as FromStr>::from_str",
        "<Fixed as Neg>::neg",
        "FVec3::new",
        "batch::rotate",
    ];
    assert!(dropped.iter().all(|path| covered.remove(*path)));
    assert!(dropped.iter().all(|path| left_out(&covered).contains(path)));
}

#[test]
fn what_has_no_row_exists_and_has_its_test() {
    for &(path, file) in ELSEWHERE {
        assert!(CORE.contains_key(path), "{path} is gone");
        assert!(
            Path::new("../fmath/tests").join(file).exists(),
            "{file} is gone"
        );
    }
}
