use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use fmath_ops::corpus::{Corpus, Hashes};

use crate::output;

const LARGEST_GOLDEN_FILE: usize = 1 << 20;

/// Run the corpus, print each operation's hash, and exit with 1 if any differs from golden
#[derive(clap::Args)]
pub struct Args {
    /// Compare with this output of `fmath hash` instead of the built-in golden hashes
    #[arg(long, value_name = "FILE")]
    golden: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let golden = match &args.golden {
        Some(path) => {
            read_hashes(path).with_context(|| format!("cannot read {}", path.display()))?
        }
        None => Hashes::golden(),
    };
    let hashes = Hashes::compute(&Corpus::built_in());
    output::print(&hashes.to_string())?;
    let differing = hashes.differences(&golden);
    let (verdict, code) = if differing.is_empty() {
        (
            format!("All {} operations match golden.", hashes.0.len()),
            ExitCode::SUCCESS,
        )
    } else {
        (
            format!("These differ from golden: {}", differing.join(", ")),
            ExitCode::FAILURE,
        )
    };
    // Standard output holds the hashes alone, so that it can be saved and compared.
    let _ = writeln!(io::stderr(), "{verdict}");
    Ok(code)
}

fn read_hashes(path: &Path) -> Result<Hashes> {
    let decoder = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(File::open(path)?);
    let text = io::read_to_string(decoder.take(LARGEST_GOLDEN_FILE as u64 + 1))?;
    ensure!(text.len() <= LARGEST_GOLDEN_FILE, "it is larger than 1 MiB");
    Ok(text.parse()?)
}
