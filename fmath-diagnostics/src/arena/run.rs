//! The scripted game from start to end, with no network.

use super::{AGENTS, Arena, FaultError, Input};
use crate::report::ARENA_GAME;
use crate::trace::{Fault, Header, Inputs, Tick};

/// A seed, a length and perhaps a fault: all that decides a game's confirmed states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    seed: u32,
    last_tick: u32,
    fault: Option<Fault>,
}

impl Run {
    /// A run of ticks 0 to `last_tick`.
    pub const fn new(seed: u32, last_tick: u32) -> Self {
        Self {
            seed,
            last_tick,
            fault: None,
        }
    }

    /// The same run with a fault, which is first checked by playing up to its tick.
    pub fn with_fault(self, fault: Fault) -> Result<Self, FaultError> {
        if fault.tick > self.last_tick {
            let (tick, last) = (fault.tick, self.last_tick);
            return Err(FaultError::AfterEnd { tick, last });
        }
        Arena::at(self.seed, fault.tick).plant(&fault)?;
        let fault = Some(fault);
        Ok(Self { fault, ..self })
    }

    /// The same run with no fault.
    pub const fn without_fault(&self) -> Self {
        Self::new(self.seed, self.last_tick)
    }

    /// The seed of its start and its inputs.
    pub const fn seed(&self) -> u32 {
        self.seed
    }

    /// Its last tick.
    pub const fn last_tick(&self) -> u32 {
        self.last_tick
    }

    /// The state at tick 0.
    pub fn start(&self) -> Arena {
        let mut arena = Arena::new(self.seed);
        self.plant_if_due(&mut arena, 0);
        arena
    }

    /// Steps `arena` to `tick` from the tick before, with real or predicted inputs.
    pub fn step(&self, arena: &mut Arena, tick: u32, inputs: &[Input; AGENTS]) {
        arena.step(inputs);
        self.plant_if_due(arena, tick);
    }

    fn plant_if_due(&self, arena: &mut Arena, tick: u32) {
        if let Some(fault) = self.fault.as_ref().filter(|fault| fault.tick == tick) {
            // The confirmed state has the entity, but a predicted one may not.
            let _ = arena.plant(fault);
        }
    }

    /// Each tick's number and state, from tick 0.
    pub fn states(&self) -> impl Iterator<Item = (u32, Arena)> + use<> {
        let (run, mut arena) = (self.clone(), self.start());
        (0..=self.last_tick).map(move |tick| {
            if tick > 0 {
                run.step(&mut arena, tick, &Input::script(run.seed, tick));
            }
            (tick, arena)
        })
    }

    /// The header of its trace.
    pub fn header(&self, device: &str) -> Header {
        Header {
            game: Some(ARENA_GAME.to_owned()),
            seed: Some(self.seed),
            fault: self.fault.clone(),
            ..Header::new(device, Arena::session_header(), self.start().dump().0)
        }
    }

    /// The lines of its trace.
    pub fn ticks(&self) -> impl Iterator<Item = Tick> + use<> {
        let seed = self.seed;
        let line =
            move |(tick, arena): (u32, Arena)| arena.to_tick(tick, &Input::script(seed, tick));
        self.states().map(line)
    }
}

impl Arena {
    /// This state as a line of a trace. At tick 0 the inputs are left out, since none were applied.
    pub fn to_tick(&self, tick: u32, inputs: &[Input; AGENTS]) -> Tick {
        let inputs = Inputs::from_values(if tick == 0 { &[] } else { &inputs[..] });
        let inputs = inputs.expect("eight inputs are within the limits of a trace");
        Tick::new(tick, inputs, self.dump().1)
    }
}
