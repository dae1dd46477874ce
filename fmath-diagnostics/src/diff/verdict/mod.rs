//! Puts a comparison into words.

mod advice;
mod coverage;
mod headline;
mod scenes;
mod words;

use std::collections::BTreeSet;

use super::{Agreement, Cause, Diff, Divergence, EXISTS, FieldDifference, OperationRow};
use crate::trace::Scalar;
pub(super) use words::labels;
use words::{count, gather, list, subject};

/// Fills in what follows from the findings: `same`, `cause`, `outcome` and all the words.
pub(super) fn explain(diff: &mut Diff) {
    let mut findings = Vec::new();
    if !diff.headers.is_empty() {
        findings.push((Cause::Header, header_sentence(diff)));
    }
    if let Some(first) = diff.operations.iter().find(|row| !row.same) {
        findings.push((Cause::Operations, operation_sentence(diff, first)));
    }
    if let Some(divergence) = &diff.divergence {
        let sentence = scenes::opening(diff) + &divergence_sentence(diff, divergence);
        findings.push((divergence.cause, sentence));
    }
    findings.extend(scenes::differences(diff).map(|sentence| (Cause::State, sentence)));
    diff.same = findings.is_empty();
    diff.cause = findings.first().map(|finding| finding.0);
    let sentences: Vec<_> = findings.into_iter().map(|finding| finding.1).collect();
    diff.verdict = if diff.same {
        scenes::agreements(diff).fold(coverage::agreement_sentence(diff), |a, b| a + " " + &b)
    } else {
        sentences.join(" ")
    };
    diff.outcome = headline::outcome(diff);
    diff.headline = headline::headline(diff);
    diff.advice = advice::advice(diff);
    diff.notes = notes(diff);
}

fn header_sentence(diff: &Diff) -> String {
    let names: Vec<_> = diff.headers.iter().map(|row| row.name.as_str()).collect();
    format!("The headers differ in {}.", list(&names))
}

fn operation_sentence(diff: &Diff, first: &OperationRow) -> String {
    let devices = 0..diff.devices.len();
    let differs = |&device: &usize| first.agreement[device] == Agreement::Differs;
    let differs_elsewhere = |d: &usize| diff.devices[*d].operations_differing > differs(d).into();
    let here: Vec<_> = devices.clone().filter(differs).collect();
    let elsewhere: Vec<_> = devices.filter(differs_elsewhere).collect();
    let others = match &elsewhere[..] {
        [] => String::new(),
        _ if elsewhere == here => " and other operations".to_owned(),
        _ => format!(", and {} for other operations", labels(diff, &elsewhere)),
    };
    let (who, name) = (subject(diff, &here, "gives", "give"), &first.name);
    format!("{who} different results for {name}{others}.")
}

fn divergence_sentence(diff: &Diff, at: &Divergence) -> String {
    let who = match &at.odd_ones[..] {
        [] if at.groups.iter().all(|group| group.len() == 1) => {
            let mut devices = at.groups.concat();
            devices.sort_unstable();
            format!("{} part", labels(diff, &devices))
        }
        [] => {
            let groups: Vec<_> = at.groups.iter().map(|group| labels(diff, group)).collect();
            format!("The devices split ({})", groups.join("; "))
        }
        odd => subject(diff, odd, "is the odd one out", "are the odd ones out"),
    };
    let mut when = window(at.last_agreed, at.tick);
    let wider = |d: usize| Some(at.last_agreed_by[d]).filter(|&own| own != at.last_agreed);
    for (last_agreed, devices) in gather(at.named(), wider) {
        let (who, window) = (labels(diff, &devices), window(last_agreed, at.tick));
        when += &format!(" ({who} {window})");
    }
    let why = match (at.cause, at.inputs.first(), at.same_inputs) {
        (Cause::InitialState, ..) if at.tick == 0 => "in the initial state".to_owned(),
        (Cause::InitialState, ..) => "the first tick they share".to_owned(),
        (Cause::Inputs, Some(input), _) => format!("in the input of player {}", input.player),
        (Cause::Inputs, None, _) => "in the inputs".to_owned(),
        (.., Some(true)) => "in the state, on the same inputs".to_owned(),
        (.., Some(false)) => "in the state, after inputs that were not compared".to_owned(),
        (.., None) => "in the state".to_owned(),
    };
    let what = what_differs(diff, at).map_or(String::new(), |what| format!(": {what}"));
    format!("{who} {when}, {why}{what}.")
}

