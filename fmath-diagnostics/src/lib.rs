//! Finds where two machines running an fmath simulation parted.
//!
//! | Feature | Modules | For |
//! |---|---|---|
//! | None | `trace`, `report`, `file` | Recording a game. A shipped game needs no more |
//! | `diff` | `read`, `diff` | Comparing traces and reports, and links to the result |
//! | `arena` | `arena`, `rollback` | The model game and its rollback session |
//! | `probe` | `probe`, `benchmark` | This device's report and timings |

#[cfg(feature = "arena")]
pub mod arena;
#[cfg(feature = "probe")]
pub mod benchmark;
#[cfg(feature = "diff")]
pub mod diff;
#[cfg(not(target_family = "wasm"))]
pub mod file;
#[cfg(feature = "probe")]
pub mod probe;
#[cfg(feature = "diff")]
pub mod read;
pub mod report;
#[cfg(feature = "arena")]
pub mod rollback;
mod text;
pub mod trace;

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
