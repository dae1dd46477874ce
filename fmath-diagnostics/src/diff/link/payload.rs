//! Version 1 of a link's JSON. Stored links depend on these types and the order of their fields.
//!
//! It holds findings only. Sentences and decimals are made again when the link is opened.

use serde::{Deserialize, Serialize};

use crate::diff::differ::make_labels_unique;
use crate::diff::{
    Agreement, CaseDifference, Cause, Device, Diff, Divergence, FieldDifference, GrowthPoint,
    HeaderDifference, InputDifference, OperationRow, Overlap, Span, fields, groups, verdict,
};
use crate::text::{printable, shorten};
use crate::trace::{Fault, Scalar, StateHash};

const MAX_DEVICES: usize = 256;
const SPANS_KEPT: usize = 6;
const GROWTH_POINTS_KEPT: usize = 24;

/// What a link keeps besides its differences.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Charts,
    Names,
    ShortNames,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Payload(
    Vec<StoredDevice>,
    /// The overlap's first tick, last tick and count.
    Option<(u32, u32, u64)>,
    /// Each differing header value's name and values.
    Vec<(String, Vec<String>)>,
    Vec<StoredOperation>,
    Option<StoredDivergence>,
    /// The number of differences left out.
    u32,
    /// The number of operations compared.
    u32,
);

#[derive(Serialize, Deserialize)]
struct StoredDevice(
    /// The label and the file.
    (String, String),
    /// The platform, and whether it departs from golden.
    (Option<String>, bool),
    /// The game and the seed.
    (Option<String>, Option<u32>),
    /// The fault's tick, kind, id and field.
    Option<(u32, String, u32, String)>,
    /// The first and last ticks.
    (u32, u32),
    /// The warnings.
    Vec<String>,
    /// The lane.
    Vec<(u32, u32, Agreement)>,
    /// The growth: tick, values, largest.
    Vec<(u32, u32, u32)>,
);

/// The case, whether it is exact, the call, the golden result and each device's.
type StoredCase = (
    u32,
    bool,
    Option<String>,
    Option<String>,
    Vec<Option<String>>,
);

#[derive(Serialize, Deserialize)]
struct StoredOperation(String, Vec<Agreement>, Option<StoredCase>);

/// The kind, id, field, type, reference device and each device's raw value.
type StoredField = (String, u32, String, Scalar, usize, Vec<Option<i64>>);

#[derive(Serialize, Deserialize)]
struct StoredDivergence(
    /// The cause, the tick and the last agreed tick.
    (Cause, u32, Option<u32>),
    /// The groups.
    Vec<Vec<usize>>,
    Vec<Option<StateHash>>,
    /// Each differing input's player and values.
    Vec<(u32, Vec<Option<Vec<i64>>>)>,
    /// The tick of the fields.
    Option<u32>,
    Vec<StoredField>,
);

impl Payload {
    /// The number of differences in a diff.
    pub(super) fn rows(diff: &Diff) -> usize {
        let at = diff.divergence.as_ref();
        let operations = diff.operations.iter().filter(|row| !row.same).count();
        operations + at.map_or(0, |at| at.inputs.len() + at.fields.len())
    }

    /// Keeps the first `rows` differences.
    pub(super) fn new(diff: &Diff, detail: Detail, rows: usize) -> Self {
        let limit = if detail == Detail::ShortNames {
            20
        } else {
            usize::MAX
        };
        let name = |text: &String| shorten(text, limit);
        let operations = diff.operations.iter().filter(|row| !row.same).take(rows);
        let operations: Vec<_> = operations.map(StoredOperation::new).collect();
        let at = diff.divergence.as_ref();
        let headers = diff.headers.iter();
        let left_out = (Self::rows(diff) - rows) as u32;
        let rows_left = rows - operations.len();
        Self(
            diff.devices
                .iter()
                .map(|device| StoredDevice::new(device, detail, name))
                .collect(),
            diff.overlap
                .map(|overlap| (overlap.first, overlap.last, overlap.ticks)),
            headers
                .map(|row| (row.name.clone(), row.values.iter().map(name).collect()))
                .collect(),
            operations,
            at.map(|at| StoredDivergence::new(at, rows_left)),
            diff.left_out.saturating_add(left_out),
            diff.operations_compared,
        )
    }

