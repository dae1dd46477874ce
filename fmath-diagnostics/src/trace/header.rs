//! The first line of a trace.

use std::fmt;
use std::io::{self, Write};

use fmath::SessionHeader;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Schema, VERSION};

/// A deliberate error: 1 raw added to one field at the end of one tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fault {
    /// The first tick whose state is wrong.
    pub tick: u32,
    /// Such as `agent`.
    pub kind: String,
    /// The entity's id.
    pub id: u32,
    /// Such as `position.x`.
    pub field: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            tick,
            kind,
            id,
            field,
        } = self;
        write!(f, "{field} of {kind} {id} at tick {tick}")
    }
}

/// Who recorded a trace, and what its states hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// What the diff calls this machine.
    pub device: String,
    /// The game's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The seed from which the game can be replayed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
    /// Marks a trace that was made wrong on purpose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// The four values of the handshake.
    pub session: SessionHeader,
    /// Written as `kinds`.
    #[serde(rename = "kinds")]
    pub schema: Schema,
}

impl Header {
    /// A header with no game name, seed or fault.
    pub fn new(device: impl Into<String>, session: SessionHeader, schema: Schema) -> Self {
        Self {
            device: device.into(),
            game: None,
            seed: None,
            fault: None,
            session,
            schema,
        }
    }

    /// Writes the header line. [`Tick::write`](super::Tick::write) writes the others.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a> {
            format: &'static str,
            version: u32,
            #[serde(flatten)]
            header: &'a Header,
        }
        let line = Line {
            format: FORMAT,
            version: VERSION,
            header: self,
        };
        serde_json::to_writer(&mut *out, &line)?;
        out.write_all(b"\n")
    }
}
