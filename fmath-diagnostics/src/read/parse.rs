//! The JSON of one header, report or tick.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};

use super::{Opening, Problem};
use crate::report::{self, Report};
use crate::trace::{self, Inputs, MAX_ENTITIES, MAX_INPUTS, Schema, State, StateHash, Tick};

/// What every version of both formats starts with.
#[derive(serde::Deserialize)]
pub(super) struct Tag {
    #[serde(default)]
    format: serde_json::Value,
    #[serde(default)]
    version: serde_json::Value,
}

impl Tag {
    pub(super) fn is_ours(&self) -> bool {
        self.format == trace::FORMAT || self.format == report::FORMAT
    }

    /// Checked before the rest is parsed, since a newer version may have changed any of it.
    pub(super) fn check(&self) -> Result<(), Problem> {
        let newest = match self.format.as_str() {
            Some(trace::FORMAT) => trace::VERSION,
            Some(report::FORMAT) => report::VERSION,
            _ => return Err(Problem::UnknownFormat),
        };
        match self.version.as_u64() {
            None | Some(0) => Err(Problem::BadVersion),
            Some(found) if found > newest.into() => Err(Problem::NewerVersion { found, newest }),
            Some(_) => Ok(()),
        }
    }

    pub(super) fn parse(&self, text: &[u8]) -> serde_json::Result<Opening> {
        if self.format == trace::FORMAT {
            serde_json::from_slice(text).map(Opening::Trace)
        } else {
            serde_json::from_slice(text).map(Opening::Report)
        }
    }
}

/// Refuses what the comparison could only misread, and puts hex in lower case.
pub(super) fn check_report(report: &mut Report) -> Result<(), Problem> {
    let bad = |cause| Err(Problem::BadReport(cause));
    let mut names = BTreeSet::new();
    for operation in &mut report.operations {
        let hash = &mut operation.hash;
        if hash.len() != 64 || !hash.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return bad("an operation's hash is not 64 hex digits");
        }
        hash.make_ascii_lowercase();
        if !names.insert(&operation.name) {
            return bad("an operation is listed twice");
        }
    }
    if report.arena.hashes.is_empty() {
        return bad("the report has no hashes of the arena");
    }
    if let Some(departure) = &report.arena.departure {
        State::from_rows(&report.arena.schema, &departure.state)?;
    }
    Ok(())
}

#[derive(serde::Deserialize)]
#[serde(expecting = "an object with tick, inputs and hash")]
pub(super) struct TickLine<'a> {
    tick: u32,
    inputs: AtMost<Player, MAX_INPUTS>,
    hash: StateHash,
    #[serde(borrow)]
    state: Option<AtMost<(Name<'a>, u32, Vec<i64>), MAX_ENTITIES>>,
}

impl TickLine<'_> {
    pub(super) fn into_tick(self, schema: &Schema) -> Result<Tick, Problem> {
        let state = self.state.map(|rows| State::from_rows(schema, &rows.0));
        Ok(Tick {
            tick: self.tick,
            inputs: Inputs::from_players(self.inputs.0)?,
            hash: self.hash,
            state: state.transpose()?,
        })
    }
}

#[derive(serde::Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl AsRef<str> for Name<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// A list that keeps one item past its limit, enough for the check that names the limit. Keeping
/// them all would let a line of tiny items take many times its size in memory.
struct AtMost<T, const LIMIT: usize>(Vec<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for AtMost<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for AtMost<T, LIMIT> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() <= LIMIT {
                self.0.push(item);
            }
        }
        Ok(self)
    }
}

enum Player {
    One([i64; 1]),
    Several(Vec<i64>),
}

impl AsRef<[i64]> for Player {
    fn as_ref(&self) -> &[i64] {
        match self {
            Self::One(raw) => raw,
            Self::Several(raws) => raws,
        }
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PlayerVisitor)
    }
}

struct PlayerVisitor;

impl<'de> Visitor<'de> for PlayerVisitor {
    type Value = Player;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a player's input: an integer or an array of integers")
    }

    fn visit_i64<E: de::Error>(self, raw: i64) -> Result<Player, E> {
        Ok(Player::One([raw]))
    }

    fn visit_u64<E: de::Error>(self, raw: u64) -> Result<Player, E> {
        self.visit_i64(raw.try_into().map_err(E::custom)?)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Player, A::Error> {
        let raws = AtMost::<i64, MAX_INPUTS>(Vec::new()).visit_seq(items)?;
        Ok(Player::Several(raws.0))
    }
}
