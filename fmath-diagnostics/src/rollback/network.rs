//! A network that delays, reorders and loses packets, the same way for the same seed.

use std::collections::VecDeque;

use fmath::Rng;
use serde::{Deserialize, Serialize};

use super::SessionError;
use crate::game::TICK_RATE;

/// The most latency, and the most jitter.
pub const MAX_DELAY_MS: u32 = 2000;
/// The most loss. A session on a network that loses everything would never end.
pub const MAX_LOSS_PERCENT: f64 = 99.0;

/// How bad the network is. The default is perfect: packets arrive for the next frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Network {
    /// The least time that a packet takes, one way.
    pub latency_ms: u32,
    /// The most time added to that, drawn evenly for each packet. This is what reorders them.
    pub jitter_ms: u32,
    /// The share of packets that never arrive.
    pub loss_percent: f64,
}

pub(super) struct Wires<Packet> {
    network: Network,
    /// A packet is lost if a 32-bit draw is below this.
    loss_threshold: u32,
    rng: Rng,
    /// What arrives at the next frame, the one after, and so on.
    in_flight: VecDeque<Vec<Packet>>,
}

impl<Packet> Wires<Packet> {
    pub(super) fn new(network: Network, seed: u32) -> Result<Self, SessionError> {
        if network.latency_ms.max(network.jitter_ms) > MAX_DELAY_MS {
            return Err(SessionError::Delay);
        }
        if !(0.0..=MAX_LOSS_PERCENT).contains(&network.loss_percent) {
            return Err(SessionError::Loss);
        }
        Ok(Self {
            network,
            loss_threshold: (network.loss_percent / 100.0 * f64::from(u32::MAX)) as u32,
            rng: Rng::new(seed.into(), 1),
            in_flight: VecDeque::new(),
        })
    }

    pub(super) fn send(&mut self, packet: Packet) {
        if self.rng.next_u32() < self.loss_threshold {
            return;
        }
        let delay_ms = self.network.latency_ms + self.rng.below(self.network.jitter_ms + 1);
        let frames = (delay_ms * TICK_RATE).div_ceil(1000).max(1) as usize;
        if self.in_flight.len() < frames {
            self.in_flight.resize_with(frames, Vec::new);
        }
        self.in_flight[frames - 1].push(packet);
    }

    /// Moves on one frame, and returns what arrives.
    pub(super) fn deliver(&mut self) -> Vec<Packet> {
        self.in_flight.pop_front().unwrap_or_default()
    }
}
