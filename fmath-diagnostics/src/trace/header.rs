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
    /// The tick of the initial state, if the recording began after tick 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start_tick: Option<u32>,
    /// The four values of the handshake.
    pub session: SessionHeader,
    /// Written as `kinds`.
    #[serde(rename = "kinds")]
    pub schema: Schema,
    /// What the game holds but the states leave out, such as `player.cooldown`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undescribed: Vec<String>,
}

impl Header {
    /// A header with no game name, seed or fault.
    pub fn new(device: impl Into<String>, session: SessionHeader, schema: Schema) -> Self {
        Self {
            device: device.into(),
            game: None,
            seed: None,
            fault: None,
            start_tick: None,
            session,
            schema,
            undescribed: Vec::new(),
        }
    }

    /// The oldest version whose readers get this trace right. One of version 1 knows no other
    /// types, and would take a late start's lack of inputs for a desync.
    fn version(&self) -> u32 {
        const TYPES_OF_VERSION_1: [&str; 15] = [
            "fixed",
            "unit",
            "angle",
            "angle_delta",
            "vec2",
            "vec3",
            "unit2",
            "unit3",
            "quat",
            "rng",
            "i32",
            "u32",
            "u64",
            "bool",
            "f32",
        ];
        let mut fields = self.schema.kinds().iter().flat_map(|kind| &kind.fields);
        let has_old_types =
            fields.all(|f| TYPES_OF_VERSION_1.contains(&&*f.field_type.to_string()));
        if has_old_types && self.start_tick.is_none() {
            1
        } else {
            VERSION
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
            version: self.version(),
            header: self,
        };
        serde_json::to_writer(&mut *out, &line)?;
        out.write_all(b"\n")
    }
}
