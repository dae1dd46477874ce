//! A verdict says only what was compared.

use fmath_diagnostics::arena::Run;
use fmath_diagnostics::diff::{Agreement::*, Cause, DiffError, Differ, diff_readers};
use fmath_diagnostics::trace::{Inputs, Schema, State, Tick};

use crate::support::*;

/// Off by 1 raw from tick `from`, with each line changed afterwards.
fn rewritten(from: u32, change: impl Fn(&mut Tick)) -> Vec<u8> {
    let line = |tick| {
        let mut toy = Toy::at(tick);
        toy.nudge(tick >= from, 1);
        let mut line = toy.tick(tick);
        change(&mut line);
        line
    };
    write(&Toy::header(), (0..=9).map(line))
}

fn sparse(from: u32) -> Vec<u8> {
    toy((0..=9).step_by(3), |tick, toy| toy.nudge(tick >= from, 1))
}

#[test]
fn the_first_line_says_how_far_each_device_went() {
    let diff = diff(&[clean(0..=100), clean(0..=3), clean(0..=100)]);
    assert_eq!(
        diff.verdict,
        "The 3 devices agree where they overlap: b was compared on 4 ticks, from 0 to 3; a and c \
         on 101 ticks, from 0 to 100."
    );
}

#[test]
fn a_file_with_only_an_initial_state_is_unusable() {
    let late = write(
        &Toy::header(),
        [Tick {
            inputs: Inputs::default(),
            ..Toy::at(5).tick(5)
        }]
        .into_iter(),
    );
    let only_start_shared = toy([0, 50].into_iter(), |_, _| {});
    for idle in [clean(0..=0), late, only_start_shared] {
        let outcome = try_diff(&[&clean(0..=9), &idle, &clean(0..=9)]);
        assert!(matches!(outcome, Err(DiffError::NoStep(file)) if file == "b"));
    }
    let wrong_start = diff(&[clean(0..=9), nudged(0..=0, 0)]);
    assert_eq!(wrong_start.cause, Some(Cause::InitialState));
}

#[test]
fn traces_that_describe_nothing_do_not_agree() {
    let mut header = Toy::header();
    header.schema = Schema::default();
    let nothing = State::from_words(&header.schema, &[]).unwrap();
    let line = |tick| Tick::new(tick, Inputs::default(), nothing.clone());
    let file = write(&header, (0..=9).map(line));
    assert!(matches!(
        try_diff(&[&file, &file]),
        Err(DiffError::NoState(_))
    ));
}

#[test]
fn a_device_that_skips_ticks_is_given_a_range() {
    let alone = diff(&[clean(0..=9), clean(0..=9), sparse(5)]);
    assert_has(
        alone.verdict,
        "c is the odd one out after tick 3 and by tick 6, in the state, after inputs that were not",
    );
    let mut files = vec![clean(0..=9); 3];
    files.extend([nudged(0..=9, 6), sparse(6)]);
    assert_has(
        diff(&files).verdict,
        "d and e are the odd ones out at tick 6 (e after tick 3 and by tick 6)",
    );
}

#[test]
fn a_lane_shows_gaps_and_counts_them_when_they_are_many() {
    let lane = |last: u32, device: usize| -> Vec<_> {
        let diff = diff(&[clean(0..=last), toy((0..=last).step_by(3), |_, _| {})]);
        let spans = diff.devices[device].lane.iter();
        spans
            .map(|s| (s.first, s.last, s.agreement, s.uncompared))
            .collect()
    };
    let few = |gap| {
        [
            (0, 0, Agrees, None),
            (1, 2, gap, None),
            (3, 3, Agrees, None),
        ]
    };
    assert_eq!([lane(3, 0), lane(3, 1)], [few(Alone), few(Absent)]);
    for device in 0..2 {
        assert_eq!(lane(900, device), [(0, 900, Agrees, Some(600))]);
    }
}

