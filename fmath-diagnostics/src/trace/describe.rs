//! The one description of a Rust game's state, from which its schema, hash and dump all come.

use fmath::{Angle, AngleDelta, FQuat, FVec2, FVec3, Fixed, Rng, Unit, UnitVec2, UnitVec3};

use super::{Field, FieldType, Kind, Schema, State, StateHash, TraceError};

/// A value that can be a field or part of an input.
pub trait Value: Copy {
    /// Its type in the header.
    const TYPE: FieldType;

    /// Appends [`FieldType::width`] words.
    fn push_words(self, words: &mut Vec<u32>);
}

macro_rules! encoded_values {
    ($($rust:ty => $field:ident),*) => {$(
        impl Value for $rust {
            const TYPE: FieldType = FieldType::$field;

            fn push_words(self, words: &mut Vec<u32>) {
                let bytes = self.to_le_bytes();
                words.extend(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
            }
        }
    )*};
}

encoded_values!(
    Fixed => Fixed, Unit => Unit, Angle => Angle, AngleDelta => AngleDelta,
    FVec2 => Vec2, FVec3 => Vec3, UnitVec2 => Unit2, UnitVec3 => Unit3, FQuat => Quat, Rng => Rng,
    i32 => I32, u32 => U32, i64 => U64, u64 => U64, f32 => F32
);

macro_rules! narrow_values {
    ($($rust:ty => $field:ident),*) => {$(
        impl Value for $rust {
            const TYPE: FieldType = FieldType::$field;

            fn push_words(self, words: &mut Vec<u32>) {
                words.push(i32::from(self).cast_unsigned());
            }
        }
    )*};
}

narrow_values!(i8 => I32, i16 => I32, u8 => U32, u16 => U32, bool => Bool);

/// A game state that can be hashed and traced.
///
/// ```
/// use fmath::{FVec3, Rng};
/// use fmath_diagnostics::trace::{Describe, Dump};
///
/// struct Player { position: FVec3, health: i32 }
/// struct Game { rng: Rng, players: Vec<Player> }
///
/// impl Describe for Game {
///     fn describe(&self, dump: &mut Dump) {
///         dump.one("world", self).field("rng", |game| game.rng);
///         dump.kind("player", (0..).zip(&self.players))
///             .field("position", |player| player.position)
///             .field("health", |player| player.health);
///     }
/// }
/// ```
pub trait Describe {
    /// Names every kind and field, the same ones in the same order on every tick.
    fn describe(&self, dump: &mut Dump);

    /// The hash that a trace holds for this state.
    fn state_hash(&self) -> Result<StateHash, TraceError> {
        Ok(Dump::of(self)?.1.hash())
    }
}

/// Collects what [`Describe::describe`] names.
#[derive(Debug)]
pub struct Dump {
    kinds: Vec<Columns>,
}

#[derive(Debug)]
struct Columns {
    name: &'static str,
    ids: Vec<u32>,
    fields: Vec<(&'static str, FieldType)>,
    /// Field by field, since that is the order in which they are described.
    words: Vec<u32>,
}

/// The entities of one kind, waiting for their fields.
#[derive(Debug)]
pub struct KindDump<'a, T> {
    columns: &'a mut Columns,
    entities: Vec<T>,
}

impl Dump {
    /// Starts a kind from `(id, entity)` pairs, in any order. There may be none.
    pub fn kind<T: Copy>(
        &mut self,
        name: &'static str,
        entities: impl IntoIterator<Item = (u32, T)>,
    ) -> KindDump<'_, T> {
        let (ids, entities) = entities.into_iter().unzip();
        let index = self.kinds.len();
        self.kinds.push(Columns {
            name,
            ids,
            fields: Vec::new(),
            words: Vec::new(),
        });
        KindDump {
            columns: &mut self.kinds[index],
            entities,
        }
    }

    /// Starts a kind with one entity, of id 0: for global state.
    pub fn one<T: Copy>(&mut self, name: &'static str, entity: T) -> KindDump<'_, T> {
        self.kind(name, [(0, entity)])
    }

    /// A game's schema and its present state.
    pub fn of(game: &(impl Describe + ?Sized)) -> Result<(Schema, State), TraceError> {
        let dump = Self::collect(game);
        let schema = Schema::new(dump.kinds.iter().map(Columns::kind).collect())?;
        let state = dump.into_state(&schema)?;
        Ok((schema, state))
    }

    /// A game's present state, which must have the kinds and fields of `schema`.
    pub fn state(schema: &Schema, game: &(impl Describe + ?Sized)) -> Result<State, TraceError> {
        let dump = Self::collect(game);
        let kinds = schema.kinds();
        if dump.kinds.len() != kinds.len() || !dump.kinds.iter().zip(kinds).all(|(a, b)| a.is(b)) {
            return Err(TraceError::SchemaChanged);
        }
        dump.into_state(schema)
    }

    fn collect(game: &(impl Describe + ?Sized)) -> Self {
        let mut dump = Self { kinds: Vec::new() };
        game.describe(&mut dump);
        dump
    }

    fn into_state(self, schema: &Schema) -> Result<State, TraceError> {
        let mut words = Vec::new();
        for kind in &self.kinds {
            kind.push_rows(&mut words).ok_or(TraceError::WrongLength)?;
        }
        State::from_words(schema, &words)
    }
}

impl<T: Copy> KindDump<'_, T> {
    /// Adds a field, read from each entity by `get`.
    pub fn field<V: Value>(&mut self, name: &'static str, get: impl Fn(T) -> V) -> &mut Self {
        self.columns.fields.push((name, V::TYPE));
        for &entity in &self.entities {
            get(entity).push_words(&mut self.columns.words);
        }
        self
    }
}

impl Columns {
    fn kind(&self) -> Kind {
        let field = |&(name, field_type): &(&str, FieldType)| Field {
            name: name.to_owned(),
            field_type,
        };
        Kind {
            name: self.name.to_owned(),
            fields: self.fields.iter().map(field).collect(),
        }
    }

    fn is(&self, kind: &Kind) -> bool {
        let fields = kind.fields.iter().map(|f| (f.name.as_str(), f.field_type));
        self.name == kind.name && fields.eq(self.fields.iter().copied())
    }

    /// `None` if a game's own [`Value`] pushed too few or too many words.
    fn push_rows(&self, out: &mut Vec<u32>) -> Option<()> {
        let count = self.ids.len();
        let widths = self.fields.iter().map(|field| field.1.width());
        if widths.clone().sum::<usize>() * count != self.words.len() {
            return None;
        }
        out.reserve(1 + count + self.words.len());
        out.push(count as u32);
        for (row, &id) in self.ids.iter().enumerate() {
            out.push(id);
            let mut column = 0;
            for width in widths.clone() {
                out.extend_from_slice(&self.words[column + row * width..][..width]);
                column += count * width;
            }
        }
        Some(())
    }
}
