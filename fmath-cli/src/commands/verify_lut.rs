use std::process::ExitCode;

use crate::lut;
use anyhow::Result;

use crate::output;

/// Check the lookup tables in this build against freshly generated ones
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<ExitCode> {
    let wrong = lut::wrong_tables();
    if wrong.is_empty() {
        output::print(&format!("The tables match: {} bytes.\n", lut::size()))?;
        return Ok(ExitCode::SUCCESS);
    }
    output::print(&format!("These tables differ: {}\n", wrong.join(", ")))?;
    Ok(ExitCode::FAILURE)
}