    /// `None` if the parts do not fit together, so that no viewer has to check.
    pub(super) fn into_diff(self) -> Option<Diff> {
        let Self(devices, overlap, headers, operations, divergence, left_out, compared) = self;
        let count = devices.len();
        (2..=MAX_DEVICES).contains(&count).then_some(())?;
        let header = |(name, values): (String, Vec<String>)| {
            let values = each_device(values, count, |value| printable(&value))?;
            let name = printable(&name);
            Some(HeaderDifference { name, values })
        };
        let operations = operations.into_iter().map(|row| row.restore(count));
        let mut diff = Diff {
            devices: devices.into_iter().map(StoredDevice::restore).collect(),
            overlap: overlap.map(|(first, last, ticks)| Overlap { first, last, ticks }),
            headers: headers.into_iter().map(header).collect::<Option<_>>()?,
            operations: operations.collect::<Option<_>>()?,
            divergence: match divergence {
                Some(stored) => Some(stored.restore(count)?),
                None => None,
            },
            left_out,
            operations_compared: compared,
            ..Diff::default()
        };
        make_labels_unique(&mut diff.devices);
        verdict::explain(&mut diff);
        Some(diff)
    }
}

fn each_device<T, U>(values: Vec<T>, count: usize, restore: impl Fn(T) -> U) -> Option<Vec<U>> {
    (values.len() == count).then(|| values.into_iter().map(restore).collect())
}

fn optional_text(text: Option<String>) -> Option<String> {
    text.as_deref().map(printable)
}

impl StoredDevice {
    fn new(device: &Device, detail: Detail, name: impl Fn(&String) -> String) -> Self {
        let mut lane: Vec<_> = device
            .lane
            .iter()
            .map(|s| (s.first, s.last, s.agreement))
            .collect();
        if lane.len() > SPANS_KEPT {
            lane.truncate(SPANS_KEPT);
            let rest = &mut lane[SPANS_KEPT - 1];
            (rest.1, rest.2) = (device.last_tick, Agreement::Mixed);
        }
        let stretch = device.growth.len().div_ceil(GROWTH_POINTS_KEPT).max(1);
        let worst = |points: &[GrowthPoint]| {
            points
                .iter()
                .fold((points[0].tick, 0, 0), |(tick, values, largest), point| {
                    (
                        tick,
                        point.values.max(values),
                        point.largest_raw.max(largest),
                    )
                })
        };
        // The first point is always kept: the advice depends on when the device has states.
        let (first, later) = device.growth.split_at(device.growth.len().min(1));
        let is_charted = detail == Detail::Charts && later.iter().any(|point| point.values > 0);
        let later = later.chunks(stretch).filter(|_| is_charted);
        let growth = first.chunks(1).chain(later).map(worst).collect();
        let fault = device.fault.as_ref();
        // Links get posted in public, and folders tell user and project names.
        let file = device.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let label = device.label.strip_prefix(&device.file);
        let label = label.map_or(device.label.clone(), |rest| format!("{file}{rest}"));
        Self(
            (name(&label), name(&file.to_owned())),
            (
                device.platform.as_ref().map(&name),
                device.departs_from_golden,
            ),
            (device.game.as_ref().map(&name), device.seed),
            fault.map(|fault| (fault.tick, name(&fault.kind), fault.id, name(&fault.field))),
            (device.first_tick, device.last_tick),
            device.warnings.clone(),
            if detail == Detail::ShortNames {
                Vec::new()
            } else {
                lane
            },
            growth,
        )
    }

