//! The names and types of a game's fields.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::shape::{self, Slot};
use super::{MAX_FIELDS, MAX_KINDS, MAX_NAME_BYTES, TraceError};
use crate::text::is_printable;

/// The type of a field. Each is stored as 32-bit words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FieldType {
    /// [`fmath::Fixed`].
    Fixed,
    /// [`fmath::Unit`].
    Unit,
    /// [`fmath::Angle`].
    Angle,
    /// [`fmath::AngleDelta`].
    AngleDelta,
    /// [`fmath::FVec2`].
    Vec2,
    /// [`fmath::FVec3`].
    Vec3,
    /// [`fmath::UnitVec2`].
    Unit2,
    /// [`fmath::UnitVec3`].
    Unit3,
    /// [`fmath::FQuat`].
    Quat,
    /// [`fmath::Rng`]: its 16 bytes as four words.
    Rng,
    /// A signed integer of up to 32 bits.
    I32,
    /// An unsigned integer of up to 32 bits.
    U32,
    /// A 64-bit integer, signed or not: the low word, then the high one.
    U64,
    /// 0 or 1.
    Bool,
    /// The bits of a float that has not been replaced yet.
    F32,
    /// The bits of a double: the low word, then the high one.
    F64,
    /// A length. The next fields whose names start with this one's and `[]` follow that many times.
    List,
    /// 0 or 1. The next fields whose names start with this one's and `?` follow if it is 1.
    Optional,
}

/// How one number of a field is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is the `FieldType` of the same name")]
pub enum Scalar {
    Fixed,
    Unit,
    Angle,
    AngleDelta,
    I32,
    U32,
    Bool,
    F32,
    F64,
}

impl FieldType {
    /// How each of its numbers is read, and the suffix that names it.
    pub fn components(self) -> impl Iterator<Item = (Scalar, &'static str)> {
        let (scalar, suffixes) = self.layout();
        suffixes.iter().map(move |&suffix| (scalar, suffix))
    }

    const fn layout(self) -> (Scalar, &'static [&'static str]) {
        match self {
            Self::Fixed => (Scalar::Fixed, &[""]),
            Self::Unit => (Scalar::Unit, &[""]),
            Self::Angle => (Scalar::Angle, &[""]),
            Self::AngleDelta => (Scalar::AngleDelta, &[""]),
            Self::Vec2 => (Scalar::Fixed, &[".x", ".y"]),
            Self::Vec3 => (Scalar::Fixed, &[".x", ".y", ".z"]),
            Self::Unit2 => (Scalar::Unit, &[".x", ".y"]),
            Self::Unit3 => (Scalar::Unit, &[".x", ".y", ".z"]),
            Self::Quat => (Scalar::Unit, &[".x", ".y", ".z", ".w"]),
            Self::Rng => (Scalar::U32, &[".0", ".1", ".2", ".3"]),
            Self::I32 => (Scalar::I32, &[""]),
            Self::U32 => (Scalar::U32, &[""]),
            Self::U64 => (Scalar::U32, &[".low", ".high"]),
            Self::Bool => (Scalar::Bool, &[""]),
            Self::F32 => (Scalar::F32, &[""]),
            Self::F64 => (Scalar::F64, &[""]),
            Self::List => (Scalar::U32, &[".length"]),
            Self::Optional => (Scalar::Bool, &[".present"]),
        }
    }

    /// The number of words in a field of this type.
    pub fn width(self) -> usize {
        self.components().map(|(scalar, _)| scalar.width()).sum()
    }

    /// For a type that has items: what follows its field's name in the names of their fields.
    pub(super) const fn item_marker(self) -> Option<&'static str> {
        match self {
            Self::List => Some("[]"),
            Self::Optional => Some("?"),
            _ => None,
        }
    }
}

impl fmt::Display for FieldType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Scalar {
    const fn is_signed(self) -> bool {
        matches!(
            self,
            Self::Fixed | Self::Unit | Self::AngleDelta | Self::I32
        )
    }

    pub(super) const fn width(self) -> usize {
        if matches!(self, Self::F64) { 2 } else { 1 }
    }

    /// The raw integer of its [`width`](Self::width) words. A double's is all of its 64 bits.
    pub(super) fn read(self, words: &[u32]) -> i64 {
        match *words {
            [low, high] => i64::from(high) << 32 | i64::from(low),
            _ => self.raw(words[0]),
        }
    }

    /// The integer that a trace holds for a stored word.
    pub const fn raw(self, word: u32) -> i64 {
        if self.is_signed() {
            word.cast_signed() as i64
        } else {
            word as i64
        }
    }

    /// The word for a raw integer, if it is in range. An unsigned value may be spelled as the
    /// `i32` with the same bits, as Java and an `Int32Array` hold it.
    pub fn word(self, raw: i64) -> Option<u32> {
        let range = match self {
            Self::Bool => 0..=1,
            _ if self.is_signed() => i64::from(i32::MIN)..=i64::from(i32::MAX),
            _ => i64::from(i32::MIN)..=i64::from(u32::MAX),
        };
        range.contains(&raw).then_some(raw as u32)
    }
}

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

    pub(super) fn shapes(&self) -> impl Iterator<Item = (&Kind, &[Slot])> {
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
