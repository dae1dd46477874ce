//! Ten million random steps of the mover, on the levels that its own tests generate.

// Only the walks' part of it is used here.
#[allow(dead_code)]
#[path = "../../../../fmath/tests/mover/mesh.rs"]
mod mesh;
#[path = "../../../../fmath/tests/mover/roam.rs"]
mod roam;

use crate::tally::{self, Tally};

const LEVELS: u64 = 10_000;
const STEPS_ON_EACH: u32 = 1000;

pub fn random_walks(label: &str) -> Tally {
    tally::run(label, LEVELS, |seed, tally| {
        tally.inputs += u64::from(STEPS_ON_EACH);
        if let Err(fault) = roam::roam(seed, STEPS_ON_EACH) {
            tally.fail(|| fault);
        }
    })
}
