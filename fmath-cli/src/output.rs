//! Writing to files and to standard output without losing data or crashing.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use fmath_diagnostics::replace_file;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Whether the reader went away, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints a verdict. A closed pipe is ignored, so that the exit code still tells the verdict.
pub fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Writes a file whole or not at all: an existing file is replaced only after `fill` succeeds.
pub fn write_file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    // A pipe or a device has no draft to remove, and may block for ever.
    let has_draft = !path.metadata().is_ok_and(|found| !found.is_file());
    STOP.is_immediate.store(!has_draft, SeqCst);
    let written = replace_file(path, |out| fill(&mut Stoppable(out)));
    STOP.is_immediate.store(true, SeqCst);
    if let signal @ 1.. = STOP.signal.load(SeqCst) {
        low_level::emulate_default_handler(signal as i32)?;
    }
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Holds back Ctrl-C and `kill` while there is a draft, until the next write fails and removes it.
struct Stop {
    is_immediate: Arc<AtomicBool>,
    /// The signal that came, or 0.
    signal: Arc<AtomicUsize>,
}

static STOP: LazyLock<Stop> = LazyLock::new(|| {
    let stop = Stop {
        is_immediate: Arc::new(true.into()),
        signal: Arc::default(),
    };
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, Arc::clone(&stop.is_immediate))
            .and_then(|_| flag::register_usize(signal, Arc::clone(&stop.signal), signal as usize))
            .expect("these signals can be handled");
    }
    stop
});

struct Stoppable<'a>(&'a mut dyn Write);

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match STOP.signal.load(SeqCst) {
            0 => self.0.write(bytes),
            _ => Err(io::Error::other("stopped by a signal")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
