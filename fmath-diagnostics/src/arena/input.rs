//! What a player presses, and a script that plays for all eight.

use serde::{Deserialize, Serialize};

use super::AGENTS;
use crate::game::dice;
use crate::trace::{FieldType, Value};

/// One player's buttons for one tick, and in bits 8 to 10 the agent they have locked on to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input(pub u16);

/// The script holds its buttons this long, as people do, so that most predictions are right.
const HOLD_TICKS: u32 = 20;
const LOCK_ON_TICKS: u32 = 300;

impl Input {
    /// Run towards the target.
    pub const FORWARD: u16 = 1 << 0;
    /// Back away.
    pub const BACK: u16 = 1 << 1;
    /// Circle to the left.
    pub const LEFT: u16 = 1 << 2;
    /// Circle to the right.
    pub const RIGHT: u16 = 1 << 3;
    /// Jump, if on the ground.
    pub const JUMP: u16 = 1 << 4;
    /// Swing at whoever is in front.
    pub const MELEE: u16 = 1 << 5;
    /// Fire a projectile.
    pub const SHOOT: u16 = 1 << 6;

    /// Some buttons, with a lock on agent `target`.
    pub const fn new(buttons: u16, target: usize) -> Self {
        Self(buttons | ((target % AGENTS) as u16) << 8)
    }

    /// Whether a button is down.
    pub const fn holds(self, button: u16) -> bool {
        self.0 & button != 0
    }

    /// The agent to face.
    pub const fn target(self) -> usize {
        (self.0 >> 8) as usize % AGENTS
    }

    /// Every player's scripted input for a tick.
    pub fn script(seed: u32, tick: u32) -> [Self; AGENTS] {
        std::array::from_fn(|player| Self::scripted(seed, tick, player))
    }

    /// One player's scripted input. It does not depend on the state, so a peer that has
    /// mispredicted still presses the same buttons.
    pub fn scripted(seed: u32, tick: u32, player: usize) -> Self {
        // Each player changes their mind at a different moment.
        let clock = tick.wrapping_add(player as u32 * 37);
        let decide = |period| dice(seed, player, clock, period);
        let target = player + 1 + decide(LOCK_ON_TICKS).below(AGENTS as u32 - 1) as usize;
        let mut rng = decide(HOLD_TICKS);
        let percentages = [
            (Self::FORWARD, 75),
            (Self::BACK, 10),
            (Self::LEFT, 20),
            (Self::RIGHT, 20),
            (Self::JUMP, 10),
            (Self::MELEE, 50),
            (Self::SHOOT, 30),
        ];
        let pressed = percentages
            .iter()
            .filter(|(_, percent)| rng.below(100) < *percent);
        Self::new(pressed.map(|(button, _)| button).sum(), target)
    }
}

impl Value for Input {
    const TYPE: FieldType = FieldType::U32;

    fn push_words(self, words: &mut Vec<u32>) {
        words.push(self.0.into());
    }
}
