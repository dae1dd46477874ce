//! The one description of a Rust game's state, from which its schema, hash and dump all come.

use super::traced::FieldSink;
use super::{Field, Kind, Layout, Schema, State, StateHash, TraceError, Traced};

/// A game state that can be hashed and traced. [Derive it](macro@super::Describe), so that no field
/// is forgotten, or name the kinds and fields yourself:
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

type Declare = fn(&mut Layout);

#[derive(Debug)]
struct Columns {
    name: &'static str,
    ids: Vec<u32>,
    fields: Vec<(&'static str, Declare)>,
    /// Field by field, since that is the order in which they are described.
    words: Vec<u32>,
    /// Where each field of each entity starts in `words`, and where the last one ends.
    bounds: Vec<usize>,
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
        let (ids, entities): (Vec<_>, _) = entities.into_iter().unzip();
        let index = self.kinds.len();
        // Room for a typical entity, since growing would cost more than a small game's hash.
        let mut bounds = Vec::with_capacity(1 + 8 * ids.len());
        bounds.push(0);
        self.kinds.push(Columns {
            name,
            fields: Vec::with_capacity(8),
            words: Vec::with_capacity(16 * ids.len()),
            bounds,
            ids,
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
        Self::with_skipped(game).map(|(schema, state, _)| (schema, state))
    }

    /// Also gives the names of the fields that were skipped.
    pub(super) fn with_skipped(
        game: &(impl Describe + ?Sized),
    ) -> Result<(Schema, State, Vec<String>), TraceError> {
        let (dump, mut skipped) = (Self::collect(game), Vec::new());
        let kinds: Vec<_> = dump
            .kinds
            .iter()
            .map(|kind| kind.kind(&mut skipped))
            .collect();
        if kinds.iter().all(|kind| kind.fields.is_empty()) {
            return Err(TraceError::NothingDescribed);
        }
        let schema = Schema::new(kinds)?;
        let state = dump.into_state(&schema)?;
        Ok((schema, state, skipped))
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
            kind.push_rows(&mut words);
        }
        State::from_words(schema, &words)
    }
}

impl<T: Copy> KindDump<'_, T> {
    /// Adds a field, read from each entity by `get`.
    pub fn field<V: Traced>(&mut self, name: &'static str, get: impl Fn(T) -> V) -> &mut Self {
        self.column(name, V::declare, |entity, words| {
            get(entity).append_to(words)
        })
    }

    /// [`field`](Self::field) for a value that is borrowed, such as a `Vec` or a struct.
    pub fn field_ref<'v, V: Traced + ?Sized + 'v>(
        &mut self,
        name: &'static str,
        get: impl Fn(T) -> &'v V,
    ) -> &mut Self {
        self.column(name, V::declare, |entity, words| {
            get(entity).append_to(words)
        })
    }

    /// Notes a field that is not recorded, for the diff to name.
    pub fn skip(&mut self, name: &'static str) -> &mut Self {
        self.column(name, |layout| layout.skip(""), |_, _| {})
    }

    fn column(
        &mut self,
        name: &'static str,
        declare: Declare,
        push: impl Fn(T, &mut Vec<u32>),
    ) -> &mut Self {
        let Columns {
            fields,
            words,
            bounds,
            ..
        } = self.columns;
        fields.push((name, declare));
        bounds.extend(self.entities.iter().map(|&entity| {
            push(entity, words);
            words.len()
        }));
        self
    }
}

impl<V: Traced> KindDump<'_, &V> {
    /// Adds every field of a type that derives [`Describe`](macro@super::Describe).
    pub fn all_fields(&mut self) -> &mut Self {
        self.field_ref("", |entity| entity)
    }
}

impl Columns {
    fn declare(&self, sink: &mut FieldSink) {
        let mut layout = Layout::new(sink);
        for &(name, declare) in &self.fields {
            layout.group(name, declare);
        }
    }

    fn kind(&self, skipped: &mut Vec<String>) -> Kind {
        let mut fields = Vec::new();
        self.declare(&mut |name, field_type| match field_type {
            Some(field_type) => fields.push(Field {
                name: name.to_owned(),
                field_type,
            }),
            None => skipped.push(format!("{}.{name}", self.name)),
        });
        Kind {
            name: self.name.to_owned(),
            fields,
        }
    }

    fn is(&self, kind: &Kind) -> bool {
        let (mut expected, mut is_same) = (kind.fields.iter(), self.name == kind.name);
        self.declare(&mut |name, field_type| {
            if let Some(field_type) = field_type {
                let next = expected.next();
                is_same &= next.is_some_and(|f| f.name == name && f.field_type == field_type);
            }
        });
        is_same && expected.next().is_none()
    }

    fn push_rows(&self, out: &mut Vec<u32>) {
        let count = self.ids.len();
        out.reserve(1 + count + self.words.len());
        out.push(count as u32);
        for (row, &id) in self.ids.iter().enumerate() {
            out.push(id);
            for column in 0..self.fields.len() {
                let cell = column * count + row;
                out.extend_from_slice(&self.words[self.bounds[cell]..self.bounds[cell + 1]]);
            }
        }
    }
}
