//! Memory that `ts/trace/mailbox.ts` fills and reads, so that a record makes no array and no view.

use std::cell::RefCell;

use fmath_diagnostics::trace::StateHash;
use wasm_bindgen::prelude::*;

thread_local! {
    static WORDS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

/// Makes it this many words long, and gives its address.
#[wasm_bindgen]
pub fn mailbox(length: usize) -> Result<*mut u32, JsError> {
    WORDS.with_borrow_mut(|words| {
        *words = Vec::new();
        let reserved = words.try_reserve_exact(length);
        reserved.map_err(|_| crate::recorder::out_of_memory())?;
        words.resize(length, 0);
        Ok(words.as_mut_ptr())
    })
}

/// Gives its words to `read`.
pub fn open<T>(read: impl FnOnce(&[u32]) -> T) -> T {
    WORDS.with_borrow(|words| read(words))
}

/// The same, and leaves the hash in their place, low word first. Returns the error or `undefined`,
/// since a `Result` reaches JavaScript in a new array.
pub fn answer(read: impl FnOnce(&[u32]) -> Result<StateHash, JsError>) -> JsValue {
    match open(read) {
        Ok(StateHash(hash)) => {
            let halves = [hash as u32, (hash >> 32) as u32];
            WORDS.with_borrow_mut(|words| words[..2].copy_from_slice(&halves));
            JsValue::UNDEFINED
        }
        Err(error) => error.into(),
    }
}
