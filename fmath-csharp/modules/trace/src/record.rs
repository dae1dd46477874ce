//! Recording ticks, and their hashes.

use crate::Session;
use crate::words::state_of;

pub(crate) const STARTED: &str = "the recorder has started";

/// Records a tick. The words are the inputs, `input_words` of them, and then the state.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn record(session: &mut Session, tick: u32, input_words: usize) -> bool {
    session.attempt(|session| {
        let (inputs, state) = session.words.split_at(input_words);
        let inputs = session.inputs.read(inputs)?;
        let recorder = session.recorder.as_mut().expect(STARTED);
        let state = state_of(&recorder.header().schema, session.has_floats, state)?;
        session.hash = recorder.record_state(tick, inputs, state)?.0;
        Ok(())
    })
}

/// Hashes the state in the words, and records nothing.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn hash_state(session: &mut Session) -> bool {
    session.attempt(|session| {
        let schema = &session.recorder.as_ref().expect(STARTED).header().schema;
        session.hash = state_of(schema, session.has_floats, &session.words)?
            .hash()
            .0;
        Ok(())
    })
}

/// Whether the recorder has a hash for this tick.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn find_hash(session: &mut Session, tick: u32) -> bool {
    let found = session.recorder.as_ref().expect(STARTED).hash(tick);
    session.hash = found.map_or(0, |hash| hash.0);
    found.is_some()
}

/// The hash that was last recorded, computed or found.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn hash(session: &Session) -> u64 {
    session.hash
}
