//! The names and types of a game's fields.

use serde::{Deserialize, Serialize};

use super::shape::{self, Slot};
use super::{FieldType, MAX_FIELDS, MAX_KINDS, MAX_NAME_BYTES, TraceError};
use crate::text::is_printable;

/// A named and typed field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// Such as `position`.
    pub name: String,
    /// Written as `type`.
    #[serde(rename = "type")]
    pub field_type: FieldType,
}

/// A kind of entity, such as players or bullets. Global state is a kind with one entity.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    /// Such as `player`.
    pub name: String,
    /// In the order in which they are stored.
    pub fields: Vec<Field>,
}

/// Every kind of entity in a game, checked against the format's limits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<Kind>")]
pub struct Schema {
    kinds: Vec<Kind>,
    /// For each kind.
    slots: Vec<Vec<Slot>>,
}

impl Schema {
    /// Checks the limits, and that names are printable and used once.
    pub fn new(kinds: Vec<Kind>) -> Result<Self, TraceError> {
        if kinds.len() > MAX_KINDS {
            return Err(TraceError::TooManyKinds);
        }
        check_names(kinds.iter().map(|kind| &kind.name))?;
        for kind in &kinds {
            if kind.fields.len() > MAX_FIELDS {
                return Err(TraceError::TooManyFields(kind.name.clone()));
            }
            check_names(kind.fields.iter().map(|field| &field.name))?;
        }
        let slots = kinds
            .iter()
            .map(|kind| shape::slots(&kind.fields))
            .collect();
        Ok(Self { kinds, slots })
    }

    /// The kinds, in the order in which they are hashed.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    pub(crate) fn shapes(&self) -> impl Iterator<Item = (&Kind, &[Slot])> {
        self.kinds.iter().zip(self.slots.iter().map(Vec::as_slice))
    }
}

impl Serialize for Schema {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.kinds.serialize(serializer)
    }
}

impl TryFrom<Vec<Kind>> for Schema {
    type Error = TraceError;

    fn try_from(kinds: Vec<Kind>) -> Result<Self, TraceError> {
        Self::new(kinds)
    }
}

fn check_names<'a>(names: impl Iterator<Item = &'a String> + Clone) -> Result<(), TraceError> {
    for (index, name) in names.clone().enumerate() {
        if name.is_empty() || name.len() > MAX_NAME_BYTES || !name.chars().all(is_printable) {
            let start = name.chars().take(MAX_NAME_BYTES + 1).collect();
            return Err(TraceError::BadName(start));
        }
        if names.clone().take(index).any(|earlier| earlier == name) {
            return Err(TraceError::DuplicateName(name.clone()));
        }
    }
    Ok(())
}
