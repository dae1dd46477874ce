//! The table: a file of rows for each subject.

mod angle_text;
mod batches;
mod bodies;
mod collision;
mod compat;
mod conveniences;
mod fallbacks;
mod floats;
mod gameplay;
mod generator;
mod invalid;
mod levels;
mod mover;
mod rotations;
mod scalars;
mod text;
mod transforms;
mod vectors;
mod wide;

use std::sync::LazyLock;

use crate::Cases::{self, Count, Full};
use crate::Operation;
use crate::types::ENCODINGS;

/// Each file's rows, and how many cases the corpus draws for each of them.
const FILES: &[(&[Operation], Cases)] = &[
    (angle_text::ROWS, Count(128)),
    (batches::ROWS, Full),
    (bodies::ROWS, Count(12)),
    (collision::CAPSULES, Count(32)),
    (collision::PLACES, Count(8)),
    (collision::POINTS, Count(24)),
    (collision::RAYS, Count(48)),
    (collision::ROWS, Count(24)),
    (collision::SPHERES, Count(20)),
    (compat::ROWS, Count(48)),
    (conveniences::ROWS, Count(32)),
    (fallbacks::ROWS, Count(32)),
    (floats::ROWS, Count(64)),
    (gameplay::ROWS, Count(64)),
    (generator::ROWS, Full),
    (levels::ROWS, Count(12)),
    (rotations::ROWS, Full),
    (scalars::ROWS, Full),
    (text::ROWS, Full),
    (transforms::ROWS, Count(48)),
    (vectors::ROWS, Full),
    (wide::ROWS, Count(64)),
];

/// The same for rows that are [scenes](Operation::is_scene).
const SCENES: &[(&[Operation], Cases)] = &[(mover::ROWS, Count(80))];

/// Every operation, in order of name.
pub fn all() -> &'static [Operation] {
    static TABLE: LazyLock<Vec<Operation>> = LazyLock::new(|| {
        let encodings = ENCODINGS.iter().map(|&rows| (rows, Count(16)));
        let files = FILES.iter().copied().chain(encodings);
        let mut table: Vec<_> = files.flat_map(|file| rows_of(file, false)).collect();
        table.extend(SCENES.iter().flat_map(|&file| rows_of(file, true)));
        table.extend(invalid::rows(&table));
        table.sort_by_key(|operation| operation.name);
        table
    });
    &TABLE
}

fn rows_of(
    (rows, cases): (&[Operation], Cases),
    is_scene: bool,
) -> impl Iterator<Item = Operation> {
    rows.iter().map(move |&row| Operation {
        cases,
        is_scene,
        ..row
    })
}

/// The operation of this name.
pub fn find(name: &str) -> Option<&'static Operation> {
    all()
        .binary_search_by_key(&name, |operation| operation.name)
        .ok()
        .map(|index| &all()[index])
}
