//! How much stack a call can take.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use wasmparser::Operator::{GlobalGet, I32Add, I32Const, I32Sub};

use super::module::{Function, Module};

/// The rounds of a recursion that there is room for. Only formatting and sorting have any, and they
/// take far fewer. Past them a call throws, since every function tests for its frames before it uses them.
const ROUNDS: usize = 32;

/// The bytes of all a function's frames. It may open several, and need not move the pointer for its last,
/// so this counts every read of the pointer, and refuses one that is not at once lowered by a constant.
pub fn frames(function: &Function<'_>) -> Result<usize> {
    let operators = function.operators();
    let mut bytes = 0;
    for at in 0..operators.len() {
        bytes += match operators[at..] {
            [GlobalGet { .. }, I32Const { value: size @ 0.. }, I32Sub, ..] => size as usize,
            [GlobalGet { .. }, I32Const { value: step @ ..0 }, I32Add, ..] => {
                step.unsigned_abs() as usize
            }
            [GlobalGet { .. }, ..] => bail!("{} has a frame of no fixed size", function.name),
            _ => 0,
        };
    }
    Ok(bytes)
}

/// The most bytes that a function and those that it calls take together.
pub fn deepest(module: &Module<'_>, frames: &[usize], function: u32) -> usize {
    Walk {
        module,
        frames,
        path: Vec::new(),
        known: BTreeMap::new(),
    }
    .from(function)
}

struct Walk<'w> {
    module: &'w Module<'w>,
    frames: &'w [usize],
    path: Vec<u32>,
    known: BTreeMap<u32, usize>,
}

impl Walk<'_> {
    fn from(&mut self, function: u32) -> usize {
        if let Some(start) = self.path.iter().position(|&caller| caller == function) {
            return ROUNDS
                * self.path[start..]
                    .iter()
                    .map(|&each| self.frames[each as usize])
                    .sum::<usize>();
        }
        if let Some(&bytes) = self.known.get(&function) {
            return bytes;
        }
        self.path.push(function);
        let below = self
            .module
            .callees(function)
            .into_iter()
            .map(|callee| self.from(callee))
            .max();
        self.path.pop();
        let bytes = self.frames[function as usize] + below.unwrap_or(0);
        self.known.insert(function, bytes);
        bytes
    }
}
