//! Finds where two machines running an fmath simulation parted.
//!
//! | Feature | Modules | For |
//! |---|---|---|
//! | None | `trace` | Recording a game. A shipped game needs no more |
//! | `diff` | `diff` | Reading and comparing traces and reports, and links to the result |
//! | `arena` | `arena`, `course`, `game`, `rollback` | The two model games and their rollback session |
//! | `probe` | `probe`, `benchmark` | This device's report and timings |
//!
//! The device report, which the probe writes and the diff reads, is at the root.

// The derive names this crate as its users do.
#[cfg(feature = "arena")]
extern crate self as fmath_diagnostics;

#[cfg(feature = "arena")]
pub mod arena;
#[cfg(feature = "probe")]
pub mod benchmark;
#[cfg(feature = "arena")]
pub mod course;
#[cfg(feature = "diff")]
pub mod diff;
#[cfg(not(target_family = "wasm"))]
mod file;
#[cfg(feature = "arena")]
pub mod game;
#[cfg(feature = "probe")]
pub mod probe;
#[cfg(feature = "diff")]
mod read;
#[cfg(any(feature = "arena", feature = "diff"))]
mod report;
#[cfg(feature = "arena")]
pub mod rollback;
mod text;
pub mod trace;

#[cfg(not(target_family = "wasm"))]
pub use file::replace_file;
#[cfg(any(feature = "arena", feature = "diff"))]
pub use report::{
    ARENA_GAME, ArenaReport, CourseReport, Golden, LocalRun, OperationDeparture, OperationReport,
    Platform, Report, SceneDeparture, course_game,
};

/// Runs the manual's examples.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../docs/determinism.md")]
    struct Determinism;
    #[doc = include_str!("../../docs/rollback.md")]
    struct Rollback;
    #[doc = include_str!("../../docs/traces.md")]
    struct Traces;
}