#[test]
fn inputs_that_were_not_recorded_are_neither_the_same_nor_different() {
    let without_inputs = |from| rewritten(from, |line| line.inputs = Inputs::default());
    for other in [clean(0..=9), without_inputs(99)] {
        let parted = diff(&[&other, &without_inputs(4)]);
        assert_has(
            &parted.verdict,
            "at tick 4, in the state, after inputs that were not compared",
        );
        assert_has(parted.advice.unwrap(), "The cause may be an input");
        let same = diff(&[other, without_inputs(99)]);
        assert!(same.same);
        assert_has(&same.notes[0], "The inputs of a and b were not compared");
    }
}

#[test]
fn inputs_are_equal_if_their_32_bits_are() {
    let with = |raw: i64| {
        rewritten(99, |line| {
            line.inputs = Inputs::from_players([[raw]]).unwrap()
        })
    };
    assert!(diff(&[with(-5), with((1 << 32) - 5)]).same);
    assert!(!diff(&[with(5), with((1 << 32) + 5)]).same);
}

#[test]
fn a_stale_hash_hides_no_state_in_any_order() {
    let hashes = rewritten(99, |line| line.state = None);
    let stale = rewritten(4, |line| {
        line.hash = Toy::at(line.tick).tick(line.tick).hash
    });
    assert_has(
        diff(&[&hashes, &stale]).verdict,
        "at tick 4, in the state, on the same inputs: on b, the hash is not that of the state",
    );
    for odd in 0..3 {
        let mut files = vec![hashes.clone(), clean(0..=9)];
        files.insert(odd, stale.clone());
        assert_eq!(diff(&files).divergence.unwrap().odd_ones, [odd]);
    }
}

#[test]
fn a_tie_blames_no_lane_more_than_another_unless_one_was_outvoted() {
    let last = |files: &[Vec<u8>]| -> Vec<_> {
        let devices = diff(files).devices.into_iter();
        devices.map(|d| d.lane.last().unwrap().agreement).collect()
    };
    assert_eq!(last(&[clean(0..=9), nudged(0..=9, 4)]), [Differs, Differs]);
    let files = [nudged(0..=9, 4), clean(0..=9), clean(0..=5)];
    assert_eq!(last(&files), [Differs, Agrees, Agrees]);
}

#[test]
fn planted_faults_do_not_outvote_a_sound_device() {
    let sound = Run::new(1, 9);
    let faulted = sound
        .clone()
        .with_fault("4:0:health".parse().unwrap())
        .unwrap();
    let at = diff_runs(&[&faulted, &faulted, &sound]).divergence.unwrap();
    assert_eq!(
        (at.groups, at.odd_ones),
        (vec![vec![2], vec![0, 1]], vec![])
    );
}

#[test]
fn a_later_fault_is_not_shown_as_the_first_ones_fields() {
    let hashes = rewritten(2, |line| line.state = None);
    let at = diff(&[hashes, clean(0..=9), nudged(0..=9, 7)])
        .divergence
        .unwrap();
    assert_eq!((at.tick, at.fields_tick), (2, None));
}

#[test]
fn a_file_with_other_fields_is_left_out_alone() {
    let other = String::from_utf8(clean(0..=9))
        .unwrap()
        .replace("heading", "course");
    let diff = diff(&[other.into_bytes(), clean(0..=9), nudged(0..=9, 4)]);
    assert_has(
        &diff.verdict,
        "The headers differ in fields. b and c part at tick 4",
    );
    assert_has(&diff, "a has other fields");
    assert_eq!(diff.devices[0].coverage.states, None);
}

#[test]
fn every_device_has_a_name_of_its_own() {
    let named = |name: &str| SAMPLE.replace("Zoë's laptop", name);
    let texts = [named("x"), named("x"), named("t #1"), named("t")];
    let mut files: Vec<_> = texts.iter().map(|text| ("t", text.as_bytes())).collect();
    let devices = diff_readers(&mut files).unwrap().devices;
    let labels: std::collections::BTreeSet<_> = devices.iter().map(|d| &d.label).collect();
    assert_eq!(labels.len(), 4, "{labels:?}");

    let mut differ = Differ::new(&["t", "t"]).unwrap();
    differ.set_label(1, "phone (2)");
    let diff = differ.read(&mut [SAMPLE.as_bytes(); 2]).unwrap();
    assert_has(diff.verdict, "Zoë's laptop and phone (2) agree");
}
