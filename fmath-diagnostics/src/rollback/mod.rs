//! Eight peers play a [`Game`](crate::game::Game) over a seeded virtual network, with prediction and rollback.
//!
//! [`Session`] runs them, [`Replay`] remembers a session for a viewer, and [`RollbackFrame`] is
//! the worst frame on its own, for timing.

mod frame;
mod network;
mod peer;
mod replay;
mod session;
mod snapshots;

pub use frame::RollbackFrame;
pub use network::{MAX_DELAY_MS, MAX_LOSS_PERCENT, Network};
pub use replay::{Prediction, Replay, Rollback};
pub use session::{Event, Session, SessionError};

/// The most ticks that a peer runs ahead of the inputs it has. Beyond that it stalls.
pub const MAX_ROLLBACK: u32 = 8;
/// The peer in which a run's fault is planted.
pub const FAULTED_PEER: usize = 0;
