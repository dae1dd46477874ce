//! The recorder. `ts/trace/recorder.ts` hides this class.

use fmath_diagnostics::trace::{self, Header, Inputs, Keep, Schema, State, TraceError};
use wasm_bindgen::prelude::*;

/// Each player's integers come after their count. A `f64` holds every integer that JavaScript does.
fn inputs_of(mut flat: &[f64]) -> Result<Inputs, TraceError> {
    Inputs::from_players(std::iter::from_fn(|| {
        let count = *flat.split_off_first()? as usize;
        let player = flat.split_off(..count)?;
        Some(player.iter().map(|&raw| raw as i64).collect::<Vec<_>>())
    }))
}

#[wasm_bindgen]
pub fn state_hash(kinds: &str, words: &[u32]) -> Result<String, JsError> {
    let schema = Schema::new(serde_json::from_str(kinds)?)?;
    Ok(State::from_words(&schema, words)?.hash().to_string())
}

#[wasm_bindgen]
pub struct Recorder(trace::Recorder);

#[wasm_bindgen]
impl Recorder {
    #[wasm_bindgen(constructor)]
    pub fn new(header: &str, keep_states: Option<usize>) -> Result<Self, JsError> {
        let header: Header = serde_json::from_str(header)?;
        let keep = keep_states.map_or(Keep::AllStates, Keep::LastStates);
        Ok(Self(trace::Recorder::with_header(header, keep)))
    }

    pub fn record(&mut self, tick: u32, inputs: &[f64], words: &[u32]) -> Result<String, JsError> {
        let hash = self.0.record_raw(tick, inputs_of(inputs)?, words)?;
        Ok(hash.to_string())
    }

    pub fn hash(&self, tick: u32) -> Option<String> {
        self.0.hash(tick).map(|hash| hash.to_string())
    }

    /// Line `index` of the trace up to the tick `confirmed`. Line 0 is the header.
    pub fn line(&self, confirmed: u32, index: usize) -> Result<Option<String>, JsError> {
        let (header, mut line) = (self.0.header(), Vec::new());
        match index.checked_sub(1).map(|i| self.0.ticks(confirmed).get(i)) {
            None => header.write(&mut line)?,
            Some(Some(tick)) => tick.write(&header.schema, &mut line)?,
            Some(None) => return Ok(None),
        }
        Ok(Some(String::from_utf8(line)?))
    }
}
