//! A game's rollback session, for the 3D view.

use fmath_diagnostics::arena::{self, Scene};
use fmath_diagnostics::game::AGENTS;
use fmath_diagnostics::rollback::{FAULTED_PEER, Network, Replay, Rollback};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::game::{Exported, run, with_game};
use crate::to_json;

/// Its confirmed states are the game's, whether or not a fault is planted.
const SOUND_PEER: usize = (FAULTED_PEER + 1) % AGENTS;

/// The raw sizes that the view draws the arena to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Rules {
    #[cfg_attr(test, ts(type = "Fixed"))]
    arena_radius: i32,
    #[cfg_attr(test, ts(type = "Fixed"))]
    agent_radius: i32,
    #[cfg_attr(test, ts(type = "Fixed"))]
    melee_range: i32,
    #[cfg_attr(test, ts(type = "Angle"))]
    melee_half_angle: u32,
    #[cfg_attr(test, ts(type = "Fixed"))]
    max_health: i32,
}

const RULES: Rules = Rules {
    arena_radius: arena::ARENA_RADIUS.raw(),
    agent_radius: arena::AGENT_RADIUS.raw(),
    melee_range: arena::MELEE_RANGE.raw(),
    melee_half_angle: arena::MELEE_HALF_ANGLE.raw(),
    max_health: arena::MAX_HEALTH.raw(),
};

/// One tick of the session, to draw.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moment<Picture = Scene> {
    tick: u32,
    rules: Rules,
    confirmed: Picture,
    predicted: Option<Predicted<Picture>>,
}

/// What a peer showed before it had every input.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Predicted<Picture> {
    scene: Picture,
    /// For each agent, how many ticks of its input were guessed.
    #[cfg_attr(test, ts(as = "Vec<u8>"))]
    guessed: [u8; AGENTS],
}

/// A [`Replay`] of either game.
trait AnyReplay {
    /// Plays some frames, and gives the last tick that every peer has confirmed.
    fn advance(&mut self, frames: u32) -> Result<Option<u32>, JsError>;
    fn moment(&self, tick: u32, peer: Option<usize>) -> Result<String, JsError>;
    fn rollbacks(&self, peer: usize) -> &[Rollback];
    fn stalls(&self, peer: usize) -> &[u32];
}

impl<G: Exported> AnyReplay for Replay<G> {
    fn advance(&mut self, frames: u32) -> Result<Option<u32>, JsError> {
        self.play(frames)?;
        Ok(self.session().confirmed())
    }

    fn moment(&self, tick: u32, peer: Option<usize>) -> Result<String, JsError> {
        let prediction = peer.and_then(|peer| self.predicted(peer, tick));
        let confirmed = self.confirmed(SOUND_PEER, tick);
        to_json(&confirmed.map(|confirmed| Moment {
            tick,
            rules: RULES,
            confirmed: confirmed.picture(),
            predicted: prediction.map(|prediction| Predicted {
                scene: prediction.state.picture(),
                guessed: prediction.guessed,
            }),
        }))
    }

    fn rollbacks(&self, peer: usize) -> &[Rollback] {
        Replay::rollbacks(self, peer)
    }

    fn stalls(&self, peer: usize) -> &[u32] {
        Replay::stalls(self, peer)
    }
}

/// Eight peers on a virtual network. Methods that take a peer need it to be below 8.
#[wasm_bindgen]
pub struct Session {
    replay: Box<dyn AnyReplay>,
    last_tick: u32,
}

#[wasm_bindgen]
impl Session {
    /// A session that has not started. `network` is the JSON of a `Network`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        scene: &str,
        seed: u32,
        last_tick: u32,
        fault: Option<String>,
        network: &str,
    ) -> Result<Self, JsError> {
        let network: Network = serde_json::from_str(network)?;
        with_game!(scene, G => {
            let replay = Box::new(Replay::new(&run::<G>(seed, last_tick, fault)?, network)?);
            Ok(Self { replay, last_tick })
        })
    }

    /// Plays some frames, and gives the share of the ticks that every peer has confirmed.
    pub fn play(&mut self, frames: u32) -> Result<f64, JsError> {
        let confirmed = self.replay.advance(frames)?;
        Ok(confirmed.map_or(0.0, |tick| f64::from(tick) + 1.0) / (f64::from(self.last_tick) + 1.0))
    }

    /// The `Moment` at a tick, with a peer's prediction of it, or `null` if not yet played.
    pub fn moment(&self, tick: u32, peer: Option<usize>) -> Result<String, JsError> {
        self.replay.moment(tick, peer)
    }

    /// For each tick, the depth of the peer's deepest rollback there, or 0.
    pub fn depths(&self, peer: usize) -> Vec<u8> {
        let mut depths = vec![0; self.last_tick as usize + 1];
        for rollback in self.replay.rollbacks(peer) {
            let depth = &mut depths[rollback.tick as usize];
            *depth = (rollback.depth as u8).max(*depth);
        }
        depths
    }

    /// How often the peer rolled back.
    pub fn rollbacks(&self, peer: usize) -> usize {
        self.replay.rollbacks(peer).len()
    }

    /// The ticks after which the peer had to wait.
    pub fn stalls(&self, peer: usize) -> Vec<u32> {
        self.replay.stalls(peer).to_vec()
    }
}
