//! The probe and the rollback frames, for `fProbe` and `fBenchmark` in C#.
//!
//! The operations are not linked: the host computes them through its public API. Text and the
//! corpus cross in the session's buffer. Only wasm exports the functions, so that a native build
//! links without a host.

#![allow(unsafe_code, reason = "raw exports need `no_mangle`")]

mod frames;
mod host;

use std::hash::Hasher;

use fmath_diagnostics::Report;
use fmath_diagnostics::probe::Probe;
pub use frames::*;
use host::Host;

const CORPUS_CHECKSUM: Result<u64, std::num::ParseIntError> =
    u64::from_str_radix(env!("CORPUS_CHECKSUM"), 16);

/// In characters, so that the platform fits the room that a report leaves for it.
const LONGEST_NAME: usize = 100;

/// All that the module holds for one probe. It lasts as long as the module's memory.
#[derive(Default)]
pub struct Session {
    buffer: Vec<u8>,
    probe: Option<Probe<'static>>,
    report: Option<Report>,
}

impl Session {
    fn report(&self) -> &Report {
        self.report.as_ref().expect("the probe has finished")
    }

    /// Puts text in the buffer, and returns its length.
    fn give(&mut self, text: String) -> usize {
        self.buffer = text.into_bytes();
        self.buffer.len()
    }
}

/// The session that the other functions take.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn new_session() -> Box<Session> {
    Box::default()
}

/// Gives the buffer this length, keeping what it holds, and returns its address.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn exchange(session: &mut Session, length: usize) -> *mut u8 {
    session.buffer.resize(length, 0);
    session.buffer.as_mut_ptr()
}

/// Starts on the corpus in the buffer. Returns the number of steps, or 0 for any other bytes than
/// this release's corpus: changed inputs would be blamed on the device, or go unnoticed.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn start(session: &mut Session) -> usize {
    let corpus = std::mem::take(&mut session.buffer).leak();
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(corpus);
    if Ok(hasher.finish()) == CORPUS_CHECKSUM {
        session.probe = Probe::new(corpus).ok();
    }
    session.probe.as_ref().map_or(0, |probe| probe.progress().1)
}

/// Takes one step.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn step(session: &mut Session) {
    if let Some(probe) = &mut session.probe {
        probe.step(&mut Host);
    }
}

/// Makes the report, and returns whether it is golden. The buffer holds the architecture, the
/// operating system, the runtime, the emulator and the device, with a line feed between each two.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn finish(session: &mut Session) -> bool {
    let text = String::from_utf8_lossy(&session.buffer);
    let mut lines = text
        .split('\n')
        .map(|line| line.chars().take(LONGEST_NAME).collect::<String>());
    let [arch, os, runtime, emulator, device] =
        std::array::from_fn(|_| lines.next().unwrap_or_default());
    let probe = session.probe.take().expect("the probe has started");
    let report = session.report.insert(probe.finish(&device, &mut Host));
    report.platform.arch = arch;
    report.platform.os = os;
    report.platform.runtime = Some(runtime);
    report.platform.emulated = Some(emulator).filter(|name| !name.is_empty());
    report.is_golden()
}

/// Puts the report's JSON in the buffer, and returns its length.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn json(session: &mut Session) -> usize {
    session.give(session.report().to_json())
}

/// Puts the report's summary in the buffer, and returns its length.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn summary(session: &mut Session) -> usize {
    session.give(session.report().summary())
}
