//! The quick way through a tick's line.
//!
//! It takes only lines that the general parser takes, and gives the same tick. It refuses nothing:
//! any other line goes to that parser, so every message comes from there.

mod cursor;
mod integers;
mod rows;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::de::IgnoredAny;

use crate::trace::{Inputs, MAX_INPUTS, Schema, State, StateHash, Tick};
use cursor::Cursor;
use rows::{Pattern, Rows};

/// Files that are read in step share one, so that what they have in common is read and hashed once.
#[derive(Default)]
pub(crate) struct Scanner {
    schemas: Vec<(Schema, Vec<Pattern>)>,
    last: Option<Scanned>,
    last_line: Vec<u8>,
    inputs: Vec<i64>,
    rows: Rows,
}

/// A schema's place in one [`Scanner`]. Equal schemas have the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SchemaId(usize);

struct Scanned {
    schema: SchemaId,
    tick: Tick,
    /// The hash of its state, or the stated one if it has no state.
    computed: StateHash,
    /// Where the state is in the line.
    state_text: Range<usize>,
}

impl Scanner {
    pub(super) fn add(&mut self, schema: &Schema) -> SchemaId {
        let known = self.schemas.iter().position(|known| known.0 == *schema);
        SchemaId(known.unwrap_or_else(|| {
            self.schemas.push((schema.clone(), rows::patterns(schema)));
            self.schemas.len() - 1
        }))
    }

    /// The line's tick, and the hash of its state or else the stated one. If it gives those, it
    /// may keep `line` and leave another buffer in its place.
    #[inline(always)]
    pub(super) fn tick(
        &mut self,
        line: &mut Vec<u8>,
        schema: SchemaId,
    ) -> Option<(Tick, StateHash)> {
        self.last.take_if(|last| last.schema != schema);
        if self.last.is_none() || !is_equal(line, &self.last_line) {
            self.scan(line, schema)?;
            std::mem::swap(line, &mut self.last_line);
        }
        let last = self.last.as_ref()?;
        Some((last.tick.clone(), last.computed))
    }

    /// Replaces `last`, if it takes the line.
    #[inline(never)]
    fn scan(&mut self, line: &[u8], schema: SchemaId) -> Option<()> {
        let (mut tick, mut inputs, mut hash, mut state) = (None, None, None, None);
        let (mut cursor, mut state_text) = (Cursor(line), 0..0);
        cursor.items(*b"{}", |cursor| {
            let key = key_at(cursor)?;
            cursor.take(b':')?;
            let is_spaced = cursor.skip_spaces();
            let is_first = match key {
                Key::Tick => tick.replace(cursor.integer()?).is_none(),
                Key::Inputs => inputs.replace(self.inputs(cursor, is_spaced)?).is_none(),
                Key::Hash => hash.replace(hash_at(cursor)?).is_none(),
                Key::State => {
                    let start = line.len() - cursor.0.len();
                    let is_first = state.replace(self.state(cursor, schema)?).is_none();
                    state_text = start..line.len() - cursor.0.len();
                    is_first
                }
                Key::Unknown => cursor.value::<IgnoredAny>().is_some(),
            };
            is_first.then_some(())
        })?;
        let (state, computed) = state.flatten().unzip();
        let tick = Tick {
            tick: tick?.try_into().ok()?,
            inputs: inputs?,
            hash: hash?,
            state,
        };
        cursor.0.is_empty().then_some(())?;
        self.last = Some(Scanned {
            schema,
            computed: computed.unwrap_or(tick.hash),
            tick,
            state_text,
        });
        Some(())
    }

