//! The golden data that the probe carries: `golden/arena.txt` and `golden/blocks.txt`.

use std::fmt::Write;
use std::sync::LazyLock;

use fmath_ops::corpus::{Corpus, Hashes};

use super::blocks::{self, BLOCK_CASES};
use super::{OperationRun, platform};
use crate::arena::{Arena, GOLDEN_SEED, GOLDEN_TICKS, Run};
use crate::report::{ArenaReport, Golden, LocalRun, OperationReport, Report};
use crate::trace::{Schema, State, StateHash};

const ARENA: &str = include_str!("../../../golden/arena.txt");
const BLOCKS: &str = include_str!("../../../golden/blocks.txt");
const FINGERPRINT: &str = "math_fingerprint ";

/// Golden data is only written by a build that already gives the golden hashes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this build does not give the golden results for {0}, so it cannot write golden data")]
pub struct NotGolden(pub String);

/// The golden results that this build carries, with its corpus and its arena.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn;

impl Golden for BuiltIn {
    fn operation_hash(&self, name: &str) -> Option<String> {
        static HASHES: LazyLock<Hashes> = LazyLock::new(Hashes::golden);
        HASHES.get(name).map(str::to_owned)
    }

    fn run_operation(&self, name: &str) -> Option<LocalRun> {
        let section = *Corpus::built_in().section(name)?;
        let run = OperationRun::new(section, &Hashes::default());
        let calls = section.cases();
        let calls = calls.map(|case| section.operation.question(&case));
        Some(LocalRun {
            hash: run.hash().0,
            cases: calls.zip(run.results).collect(),
        })
    }

    fn arena_hashes(&self, seed: u32) -> Vec<StateHash> {
        arena_hashes().take_while(|_| seed == GOLDEN_SEED).collect()
    }

    fn run_arena(&self, seed: u32, tick: u32) -> (Schema, State) {
        Arena::at(seed, tick).dump()
    }
}

/// The arena's golden hash for each tick, from 0.
pub(super) fn arena_hashes() -> impl Iterator<Item = StateHash> {
    ARENA.lines().filter_map(|line| line.parse().ok())
}

/// The golden check of each block of an operation's cases.
pub(super) fn block_checks(name: &str) -> impl Iterator<Item = u32> {
    let line = BLOCKS
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    let words = line.into_iter().flat_map(|line| line.split(' '));
    words.filter_map(|word| u32::from_str_radix(word, 16).ok())
}

/// The golden hashes as a report, to compare with others. It is read from `golden/`, not computed.
pub fn golden_report() -> Report {
    let fingerprint = ARENA
        .lines()
        .find_map(|line| line.strip_prefix(FINGERPRINT));
    let operation = |(name, hash)| OperationReport {
        name,
        hash,
        departure: None,
    };
    Report {
        device: "golden".to_owned(),
        platform: platform("every", "target", false),
        session: fmath::SessionHeader {
            math_fingerprint: fingerprint.and_then(|text| text.parse().ok()).unwrap_or(0),
            ..Arena::session_header()
        },
        operations: Hashes::golden().0.into_iter().map(operation).collect(),
        arena: ArenaReport {
            seed: GOLDEN_SEED,
            schema: Arena::new(GOLDEN_SEED).dump().0,
            departure: None,
            hashes: arena_hashes().collect(),
        },
    }
}

/// The name and text of each file that the probe keeps in `golden/`, computed afresh.
pub fn golden_files() -> Result<[(&'static str, String); 2], NotGolden> {
    Ok([("arena.txt", arena_file()?), ("blocks.txt", blocks_file()?)])
}

fn arena_file() -> Result<String, NotGolden> {
    let mut text = format!(
        "# The arena's hash for each tick from 0 to {GOLDEN_TICKS}, with seed {GOLDEN_SEED}.\n\
         {FINGERPRINT}{}\n",
        Arena::session_header().math_fingerprint
    );
    for (_, arena) in Run::new(GOLDEN_SEED, GOLDEN_TICKS).states() {
        let _ = writeln!(text, "{}", arena.hash());
    }
    // To change the arena on purpose, empty the file first.
    if !ARENA.is_empty() && text != ARENA {
        return Err(NotGolden("the arena".to_owned()));
    }
    Ok(text)
}

fn blocks_file() -> Result<String, NotGolden> {
    let golden = Hashes::golden();
    let mut text = format!("# A check for each {BLOCK_CASES} corpus cases of each operation.\n");
    for section in Corpus::built_in().sections() {
        let (name, run) = (section.operation.name, OperationRun::new(*section, &golden));
        let (_, true) = run.hash() else {
            return Err(NotGolden(name.to_owned()));
        };
        text += name;
        for block in run.results.chunks(BLOCK_CASES) {
            let _ = write!(text, " {:08x}", blocks::check(block));
        }
        text.push('\n');
    }
    Ok(text)
}
