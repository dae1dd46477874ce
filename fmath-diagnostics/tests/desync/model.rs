//! The diff against a plain model, which holds every trace whole and looks at each pair.

use std::collections::BTreeSet;

use fmath::Rng;
use fmath_diagnostics::diff::{Agreement, Cause, Diff, DiffError, Overlap, Span, link};
use fmath_diagnostics::trace::{Header, Inputs};

use crate::support::*;

const TICKS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Line {
    /// How far its state is from the right one.
    error: i32,
    input: Option<u8>,
    keeps_state: bool,
}

type Trace = Vec<Option<Line>>;

fn random_trace(rng: &mut Rng, faults: [u32; 2]) -> Trace {
    let mut below = |bound: u32| rng.next_u32() % bound;
    let mut sometimes = |usual: u32, bound: u32| match below(4) {
        0 => below(bound),
        _ => usual,
    };
    let (first, last) = (sometimes(0, TICKS / 2), sometimes(TICKS, TICKS));
    let (stride, hole) = (1 + sometimes(0, 4), sometimes(TICKS, TICKS));
    let (inputs_from, states_from) = (sometimes(0, 2 * TICKS), sometimes(0, 2 * TICKS));
    // Devices share faults, so that groups form.
    let fault = sometimes(4, 4) as usize;
    let lost_input = sometimes(u32::MAX, 8 * TICKS);
    let line = |tick: u32| {
        let is_kept =
            tick >= first && tick <= last.max(first) && (tick - first).is_multiple_of(stride);
        (is_kept && (tick == first || !(hole..hole + 5).contains(&tick))).then_some(Line {
            error: i32::from(fault < 4 && tick >= faults[fault % 2]) * (1 + fault as i32 / 3),
            input: (tick > first && tick >= inputs_from).then_some(u8::from(tick == lost_input)),
            keeps_state: tick >= states_from,
        })
    };
    (0..=TICKS).map(line).collect()
}

fn file(device: usize, trace: &Trace) -> Vec<u8> {
    let ticks = (0..).zip(trace).filter_map(|(tick, line)| {
        let (line, mut toy) = ((*line)?, Toy::at(tick));
        toy.nudge(true, line.error);
        toy.keeps_state = line.keeps_state;
        let mut tick = toy.tick(tick);
        tick.inputs = Inputs::from_values(line.input.as_slice()).unwrap();
        Some(tick)
    });
    let device = format!("d{device}");
    write(
        &Header {
            device,
            ..Toy::header()
        },
        ticks,
    )
}

/// What a verdict says, with the devices by their names and not their places.
#[derive(Debug, Default, PartialEq)]
struct Verdict {
    /// The cause, the tick and the last agreed tick.
    found: Option<(Cause, u32, Option<u32>)>,
    says_same_inputs: bool,
    odd_ones: BTreeSet<usize>,
    /// For each device, the ticks at which its state was compared, and its inputs.
    coverage: Vec<[Option<Overlap>; 2]>,
}

/// `None` if the files cannot be used.
fn model(traces: &[Trace]) -> Option<Verdict> {
    let devices = || 0..traces.len();
    let state = |d: usize, t: u32| traces[d][t as usize].map(|line| line.error);
    let input = |d: usize, t: u32| traces[d][t as usize]?.input.map(i32::from);
    type Value<'a> = &'a dyn Fn(usize, u32) -> Option<i32>;
    let pairs = |value: Value, t: u32| -> Vec<(usize, usize)> {
        let all = devices().flat_map(|a| devices().map(move |b| (a, b)));
        all.filter(|&(a, b)| a != b && value(a, t).and(value(b, t)).is_some())
            .collect()
    };
    let unequal = |value: Value, t: u32| -> Vec<_> {
        let pairs = pairs(value, t).into_iter();
        pairs.filter(|&(a, b)| value(a, t) != value(b, t)).collect()
    };
    let met = |(a, b), before: u32| (0..before).rfind(|&t| state(a, t).and(state(b, t)).is_some());
    let covered = |value: Value, d: usize| {
        let has = |&t: &u32| pairs(value, t).iter().any(|pair| pair.0 == d);
        let ticks: Vec<u32> = (0..=TICKS).filter(has).collect();
        let (first, last, ticks) = (*ticks.first()?, *ticks.last()?, ticks.len() as u64);
        Some(Overlap { first, last, ticks })
    };
    let mut verdict = Verdict {
        coverage: devices()
            .map(|d| [covered(&state, d), covered(&input, d)])
            .collect(),
        ..Verdict::default()
    };

    let tick = (0..=TICKS).find(|&t| unequal(&state, t).len() + unequal(&input, t).len() > 0);
    if let Some(t) = tick {
        let states = unequal(&state, t);
        let (cause, value): (_, Value) = match () {
            () if !states.is_empty() && states.iter().all(|&pair| met(pair, t).is_none()) => {
                (Cause::InitialState, &state)
            }
            () if !unequal(&input, t).is_empty() => (Cause::Inputs, &input),
            () => (Cause::State, &state),
        };
        let apart = unequal(value, t);
        let agreed = apart.iter().filter_map(|&pair| met(pair, t)).max();
        verdict.found = Some((cause, t, agreed));
        let present: Vec<_> = devices().filter(|&d| value(d, t).is_some()).collect();
        let size = |d: usize| {
            present
                .iter()
                .filter(|&&e| value(e, t) == value(d, t))
                .count()
        };
        let most = present.iter().map(|&d| size(d)).max()?;
        let (leaders, rest): (Vec<_>, Vec<_>) = present.iter().partition(|&&d| size(d) == most);
        let has_majority = leaders.len() == most;
        let is_vouched = |d: &usize| {
            let took_step = |&(a, b): &(usize, usize)| {
                a == *d
                    && met((a, b), t) == t.checked_sub(1)
                    && input(a, t).and(input(b, t)).is_some()
            };
            apart.iter().any(took_step)
        };
        let named = if has_majority { &rest } else { &present };
        verdict.says_same_inputs = cause == Cause::State && named.iter().all(is_vouched);
        verdict.odd_ones = rest.into_iter().filter(|_| has_majority).collect();
    }

    let mut reached = BTreeSet::from([0]);
    for _ in devices() {
        let joins = |&b: &usize| reached.iter().any(|&a| met((a, b), TICKS + 1).is_some());
        reached = devices().filter(joins).collect();
    }
    let counts = |d: usize| {
        let has_step = traces[d].iter().flatten().count() > 1;
        has_step && verdict.coverage[d][0].is_some_and(|states| states.last > 0)
            || tick.is_some_and(|t| state(d, t).is_some())
    };
    (reached.len() == traces.len() && devices().all(counts)).then_some(verdict)
}

