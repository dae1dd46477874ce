//! Checks an uploaded file, and says what it holds.

use fmath_diagnostics::ARENA_GAME;
use fmath_diagnostics::diff::{Event, Opening, Reader};
use fmath_diagnostics::trace::Tick;
use serde::Serialize;
use sha2::{Digest, Sha256};
use wasm_bindgen::prelude::*;

use crate::to_json;

/// What a file holds.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    #[cfg_attr(test, ts(type = r#""report" | "trace""#))]
    kind: &'static str,
    device: String,
    game: Option<String>,
    seed: Option<u32>,
    /// The `game` of a report's course.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    course: Option<String>,
    tick_rate: u32,
    /// Known once the file has been read, since one with no ticks is refused.
    #[cfg_attr(test, ts(type = "number"))]
    first_tick: Option<u32>,
    last_tick: u32,
    /// Equal for files that hold the same, whatever their line ends or compression.
    digest: String,
}

impl From<Opening> for Summary {
    fn from(opening: Opening) -> Self {
        match opening {
            Opening::Trace(header) => Self {
                kind: "trace",
                device: header.device,
                game: header.game,
                seed: header.seed,
                tick_rate: header.session.tick_rate,
                ..Self::default()
            },
            Opening::Report(report) => Self {
                kind: "report",
                device: report.device,
                game: Some(ARENA_GAME.to_owned()),
                seed: Some(report.arena.seed),
                course: report.course.map(|course| course.game),
                tick_rate: report.session.tick_rate,
                first_tick: Some(0),
                last_tick: report.arena.hashes.len().saturating_sub(1) as u32,
                ..Self::default()
            },
        }
    }
}

/// Reads one trace or report to its end, a chunk at a time.
#[wasm_bindgen]
pub struct Inspector {
    reader: Reader,
    summary: Summary,
    content: Sha256,
    is_damaged: bool,
}

#[wasm_bindgen]
impl Inspector {
    /// `file` is the name for messages.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &str) -> Self {
        Self {
            reader: Reader::new(file),
            summary: Summary::default(),
            content: Sha256::new(),
            is_damaged: false,
        }
    }

    /// Reads the next bytes, and throws at a problem that leaves nothing to compare.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), JsError> {
        if !self.is_damaged {
            self.reader.feed(chunk);
        }
        self.drain()
    }

    /// Ends the file and gives its `Summary`.
    pub fn finish(&mut self) -> Result<String, JsError> {
        self.reader.end();
        self.drain()?;
        let digest = self.content.finalize_reset();
        self.summary.digest = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        to_json(&self.summary)
    }

    fn drain(&mut self) -> Result<(), JsError> {
        while !self.is_damaged {
            let event = match self.reader.poll() {
                // The diff says whether the ticks before the damage hold a finding.
                Err(error)
                    if self.summary.kind == "trace"
                        && self.reader.can_use_what_precedes(&error) =>
                {
                    self.content.update(error.problem.to_string());
                    self.is_damaged = true;
                    break;
                }
                event => event?,
            };
            match event {
                Event::NeedInput | Event::End => break,
                Event::Opened(opening) => {
                    self.content.update(match &opening {
                        Opening::Trace(header) => to_json(header)?,
                        Opening::Report(report) => report.to_json(),
                    });
                    self.summary = opening.into();
                }
                Event::Tick(tick) => {
                    digest_tick(&mut self.content, &tick);
                    self.summary.first_tick.get_or_insert(tick.tick);
                    self.summary.last_tick = tick.tick;
                }
            }
        }
        Ok(())
    }
}

/// Each list follows its length, so that no two ticks give the same bytes.
fn digest_tick(content: &mut Sha256, tick: &Tick) {
    let state = tick.state.as_ref().map_or(&[][..], |state| state.words());
    let players = tick.inputs.players().count();
    let head = [
        tick.tick.into(),
        tick.hash.0,
        state.len() as u64,
        players as u64,
    ];
    content.update(bytemuck::bytes_of(&head));
    content.update(bytemuck::cast_slice(state));
    for player in tick.inputs.players() {
        content.update((player.len() as u64).to_le_bytes());
        content.update(bytemuck::cast_slice(player));
    }
}
