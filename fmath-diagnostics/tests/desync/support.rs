use std::io::Write;
use std::ops::RangeInclusive;

use fmath::{FVec3, SessionHeader};
use fmath_diagnostics::arena::Run;
use fmath_diagnostics::diff::{Diff, DiffError, Differ};
use fmath_diagnostics::probe::BuiltIn;
use fmath_diagnostics::trace::{Describe, Dump, Header, Inputs, Tick};
use proptest::test_runner::{Config, RngSeed};

/// Written by another program than ours, from the format's specification.
pub const SAMPLE: &str = include_str!("../samples/trace-v1.jsonl");
pub const SAMPLE_REPORT: &str = include_str!("../samples/report-v1.json");

pub fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

/// Compares files named a, b, c and so on.
pub fn try_diff(files: &[impl AsRef<[u8]>]) -> Result<Diff, DiffError> {
    let names: Vec<_> = ('a'..).take(files.len()).map(String::from).collect();
    let mut readers: Vec<_> = files.iter().map(AsRef::as_ref).collect();
    Differ::new(&names)?
        .with_golden(&BuiltIn)
        .read(&mut readers)
}

pub fn diff(files: &[impl AsRef<[u8]>]) -> Diff {
    try_diff(files).unwrap()
}

pub fn diff_runs(runs: &[&Run]) -> Diff {
    let names = &["a", "b", "c", "d", "e", "f", "g", "h"][..runs.len()];
    let mut differ = Differ::new(names).unwrap();
    for (index, run) in runs.iter().enumerate() {
        differ.supply(index, run.header(names[index]), run.ticks());
    }
    differ.finish().unwrap()
}

pub fn write(header: &Header, ticks: impl Iterator<Item = Tick>) -> Vec<u8> {
    let mut bytes = Vec::new();
    header.write(&mut bytes).unwrap();
    ticks.for_each(|tick| tick.write(&header.schema, &mut bytes).unwrap());
    bytes
}

/// One tick of a made-up game. Ship 1 is at x = tick raw unless a test moves it.
#[derive(Clone)]
pub struct Toy {
    pub ships: Vec<(u32, FVec3)>,
    pub inputs: [u8; 2],
    pub keeps_state: bool,
}

impl Describe for Toy {
    fn describe(&self, dump: &mut Dump) {
        dump.kind("ship", self.ships.iter().copied())
            .field("heading", |_| FVec3::ZERO)
            .field("position", |position| position);
    }
}

impl Toy {
    pub fn at(tick: u32) -> Self {
        Self {
            ships: vec![(1, FVec3::from_raw([tick as i32, 0, 65536]))],
            inputs: [tick as u8, 0],
            keeps_state: true,
        }
    }

    /// Moves ship 1 by `raw` along z if `when` holds.
    pub fn nudge(&mut self, when: bool, raw: i32) {
        self.ships[0].1.z += fmath::Fixed::from_raw(if when { raw } else { 0 });
    }

    pub fn header() -> Header {
        let schema = Dump::of(&Self::at(0)).unwrap().0;
        Header::new("toy", SessionHeader::new(1, 60), schema)
    }

    pub fn tick(&self, tick: u32) -> Tick {
        let inputs = Inputs::from_values(&self.inputs).unwrap();
        let mut line = Tick::new(tick, inputs, Dump::of(self).unwrap().1);
        line.state.take_if(|_| !self.keeps_state);
        line
    }
}

pub fn toy(ticks: impl Iterator<Item = u32>, change: impl Fn(u32, &mut Toy)) -> Vec<u8> {
    let line = |tick| {
        let mut toy = Toy::at(tick);
        change(tick, &mut toy);
        toy.tick(tick)
    };
    write(&Toy::header(), ticks.map(line))
}

pub fn clean(ticks: RangeInclusive<u32>) -> Vec<u8> {
    toy(ticks, |_, _| {})
}

/// Off by 1 raw from tick `from`.
pub fn nudged(ticks: RangeInclusive<u32>, from: u32) -> Vec<u8> {
    toy(ticks, |tick, toy| toy.nudge(tick >= from, 1))
}

#[track_caller]
pub fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
