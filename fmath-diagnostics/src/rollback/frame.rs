use super::MAX_ROLLBACK;
use super::snapshots::Snapshots;
use crate::arena::{AGENTS, Arena, GOLDEN_SEED, GOLDEN_TICKS, Input};

/// The worst frame of a rollback game: restore a snapshot, then simulate and save 8 old ticks
/// and 1 new one. Each call moves on through the golden run, which starts again at its end.
#[derive(Clone)]
pub struct RollbackFrame {
    /// Scripted beforehand, since a real game's inputs cost it nothing to make.
    inputs: Vec<[Input; AGENTS]>,
    initial: Arena,
    snapshots: Snapshots,
    /// The tick to restore next.
    confirmed: u32,
}

impl RollbackFrame {
    /// Prepares the inputs. [`run`](Self::run) allocates nothing.
    pub fn new() -> Self {
        let initial = Arena::new(GOLDEN_SEED);
        let inputs = (0..=GOLDEN_TICKS).map(|tick| Input::script(GOLDEN_SEED, tick));
        Self {
            inputs: inputs.collect(),
            initial,
            snapshots: Snapshots::new(initial),
            confirmed: 0,
        }
    }

    /// Runs one frame, and returns the newest state.
    pub fn run(&mut self) -> &Arena {
        if self.confirmed + MAX_ROLLBACK >= GOLDEN_TICKS {
            self.confirmed = 0;
            self.snapshots.save(0, &self.initial);
        }
        let mut arena = *self.snapshots.get(self.confirmed);
        self.confirmed += 1;
        let newest = self.confirmed + MAX_ROLLBACK;
        for tick in self.confirmed..=newest {
            arena.step(&self.inputs[tick as usize]);
            self.snapshots.save(tick, &arena);
        }
        self.snapshots.get(newest)
    }
}

impl Default for RollbackFrame {
    fn default() -> Self {
        Self::new()
    }
}
