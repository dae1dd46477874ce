//! Cuts a diff down to what a link has room for. Every finding and caveat stays.

use crate::diff::verdict::UNDESCRIBED_SHOWN;
use crate::diff::{Device, Diff, GrowthPoint, lane};
use crate::text::shorten;

/// How much of the charts and the names to keep.
#[derive(Clone, Copy)]
pub(super) struct Detail {
    spans: usize,
    growth_points: usize,
    name_chars: usize,
    undescribed: usize,
}

impl Detail {
    const fn new(spans: usize, growth_points: usize, name_chars: usize) -> Self {
        Self {
            spans,
            growth_points,
            name_chars,
            undescribed: if spans == 0 { 1 } else { UNDESCRIBED_SHOWN },
        }
    }

    /// Tried in turn with every difference.
    pub(super) const CHARTED: [Self; 3] = [
        Self::new(usize::MAX, usize::MAX, usize::MAX),
        Self::new(24, 72, usize::MAX),
        Self::new(6, 24, usize::MAX),
    ];
    /// Tried in turn with as many differences as fit.
    pub(super) const BARE: [Self; 2] = [Self::new(6, 0, usize::MAX), Self::new(0, 0, 20)];
}

/// The diff without what no link holds: positions, agreeing operations and folders.
pub(super) fn essentials(diff: &Diff) -> Diff {
    let mut diff = diff.clone();
    diff.operations.retain(|row| !row.same);
    for device in &mut diff.devices {
        device.positions = Vec::new();
        // Links get posted in public, and folders tell user and project names.
        let file = device.file.rsplit(['/', '\\']).next().unwrap_or_default();
        if let Some(rest) = device.label.strip_prefix(&device.file) {
            device.label = format!("{file}{rest}");
        }
        device.file = file.to_owned();
        // The ends of a flat line draw all of it.
        if let [first, .., last] = device.growth[..]
            && device.growth.iter().all(|point| point.values == 0)
        {
            device.growth = vec![first, last];
        }
    }
    diff
}

/// The length of the longest list of differences.
pub(super) fn rows(diff: &Diff) -> usize {
    let at = diff.divergence.as_ref();
    let listed = at.map_or(0, |at| at.inputs.len().max(at.fields.len()));
    listed.max(diff.operations.len())
}

/// Keeps the first `rows` of each list of differences.
pub(super) fn abridge(diff: &Diff, detail: Detail, rows: usize) -> Diff {
    fn cut<T>(list: &mut Vec<T>, rows: usize) -> u32 {
        list.drain(rows.min(list.len())..).count() as u32
    }
    let mut diff = diff.clone();
    let mut left_out = cut(&mut diff.operations, rows);
    if let Some(at) = &mut diff.divergence {
        left_out += cut(&mut at.inputs, rows) + cut(&mut at.fields, rows);
        at.undescribed.truncate(detail.undescribed);
    }
    diff.left_out = diff.left_out.saturating_add(left_out);
    let values = diff.headers.iter_mut().flat_map(|row| &mut row.values);
    let mut names: Vec<_> = values.collect();
    names.extend(diff.omitted.iter_mut().map(|omitted| &mut omitted.file));
    names.extend(diff.scenes.iter_mut().map(|row| &mut row.game));
    for device in &mut diff.devices {
        diff.coarse_charts |= coarsen(device, detail);
        let fault = device.fault.iter_mut();
        names.extend(fault.flat_map(|fault| [&mut fault.kind, &mut fault.field]));
        names.extend([&mut device.label, &mut device.file]);
        names.extend(device.platform.iter_mut().chain(&mut device.game));
    }
    for name in names {
        *name = shorten(name, detail.name_chars);
    }
    diff
}

/// Says whether anything was lost.
fn coarsen(device: &mut Device, detail: Detail) -> bool {
    let size = |device: &Device| device.lane.len() + device.input_lane.len() + device.growth.len();
    let before = size(device);
    for spans in [&mut device.lane, &mut device.input_lane] {
        match detail.spans {
            0 => spans.clear(),
            limit if spans.len() > limit => *spans = lane::coarsen(spans, limit),
            _ => {}
        }
    }
    // The first point is always kept: the advice depends on when the device has states.
    let later = device.growth.split_off(device.growth.len().min(1));
    if detail.growth_points > 0 {
        let stretches = later.chunks(later.len().div_ceil(detail.growth_points).max(1));
        let worst = |points: &[GrowthPoint]| points.iter().copied().reduce(GrowthPoint::worst);
        device.growth.extend(stretches.filter_map(worst));
    }
    size(device) < before
}
