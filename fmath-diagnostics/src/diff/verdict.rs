//! Puts a comparison into words.

use super::{Agreement, Cause, Diff, Divergence, EXISTS, FieldDifference, OperationRow};

/// Fills in what follows from the findings: `same`, `cause`, `verdict`, `advice` and `notes`.
pub(super) fn explain(diff: &mut Diff) {
    let mut findings = Vec::new();
    if !diff.headers.is_empty() {
        findings.push((Cause::Header, header_sentence(diff)));
    }
    if let Some(first) = diff.operations.iter().find(|row| !row.same) {
        findings.push((Cause::Operations, operation_sentence(diff, first)));
    }
    if let Some(divergence) = &diff.divergence {
        findings.push((divergence.cause, divergence_sentence(diff, divergence)));
    }
    diff.same = findings.is_empty();
    diff.cause = findings.first().map(|finding| finding.0);
    let sentences: Vec<_> = findings.into_iter().map(|finding| finding.1).collect();
    diff.verdict = if diff.same {
        agreement_sentence(diff)
    } else {
        sentences.join(" ")
    };
    diff.advice = advice(diff);
    diff.notes = notes(diff);
}

fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

fn list(items: &[&str]) -> String {
    match items {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

fn labels(diff: &Diff, devices: &[usize]) -> String {
    let label = |&device: &usize| diff.devices[device].label.as_str();
    list(&devices.iter().map(label).collect::<Vec<_>>())
}

fn agreement_sentence(diff: &Diff) -> String {
    let who = match diff.devices.len() {
        2 => labels(diff, &[0, 1]),
        devices => format!("All {devices} devices"),
    };
    let operations = match diff.operations_compared {
        0 => String::new(),
        shared => format!("{} and ", count(shared, "operation")),
    };
    let ticks = diff.overlap.map_or("no ticks".into(), |overlap| {
        let ticks = count(overlap.ticks, "tick");
        format!("{ticks}, from {} to {}", overlap.first, overlap.last)
    });
    format!("{who} agree on {operations}{ticks}.")
}

fn header_sentence(diff: &Diff) -> String {
    let names: Vec<_> = diff.headers.iter().map(|row| row.name.as_str()).collect();
    format!("The headers differ in {}.", list(&names))
}

fn operation_sentence(diff: &Diff, first: &OperationRow) -> String {
    let differing: Vec<_> = diff.operations.iter().filter(|row| !row.same).collect();
    let differs = |&d: &usize| (differing.iter()).any(|row| row.agreement[d] == Agreement::Differs);
    let who: Vec<_> = (0..diff.devices.len()).filter(differs).collect();
    let verb = if who.len() == 1 { "gives" } else { "give" };
    let (who, name) = (labels(diff, &who), &first.name);
    let others = match differing.len() {
        1 => String::new(),
        _ => " and other operations".to_owned(),
    };
    format!("{who} {verb} different results for {name}{others}.")
}

fn divergence_sentence(diff: &Diff, at: &Divergence) -> String {
    let who = match &at.odd_ones[..] {
        [] if at.groups.iter().all(|group| group.len() == 1) => {
            format!("{} part", labels(diff, &at.groups.concat()))
        }
        [] => {
            let groups: Vec<_> = at.groups.iter().map(|group| labels(diff, group)).collect();
            format!("The devices split ({})", groups.join("; "))
        }
        [_] => format!("{} is the odd one out", labels(diff, &at.odd_ones)),
        several => format!("{} are the odd ones out", labels(diff, several)),
    };
    let tick = at.tick;
    let when = match at.last_agreed {
        _ if at.cause == Cause::InitialState && tick > 0 => format!("at or before tick {tick}"),
        Some(agreed) if tick.saturating_sub(agreed) > 1 => {
            format!("after tick {agreed} and by tick {tick}")
        }
        _ => format!("at tick {tick}"),
    };
    let why = match (at.cause, at.inputs.first()) {
        (Cause::InitialState, _) if tick == 0 => "in the initial state".to_owned(),
        (Cause::InitialState, _) => "the first tick they share".to_owned(),
        (Cause::Inputs, Some(input)) => format!("in the input of player {}", input.player),
        (Cause::Inputs, None) => "in the inputs".to_owned(),
        _ => "in the state, on the same inputs".to_owned(),
    };
    let first_field = at.fields.first();
    let what = first_field
        .filter(|_| at.fields_tick == Some(tick) && at.cause != Cause::Inputs)
        .map_or(String::new(), |first| {
            let more = if at.fields.len() > 1 || diff.left_out > 0 {
                ", among other differences"
            } else {
                ""
            };
            format!(": {}{more}", field_clause(first))
        });
    format!("{who} {when}, {why}{what}.")
}

fn field_clause(row: &FieldDifference) -> String {
    let (kind, id, field) = (&row.kind, row.id, &row.field);
    if field == EXISTS {
        return format!("{kind} {id} does not exist on every device");
    }
    let sizes = row.values.iter().flatten().map(|v| v.difference.abs());
    let size = sizes.max().unwrap_or(0);
    format!("{field} of {kind} {id} differs by {size} raw")
}

fn advice(diff: &Diff) -> Option<String> {
    const PROBE: &str = "Run `fmath probe` on each device and diff the reports";
    let text = match (diff.cause?, &diff.divergence) {
        (Cause::Header, _) if diff.headers.iter().all(|h| h.name == "math_fingerprint") => {
            if diff.operations.iter().any(|row| !row.same) {
                return None;
            }
            format!("The devices do not compute the same math. {PROBE} to name the operation.")
        }
        (Cause::Header, _) => "Run the same build with the same settings on every device, and \
            check the session header in the handshake."
            .to_owned(),
        (Cause::Operations, _) | (_, None) => return None,
        (Cause::Inputs, _) => "Look at the netcode, not the simulation: an input was lost, \
            misplaced or changed, or a predicted tick was written as confirmed."
            .to_owned(),
        (Cause::InitialState, Some(at)) if at.tick > 0 => {
            "Record from the start of the session to find where they parted.".to_owned()
        }
        (_, Some(at)) if at.fields_tick == Some(at.tick) => return None,
        (_, Some(at)) => missing_state_advice(diff, at),
    };
    Some(text)
}

fn missing_state_advice(diff: &Diff, at: &Divergence) -> String {
    let tick = at.tick;
    // A device's growth starts at its first state that could be compared.
    let has_state = |&device: &usize| {
        let first = diff.devices[device].growth.first();
        first.is_some_and(|point| point.tick == tick)
    };
    let groups_with_state = at.groups.iter().filter(|group| group.iter().any(has_state));
    if groups_with_state.count() > 1 {
        return "The recorded states are equal but their hashes are not. Hash exactly the \
            recorded fields, as the trace format specifies."
            .to_owned();
    }
    if diff.devices.iter().all(|device| device.platform.is_some()) {
        return "To name the field, diff these reports on a device that matches golden.".to_owned();
    }
    let found = at.fields_tick.map_or_else(
        || "Hashes alone cannot name the field.".to_owned(),
        |later| {
            format!("The fields shown are from tick {later}, when the difference may have spread.")
        },
    );
    format!(
        "{found} Record the state at tick {tick} on each device: replay the recorded inputs \
         keeping every state, or keep more of the last states and save as soon as hashes differ."
    )
}

fn notes(diff: &Diff) -> Vec<String> {
    let mut notes = Vec::new();
    let devices = &diff.devices;
    let range = |d: &super::Device| (d.first_tick, d.last_tick);
    match diff.overlap {
        None => notes.push("No ticks were compared.".to_owned()),
        Some(overlap) => {
            let (first, last) = (overlap.first, overlap.last);
            if devices.iter().any(|d| range(d) != range(&devices[0])) {
                notes.push(format!(
                    "The files start or end at different ticks, and were compared only where \
                     they overlap, from tick {first} to {last}."
                ));
            }
            let span = u64::from(last.saturating_sub(first)) + 1;
            if overlap.ticks < span {
                let skipped = count(span - overlap.ticks, "tick");
                notes.push(format!(
                    "{skipped} in that range could not be compared: the traces skip ticks."
                ));
            }
        }
    }
    let mut seeds = devices.iter().filter_map(|device| device.seed);
    if let Some(first) = seeds.next()
        && let Some(other) = seeds.find(|&seed| seed != first)
    {
        notes.push(format!("The seeds differ: {first} and {other}."));
    }
    for (index, device) in devices.iter().enumerate() {
        let label = &device.label;
        if let Some(fault) = &device.fault {
            notes.push(format!("{label} was deliberately faulted: {fault}."));
        }
        if device.departs_from_golden {
            notes.push(format!("{label} does not give the golden results."));
        }
        let rows = diff.operations.iter();
        let absent = rows.filter(|row| row.agreement[index] == Agreement::Absent);
        if let (Some(_), absent @ 1..) = (&device.platform, absent.count()) {
            let absent = count(absent, "operation");
            notes.push(format!(
                "{label} lacks {absent}, and was compared on those it has."
            ));
        }
        let warnings = device.warnings.iter();
        notes.extend(warnings.map(|warning| format!("{}: {warning}.", device.file)));
    }
    if diff.left_out > 0 {
        let left_out = count(diff.left_out, "more difference");
        notes.push(format!("{left_out} did not fit here."));
    }
    notes
}
