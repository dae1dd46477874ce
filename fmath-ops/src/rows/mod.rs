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
    (mover::ROWS, Count(80)),
    (rotations::ROWS, Full),
    (scalars::ROWS, Full),
    (text::ROWS, Full),
    (transforms::ROWS, Count(48)),
    (vectors::ROWS, Full),
    (wide::ROWS, Count(64)),
];

/// Every operation, in order of name.
pub fn all() -> &'static [Operation] {
    static TABLE: LazyLock<Vec<Operation>> = LazyLock::new(|| {
        let encodings = ENCODINGS.iter().map(|&rows| (rows, Count(16)));
        let mut table: Vec<_> = FILES
            .iter()
            .copied()
            .chain(encodings)
            .flat_map(|(rows, cases)| rows.iter().map(move |&row| Operation { cases, ..row }))
            .collect();
        table.extend(invalid::rows(&table));
        table.sort_by_key(|operation| operation.name);
        table
    });
    &TABLE
}

/// The operation of this name.
pub fn find(name: &str) -> Option<&'static Operation> {
    all()
        .binary_search_by_key(&name, |operation| operation.name)
        .ok()
        .map(|index| &all()[index])
}
