//! One device's ticks, from a file, a report or a running game.

use std::sync::Arc;

use crate::read::{Event, Opening, ReadError, Reader};
use crate::report::{ARENA_GAME, Report};
use crate::trace::{Header, Inputs, State, Tick};

pub(super) enum Ticks {
    File(Box<Reader>),
    Supplied(Box<dyn Iterator<Item = Tick>>),
    Ended,
}

pub(super) struct Source {
    pub(super) file: String,
    pub(super) header: Option<Header>,
    pub(super) report: Option<Arc<Report>>,
    pub(super) ticks: Ticks,
    /// The next tick to compare.
    pub(super) head: Option<Tick>,
    pub(super) warnings: Vec<String>,
}

impl Source {
    pub(super) fn new(file: &str) -> Self {
        Self {
            file: file.to_owned(),
            header: None,
            report: None,
            ticks: Ticks::File(Box::new(Reader::new(file))),
            head: None,
            warnings: Vec::new(),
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
                    tick => self.head = tick,
                },
                Ticks::File(reader) => match reader.poll()? {
                    Event::NeedInput => return Ok(false),
                    Event::Opened(Opening::Trace(header)) => self.header = Some(*header),
                    Event::Opened(Opening::Report(report)) => self.set_report(*report),
                    Event::Tick(tick) => self.head = Some(tick),
                    Event::End => {
                        self.warnings = reader.warnings();
                        self.ticks = self.report.clone().map_or(Ticks::Ended, report_ticks);
                    }
                },
            }
        }
        Ok(true)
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
