//! Feeds the devices' ticks to the comparison, in step.

use std::io::{self, Read};

use super::source::{Source, Ticks};
use super::timeline::Timeline;
use super::{Agreement, Device, Diff, headers, operations, verdict};
use crate::read::ReadError;
use crate::report::{Golden, Report};
use crate::text::{printable, shorten};
use crate::trace::{Fault, Header, Tick};

/// The most files that [`Differ::new`] takes.
pub const MAX_FILES: usize = 8;

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum DiffError {
    #[error("a diff takes 2 to {MAX_FILES} files, not {0}")]
    FileCount(usize),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("cannot read {}: {error}", printable(file))]
    Io { file: String, error: io::Error },
    #[error("{0} and {1} have no tick in common, so nothing can be compared")]
    NoOverlap(String, String),
    #[error("{} has not been read to its end", printable(.0))]
    Unfinished(String),
}

/// Compares files that arrive in chunks, as in a browser. It asks for the file that is behind,
/// so memory does not grow with their length.
///
/// ```
/// # use fmath_diagnostics::diff::{Diff, DiffError, Differ};
/// # fn run(mut next_chunk: impl FnMut(usize) -> Option<Vec<u8>>) -> Result<Diff, DiffError> {
/// let mut differ = Differ::new(&["a.jsonl", "b.jsonl.gz"])?;
/// while let Some(file) = differ.wanted()? {
///     match next_chunk(file) {
///         Some(chunk) => differ.feed(file, &chunk),
///         None => differ.end(file),
///     }
/// }
/// differ.finish()
/// # }
/// ```
pub struct Differ {
    sources: Vec<Source>,
    /// Made once every header has been read.
    timeline: Option<Timeline>,
    with_positions: bool,
    golden: Option<&'static dyn Golden>,
}

impl Differ {
    /// Starts a comparison of two to eight files. The names are for messages.
    pub fn new(files: &[impl AsRef<str>]) -> Result<Self, DiffError> {
        if files.len() > MAX_FILES {
            return Err(DiffError::FileCount(files.len()));
        }
        Self::of_any_number(files.iter().map(AsRef::as_ref))
    }

    /// Starts a comparison of two or more named reports. There is no upper limit.
    pub fn of_reports(reports: Vec<(String, Report)>) -> Result<Self, DiffError> {
        let mut differ = Self::of_any_number(reports.iter().map(|report| &*report.0))?;
        for (source, (_, report)) in differ.sources.iter_mut().zip(reports) {
            source.ticks = Ticks::Ended;
            source.set_report(report);
        }
        Ok(differ)
    }

