//! Builds the corpus. An operation's cases depend on its name and parameters alone, so adding one
//! changes no other.

use fmath::Rng;
use sha2::{Digest, Sha256};

use super::format;
use super::inputs::Inputs;
use crate::{self as ops, Operation, Type};

/// Calls that drawing at random would not find: results next to a tie, and known pitfalls.
const CHOSEN_CASES: &str = include_str!("../../../corpus/chosen.txt");

/// How many numbers each operation's drawn cases hold in all, and the fewest cases.
const NUMBERS: usize = 1200;
const FEWEST_CASES: usize = 160;

/// Batches get every length up to this, which is more than two of the widest vector loop's steps.
const LONGEST_LIST: usize = 40;

/// The bytes of `corpus/inputs.bin`.
pub fn generate() -> Vec<u8> {
    let lines = CHOSEN_CASES.lines().filter(|line| !line.starts_with('#'));
    let chosen: Vec<_> = lines
        .map(|line| ops::parse_call(line).expect("a test checks the chosen cases"))
        .collect();
    format::write(|operation| {
        let sibling = operation
            .name
            .replace(".try_", ".")
            .replace("trig.sin_cos", "trig.sin");
        let own = chosen.iter().filter(|(other, _)| other.name == sibling);
        own.map(|(_, arguments)| arguments.clone())
            .chain(drawn_cases(operation))
            .collect()
    })
}

fn drawn_cases(operation: &Operation) -> Vec<Vec<i64>> {
    let seed = u64::from_le_bytes(Sha256::digest(operation.name).as_chunks().0[0]);
    let mut inputs = Inputs(Rng::from_seed(seed));
    let kinds = || operation.parameters.iter().map(|&(_, kind)| kind);
    if kinds().any(|kind| matches!(kind, Type::List(_))) {
        return (0..=LONGEST_LIST)
            .map(|length| inputs.case(operation, length))
            .collect();
    }
    let (mut cases, mut numbers) = (Vec::new(), 0);
    while numbers < NUMBERS || cases.len() < FEWEST_CASES {
        let case = inputs.case(operation, 0);
        numbers += case.len();
        cases.push(case);
    }
    cases
}