    fn restore(self) -> Device {
        let Self(names, report, game, fault, ticks, warnings, lane, growth) = self;
        let span = |(first, last, agreement)| Span {
            first,
            last,
            agreement,
        };
        let point = |(tick, values, largest_raw)| GrowthPoint {
            tick,
            values,
            largest_raw,
        };
        Device {
            label: printable(&names.0),
            file: printable(&names.1),
            platform: optional_text(report.0),
            departs_from_golden: report.1,
            game: optional_text(game.0),
            seed: game.1,
            fault: fault.map(|(tick, kind, id, field)| Fault {
                tick,
                kind: printable(&kind),
                id,
                field: printable(&field),
            }),
            first_tick: ticks.0,
            last_tick: ticks.1,
            warnings: warnings.iter().map(|warning| printable(warning)).collect(),
            lane: lane.into_iter().map(span).collect(),
            growth: growth.into_iter().map(point).collect(),
            positions: Vec::new(),
        }
    }
}

impl StoredOperation {
    fn new(row: &OperationRow) -> Self {
        let first = row.first_difference.clone();
        let first = first.map(|c| (c.case, c.exact, c.call, c.golden, c.results));
        Self(row.name.clone(), row.agreement.clone(), first)
    }

    fn restore(self, count: usize) -> Option<OperationRow> {
        let first_difference = match self.2 {
            Some((case, exact, call, golden, results)) => Some(CaseDifference {
                case,
                exact,
                call: optional_text(call),
                golden: optional_text(golden),
                results: each_device(results, count, optional_text)?,
            }),
            None => None,
        };
        Some(OperationRow {
            name: printable(&self.0),
            same: false,
            agreement: each_device(self.1, count, |agreement| agreement)?,
            hashes: vec![None; count],
            first_difference,
        })
    }
}

impl StoredDivergence {
    fn new(at: &Divergence, rows: usize) -> Self {
        let inputs = at.inputs.iter().take(rows);
        let fields = at.fields.iter().take(rows.saturating_sub(at.inputs.len()));
        let field = |row: &FieldDifference| {
            let raws = row.values.iter().map(|value| value.as_ref().map(|v| v.raw));
            let (kind, field) = (row.kind.clone(), row.field.clone());
            (
                kind,
                row.id,
                field,
                row.scalar,
                row.reference,
                raws.collect(),
            )
        };
        Self(
            (at.cause, at.tick, at.last_agreed),
            at.groups.clone(),
            at.hashes.clone(),
            inputs.map(|row| (row.player, row.values.clone())).collect(),
            at.fields_tick,
            fields.map(field).collect(),
        )
    }

    fn restore(self, count: usize) -> Option<Divergence> {
        let Self((cause, tick, last_agreed), groups, hashes, inputs, fields_tick, fields) = self;
        let members = groups.concat();
        let is_sound = groups.len() >= 2
            && groups.iter().all(|group| !group.is_empty())
            && members.len() <= count
            && members.iter().all(|&device| device < count);
        is_sound.then_some(())?;
        let input = |(player, values)| {
            let values = each_device(values, count, |raws| raws)?;
            Some(InputDifference { player, values })
        };
        let fields = fields.into_iter().map(|field| restore_field(field, count));
        Some(Divergence {
            cause,
            tick,
            last_agreed,
            odd_ones: groups::odd_ones(&groups),
            groups,
            hashes: each_device(hashes, count, |hash| hash)?,
            inputs: inputs.into_iter().map(input).collect::<Option<_>>()?,
            fields_tick,
            fields: fields.collect::<Option<_>>()?,
        })
    }
}

fn restore_field(stored: StoredField, count: usize) -> Option<FieldDifference> {
    let (kind, id, field, scalar, reference, raws) = stored;
    let in_range = raws
        .iter()
        .flatten()
        .all(|&raw| scalar == Scalar::F64 || scalar.word(raw).is_some());
    (in_range && raws.len() == count).then_some(())?;
    let base = (*raws.get(reference)?)?;
    Some(FieldDifference {
        kind: printable(&kind),
        id,
        field: printable(&field),
        scalar,
        reference,
        values: fields::values(scalar, &raws, base),
    })
}
