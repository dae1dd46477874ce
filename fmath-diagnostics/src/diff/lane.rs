//! One device's agreement with the others over time, in a bounded number of spans.

use super::{Agreement, Overlap, Span};

const MAX_SPANS: usize = 256;
/// A lane with more spans stops listing the ticks that were not compared, and counts them.
const MAX_SPANS_WITH_GAPS: usize = 32;

#[derive(Default)]
pub(super) struct Lane {
    pub(super) spans: Vec<Span>,
    /// The ticks at which there was another device to compare with.
    pub(super) compared: Option<Overlap>,
    folds_gaps: bool,
}

impl Lane {
    /// Adds a tick after the last. Any between them are absent.
    #[inline(always)]
    pub(super) fn push(&mut self, tick: u32, agreement: Agreement) {
        if agreement == Agreement::Absent {
            return;
        }
        if agreement.is_compared() {
            Overlap::extend(&mut self.compared, tick);
        }
        match self.spans.last_mut() {
            Some(last)
                if last.last + 1 == tick && last.agreement == agreement && !self.folds_gaps =>
            {
                last.last = tick;
            }
            _ => self.push_span(tick, agreement),
        }
    }

    fn push_span(&mut self, tick: u32, agreement: Agreement) {
        if let Some(last) = self.spans.last().filter(|last| last.last + 1 < tick) {
            self.add(Span::new(last.last + 1, tick - 1, Agreement::Absent));
        }
        self.add(Span::new(tick, tick, agreement));
        if !self.folds_gaps && self.spans.len() > MAX_SPANS_WITH_GAPS {
            (self.spans, self.folds_gaps) = (coarsen(&self.spans, MAX_SPANS), true);
        }
    }

    fn add(&mut self, span: Span) {
        match self.spans.last_mut() {
            _ if self.folds_gaps => fold(&mut self.spans, span, MAX_SPANS),
            Some(last) if last.agreement == span.agreement => last.last = span.last,
            _ => self.spans.push(span),
        }
    }
}

/// The same ticks in at most `limit` spans, with gaps counted where they were listed.
pub(super) fn coarsen(spans: &[Span], limit: usize) -> Vec<Span> {
    let mut coarse = Vec::new();
    (spans.iter()).for_each(|&span| fold(&mut coarse, span, limit));
    coarse
}

fn fold(spans: &mut Vec<Span>, span: Span, limit: usize) {
    let is_gap = |span: &Span| !span.agreement.is_compared();
    let joins = match &spans[..] {
        [.., last] if last.agreement == span.agreement || is_gap(last) && is_gap(&span) => 1,
        [.., before, gap] if is_gap(gap) && before.agreement == span.agreement => 2,
        _ => usize::from(spans.len() == limit),
    };
    let joined = spans
        .drain(spans.len() - joins..)
        .rfold(span, |b, a| join(a, b));
    spans.push(joined);
}

fn join(a: Span, b: Span) -> Span {
    let uncompared = |span: Span| match span.agreement.is_compared() {
        true => span.uncompared.unwrap_or(0),
        false => (span.last - span.first).saturating_add(1),
    };
    let agreement = match (a.agreement, b.agreement) {
        (a, b) if a == b => a,
        (a, b) if a.is_compared() && b.is_compared() => Agreement::Mixed,
        (only, _) | (_, only) if only.is_compared() => only,
        _ => Agreement::Alone,
    };
    let count = agreement
        .is_compared()
        .then(|| uncompared(a).saturating_add(uncompared(b)));
    Span {
        uncompared: count.filter(|&count| count > 0),
        ..Span::new(a.first, b.last, agreement)
    }
}

impl Span {
    pub(super) fn new(first: u32, last: u32, agreement: Agreement) -> Self {
        Self {
            first,
            last,
            agreement,
            uncompared: None,
        }
    }
}

impl Agreement {
    pub(super) fn is_compared(self) -> bool {
        !matches!(self, Self::Alone | Self::Absent)
    }
}

impl Overlap {
    pub(super) fn extend(overlap: &mut Option<Self>, tick: u32) {
        let overlap = overlap.get_or_insert(Self {
            first: tick,
            last: tick,
            ticks: 0,
        });
        overlap.last = tick;
        overlap.ticks += 1;
    }

    /// The ticks in its range that were not compared.
    pub(super) fn skipped(self) -> u64 {
        (u64::from(self.last.saturating_sub(self.first)) + 1).saturating_sub(self.ticks)
    }
}
