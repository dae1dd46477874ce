use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use fmath_ops::corpus::{self, Corpus};

use crate::output;

/// Generate the corpus of inputs
#[derive(clap::Args)]
pub struct Args {
    /// The file to write, which in a checkout is corpus/inputs.bin
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Write the cases as calls for `fmath eval`, not in the binary format
    #[arg(long)]
    text: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let bytes = corpus::generate();
    output::write_file(&args.out, |file| {
        if !args.text {
            return Ok(file.write_all(&bytes)?);
        }
        for section in Corpus::parse(&bytes)?.sections() {
            for case in section.cases() {
                writeln!(file, "{}", section.operation.question(&case))?;
            }
        }
        Ok(())
    })?;
    Ok(ExitCode::SUCCESS)
}
