//! The golden runs of the arena and the course, on this device and as pinned in `golden/`.

use std::fmt::Write;

use crate::arena::Arena;
use crate::course::Course;
use crate::game::{FaultError, GOLDEN_SEED, Game, Run};
use crate::report::{ArenaReport, CourseReport, SceneDeparture};
use crate::trace::{Fault, StateHash};

/// A game with golden hashes.
pub(super) trait Pinned: Game {
    /// Its file in `golden/`.
    const FILE: &str;

    /// The golden hash of each tick, from 0.
    fn golden_hashes() -> impl Iterator<Item = StateHash> {
        Self::FILE.lines().filter_map(|line| line.parse().ok())
    }
}

impl Pinned for Arena {
    const FILE: &str = include_str!("../../../golden/arena.txt");
}

impl Pinned for Course {
    const FILE: &str = include_str!("../../../golden/course.txt");
}

pub(super) fn golden_run<G: Game>(fault: Option<&Fault>) -> Result<Run<G>, FaultError> {
    let run = Run::new(GOLDEN_SEED, G::GOLDEN_TICKS);
    match fault {
        Some(fault) => run.with_fault(fault.clone()),
        None => Ok(run),
    }
}

/// A game's hashes, and where they leave the golden ones.
pub(super) struct Outcome {
    hashes: Vec<StateHash>,
    departure: Option<SceneDeparture>,
}

impl Outcome {
    pub(super) fn play<G: Pinned>(run: &Run<G>) -> Self {
        let (mut hashes, mut departure) = (Vec::new(), None);
        let mut golden = G::golden_hashes();
        for (tick, game) in run.states() {
            let (schema, state) = game.dump();
            let hash = state.hash();
            hashes.push(hash);
            if departure.is_none() && golden.next() != Some(hash) {
                let state = state.to_rows(&schema);
                departure = Some(SceneDeparture { tick, state });
            }
        }
        Self { hashes, departure }
    }

    pub(super) fn golden<G: Pinned>() -> Self {
        Self {
            hashes: G::golden_hashes().collect(),
            departure: None,
        }
    }

    pub(super) fn of_arena(self) -> ArenaReport {
        ArenaReport {
            seed: GOLDEN_SEED,
            schema: Arena::new(GOLDEN_SEED).dump().0,
            departure: self.departure,
            hashes: self.hashes,
        }
    }

    pub(super) fn of_course(self) -> CourseReport {
        CourseReport {
            game: Course::name(),
            build_id: Course::session_header().build_id,
            seed: GOLDEN_SEED,
            schema: Course::new(GOLDEN_SEED).dump().0,
            departure: self.departure,
            hashes: self.hashes.iter().map(|hash| hash.0 as u32).collect(),
        }
    }
}

/// A game's golden file computed afresh, with `fact` as its second line. `None` if that is not the
/// file that is pinned. To change a game on purpose, empty its file first.
pub(super) fn golden_file<G: Pinned>(noun: &str, fact: &str) -> Option<String> {
    let last = G::GOLDEN_TICKS;
    let mut text = format!(
        "# The {noun}'s hash for each tick from 0 to {last}, with seed {GOLDEN_SEED}.\n{fact}\n"
    );
    for (_, game) in Run::<G>::new(GOLDEN_SEED, last).states() {
        let _ = writeln!(text, "{}", game.hash());
    }
    (G::FILE.trim().is_empty() || text == G::FILE).then_some(text)
}
