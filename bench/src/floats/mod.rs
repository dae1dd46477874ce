//! Every vector and rotation operation that glam has too, sorted by our time over its time.

mod draw;
mod operations;
mod twin;

use std::f32::consts::TAU;
use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use draw::{Draw, Scale};
use fmath::Rng;
use fmath_diagnostics::benchmark::COUNT;
use twin::{Twin, Word, Words};

/// Throughput at each scale, and then a chain.
const COLUMNS: [(&str, Scale, bool); 4] = [
    ("Game scale", Scale::Game, false),
    ("Tiny", Scale::Tiny, false),
    ("Full range", Scale::Full, false),
    ("Chain", Scale::Game, true),
];

/// Inputs are timed in this many parts, each so short that it is seldom interrupted.
const PARTS: usize = 16;

/// Runs an operation on a range of the inputs, as a chain or not.
type Pass<'a> = &'a mut dyn FnMut(Range<usize>, bool);

struct Row {
    name: String,
    /// Our nanoseconds and glam's, for each column.
    times: [[f64; 2]; COLUMNS.len()],
}

impl Row {
    fn ratio(&self, column: usize) -> f64 {
        self.times[column][0] / self.times[column][1]
    }
}

struct Table<'a> {
    chosen: &'a [String],
    rows: Vec<Row>,
}

impl Table<'_> {
    #[inline(never)]
    fn race<In: Twin, Out: Twin>(
        &mut self,
        name: &str,
        draw: fn(&mut Draw) -> In,
        ours: impl Fn(In) -> Out,
        theirs: impl Fn(In::Float) -> Out::Float,
    ) {
        if !self.chosen.is_empty() && !self.chosen.iter().any(|part| name.contains(part)) {
            return;
        }
        let mut times = [[0.0; 2]; COLUMNS.len()];
        for (time, (_, scale, is_chain)) in times.iter_mut().zip(COLUMNS) {
            let (inputs, floats) = inputs(draw, scale);
            let mut results = vec![ours(inputs[0]); COUNT];
            let mut float_results = vec![results[0].float(); COUNT];
            *time = quickest(
                [
                    &mut |part, is_chain| {
                        run(&inputs[part.clone()], &mut results[part], is_chain, &ours)
                    },
                    &mut |part, is_chain| {
                        run(
                            &floats[part.clone()],
                            &mut float_results[part],
                            is_chain,
                            &theirs,
                        )
                    },
                ],
                is_chain,
            );
            // Any direction at right angles is right, and the two sides pick different ones.
            if scale == Scale::Game && name != "unit3.perpendicular" {
                assert!(
                    agree(&results, &float_results),
                    "{name} is not glam's operation"
                );
            }
        }
        self.rows.push(Row {
            name: name.into(),
            times,
        });
    }
}

#[inline(never)]
fn inputs<In: Twin>(draw: fn(&mut Draw) -> In, scale: Scale) -> (Vec<In>, Vec<In::Float>) {
    let mut source = Draw {
        rng: Rng::from_seed(1),
        scale,
    };
    (0..COUNT)
        .map(|_| draw(&mut source))
        .map(|input| (input, input.float()))
        .unzip()
}

/// In a chain, the last result times a zero that the compiler cannot see is added to the first
/// argument. So each call waits for the last, and the values keep their scale.
#[inline(never)]
fn run<In: Words, Out: Words<Word = In::Word>>(
    inputs: &[In],
    results: &mut [Out],
    is_chain: bool,
    operation: &impl Fn(In) -> Out,
) {
    if is_chain {
        let zero = black_box(In::Word::default());
        let mut link = [zero; 4];
        for (result, input) in results.iter_mut().zip(inputs) {
            let value = (*operation)(input.plus(link));
            (*result, link) = (value, value.words().map(|word| word.times(zero)));
        }
    } else {
        for (result, &input) in results.iter_mut().zip(inputs) {
            *result = (*operation)(input);
        }
    }
}

/// Nanoseconds a call for each side. They take turns, and each part counts with its quickest round.
fn quickest(mut sides: [Pass; 2], is_chain: bool) -> [f64; 2] {
    let mut best = [[Duration::MAX; PARTS]; 2];
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < 3 || start.elapsed() < Duration::from_millis(25) {
        for (side, best) in sides.iter_mut().zip(&mut best) {
            for (part, best) in best.iter_mut().enumerate() {
                let begun = Instant::now();
                side(part * COUNT / PARTS..(part + 1) * COUNT / PARTS, is_chain);
                *best = begun.elapsed().min(*best);
            }
        }
        rounds += 1;
    }
    best.map(|parts| parts.iter().sum::<Duration>().as_secs_f64() * 1e9 / COUNT as f64)
}

/// Whether nearly all results are alike, but for signs and whole turns: enough to catch a wrong pairing.
#[inline(never)]
fn agree<Out: Twin>(ours: &[Out], theirs: &[Out::Float]) -> bool {
    let is_near = |a: f32, b: f32| {
        let apart = (a.abs() - b.abs()).abs();
        let wrapped = (a.abs() + b.abs() - TAU).abs();
        apart.min(wrapped) < 2e-3 * (1.0 + a.abs())
    };
    let alike = ours.iter().zip(theirs).filter(|(ours, theirs)| {
        ours.float()
            .first()
            .into_iter()
            .zip(theirs.first())
            .all(|(a, b)| is_near(a, b))
    });
    alike.count() > COUNT * 9 / 10
}

/// Prints the rows whose names hold one of `chosen`, or all of them.
pub fn report(chosen: &[String]) {
    let mut table = Table {
        chosen,
        rows: Vec::new(),
    };
    operations::race_all(&mut table);
    let mut rows = table.rows;
    rows.sort_by(|a, b| b.ratio(0).total_cmp(&a.ratio(0)));
    let titles = COLUMNS.map(|(title, ..)| format!("{title}: fmath / glam, ns | Ratio"));
    println!(
        "| Operation | {} |\n|---|{}",
        titles.join(" | "),
        "--:|--:|".repeat(COLUMNS.len())
    );
    for row in &rows {
        let cells = row
            .times
            .map(|[ours, theirs]| format!("{ours:.2} / {theirs:.2} | {:.1}×", ours / theirs));
        println!("| {} | {} |", row.name, cells.join(" | "));
    }
    println!(
        "\n| {} operations | Geometric mean | Worst |\n|---|--:|---|",
        rows.len()
    );
    for (column, (title, ..)) in COLUMNS.iter().enumerate() {
        let logs: f64 = rows.iter().map(|row| row.ratio(column).ln()).sum();
        let mean = (logs / rows.len() as f64).exp();
        if let Some(worst) = rows
            .iter()
            .max_by(|a, b| a.ratio(column).total_cmp(&b.ratio(column)))
        {
            println!(
                "| {title} | {mean:.2}× | {:.1}×, {} |",
                worst.ratio(column),
                worst.name
            );
        }
    }
}
