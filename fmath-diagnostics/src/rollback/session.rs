use fmath::{HeaderMismatch, SessionHeader};

use super::network::Wires;
use super::peer::{Packet, Peer};
use super::{FAULTED_PEER, MAX_DELAY_MS, MAX_LOSS_PERCENT, Network};
use crate::arena::Arena;
use crate::game::{AGENTS, Game, Run};

/// Why a session cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum SessionError {
    #[error("latency and jitter must each be at most {MAX_DELAY_MS} ms")]
    Delay,
    #[error("loss must be from 0 to {MAX_LOSS_PERCENT} percent")]
    Loss,
    #[error("peer {peer} refuses peer {other}: {mismatch}")]
    Refused {
        peer: usize,
        other: usize,
        mismatch: HeaderMismatch,
    },
}

/// What a peer did in a frame.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a, G: Game = Arena> {
    /// It learned that a prediction was wrong, and simulated again.
    RolledBack {
        /// Its newest tick.
        tick: u32,
        /// The number of ticks simulated again, up to and including `tick`.
        depth: u32,
    },
    /// It has every input up to a tick. Each tick is confirmed once, in order, from 0.
    Confirmed {
        /// The tick.
        tick: u32,
        /// The real inputs.
        inputs: [G::Input; AGENTS],
        /// The state, which will not change again.
        state: &'a G,
    },
    /// It simulated a tick for the first time.
    Predicted {
        /// The tick.
        tick: u32,
        /// For each player, the number of ticks up to this one whose input was guessed.
        guessed: [u8; AGENTS],
        /// The state that its player sees.
        state: &'a G,
    },
    /// It was too far ahead, and waited.
    Stalled {
        /// Its newest tick.
        tick: u32,
    },
}

/// Eight peers and the network between them.
pub struct Session<G: Game = Arena> {
    peers: Vec<Peer<G>>,
    wires: Wires<Packet<G::Input>>,
    last_tick: u32,
}

impl<G: Game> Session<G> {
    /// The run's seed also seeds the network, and its fault is planted in [`FAULTED_PEER`] alone.
    pub fn new(run: &Run<G>, network: Network) -> Result<Self, SessionError> {
        Self::with_headers(run, network, [G::session_header(); AGENTS])
    }

    /// A session whose peers each bring their own header to the handshake.
    pub fn with_headers(
        run: &Run<G>,
        network: Network,
        headers: [SessionHeader; AGENTS],
    ) -> Result<Self, SessionError> {
        let peer = |(index, header)| Peer::new(index, header, run_of(run, index));
        Ok(Self {
            peers: headers.into_iter().enumerate().map(peer).collect(),
            wires: Wires::new(network, run.seed())?,
            last_tick: run.last_tick(),
        })
    }

    /// Plays a sixtieth of a second, and tells `report` what each peer did.
    pub fn frame(&mut self, mut report: impl FnMut(usize, Event<G>)) -> Result<(), SessionError> {
        for packet in self.wires.deliver() {
            self.peers[packet.to].receive(packet)?;
        }
        for (index, peer) in self.peers.iter_mut().enumerate() {
            peer.frame(&mut |event| report(index, event));
            peer.send(|packet| self.wires.send(packet));
        }
        Ok(())
    }

    /// The last tick that every peer has confirmed. `None` during the handshake.
    pub fn confirmed(&self) -> Option<u32> {
        self.peers.iter().map(|peer| peer.confirmed).min().flatten()
    }

    /// Whether every peer has confirmed the run's last tick.
    pub fn is_finished(&self) -> bool {
        self.confirmed() == Some(self.last_tick)
    }
}

/// The game as one peer plays it.
pub(super) fn run_of<G: Game>(run: &Run<G>, peer: usize) -> Run<G> {
    match peer {
        FAULTED_PEER => run.clone(),
        _ => run.without_fault(),
    }
}
