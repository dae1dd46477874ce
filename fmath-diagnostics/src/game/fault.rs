//! Plants a 1-raw error, to show that the tools find it.

use std::str::FromStr;

use super::Game;
use crate::trace::Fault;

/// Why a fault cannot be planted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum FaultError {
    #[error(
        "a fault is TICK:AGENT:FIELD, such as 4211:5:position.x; in place of an agent's number, \
         `world` or `projectile.N` names another entity"
    )]
    Syntax,
    #[error("the fault's tick, {tick}, is after the last tick, {last}")]
    AfterEnd { tick: u32, last: u32 },
    #[error("there is no {kind:?} {id} at tick {tick}; there are: {present}")]
    NoEntity {
        kind: String,
        id: u32,
        tick: u32,
        present: String,
    },
    #[error("{kind} has no field {field:?}; it has: {fields}")]
    NoField {
        kind: String,
        field: String,
        fields: String,
    },
}

/// Reads `TICK:AGENT:FIELD`. In place of an agent's number, `world` or `projectile.N` will do.
impl FromStr for Fault {
    type Err = FaultError;

    fn from_str(text: &str) -> Result<Self, FaultError> {
        let [tick, entity, field] = text.split(':').collect::<Vec<_>>()[..] else {
            return Err(FaultError::Syntax);
        };
        let (kind, id) = match entity {
            "world" => ("world", "0"),
            _ => entity.split_once('.').unwrap_or(("agent", entity)),
        };
        Ok(Self {
            tick: tick.parse().or(Err(FaultError::Syntax))?,
            kind: kind.to_owned(),
            id: id.parse().or(Err(FaultError::Syntax))?,
            field: field.to_owned(),
        })
    }
}

pub(super) fn plant(game: &mut impl Game, fault: &Fault) -> Result<(), FaultError> {
    let (schema, state) = game.dump();
    let entities = || state.entities(&schema);
    let entity = entities().find(|e| e.kind.name == fault.kind && e.id == fault.id);
    let entity = entity.ok_or_else(|| FaultError::NoEntity {
        kind: fault.kind.clone(),
        id: fault.id,
        tick: fault.tick,
        present: join(entities().map(|e| format!("{} {}", e.kind.name, e.id))),
    })?;
    let fields = || entity.names().into_iter();
    let word = fields().position(|field| field == fault.field);
    let word = word.ok_or_else(|| FaultError::NoField {
        kind: fault.kind.clone(),
        field: fault.field.clone(),
        fields: join(fields()),
    })?;
    let bytes = game.entity_bytes(&fault.kind, fault.id as usize);
    let word = &mut bytes.as_chunks_mut().0[word];
    *word = u32::from_ne_bytes(*word).wrapping_add(1).to_ne_bytes();
    Ok(())
}

fn join(names: impl Iterator<Item = String>) -> String {
    names.collect::<Vec<_>>().join(", ")
}