/// The ticks within which devices parted.
fn window(last_agreed: Option<u32>, tick: u32) -> String {
    match last_agreed {
        None if tick > 0 => format!("at or before tick {tick}"),
        Some(agreed) if tick.saturating_sub(agreed) > 1 => {
            format!("after tick {agreed} and by tick {tick}")
        }
        _ => format!("at tick {tick}"),
    }
}

fn what_differs(diff: &Diff, at: &Divergence) -> Option<String> {
    match at.fields.first() {
        _ if at.cause == Cause::Inputs => None,
        Some(first) if at.fields_tick == Some(at.tick) => Some(match at.field_count {
            ..=1 => field_clause(first),
            _ => format!("{}, among other differences", field_clause(first)),
        }),
        _ if at.misstated.is_empty() => None,
        _ => {
            let who = labels(diff, &at.misstated);
            Some(format!("on {who}, the hash is not that of the state"))
        }
    }
}

fn field_clause(row: &FieldDifference) -> String {
    let (kind, id, field) = (&row.kind, row.id, &row.field);
    if field == EXISTS {
        return format!("{kind} {id} does not exist on every device");
    }
    // Between any two devices, since on a tie the reference is only the first file.
    let raws = row.values.iter().flatten().map(|value| value.raw);
    let apart = |a: i64, b: i64| match row.scalar {
        Scalar::Angle => ((a - b) as i32).unsigned_abs().into(),
        _ => a.abs_diff(b),
    };
    let sizes = (raws.clone()).flat_map(|a| raws.clone().map(move |b| apart(a, b)));
    let size = sizes.max().unwrap_or(0);
    format!("{field} of {kind} {id} differs by {size} raw")
}

/// The names of undescribed state that the advice lists.
pub(super) const UNDESCRIBED_SHOWN: usize = 20;

fn notes(diff: &Diff) -> Vec<String> {
    let mut notes = Vec::from_iter(headline::omission_note(diff));
    notes.extend(coverage::notes(diff));
    let seeds: BTreeSet<_> = diff.devices.iter().flat_map(|d| d.seed).collect();
    if seeds.len() > 1 {
        let seeds: Vec<_> = seeds.iter().map(u32::to_string).collect();
        let seeds: Vec<_> = seeds.iter().map(String::as_str).collect();
        notes.push(format!("The seeds differ: {}.", list(&seeds)));
    }
    for device in &diff.devices {
        let label = &device.label;
        if let Some(fault) = &device.fault {
            notes.push(format!("{label} was deliberately faulted: {fault}."));
        }
        if device.departs_from_golden {
            notes.push(format!("{label} does not give the golden results."));
        }
        let warnings = device.warnings.iter();
        notes.extend(warnings.map(|warning| format!("{}: {warning}.", device.file)));
    }
    let lacking = |d: usize| Some(diff.devices[d].coverage.operations_lacking).filter(|&n| n > 0);
    for (lacking, devices) in gather(0..diff.devices.len(), lacking) {
        let who = subject(diff, &devices, "lacks", "lack");
        let lacking = count(lacking, "operation");
        let rest = match devices.len() {
            1 => "was compared on those it has",
            _ => "were compared on those they have",
        };
        notes.push(format!("{who} {lacking}, and {rest}."));
    }
    notes.extend(scenes::notes(diff));
    if diff.left_out > 0 {
        let left_out = count(diff.left_out, "more difference");
        notes.push(format!("{left_out} did not fit here."));
    }
    notes
}
