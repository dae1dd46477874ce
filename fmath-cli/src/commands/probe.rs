use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use fmath_diagnostics::probe::{self, Faults};
use fmath_diagnostics::trace::Fault;

use super::simulate::Scene;
use crate::output;

/// Write this device's report: each operation's hash, and those of the arena and the course for each tick
///
/// Exits with 1 if the device departs from golden. The report is written either way.
#[derive(clap::Args)]
pub struct Args {
    /// The report to write
    #[arg(long, value_name = "FILE", required_unless_present = "write_golden")]
    out: Option<PathBuf>,
    /// What the diff calls this device [default: the architecture and operating system]
    #[arg(long, value_name = "NAME")]
    device: Option<String>,
    /// Mark the report as made under an emulator, such as qemu
    #[arg(long, value_name = "EMULATOR")]
    emulated: Option<String>,
    /// Plant a 1-raw fault in a game, to see a broken device's report
    #[arg(long, value_name = "TICK:AGENT:FIELD")]
    fault: Option<Fault>,
    /// The game in which --fault is planted. Both are always played
    #[arg(long, value_enum, default_value = "arena", requires = "fault")]
    scene: Scene,
    /// Get one corpus case wrong by 1 raw, likewise, such as trig.sin:100. May be repeated
    #[arg(long, value_name = "OPERATION:CASE", value_parser = parse_case)]
    wrong_result: Vec<(String, u32)>,
    /// For fmath's developers: write the probe's golden data into this folder instead
    #[arg(long, value_name = "FOLDER", exclusive = true)]
    write_golden: Option<PathBuf>,
}

fn parse_case(text: &str) -> Result<(String, u32)> {
    let (name, case) = text.split_once(':').context("expected OPERATION:CASE")?;
    Ok((name.to_owned(), case.parse()?))
}

pub fn run(args: Args) -> Result<ExitCode> {
    if let Some(folder) = &args.write_golden {
        for (name, text) in probe::golden_files()? {
            output::write_file(
                &folder.join(name),
                |out| Ok(out.write_all(text.as_bytes())?),
            )?;
        }
    }
    let Some(path) = &args.out else {
        return Ok(ExitCode::SUCCESS);
    };
    let (arena, course) = match args.scene {
        Scene::Arena => (args.fault, None),
        Scene::Course => (None, args.fault),
    };
    let faults = Faults {
        arena,
        course,
        results: args.wrong_result,
    };
    let device = args.device.unwrap_or_else(probe::default_device);
    let mut report = probe::run_with(&device, &faults, |_, _| {})?;
    report.platform.emulated = args.emulated;
    output::write_file(path, |out| Ok(report.write(out)?))?;
    // Not on standard output, which may be where the report goes.
    let _ = writeln!(
        std::io::stderr(),
        "Wrote {}. {}",
        path.display(),
        report.summary()
    );
    Ok(ExitCode::from(u8::from(!report.is_golden())))
}
