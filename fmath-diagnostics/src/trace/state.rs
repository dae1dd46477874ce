//! A game state as raw words, and its hash.

use std::fmt;
use std::hash::Hasher;
use std::str::FromStr;

use serde::{Deserialize, Serialize, de};

use super::{Component, Kind, MAX_ENTITIES, MAX_WORDS, Schema, TraceError};

/// The 64-bit FNV-1a of a state's words in little-endian order. Written as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StateHash(pub u64);

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for StateHash {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl Serialize for StateHash {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for StateHash {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|_| {
            de::Error::invalid_value(de::Unexpected::Str(&text), &"a hash of 16 hex digits")
        })
    }
}

/// One tick's state, in the form that is hashed: for each kind of the schema the number of its
/// entities, then each entity, by ascending id, as its id and the words of its fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State(Box<[u32]>);

/// One entity of a [`State`].
#[derive(Clone, Copy, Debug)]
pub struct Entity<'a> {
    /// Its kind.
    pub kind: &'a Kind,
    /// The place of its kind in the schema.
    pub kind_index: usize,
    /// Unique within its kind and tick.
    pub id: u32,
    /// One for each of [`Kind::components`].
    pub words: &'a [u32],
}

impl Entity<'_> {
    /// Its words as the raw integers of their types.
    pub fn raws(&self) -> impl Iterator<Item = i64> {
        let components = self.kind.components().zip(self.words);
        components.map(|(component, &word)| component.scalar.raw(word))
    }
}

impl State {
    /// Takes words laid out as [`State`] says, with the entities of each kind in any order.
    pub fn from_words(schema: &Schema, words: &[u32]) -> Result<Self, TraceError> {
        let mut sorted = Vec::with_capacity(words.len());
        let mut rest = words;
        let mut entities = 0;
        for kind in schema.kinds() {
            let (&count, after) = rest.split_first().ok_or(TraceError::WrongLength)?;
            entities = (count as usize).saturating_add(entities);
            if entities > MAX_ENTITIES {
                return Err(TraceError::TooManyEntities);
            }
            let stride = 1 + kind.width();
            let (rows, after) = after
                .split_at_checked(count as usize * stride)
                .ok_or(TraceError::WrongLength)?;
            rest = after;
            let mut rows: Vec<&[u32]> = rows.chunks_exact(stride).collect();
            rows.sort_unstable_by_key(|row| row[0]);
            if let Some(pair) = rows.windows(2).find(|pair| pair[0][0] == pair[1][0]) {
                return Err(TraceError::DuplicateEntity {
                    kind: kind.name.clone(),
                    id: pair[0][0],
                });
            }
            sorted.push(count);
            rows.iter().for_each(|row| sorted.extend_from_slice(row));
        }
        if !rest.is_empty() {
            return Err(TraceError::WrongLength);
        }
        if sorted.len() - schema.kinds().len() > MAX_WORDS {
            return Err(TraceError::TooManyWords);
        }
        Ok(Self(sorted.into()))
    }

    /// Takes entities as a trace holds them, in any order: the kind, the id and the raw integers.
    pub fn from_rows(
        schema: &Schema,
        rows: &[(impl AsRef<str>, u32, Vec<i64>)],
    ) -> Result<Self, TraceError> {
        if rows.len() > MAX_ENTITIES {
            return Err(TraceError::TooManyEntities);
        }
        let kinds = schema.kinds();
        let is_known = |name: &str| kinds.iter().any(|kind| kind.name == name);
        if let Some((name, ..)) = rows.iter().find(|row| !is_known(row.0.as_ref())) {
            return Err(TraceError::UnknownKind(name.as_ref().to_owned()));
        }
        let mut words = Vec::with_capacity(rows.iter().map(|row| 2 + row.2.len()).sum());
        for kind in kinds {
            let of_kind = rows.iter().filter(|row| row.0.as_ref() == kind.name);
            words.push(of_kind.clone().count() as u32);
            for (_, id, raws) in of_kind {
                push_entity(&mut words, kind, *id, raws)?;
            }
        }
        Self::from_words(schema, &words)
    }

    /// The entities as a trace holds them.
    pub fn to_rows(&self, schema: &Schema) -> Vec<(String, u32, Vec<i64>)> {
        self.entities(schema)
            .map(|entity| (entity.kind.name.clone(), entity.id, entity.raws().collect()))
            .collect()
    }

    pub(super) fn check_ranges(&self, schema: &Schema) -> Result<(), TraceError> {
        for entity in self.entities(schema) {
            for (component, value) in entity.kind.components().zip(entity.raws()) {
                checked_word(entity.kind, entity.id, component, value)?;
            }
        }
        Ok(())
    }

    /// The words that are hashed.
    pub fn words(&self) -> &[u32] {
        &self.0
    }

    /// The hash that peers exchange.
    pub fn hash(&self) -> StateHash {
        let mut hasher = fnv::FnvHasher::default();
        for word in &self.0 {
            hasher.write(&word.to_le_bytes());
        }
        StateHash(hasher.finish())
    }

    /// The entities, by kind and then by id.
    ///
    /// # Panics
    /// May panic if `schema` is not the one that the state was made with.
    pub fn entities<'a>(&'a self, schema: &'a Schema) -> impl Iterator<Item = Entity<'a>> {
        let mut rest = self.words();
        let kinds = schema.kinds().iter().enumerate();
        kinds.flat_map(move |(kind_index, kind)| {
            let stride = 1 + kind.width();
            let rows;
            (rows, rest) = rest[1..].split_at(rest[0] as usize * stride);
            rows.chunks_exact(stride).map(move |row| Entity {
                kind,
                kind_index,
                id: row[0],
                words: &row[1..],
            })
        })
    }
}

fn push_entity(words: &mut Vec<u32>, kind: &Kind, id: u32, raws: &[i64]) -> Result<(), TraceError> {
    if raws.len() != kind.width() {
        return Err(TraceError::WrongWidth {
            kind: kind.name.clone(),
            id,
            expected: kind.width(),
            found: raws.len(),
        });
    }
    words.push(id);
    for (component, &value) in kind.components().zip(raws) {
        words.push(checked_word(kind, id, component, value)?);
    }
    Ok(())
}

fn checked_word(kind: &Kind, id: u32, component: Component, value: i64) -> Result<u32, TraceError> {
    let out_of_range = || TraceError::OutOfRange {
        kind: kind.name.clone(),
        id,
        field: component.field.name.clone(),
        field_type: component.field.field_type,
        value,
    };
    component.scalar.word(value).ok_or_else(out_of_range)
}
