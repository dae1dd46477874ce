//! Finds where two machines running an fmath simulation parted.
//!
//! | Feature | Modules | For |
//! |---|---|---|
//! | `trace` (default) | `trace`, `report` | Recording a game. A shipped game needs no more |
//! | `diff` | `read`, `diff` | Comparing traces and reports, and links to the result |
//! | `arena` | `arena`, `rollback` | The model game and its rollback session |
//! | `probe` | `probe` | This device's report |
//! | `benchmark` | `benchmark` | Timing on this device |

#[cfg(feature = "arena")]
pub mod arena;
#[cfg(feature = "benchmark")]
pub mod benchmark;
#[cfg(feature = "diff")]
pub mod diff;
#[cfg(feature = "probe")]
pub mod probe;
#[cfg(feature = "diff")]
pub mod read;
#[cfg(feature = "trace")]
pub mod report;
#[cfg(feature = "arena")]
pub mod rollback;
#[cfg(feature = "trace")]
mod text;
#[cfg(feature = "trace")]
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
