//! One device's ticks, from a file, a report or a running game.

use std::sync::Arc;

use crate::read::{Event, Opening, ReadError, Reader};
use crate::report::{ARENA_GAME, Report};
use crate::trace::{Header, Inputs, State, StateHash, Tick};

/// The hash of a state with no kinds.
const EMPTY: StateHash = StateHash(0xcbf2_9ce4_8422_2325);

pub(super) enum Ticks {
    File(Box<Reader>),
    Supplied(Box<dyn Iterator<Item = Tick>>),
    Ended,
}

/// One device's tick.
pub(super) struct Entry {
    pub(super) tick: Tick,
    /// The hash of its state, or the stated one if it has no state.
    computed: StateHash,
}

impl Entry {
    fn new(tick: Tick, is_checked: bool) -> Self {
        let state = tick.state.as_ref().filter(|_| !is_checked);
        let computed = state.map_or(tick.hash, State::hash);
        Self { tick, computed }
    }

    /// The stated hash and the computed one. Ticks agree if both do, so a state cannot hide behind
    /// a stale hash, and agreement does not depend on which device is asked first.
    pub(super) fn hashes(&self) -> (StateHash, StateHash) {
        (self.tick.hash, self.computed)
    }

    pub(super) fn is_misstated(&self) -> bool {
        self.tick.hash != self.computed
    }
}

pub(super) struct Source {
    pub(super) file: String,
    /// What the caller wants the device called.
    pub(super) label: Option<String>,
    pub(super) header: Option<Header>,
    pub(super) report: Option<Arc<Report>>,
    pub(super) ticks: Ticks,
    /// The next tick to compare.
    pub(super) head: Option<Entry>,
    /// Whether it has had more than an initial state.
    pub(super) has_step: bool,
    has_tick: bool,
    /// Whether some state of it held anything.
    pub(super) has_content: bool,
    pub(super) warnings: Vec<String>,
    /// What stopped the reading after some ticks. It is an error unless a difference is found.
    pub(super) damage: Option<ReadError>,
}

impl Source {
    pub(super) fn new(file: &str) -> Self {
        Self {
            file: file.to_owned(),
            label: None,
            header: None,
            report: None,
            ticks: Ticks::File(Box::new(Reader::new(file))),
            head: None,
            has_step: false,
            has_tick: false,
            has_content: false,
            warnings: Vec::new(),
            damage: None,
        }
    }

    /// A report stands in the comparison as a trace of the arena with hashes only.
    pub(super) fn set_report(&mut self, report: Report) {
        let report = Arc::new(report);
        let schema = report.arena.schema.clone();
        self.header = Some(Header {
            game: Some(ARENA_GAME.to_owned()),
            seed: Some(report.arena.seed),
            ..Header::new(&report.device, report.session, schema)
        });
        self.report = Some(Arc::clone(&report));
        if !matches!(self.ticks, Ticks::File(_)) {
            self.ticks = report_ticks(report);
        }
    }

    /// Reads on to the next tick or the end. False if it needs another chunk first.
    pub(super) fn fill(&mut self) -> Result<bool, ReadError> {
        while self.head.is_none() {
            match &mut self.ticks {
                Ticks::Ended => break,
                Ticks::Supplied(ticks) => match ticks.next() {
                    None => self.ticks = Ticks::Ended,
                    Some(tick) => self.set_head(Entry::new(tick, false)),
                },
                Ticks::File(reader) => match reader.poll() {
                    Ok(Event::NeedInput) => return Ok(false),
                    Ok(Event::Opened(Opening::Trace(header))) => self.header = Some(*header),
                    Ok(Event::Opened(Opening::Report(report))) => self.set_report(*report),
                    Ok(Event::Tick(tick)) => {
                        let entry = Entry::new(tick, reader.has_true_hashes());
                        self.set_head(entry);
                    }
                    Err(error) if !reader.can_use_what_precedes(&error) => return Err(error),
                    end => {
                        self.warnings = reader.warnings();
                        self.damage = end.err();
                        if let Some(header) = &mut self.header {
                            header.undescribed = reader.undescribed().to_vec();
                        }
                        self.ticks = self.report.clone().map_or(Ticks::Ended, report_ticks);
                    }
                },
            }
        }
        Ok(true)
    }

    fn set_head(&mut self, entry: Entry) {
        self.has_step |= self.has_tick || entry.tick.inputs.players().next().is_some();
        self.has_tick = true;
        self.has_content |= entry.tick.hash != EMPTY;
        self.head = Some(entry);
    }
}

fn report_ticks(report: Arc<Report>) -> Ticks {
    let count = report.arena.hashes.len() as u32;
    Ticks::Supplied(Box::new((0..count).map(move |tick| {
        let arena = &report.arena;
        let departure = arena.departure.as_ref().filter(|at| at.tick == tick);
        Tick {
            tick,
            inputs: Inputs::default(),
            hash: arena.hashes[tick as usize],
            state: departure.and_then(|at| State::from_rows(&arena.schema, &at.state).ok()),
        }
    })))
}
