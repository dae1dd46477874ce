//! The entities of one line, as the words of a state.

use std::ops::Range;

use super::cursor::Cursor;
use crate::trace::{MAX_ENTITIES, MAX_WORDS, Scalar, Schema, Slot};

/// What the entities of one kind must look like.
pub(super) struct Pattern {
    name: Vec<u8>,
    /// Whether JSON can hold the name without escapes.
    is_plain: bool,
    runs: Vec<Run>,
}

/// Integers that always come together.
#[derive(Default)]
struct Run {
    /// The least value of each, and how far above it the greatest is.
    ranges: Vec<(i64, u64)>,
    /// These follow as many times as the last integer says.
    items: Vec<Run>,
}

pub(super) fn patterns(schema: &Schema) -> Vec<Pattern> {
    let patterns = schema.shapes().map(|(kind, slots)| Pattern {
        name: kind.name.clone().into_bytes(),
        is_plain: !kind.name.contains(['"', '\\']),
        runs: runs_of(slots),
    });
    patterns.collect()
}

fn runs_of(slots: &[Slot]) -> Vec<Run> {
    let run_of = |slots: &[Slot]| {
        let mut run = Run::default();
        for Slot { scalar, items, .. } in slots {
            let (least, greatest) = scalar.range().into_inner();
            let range = (least, greatest.abs_diff(least));
            (run.ranges).extend(std::iter::repeat_n(range, scalar.width()));
            run.items = runs_of(items.as_deref().unwrap_or_default());
        }
        run
    };
    let runs = slots.split_inclusive(|slot| slot.items.is_some());
    runs.map(run_of).collect()
}

/// What is left of `raws` after those that `runs` ask for, if they are all there and in range.
fn after<'a>(runs: &[Run], mut raws: &'a [i64]) -> Option<&'a [i64]> {
    for Run { ranges, items } in runs {
        let own = raws.split_off(..ranges.len())?;
        let mut checks = own.iter().zip(ranges);
        if !checks.all(|(raw, &(least, span))| raw.wrapping_sub(least).cast_unsigned() <= span) {
            return None;
        }
        if !items.is_empty() {
            for _ in 0..*own.last()? as u32 {
                raws = after(items, raws)?;
            }
        }
    }
    Some(raws)
}

/// Buffers that are kept from line to line.
#[derive(Default)]
pub(super) struct Rows {
    /// Each entity's id and raw integers, in the order of the line, and then spare room.
    raws: Vec<i64>,
    /// Each entity's kind and id, and its place in `raws`.
    rows: Vec<((usize, u32), Range<usize>)>,
    words: Vec<u32>,
}

impl Rows {
    /// Reads an array of entities, and gives the words that are hashed.
    pub(super) fn scan(&mut self, line: &mut Cursor, kinds: &[Pattern]) -> Option<&[u32]> {
        let Self { raws, rows, words } = self;
        // Each integer takes two bytes at least.
        raws.resize(raws.len().max(line.0.len() / 2).min(MAX_WORDS), 0);
        rows.clear();
        let (mut cursor, mut kind, mut end) = (*line, 0, 0);
        cursor.items(*b"[]", |cursor| {
            cursor.take(b'[')?;
            kind = kind_at(cursor, kinds, kind)?;
            cursor.take(b',')?;
            let id = Scalar::U32.word(cursor.integer()?)?;
            let (first, own) = raws[end..].split_first_mut()?;
            *first = id.into();
            cursor.take(b',')?;
            let is_spaced = cursor.skip_spaces();
            let count = cursor.integers(own, is_spaced)?;
            let is_whole = after(&kinds[kind].runs, &own[..count])?.is_empty();
            rows.push(((kind, id), end..end + 1 + count));
            end += 1 + count;
            cursor.take(b']')?;
            (is_whole && rows.len() <= MAX_ENTITIES).then_some(())
        })?;
        *line = cursor;
        if !rows.is_sorted_by(|a, b| a.0 < b.0) {
            rows.sort_unstable_by_key(|row| row.0);
            rows.is_sorted_by(|a, b| a.0 < b.0).then_some(())?;
        }
        words.clear();
        let mut rest = &rows[..];
        for kind in 0..kinds.len() {
            let count = rest.iter().take_while(|row| row.0.0 == kind).count();
            words.push(count as u32);
            for (_, place) in rest.split_off(..count)? {
                words.extend(raws[place.clone()].iter().map(|&raw| raw as u32));
            }
        }
        Some(words)
    }
}

/// Reads a kind's name. It is most often that of the entity before, or the next one.
#[inline(always)]
fn kind_at(cursor: &mut Cursor, kinds: &[Pattern], before: usize) -> Option<usize> {
    cursor.skip_spaces();
    let mut likely = kinds.iter().skip(before).take(2);
    match likely.position(|kind| kind.is_plain && cursor.take_quoted(&kind.name)) {
        Some(step) => Some(before + step),
        None => {
            let name = cursor.string()?;
            kinds.iter().position(|kind| kind.name == *name)
        }
    }
}
