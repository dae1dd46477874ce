//! The recorder, for `fRecorder` in C#.
//!
//! Text crosses in the session's `text`, and states and inputs in its `words`. A function that can
//! refuse returns false, and leaves the reason in `text`.

#![allow(unsafe_code, reason = "raw exports need `no_mangle`")]

mod header;
mod record;
mod words;
mod write;

use fmath_diagnostics::trace::{Kind, Recorder, TraceError};
pub use header::*;
pub use record::*;
pub use write::*;

/// All that the module holds for one recorder. It lasts as long as the module's memory.
#[derive(Default)]
pub struct Session {
    text: Vec<u8>,
    words: Vec<u32>,
    /// Those declared since the last schema was made.
    kinds: Vec<Kind>,
    game: Option<String>,
    undescribed: Vec<String>,
    has_floats: bool,
    inputs: words::InputReader,
    recorder: Option<Recorder>,
    hash: u64,
}

impl Session {
    fn string(&self) -> String {
        String::from_utf8_lossy(&self.text).into_owned()
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), TraceError>) -> bool {
        let result = work(self);
        let refusal = |error: TraceError| self.text = error.to_string().into_bytes();
        result.map_err(refusal).is_ok()
    }
}

/// The session that the other functions take.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn new_session() -> Box<Session> {
    Box::default()
}

/// Gives the text this length, keeping what it holds, and returns its address.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn text(session: &mut Session, length: usize) -> *mut u8 {
    session.text.resize(length, 0);
    session.text.as_mut_ptr()
}

/// The length of the text.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn text_length(session: &Session) -> usize {
    session.text.len()
}

/// Makes room for so many words, and returns their address.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn words(session: &mut Session, count: usize) -> *mut u32 {
    session.words.resize(count, 0);
    session.words.as_mut_ptr()
}
