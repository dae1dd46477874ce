//! Compares what the devices say about themselves.

use fmath::SessionHeader;

use super::HeaderDifference;
use crate::text::printable;
use crate::trace::{Header, Schema};

/// The header values that differ.
pub(super) fn compare(headers: &[&Header]) -> Vec<HeaderDifference> {
    type Show = fn(&SessionHeader) -> String;
    let session_values: [(&str, Show); 4] = [
        ("format_version", |s| s.format_version.to_string()),
        ("math_fingerprint", |s| s.math_fingerprint.to_string()),
        ("build_id", |s| s.build_id.to_string()),
        ("tick_rate", |s| s.tick_rate.to_string()),
    ];
    let mut differences = Vec::new();
    let mut add = |name: &str, values: Vec<String>| {
        if values.iter().any(|value| *value != values[0]) {
            let values = values.iter().map(|value| printable(value)).collect();
            let name = name.to_owned();
            differences.push(HeaderDifference { name, values });
        }
    };
    // The name is optional, so leaving it out is no difference.
    let games: Vec<_> = headers.iter().filter_map(|h| h.game.as_ref()).collect();
    if games.iter().any(|game| *game != games[0]) {
        let name = |header: &&Header| header.game.clone().unwrap_or_else(|| "-".into());
        add("game", headers.iter().map(name).collect());
    }
    for (name, show) in session_values {
        add(name, headers.iter().map(|h| show(&h.session)).collect());
    }
    add("fields", first_unequal_entries(headers));
    differences
}

/// Each schema's entry at the first place where they are not all equal.
fn first_unequal_entries(headers: &[&Header]) -> Vec<String> {
    let lists: Vec<_> = headers.iter().map(|h| entries(&h.schema)).collect();
    let longest = lists.iter().map(Vec::len).max().unwrap_or(0);
    let is_unequal = |&place: &usize| lists.iter().any(|l| l.get(place) != lists[0].get(place));
    let place = (0..longest).find(is_unequal).unwrap_or(longest);
    let entry = |list: &Vec<String>| list.get(place).cloned().unwrap_or_else(|| "nothing".into());
    lists.iter().map(entry).collect()
}

pub(super) fn entries(schema: &Schema) -> Vec<String> {
    let mut entries = Vec::new();
    for kind in schema.kinds() {
        entries.push(format!("kind {}", kind.name));
        let fields = kind.fields.iter();
        entries.extend(fields.map(|f| format!("{}.{}: {}", kind.name, f.name, f.field_type)));
    }
    entries
}
