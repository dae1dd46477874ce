use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use fmath_diagnostics::benchmark;

use crate::output;

/// Time the main operations and the rollback frames on this device
#[derive(clap::Args)]
pub struct Args {
    /// Print a JSON array of names and nanoseconds
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let start = Instant::now();
    let timings = benchmark::run(|| start.elapsed().as_secs_f64() * 1e3, |_, _| {});
    if args.json {
        output::print(&(serde_json::to_string_pretty(&timings)? + "\n"))?;
        return Ok(ExitCode::SUCCESS);
    }
    for timing in timings {
        output::print(&format!(
            "{:<16}{:>10.1} ns\n",
            timing.name, timing.nanoseconds
        ))?;
    }
    if cfg!(debug_assertions) {
        output::print("This is a debug build. Build with --release for real figures.\n")?;
    }
    Ok(ExitCode::SUCCESS)
}