fn verdict_of(diff: &Diff, order: &[usize]) -> Verdict {
    let at = diff.divergence.as_ref();
    let coverage = |device: usize| {
        let own = diff.devices[order.iter().position(|&d| d == device).unwrap()].coverage;
        [own.states, own.inputs]
    };
    Verdict {
        found: at.map(|at| (at.cause, at.tick, at.last_agreed)),
        says_same_inputs: diff.to_string().contains("same inputs"),
        odd_ones: at
            .iter()
            .flat_map(|at| &at.odd_ones)
            .map(|&d| order[d])
            .collect(),
        coverage: (0..order.len()).map(coverage).collect(),
    }
}

fn compared_ticks(lane: &[Span]) -> u64 {
    let is_compared =
        |span: &&Span| !matches!(span.agreement, Agreement::Alone | Agreement::Absent);
    let ticks = |span: &Span| u64::from(span.last - span.first + 1 - span.uncompared.unwrap_or(0));
    lane.iter().filter(is_compared).map(ticks).sum()
}

/// What is said of each device, whichever place its file has.
fn by_name(diff: &Diff) -> BTreeSet<String> {
    let devices = diff.devices.iter();
    devices
        .map(|d| format!("{} {:?} {:?}", d.label, d.lane, d.input_lane))
        .collect()
}

#[test]
fn the_verdict_is_the_models_in_any_order_of_files() {
    let mut rng = Rng::from_seed(1);
    let mut outcomes = BTreeSet::new();
    for _ in 0..400 {
        let faults = [0, 1].map(|_| rng.next_u32() % TICKS);
        let count = 2 + rng.next_u32() as usize % 7;
        let traces: Vec<_> = (0..count).map(|_| random_trace(&mut rng, faults)).collect();
        let files: Vec<_> = (0..count).map(|d| file(d, &traces[d])).collect();
        let expected = model(&traces);
        let mut lanes = BTreeSet::new();
        for _ in 0..2 {
            let mut order: Vec<_> = (0..count).collect();
            order.sort_by_cached_key(|_| rng.next_u32());
            let diff = match try_diff(&order.iter().map(|&d| &files[d]).collect::<Vec<_>>()) {
                Err(DiffError::NoOverlap(..) | DiffError::NoStep(_)) if expected.is_none() => {
                    continue;
                }
                outcome => outcome.unwrap(),
            };
            assert_eq!(Some(verdict_of(&diff, &order)), expected, "{diff}");
            assert_eq!(diff.same, diff.divergence.is_none());
            for device in &diff.devices {
                let counts = [device.coverage.states, device.coverage.inputs];
                assert_eq!(
                    [&device.lane, &device.input_lane].map(|lane| compared_ticks(lane)),
                    counts.map(|overlap| overlap.map_or(0, |overlap| overlap.ticks))
                );
            }
            let opened = link::decode(&link::encode(&diff, link::DEFAULT_BASE).unwrap()).unwrap();
            assert_eq!(opened.to_string(), diff.to_string());
            lanes.insert(by_name(&diff));
        }
        assert!(lanes.len() <= 1, "{lanes:#?}");
        let kind = |v: Verdict| {
            (
                v.found.map(|at| at.0 as u8),
                v.says_same_inputs,
                v.odd_ones.is_empty(),
            )
        };
        outcomes.insert(expected.map(kind));
    }
    // Unusable; the same; and each cause with and without odd ones, the state's in both wordings.
    assert_eq!(outcomes.len(), 10, "{outcomes:?}");
}