    fn of_any_number<'a>(files: impl Iterator<Item = &'a str>) -> Result<Self, DiffError> {
        let sources: Vec<_> = files.map(Source::new).collect();
        if sources.len() < 2 {
            return Err(DiffError::FileCount(sources.len()));
        }
        Ok(Self {
            sources,
            timeline: None,
            with_positions: false,
            golden: None,
        })
    }

    /// Takes from `golden` what device reports leave out: the calls, the right results and the
    /// arena's states. The feature `probe` has one, `probe::BuiltIn`.
    #[must_use]
    pub fn with_golden(mut self, golden: &'static dyn Golden) -> Self {
        self.golden = Some(golden);
        self
    }

    /// Also gathers [`Device::positions`], for drawing.
    #[must_use]
    pub fn with_positions(mut self) -> Self {
        self.with_positions = true;
        self
    }

    /// Takes one file's place with ticks made in memory, such as a run of the arena.
    ///
    /// # Panics
    /// If the comparison has begun. It may also panic later if the ticks do not ascend, or
    /// their states were not made with the header's schema.
    pub fn supply(
        &mut self,
        file: usize,
        header: Header,
        ticks: impl Iterator<Item = Tick> + 'static,
    ) {
        assert!(self.timeline.is_none(), "the comparison has begun");
        let source = &mut self.sources[file];
        *source = Source {
            header: Some(header),
            ticks: Ticks::Supplied(Box::new(ticks)),
            ..Source::new(&source.file)
        };
    }

    /// Adds the next bytes of a file.
    pub fn feed(&mut self, file: usize, chunk: &[u8]) {
        if let Some(Ticks::File(reader)) = self.sources.get_mut(file).map(|s| &mut s.ticks) {
            reader.feed(chunk);
        }
    }

    /// Says that a file has no more bytes.
    pub fn end(&mut self, file: usize) {
        if let Some(Ticks::File(reader)) = self.sources.get_mut(file).map(|s| &mut s.ticks) {
            reader.end();
        }
    }

    /// Compares as far as it can, and says which file it needs more of. `None` when it is done.
    pub fn wanted(&mut self) -> Result<Option<usize>, DiffError> {
        let mut row = Vec::with_capacity(self.sources.len());
        loop {
            for (file, source) in self.sources.iter_mut().enumerate() {
                if !source.fill()? {
                    return Ok(Some(file));
                }
            }
            let timeline = self
                .timeline
                .get_or_insert_with(|| begin(&self.sources, self.with_positions, self.golden));
            let heads = self.sources.iter().flat_map(|source| &source.head);
            let Some(tick) = heads.map(|head| head.tick).min() else {
                return Ok(None);
            };
            row.clear();
            let heads = self.sources.iter_mut().map(|source| &mut source.head);
            row.extend(heads.map(|head| head.take_if(|head| head.tick == tick)));
            timeline.compare(tick, &mut row);
        }
    }

    /// Reads each file once from start to end, and gives the result.
    ///
    /// # Panics
    /// If there are fewer readers than files.
    pub fn read(mut self, readers: &mut [impl Read]) -> Result<Diff, DiffError> {
        let mut chunk = vec![0; 64 << 10];
        while let Some(index) = self.wanted()? {
            match readers[index].read(&mut chunk) {
                Ok(0) => self.end(index),
                Ok(count) => self.feed(index, &chunk[..count]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    let file = self.sources[index].file.clone();
                    return Err(DiffError::Io { file, error });
                }
            }
        }
        self.finish()
    }

    /// The result, once [`wanted`](Self::wanted) has nothing more to ask for.
    pub fn finish(mut self) -> Result<Diff, DiffError> {
        if let Some(file) = self.wanted()? {
            return Err(DiffError::Unfinished(self.sources[file].file.clone()));
        }
        let timeline = self.timeline.expect("`wanted` has read every header");
        let isolated = timeline.isolated();
        let mut diff = timeline.finish();
        if let Some(other) = isolated.filter(|_| diff.headers.is_empty()) {
            let name =
                |d: &Device| format!("{} (ticks {} to {})", d.file, d.first_tick, d.last_tick);
            let (first, other) = (name(&diff.devices[0]), name(&diff.devices[other]));
            return Err(DiffError::NoOverlap(first, other));
        }
        let reports: Vec<_> = self.sources.iter().map(|s| s.report.as_deref()).collect();
        diff.operations = operations::compare(&reports, self.golden);
        let rows = diff.operations.iter();
        let shared = rows.filter(|row| row.agreement.contains(&Agreement::Agrees));
        diff.operations_compared = shared.count() as u32;
        for (device, source) in diff.devices.iter_mut().zip(self.sources) {
            device.warnings = source.warnings;
        }
        verdict::explain(&mut diff);
        Ok(diff)
    }
}

fn begin(
    sources: &[Source],
    with_positions: bool,
    golden: Option<&'static dyn Golden>,
) -> Timeline {
    let headers: Vec<&Header> = sources.iter().flat_map(|source| &source.header).collect();
    let mut devices: Vec<_> = sources.iter().zip(&headers).map(device).collect();
    make_labels_unique(&mut devices);
    let schema = &headers[0].schema;
    let comparable = headers.iter().all(|header| header.schema == *schema);
    let departs = |s: &Source| (s.report.as_ref()).is_some_and(|r| r.arena.departure.is_some());
    let diff = Diff {
        devices,
        headers: headers::compare(&headers),
        ..Diff::default()
    };
    let known_wrong = sources.iter().map(departs).collect();
    let schema = comparable.then(|| schema.clone());
    Timeline::new(diff, schema, known_wrong, with_positions, golden)
}

fn device((source, header): (&Source, &&Header)) -> Device {
    let report = source.report.as_deref();
    Device {
        label: shorten(header.device.trim(), 80),
        file: printable(&source.file),
        platform: report.map(|report| printable(&report.platform.to_string())),
        game: header.game.as_deref().map(printable),
        seed: header.seed,
        fault: header.fault.as_ref().map(|fault| Fault {
            kind: printable(&fault.kind),
            field: printable(&fault.field),
            ..*fault
        }),
        departs_from_golden: report.is_some_and(|report| !report.is_golden()),
        ..Device::default()
    }
}

pub(super) fn make_labels_unique(devices: &mut [Device]) {
    let fallbacks: [fn(&Device, usize) -> String; 2] = [
        |device, _| device.file.clone(),
        |device, index| format!("{} #{}", device.file, index + 1),
    ];
    for fallback in fallbacks {
        let labels: Vec<_> = devices.iter().map(|device| device.label.clone()).collect();
        for (index, device) in devices.iter_mut().enumerate() {
            let uses = labels.iter().filter(|label| **label == device.label);
            if uses.count() > 1 || device.label.is_empty() {
                device.label = fallback(device, index);
            }
        }
    }
}

/// Compares two to eight named traces or reports, with no golden results at hand.
pub fn diff_readers<R: Read>(files: &mut [(impl AsRef<str>, R)]) -> Result<Diff, DiffError> {
    let (names, mut readers): (Vec<_>, Vec<_>) =
        (files.iter_mut().map(|(name, reader)| (&*name, reader))).unzip();
    Differ::new(&names)?.read(&mut readers)
}
