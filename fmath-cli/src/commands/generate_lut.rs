use std::path::PathBuf;
use std::process::ExitCode;

use crate::lut;
use anyhow::Result;

use crate::output;

/// Generate the core's lookup tables as Rust source
#[derive(clap::Args)]
pub struct Args {
    /// The file to write, which in a checkout is fmath/src/kernel/tables.rs [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let source = lut::source();
    match args.out {
        Some(path) => output::write_file(&path, |file| Ok(file.write_all(source.as_bytes())?))?,
        None => output::print(&source)?,
    }
    Ok(ExitCode::SUCCESS)
}
