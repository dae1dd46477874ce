//! The JSON of one header, report or tick.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Opening, Problem, json};
use crate::report::{self, COURSE_PREFIX, OperationReport, Report};
use crate::trace::{
    self, Inputs, MAX_ENTITIES, MAX_INPUTS, MAX_UNDESCRIBED, Scalar, Schema, State, StateHash, Tick,
};

/// What every version of both formats starts with. The values stay text, since a tree of
/// whatever they hold can take a hundred times its size.
#[derive(serde::Deserialize)]
pub(super) struct Tag<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    #[serde(borrow)]
    version: Option<&'a RawValue>,
}

impl Tag<'_> {
    fn format(&self) -> Option<String> {
        serde_json::from_str(self.format?.get()).ok()
    }

    pub(super) fn is_ours(&self) -> bool {
        self.newest_version().is_some()
    }

    fn newest_version(&self) -> Option<u32> {
        match &*self.format()? {
            trace::FORMAT => Some(trace::VERSION),
            report::FORMAT => Some(report::VERSION),
            _ => None,
        }
    }

    /// Checked before the rest is parsed, since a newer version may have changed any of it.
    pub(super) fn check(&self) -> Result<(), Problem> {
        let newest = self.newest_version().ok_or(Problem::UnknownFormat)?;
        match self.version.and_then(|text| text.get().parse().ok()) {
            None | Some(0) => Err(Problem::BadVersion),
            Some(found) if found > newest.into() => Err(Problem::NewerVersion { found, newest }),
            Some(_) => Ok(()),
        }
    }

    pub(super) fn parse(&self, text: &[u8]) -> Result<Opening, json::Error> {
        if self.format().as_deref() == Some(trace::FORMAT) {
            json::parse(text).map(Opening::Trace)
        } else {
            json::parse(text).map(Opening::Report)
        }
    }
}

/// Refuses what the comparison could only misread, and puts hex in lower case.
pub(super) fn check_report(report: &mut Report) -> Result<(), Problem> {
    let bad = |cause| Err(Problem::BadReport(cause));
    let mut names = BTreeSet::new();
    for OperationReport { name, hash, .. } in &mut report.operations {
        hash.make_ascii_lowercase();
        let digits = hash.strip_prefix("0x").unwrap_or(hash);
        if digits.len() != 64 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return bad(format!("the \"hash\" of {name} is not 64 hex digits"));
        }
        *hash = digits.to_owned();
        if !names.insert(&*name) {
            return bad(format!("the operation {name} is listed twice"));
        }
    }
    if (report.course.as_ref()).is_some_and(|course| !course.game.starts_with(COURSE_PREFIX)) {
        return bad(format!(
            "\"course.game\" does not start with {COURSE_PREFIX}"
        ));
    }
    for (key, scene) in ["arena", "course"].into_iter().zip(report.scenes()) {
        if scene.hashes.is_empty() {
            return bad(format!("\"{key}.hashes\" is empty"));
        }
        if let Some(departure) = scene.departure {
            State::from_rows(scene.schema, &departure.state)?;
        }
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
    state: Option<AtMost<(Name<'a>, Id, Vec<i64>), MAX_ENTITIES>>,
    undescribed: Option<AtMost<String, MAX_UNDESCRIBED>>,
}

impl TickLine<'_> {
    /// The line is parsed again, with more care, only if it has to be. If it lists undescribed
    /// state, that replaces `undescribed`.
    pub(super) fn parse(
        line: &[u8],
        schema: &Schema,
        undescribed: &mut Vec<String>,
    ) -> Result<Result<Tick, Problem>, json::Error> {
        Ok(match serde_json::from_slice::<TickLine>(line) {
            Ok(line) => line.into_tick(schema, undescribed),
            Err(_) => json::parse::<TickLine>(&json::respell_numbers(line))?
                .into_tick(schema, undescribed),
        })
    }

    fn into_tick(self, schema: &Schema, undescribed: &mut Vec<String>) -> Result<Tick, Problem> {
        if let Some(names) = self.undescribed {
            *undescribed = names.0;
        }
        let state = self.state.map(|rows| {
            let rows = rows
                .0
                .into_iter()
                .map(|(kind, id, raws)| (kind, id.0, raws));
            State::from_rows(schema, &rows.collect::<Vec<_>>())
        });
        Ok(Tick {
            tick: self.tick,
            inputs: Inputs::from_players(self.inputs.0)?,
            hash: self.hash,
            state: state.transpose()?,
        })
    }
}

/// An entity's id, which may be written signed.
#[derive(serde::Deserialize)]
#[serde(try_from = "i64")]
struct Id(u32);

impl TryFrom<i64> for Id {
    type Error = String;

    fn try_from(raw: i64) -> Result<Self, String> {
        let word = Scalar::U32.word(raw).map(Self);
        word.ok_or_else(|| format!("the id {raw} does not fit 32 bits"))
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
