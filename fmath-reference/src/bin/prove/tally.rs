//! What one check found, and the runner that shares a check among all cores.

use std::io::{IsTerminal, stderr};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use fmath::internals::Estimate;

/// How near a tie, in raw units, an `f64` approximation may be and still decide.
///
/// The approximations are good to 2^-18 raw or better. Whenever multiprecision is called, that is
/// checked against [`ALLOWED_F64_ERROR`].
pub const UNDECIDED: f64 = 1.0 / 65536.0;
const ALLOWED_F64_ERROR: f64 = UNDECIDED / 4.0;

/// The findings over some inputs.
#[derive(Clone, Default)]
pub struct Tally {
    pub inputs: u64,
    /// Inputs judged by big integers or multiprecision.
    pub judged_exactly: u64,
    pub wrong: u64,
    pub out_of_order: u64,
    /// The fast path's worst error, as a share of its margin.
    pub margin_used: Option<f64>,
    /// The greatest of whatever else the check measures.
    pub worst: f64,
    /// One failure, to start debugging from.
    pub example: Option<String>,
}

impl Tally {
    /// Counts a wrong result.
    #[cold]
    pub fn fail(&mut self, describe: impl FnOnce() -> String) {
        self.wrong += 1;
        self.example.get_or_insert_with(describe);
    }

    /// Fails unless an `f64` approximation is as good as [`UNDECIDED`] assumes.
    pub fn audit(&mut self, approximation: f64, exact: f64) {
        let is_good = (approximation - exact).abs() <= ALLOWED_F64_ERROR;
        if !is_good {
            self.fail(|| format!("the proof's own f64 gave {approximation} for {exact}"));
        }
    }

    /// Records how much of its margin a fast path used.
    pub fn use_margin(&mut self, share: f64) {
        self.margin_used = Some(self.margin_used.unwrap_or(0.0).max(share));
    }

    /// Why the check failed, if it did.
    pub fn failure(&self) -> Option<String> {
        let beyond_margin = self.margin_used.filter(|&share| share > 1.0);
        let describe = |share| format!("the fast path errs by {share:.3} times its margin");
        self.example.clone().or(beyond_margin.map(describe))
    }

    fn merge(mut self, other: Self) -> Self {
        self.inputs += other.inputs;
        self.judged_exactly += other.judged_exactly;
        self.wrong += other.wrong;
        self.out_of_order += other.out_of_order;
        self.worst = self.worst.max(other.worst);
        if let Some(share) = other.margin_used {
            self.use_margin(share);
        }
        Self {
            example: self.example.or(other.example),
            ..self
        }
    }
}

/// A fast path's distance from the true value, as a share of its margin.
#[inline(always)]
pub fn share_of_margin(estimate: Estimate, truth: f64) -> f64 {
    let scaled_truth = truth * (1i64 << estimate.spare_bits) as f64;
    (estimate.value as f64 - scaled_truth).abs() * (1.0 / estimate.margin as f64)
}

/// Runs `job` for each number below `jobs` on all cores, showing progress on standard error.
pub fn run(label: &str, jobs: u64, job: impl Fn(u64, &mut Tally) + Sync) -> Tally {
    let next = AtomicU64::new(0);
    let work = |shows_progress: bool| {
        let (mut tally, mut shown) = (Tally::default(), Instant::now());
        let (pause, end) = if stderr().is_terminal() {
            (1, '\r')
        } else {
            (15, '\n')
        };
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= jobs {
                return tally;
            }
            job(index, &mut tally);
            if shows_progress && shown.elapsed() > Duration::from_secs(pause) {
                eprint!("{label}: {}%{end}", 100 * index / jobs);
                shown = Instant::now();
            }
        }
    };
    let started = Instant::now();
    let tally = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let others: Vec<_> = (1..cores).map(|_| scope.spawn(|| work(false))).collect();
        let first = work(true);
        others
            .into_iter()
            .map(|other| other.join().expect("a check panicked"))
            .fold(first, Tally::merge)
    });
    let verdict = tally
        .failure()
        .map_or("ok".into(), |why| format!("FAILED: {why}"));
    eprintln!(
        "{label}: {verdict} ({:.1} s)",
        started.elapsed().as_secs_f64()
    );
    tally
}