    fn inputs(&mut self, cursor: &mut Cursor, is_spaced: bool) -> Option<Inputs> {
        self.inputs.resize(MAX_INPUTS, 0);
        let (flat, mut length) = (&mut self.inputs[..], 0);
        let is_nested = matches!(cursor.0, [_, b'[', ..]);
        if !is_nested && let Some(count) = cursor.integers(&mut flat[..MAX_INPUTS / 2], is_spaced) {
            for player in (0..count).rev() {
                (flat[2 * player + 1], flat[2 * player]) = (flat[player], 1);
            }
            length = 2 * count;
        } else {
            cursor.items(*b"[]", |cursor| {
                let (count, own) = flat[length..].split_first_mut()?;
                cursor.skip_spaces();
                if cursor.0.first() == Some(&b'[') {
                    *count = cursor.integers(own, is_spaced)? as i64;
                } else {
                    (*count, *own.first_mut()?) = (1, cursor.integer()?);
                }
                length += 1 + *count as usize;
                Some(())
            })?;
        }
        let flat = &flat[..length];
        let last = self.last.as_ref().map(|last| &last.tick.inputs);
        Some(match last.filter(|last| last.flat() == flat) {
            Some(last) => last.clone(),
            None => Inputs::from_checked(flat),
        })
    }

    /// A state and its hash, or `Some(None)` for `null`.
    fn state(
        &mut self,
        cursor: &mut Cursor,
        schema: SchemaId,
    ) -> Option<Option<(State, StateHash)>> {
        if let Some(rest) = cursor.0.strip_prefix(b"null") {
            cursor.0 = rest;
            return Some(None);
        }
        let last = self.last.as_ref();
        let last = last.and_then(|last| Some((last.tick.state.as_ref()?, last)));
        if let Some((state, last)) = last
            && let Some((text, rest)) = cursor.0.split_at_checked(last.state_text.len())
            && is_equal(text, &self.last_line[last.state_text.clone()])
        {
            cursor.0 = rest;
            return Some(Some((state.clone(), last.computed)));
        }
        let words = self.rows.scan(cursor, &self.schemas[schema.0].1)?;
        Some(Some(match last {
            Some((state, last)) if state.words() == words => (state.clone(), last.computed),
            _ => {
                let state = State::from_checked(words);
                let hash = state.hash();
                (state, hash)
            }
        }))
    }
}

enum Key {
    Tick,
    Inputs,
    Hash,
    State,
    Unknown,
}

#[inline(always)]
fn key_at(cursor: &mut Cursor) -> Option<Key> {
    cursor.skip_spaces();
    Some(match () {
        () if cursor.take_quoted(b"tick") => Key::Tick,
        () if cursor.take_quoted(b"inputs") => Key::Inputs,
        () if cursor.take_quoted(b"hash") => Key::Hash,
        () if cursor.take_quoted(b"state") => Key::State,
        () => match &*cursor.string()? {
            // The first four had escapes. The last is rare.
            b"tick" | b"inputs" | b"hash" | b"state" | b"undescribed" => return None,
            _ => Key::Unknown,
        },
    })
}

#[inline(always)]
fn hash_at(cursor: &mut Cursor) -> Option<StateHash> {
    /// Each byte's value as a hex digit, or 255. Branches on random digits would be mispredicted.
    static DIGITS: [u8; 256] = {
        let (mut digits, mut byte) = ([u8::MAX; 256], 0);
        while byte < 256 {
            if let Some(digit) = (byte as u8 as char).to_digit(16) {
                digits[byte] = digit as u8;
            }
            byte += 1;
        }
        digits
    };
    if let [b'"', b'0', b'x', text @ ..] | [b'"', text @ ..] = cursor.0
        && let Some((text, [b'"', rest @ ..])) = text.split_first_chunk::<16>()
    {
        let digits = text.iter().map(|&byte| DIGITS[usize::from(byte)]);
        let join = |(hash, any), digit| (hash << 4 | u64::from(digit), any | digit);
        if let (hash, 0..16) = digits.fold((0, 0), join) {
            cursor.0 = rest;
            return Some(StateHash(hash));
        }
    }
    cursor.value()
}

/// In wasm, `==` goes byte by byte.
fn is_equal(a: &[u8], b: &[u8]) -> bool {
    match cfg!(target_family = "wasm") {
        true => memchr::arch::all::is_equal(a, b),
        false => a == b,
    }
}
