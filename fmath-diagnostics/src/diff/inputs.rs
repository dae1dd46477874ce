//! Compares one tick's inputs.

use super::InputDifference;
use crate::trace::{Inputs, Tick};

/// Inputs that a device recorded. Equal if their integers have the same bits.
#[derive(Clone, Copy)]
pub(super) struct Recorded<'a>(&'a Inputs);

impl<'a> Recorded<'a> {
    /// An empty list says nothing of the inputs: an initial state has one, and so does every tick
    /// of a report, or of a game that does not record them.
    pub(super) fn of(tick: &'a Tick) -> Option<Self> {
        tick.inputs.players().next().map(|_| Self(&tick.inputs))
    }
}

impl PartialEq for Recorded<'_> {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (self.0.flat(), other.0.flat());
        let is_same = |(&a, &b)| a == b || unsigned(a) == unsigned(b);
        std::ptr::eq(a, b) || a.len() == b.len() && a.iter().zip(b).all(is_same)
    }
}

/// C# and Java write as signed what others write as unsigned.
fn unsigned(raw: i64) -> i64 {
    i32::try_from(raw).map_or(raw, |raw| raw.cast_unsigned().into())
}

fn bits(raws: &[i64]) -> Vec<i64> {
    raws.iter().copied().map(unsigned).collect()
}

pub(super) fn differences(inputs: &[Option<Recorded>]) -> Vec<InputDifference> {
    let lists: Vec<Option<Vec<&[i64]>>> = inputs
        .iter()
        .map(|inputs| inputs.map(|inputs| inputs.0.players().collect()))
        .collect();
    let players = lists.iter().flatten().map(Vec::len).max().unwrap_or(0);
    let differs = |&player: &usize| {
        let lists = lists.iter().flatten();
        let mut values = lists.map(|list| list.get(player).copied().map(bits));
        let first = values.next();
        values.any(|value| Some(value) != first)
    };
    let row = |player: usize| {
        let value = |list: &Option<Vec<&[i64]>>| Some(list.as_ref()?.get(player)?.to_vec());
        InputDifference {
            player: player as u32,
            values: lists.iter().map(value).collect(),
        }
    };
    (0..players).filter(differs).map(row).collect()
}
