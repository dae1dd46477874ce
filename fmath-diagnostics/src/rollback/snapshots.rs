use super::MAX_ROLLBACK;
use crate::arena::Arena;

/// The newest state, and those that a rollback can return to.
const KEPT: usize = MAX_ROLLBACK as usize + 1;

/// A ring of the last states. Saving and restoring are copies, and allocate nothing.
#[derive(Clone)]
pub(super) struct Snapshots([Arena; KEPT]);

impl Snapshots {
    pub(super) fn new(initial: Arena) -> Self {
        Self([initial; KEPT])
    }

    pub(super) fn save(&mut self, tick: u32, arena: &Arena) {
        self.0[tick as usize % KEPT] = *arena;
    }

    pub(super) fn get(&self, tick: u32) -> &Arena {
        &self.0[tick as usize % KEPT]
    }
}
