use super::MAX_ROLLBACK;

/// The newest state, and those that a rollback can return to.
const KEPT: usize = MAX_ROLLBACK as usize + 1;

/// A ring of the last states. Saving and restoring are copies, and allocate nothing.
#[derive(Clone)]
pub(super) struct Snapshots<G>([G; KEPT]);

impl<G: Copy> Snapshots<G> {
    pub(super) fn new(initial: G) -> Self {
        Self([initial; KEPT])
    }

    pub(super) fn save(&mut self, tick: u32, game: &G) {
        self.0[tick as usize % KEPT] = *game;
    }

    pub(super) fn get(&self, tick: u32) -> &G {
        &self.0[tick as usize % KEPT]
    }
}
