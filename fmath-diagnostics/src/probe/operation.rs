//! One operation's results on this device.

use super::blocks::{self, BLOCK_CASES};
use super::golden;
use crate::report::{OperationDeparture, OperationReport};
use fmath_ops::corpus::{Hashes, hash_lines};

pub(super) struct OperationRun<'a> {
    name: &'a str,
    golden_hash: Option<String>,
    /// One for each corpus case, as `fmath eval` prints it.
    pub(super) results: Vec<String>,
}

impl<'a> OperationRun<'a> {
    pub(super) fn new(
        name: &'a str,
        results: impl Iterator<Item = String>,
        golden: &Hashes,
    ) -> Self {
        Self {
            name,
            golden_hash: golden.get(name).map(str::to_owned),
            results: results.collect(),
        }
    }

    /// The hash of the results, and whether it is the golden one.
    pub(super) fn hash(&self) -> (String, bool) {
        let hash = hash_lines(self.results.iter());
        let is_golden = self.golden_hash.as_ref() == Some(&hash);
        (hash, is_golden)
    }

    /// Makes a result wrong, by 1 raw if it ends in a number.
    pub(super) fn spoil(&mut self, case: usize) {
        let result = &mut self.results[case];
        let last = result.rfind(' ').map_or(0, |space| space + 1);
        let wrong = result[last..].parse().map_or(1, |raw: i128| raw + 1);
        result.replace_range(last.., &wrong.to_string());
    }

    pub(super) fn report(&self) -> OperationReport {
        let (hash, is_golden) = self.hash();
        OperationReport {
            name: self.name.to_owned(),
            hash,
            departure: (!is_golden).then(|| self.departure()),
        }
    }

    fn departure(&self) -> OperationDeparture {
        let golden = golden::block_checks(self.name);
        let mut blocks = self.results.chunks(BLOCK_CASES).zip(golden).enumerate();
        let found = blocks.find(|(_, (results, golden))| blocks::check(results) != *golden);
        // No block differs only if checks collide, once in 2^32.
        let Some((index, (results, golden))) = found else {
            return OperationDeparture::default();
        };
        let first_case = (index * BLOCK_CASES) as u32;
        OperationDeparture {
            first_case,
            wrong_case: blocks::locate(results, golden).map(|place| first_case + place),
            results: results.to_vec(),
        }
    }
}
