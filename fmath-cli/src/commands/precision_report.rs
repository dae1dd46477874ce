use std::ffi::OsStr;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use fmath_precision::DEFAULT_SAMPLES;
use fmath_precision::report::Report;

use crate::output;

/// Measure the error of each function, beside that of f32
#[derive(clap::Args)]
pub struct Args {
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Markdown)]
    format: Format,
    /// Write the report to this file, not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Also write an SVG plot of each function into this folder; Markdown shows them
    #[arg(long, value_name = "FOLDER")]
    plots: Option<PathBuf>,
    /// The most inputs to run for each function; a million take about half a second
    #[arg(long, value_name = "COUNT", default_value_t = DEFAULT_SAMPLES)]
    #[arg(value_parser = clap::value_parser!(u64).range(1024..=1 << 32))]
    samples: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(alias = "md")]
    Markdown,
    Json,
}

pub fn run(args: Args) -> Result<ExitCode> {
    if let Some(folder) = &args.plots {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    let report = Report::measure(args.samples);
    let mut plots_url = None;
    if let Some(folder) = &args.plots {
        for (name, svg) in report.plots() {
            write(&folder.join(name), &svg)?;
        }
        plots_url = Some(relative_url(folder, args.out.as_deref())?);
    }
    let text = match args.format {
        Format::Markdown => report.markdown(plots_url.as_deref()),
        Format::Json => serde_json::to_string_pretty(&report)? + "\n",
    };
    match &args.out {
        Some(file) => write(file, &text)?,
        None => output::print(&text)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn write(file: &Path, text: &str) -> Result<()> {
    output::write_file(file, |writer| Ok(writer.write_all(text.as_bytes())?))
}

/// How a page reaches `folder`. A page on standard output is taken to be in the current folder.
fn relative_url(folder: &Path, page: Option<&Path>) -> Result<String> {
    let page = path::absolute(page.unwrap_or("page".as_ref()))?;
    let base = fs::canonicalize(page.parent().unwrap_or(&page))
        .with_context(|| format!("cannot write {}", page.display()))?;
    let folder = fs::canonicalize(folder)?;
    let shared = base.iter().zip(&folder).take_while(|(a, b)| a == b).count();
    let up = base.iter().skip(shared).map(|_| "..".into());
    let down = folder.iter().skip(shared).map(url_segment);
    let parts: Vec<_> = up.chain(down).collect();
    Ok(if parts.is_empty() {
        ".".into()
    } else {
        parts.join("/")
    })
}

fn url_segment(name: &OsStr) -> String {
    let escaped = |&byte: &u8| match byte {
        b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'-' | b'.' | b'_' => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    name.as_encoded_bytes().iter().map(escaped).collect()
}
