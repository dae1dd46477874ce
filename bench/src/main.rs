//! Times fmath against its peers on the same inputs in one run, and prints Markdown tables.
//!
//! Arguments pick the parts: `peers`, `glam`, `worst`, `batches`. Without any, all run. One with a
//! dot, such as `quat.` or `.project`, runs the rows of `glam` whose names hold it.

mod batches;
mod exact;
mod floats;
mod peers;
mod worst;

use std::process::ExitCode;
use std::time::Instant;

use fmath_diagnostics::benchmark::{Case, Inputs};

type Report = fn(&Inputs);

const PARTS: [(&str, Report); 4] = [
    ("peers", peers::report),
    ("glam", |_| floats::report(&[])),
    ("worst", worst::report),
    ("batches", batches::report),
];

/// Nanoseconds a call for each case: its quickest pass, taking turns so that all meet the same
/// machine.
fn quickest<'a, 'b: 'a>(cases: impl IntoIterator<Item = &'a mut Case<'b>>) -> Vec<f64> {
    let mut cases: Vec<_> = cases.into_iter().collect();
    let mut best = vec![f64::INFINITY; cases.len()];
    let start = Instant::now();
    let now = || start.elapsed().as_secs_f64() * 1e3;
    while now() < 700.0 {
        for (case, best) in cases.iter_mut().zip(&mut best) {
            // The first pass brings the case's data back into the cache.
            *best = best.min(case.time(&now, 0.0)).min(case.time(&now, 0.0));
        }
    }
    best
}

fn main() -> ExitCode {
    let (rows, chosen): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|name| name.contains('.'));
    if let Some(unknown) = chosen
        .iter()
        .find(|name| PARTS.iter().all(|(part, _)| part != name))
    {
        eprintln!("unknown part {unknown:?}: choose from peers, glam, worst, batches");
        return ExitCode::from(2);
    }
    if !rows.is_empty() {
        floats::report(&rows);
    }
    let inputs = Inputs::default();
    for (name, report) in PARTS {
        if chosen.is_empty() && rows.is_empty() || chosen.iter().any(|part| part == name) {
            report(&inputs);
            println!();
        }
    }
    ExitCode::SUCCESS
}
