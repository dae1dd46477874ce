//! Compares reports operation by operation.

use std::collections::BTreeMap;

use super::groups::{Groups, Standing};
use super::{Agreement, CaseDifference, Diff, OperationRow};
use crate::report::{Golden, LocalRun, OperationDeparture, OperationReport, Report};
use crate::text::printable;

/// One operation in each device's report.
type Cells<'a> = [Option<&'a OperationReport>];

/// Adds a row for each operation that any report has, and counts them for each device.
pub(super) fn compare(diff: &mut Diff, reports: &[Option<&Report>], golden: Option<&dyn Golden>) {
    let mut table = BTreeMap::new();
    for (device, report) in reports.iter().enumerate() {
        for operation in report.iter().flat_map(|report| &report.operations) {
            let cells = table.entry(&operation.name);
            cells.or_insert_with(|| vec![None; reports.len()])[device] = Some(operation);
        }
    }
    for (name, cells) in table {
        let golden_hash = golden.and_then(|golden| golden.operation_hash(name));
        // A report's own word is taken only where there is no golden hash to check it with.
        let departs = |device: usize| {
            cells[device].is_some_and(|cell| match &golden_hash {
                Some(hash) => cell.hash != *hash,
                None => cell.departure.is_some(),
            })
        };
        let hashes: Vec<_> = cells.iter().map(|c| c.map(|c| c.hash.clone())).collect();
        let groups = Groups::new(&hashes, |device| match departs(device) {
            true => Standing::Wrong,
            false => Standing::Golden,
        });
        let agreement: Vec<_> = (0..cells.len()).map(|d| groups.agreement(d)).collect();
        for (index, device) in diff.devices.iter_mut().enumerate() {
            let is_lacking = device.is_report() && cells[index].is_none();
            device.departs_from_golden |= departs(index);
            device.coverage.operations += u32::from(agreement[index].is_compared());
            device.coverage.operations_lacking += u32::from(is_lacking);
            device.operations_differing += u32::from(agreement[index] == Agreement::Differs);
        }
        let mut differences = Vec::new();
        if groups.is_split() {
            let local = golden.and_then(|golden| golden.run_operation(name));
            differences = Cases::new(&cells, local, golden_hash).differences();
        }
        let mut differences = differences.into_iter();
        diff.operations_compared += u32::from(groups.count() > 1);
        diff.operations.push(OperationRow {
            name: printable(name),
            same: !groups.is_split(),
            agreement,
            hashes,
            first_difference: differences.next(),
            later_differences: differences.collect(),
        });
    }
}

/// What the reports and this machine know of one operation's cases.
struct Cases<'a> {
    cells: &'a Cells<'a>,
    local: Option<LocalRun>,
    is_local_golden: bool,
}

impl<'a> Cases<'a> {
    fn new(cells: &'a Cells<'a>, local: Option<LocalRun>, golden_hash: Option<String>) -> Self {
        Self {
            is_local_golden: (local.as_ref())
                .is_some_and(|run| golden_hash.as_ref() == Some(&run.hash)),
            cells,
            local,
        }
    }

    /// Each case at which some device first goes wrong, in order.
    fn differences(&self) -> Vec<CaseDifference> {
        let mut found: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (device, cell) in self.cells.iter().enumerate() {
            if let Some(block) = cell.and_then(|cell| cell.departure.as_ref()) {
                found
                    .entry(self.first_wrong(block))
                    .or_default()
                    .push(device);
            }
        }
        let difference = |((case, exact), devices)| CaseDifference {
            case,
            exact,
            devices,
            call: self.local(case).map(|(call, _)| printable(call)),
            golden: self.golden(case).map(|result| printable(result)),
            results: self
                .cells
                .iter()
                .map(|c| self.result((*c)?, case))
                .collect(),
        };
        found.into_iter().map(difference).collect()
    }

    /// The case, and whether it is exact or only starts the block.
    fn first_wrong(&self, block: &OperationDeparture) -> (u32, bool) {
        let mut results = (block.first_case..=u32::MAX).zip(&block.results);
        let found =
            results.find(|&(case, own)| self.golden(case).is_some_and(|right| right != own));
        let case = found.map(|(case, _)| case).or(block.wrong_case);
        (case.unwrap_or(block.first_case), case.is_some())
    }

    fn local(&self, case: u32) -> Option<&(String, String)> {
        self.local.as_ref()?.cases.get(case as usize)
    }

    fn golden(&self, case: u32) -> Option<&String> {
        Some(&self.local(case).filter(|_| self.is_local_golden)?.1)
    }

    /// A report has no results where it matches golden, but this machine's can stand in.
    fn result(&self, cell: &OperationReport, case: u32) -> Option<String> {
        let block = cell.departure.as_ref();
        let own = block.and_then(|b| b.results.get(case.checked_sub(b.first_case)? as usize));
        let stand_in = match &self.local {
            Some(local) if local.hash == cell.hash => self.local(case).map(|case| &case.1),
            _ if block.is_some_and(|block| case < block.first_case) => self.golden(case),
            _ => None,
        };
        own.or(stand_in).map(|text| printable(text))
    }
}
