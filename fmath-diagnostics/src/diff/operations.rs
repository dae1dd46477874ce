//! Compares reports operation by operation.

use std::collections::BTreeMap;

use super::groups::{agreement, group};
use super::{CaseDifference, OperationRow};
use crate::report::{Golden, OperationDeparture, OperationReport, Report};
use crate::text::printable;

/// A row for each operation that any report has, in order of first appearance.
pub(super) fn compare(
    reports: &[Option<&Report>],
    golden: Option<&dyn Golden>,
) -> Vec<OperationRow> {
    let mut places = BTreeMap::new();
    let mut table: Vec<(&str, Vec<Option<&OperationReport>>)> = Vec::new();
    for (device, report) in reports.iter().enumerate() {
        for operation in report.iter().flat_map(|report| &report.operations) {
            let place = *places.entry(&operation.name).or_insert_with(|| {
                table.push((&operation.name, vec![None; reports.len()]));
                table.len() - 1
            });
            table[place].1[device] = Some(operation);
        }
    }
    table
        .iter()
        .map(|(name, cells)| row(name, cells, golden))
        .collect()
}

fn row(
    name: &str,
    cells: &[Option<&OperationReport>],
    golden: Option<&dyn Golden>,
) -> OperationRow {
    let departs = |device: usize| cells[device].is_some_and(|cell| cell.departure.is_some());
    let groups = group(cells, |a, b| a.hash == b.hash, departs);
    let same = groups.len() == 1;
    OperationRow {
        name: printable(name),
        same,
        agreement: (0..cells.len()).map(|d| agreement(&groups, d)).collect(),
        hashes: cells.iter().map(|c| c.map(|c| c.hash.clone())).collect(),
        first_difference: (!same)
            .then(|| first_difference(name, cells, golden))
            .flatten(),
    }
}

fn first_difference(
    name: &str,
    cells: &[Option<&OperationReport>],
    golden: Option<&dyn Golden>,
) -> Option<CaseDifference> {
    let departures = cells.iter().flatten().flat_map(|cell| &cell.departure);
    let start = departures.clone().map(|block| block.first_case).min()?;
    let earliest = departures.filter(|block| block.first_case == start);
    let length = earliest.clone().map(|block| block.results.len()).max()?;

    let local = golden.and_then(|golden| golden.run_operation(name));
    let local_case = |case: u32| local.as_ref()?.cases.get(case as usize);
    let is_golden = local.as_ref().is_some_and(|local| {
        golden
            .and_then(|golden| golden.operation_hash(name))
            .as_ref()
            == Some(&local.hash)
    });
    let result = |cell: &OperationReport, case: u32| {
        let block = cell.departure.as_ref();
        // A report has no results where it matches golden, but this machine's can stand in.
        let is_local = local.as_ref().is_some_and(|local| local.hash == cell.hash)
            || is_golden && block.is_some_and(|block| case < block.first_case);
        let stand_in = local_case(case).filter(|_| is_local).map(|case| &case.1);
        let own = block.and_then(|block| own_result(block, case));
        own.or(stand_in).map(|text| printable(text))
    };
    let at = |case: u32, exact: bool| CaseDifference {
        case,
        exact,
        call: local_case(case).map(|case| printable(&case.0)),
        golden: local_case(case)
            .filter(|_| is_golden)
            .map(|case| printable(&case.1)),
        results: cells.iter().map(|cell| result((*cell)?, case)).collect(),
    };
    let differs = |case: &CaseDifference| {
        let mut known = case.results.iter().chain([&case.golden]).flatten();
        let first = known.next();
        known.any(|result| Some(result) != first)
    };
    let cases = start..start.saturating_add(length as u32);
    let compared = cases.map(|case| at(case, true)).find(differs);
    let claimed = earliest.map(|block| block.wrong_case).min().flatten();
    match (compared, claimed) {
        (Some(case), _) if is_golden => Some(case),
        (_, Some(case)) => Some(at(case, true)),
        _ => Some(at(start, false)),
    }
}

fn own_result(block: &OperationDeparture, case: u32) -> Option<&String> {
    block
        .results
        .get(case.checked_sub(block.first_case)? as usize)
}
