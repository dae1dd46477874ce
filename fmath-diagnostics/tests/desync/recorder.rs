use fmath::{FVec3, SessionHeader};
use fmath_diagnostics::diff::link;
use fmath_diagnostics::trace::{
    Describe, Dump, Field, FieldType, Header, Inputs, Keep, Kind, MAX_ENTITIES, MAX_INPUTS,
    MAX_LINE_BYTES, MAX_NAME_BYTES, MAX_WORDS, Recorder, Schema, State, TraceError,
};

use crate::support::*;

fn recorder(keep: Keep) -> Recorder {
    Recorder::new("toy", SessionHeader::new(1, 60), &Toy::at(0), keep).unwrap()
}

fn record(recorder: &mut Recorder, ticks: std::ops::RangeInclusive<u32>, is_wrong: bool) {
    for tick in ticks {
        let mut toy = Toy::at(tick);
        toy.nudge(is_wrong, 1);
        recorder.record(tick, &toy.inputs, &toy).unwrap();
    }
}

fn written(recorder: &Recorder, confirmed: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    recorder.write(confirmed, &mut bytes).unwrap();
    bytes
}

#[test]
fn it_writes_the_sample_byte_for_byte() {
    let header = serde_json::from_str(SAMPLE.lines().next().unwrap()).unwrap();
    let mut recorder = Recorder::with_header(header, Keep::AllStates);
    let (wind, down) = (3 << 30, (-65536_i32).cast_unsigned());
    let ticks: [(&[&[i64]], &[u32]); 3] = [
        (&[], &[1, 0, wind, 1, 4, 98304, down, 1]),
        (
            &[&[1], &[-3, 2]],
            &[1, 0, wind, 2, 9, 0, 0, 1, 4, 131072, down, 0],
        ),
        (&[&[0], &[0, 0]], &[1, 0, wind + 1, 1, 9, 0, 32768, 0]),
    ];
    for (tick, (inputs, words)) in (0..).zip(ticks) {
        recorder
            .record_raw(tick, Inputs::from_players(inputs).unwrap(), words)
            .unwrap();
    }
    let expected: String = SAMPLE.split_inclusive('\n').take(4).collect();
    assert_eq!(String::from_utf8(written(&recorder, 2)).unwrap(), expected);

    let mut refusal = |words: &[u32]| {
        recorder
            .record_raw(3, Inputs::default(), words)
            .unwrap_err()
    };
    assert_has(refusal(&[0, 1, 4, 0, 0, 2]), "2 is out of range for docked");
    assert_has(refusal(&[2, 7, 0, 7, 0, 0]), "world 7 appears twice");
    assert_eq!(refusal(&[1, 0]), TraceError::WrongLength);
    assert_eq!(refusal(&[0, 0, 0]), TraceError::WrongLength);
    assert_eq!(refusal(&[u32::MAX]), TraceError::TooManyEntities);
}

#[test]
fn a_prediction_never_raises_a_false_alarm() {
    let mut steady = recorder(Keep::AllStates);
    record(&mut steady, 1..=12, false);
    let mut predicting = recorder(Keep::AllStates);
    record(&mut predicting, 1..=4, false);
    record(&mut predicting, 5..=12, true);
    assert!(diff(&[written(&steady, 12), written(&predicting, 4)]).same);
    assert!(!diff(&[written(&steady, 12), written(&predicting, 5)]).same);

    // In the middle of the rollback, the stale ticks after it are gone too.
    record(&mut predicting, 5..=8, false);
    assert_eq!(written(&predicting, 12), written(&steady, 8));
    assert_eq!(
        (predicting.hash(8), predicting.hash(9)),
        (steady.hash(8), None)
    );
}

#[test]
fn production_keeps_every_hash_and_the_last_states() {
    for (count, expected) in [(0, vec![]), (3, vec![8, 9, 10])] {
        let mut recorder = recorder(Keep::LastStates(count));
        record(&mut recorder, 1..=9, true);
        record(&mut recorder, 4..=10, false);
        let ticks = recorder.ticks(10);
        let kept = ticks.iter().filter(|tick| tick.state.is_some());
        assert_eq!(kept.map(|tick| tick.tick).collect::<Vec<_>>(), expected);
        assert_eq!(ticks.len(), 11);
    }
}

#[test]
fn the_order_of_entities_does_not_matter_but_their_ids_do() {
    let hash = |ships: [(u32, i32); 2]| {
        let ships = ships
            .map(|(id, x)| (id, FVec3::from_ints(x, 0, 0)))
            .to_vec();
        Toy {
            ships,
            ..Toy::at(0)
        }
        .state_hash()
        .unwrap()
    };
    assert_eq!(hash([(1, 5), (2, 6)]), hash([(2, 6), (1, 5)]));
    assert_ne!(hash([(1, 5), (2, 6)]), hash([(1, 5), (3, 6)]));
}

#[test]
fn plain_values_become_the_words_of_their_types() {
    struct Plain;
    impl Describe for Plain {
        fn describe(&self, dump: &mut Dump) {
            dump.one("plain", ())
                .field("short", |()| -2_i16)
                .field("long", |()| 5_u64 << 32 | 6)
                .field("flag", |()| true)
                .field("float", |()| 1.0_f32);
        }
    }
    let (schema, state) = Dump::of(&Plain).unwrap();
    assert_eq!(state.to_rows(&schema)[0].2, [-2, 6, 5, 1, 0x3f80_0000]);
    let refusal = recorder(Keep::AllStates).record(1, &[0_u8], &Plain);
    assert_eq!(refusal, Err(TraceError::SchemaChanged));
}

#[test]
fn the_largest_tick_can_be_read_back() {
    let field = |index: usize| Field {
        name: index.to_string(),
        field_type: FieldType::I32,
    };
    let width = MAX_WORDS / MAX_ENTITIES - 1;
    let kind = Kind {
        name: "\"".repeat(MAX_NAME_BYTES),
        fields: (0..width).map(field).collect(),
    };
    let header = Header::new(
        "big",
        SessionHeader::new(1, 60),
        Schema::new(vec![kind]).unwrap(),
    );
    let mut words = vec![MAX_ENTITIES as u32];
    for id in 0..MAX_ENTITIES as u32 {
        words.push(u32::MAX - id);
        words.extend(vec![1 << 31; width]);
    }
    let inputs = Inputs::from_players([vec![i64::MIN; MAX_INPUTS - 1]]).unwrap();
    let mut recorder = Recorder::with_header(header, Keep::AllStates);
    recorder.record_raw(1, inputs, &words).unwrap();
    let file = written(&recorder, 1);
    assert!(file.len() > MAX_LINE_BYTES * 9 / 10);
    assert!(diff(&[&file, &file]).same);
}

#[test]
fn every_nan_is_recorded_as_one() {
    #[derive(Describe)]
    struct Floats(f32, f64);
    let expected = [1, 0, 0x7fc0_0000, 0, 0x7ff8_0000];
    for (single, double) in [(0xffc0_0000, 0xfff8 << 48), (0x7f80_0001, 0x7ff0 << 48 | 1)] {
        let floats = Floats(f32::from_bits(single), f64::from_bits(double));
        let (schema, state) = Dump::of(&floats).unwrap();
        assert_eq!(state.words(), expected);
        let raw = [1, 0, single, double as u32, (double >> 32) as u32];
        assert_eq!(State::from_raw_words(&schema, &raw), Ok(state));
    }
    let (_, zeros) = Dump::of(&Floats(-0.0, f64::NEG_INFINITY)).unwrap();
    assert_eq!(zeros.words(), [1, 0, 1 << 31, 0, 0xfff0_0000]);
}

#[test]
fn a_description_of_nothing_is_refused() {
    #[derive(Describe)]
    struct Nothing;
    assert_eq!(Nothing.state_hash(), Err(TraceError::NothingDescribed));
}

fn joining(start: Option<u32>, initial: &Toy) -> Vec<u8> {
    let (session, keep) = (SessionHeader::new(1, 60), Keep::AllStates);
    let mut late = match start {
        Some(tick) => Recorder::starting_at(tick, "late", session, initial, keep).unwrap(),
        None => Recorder::new("late", session, initial, keep).unwrap(),
    };
    record(&mut late, 501..=520, false);
    written(&late, 520)
}

#[test]
fn a_late_joiner_raises_no_false_alarm() {
    let mut host = recorder(Keep::AllStates);
    record(&mut host, 1..=520, false);
    let host = written(&host, 520);
    for (start, first) in [(None, 501), (Some(500), 500)] {
        let found = diff(&[&host, &joining(start, &Toy::at(500))]);
        assert!(found.same, "{}", found.verdict);
        assert_eq!(found.devices[1].first_tick, first);
    }
    let found = diff(&[&host, &joining(Some(500), &Toy::at(499))]);
    assert_eq!(found.divergence.unwrap().tick, 500);
}

#[test]
fn only_what_version_1_would_misread_is_version_2() {
    assert_has(
        String::from_utf8_lossy(&joining(None, &Toy::at(0))),
        r#""version":1,"#,
    );
    assert_has(
        String::from_utf8_lossy(&joining(Some(0), &Toy::at(0))),
        r#""version":1,"#,
    );
    assert_has(
        String::from_utf8_lossy(&joining(Some(7), &Toy::at(7))),
        r#""version":2,"#,
    );
    #[derive(Describe)]
    struct Double(f64);
    let double = Recorder::new(
        "d",
        SessionHeader::new(1, 60),
        &Double(0.1),
        Keep::AllStates,
    );
    assert_has(
        String::from_utf8_lossy(&written(&double.unwrap(), 0)),
        r#""version":2,"#,
    );
}

#[test]
fn streaming_writes_every_confirmed_tick_once_in_constant_memory() {
    let mut whole = recorder(Keep::AllStates);
    record(&mut whole, 1..=3000, false);
    for keep in [Keep::AllStates, Keep::LastStates(20)] {
        let (mut streaming, mut file) = (recorder(keep), Vec::new());
        for confirmed in (10..=3000).step_by(10) {
            record(&mut streaming, confirmed - 9..=confirmed, false);
            record(&mut streaming, confirmed + 1..=confirmed + 8, true);
            streaming.stream(confirmed, &mut file).unwrap();
            streaming.stream(confirmed - 5, &mut file).unwrap();
            assert!(streaming.ticks(u32::MAX).len() < 750);
            let old = confirmed.saturating_sub(599);
            assert_eq!(streaming.hash(old), whole.hash(old));
        }
        assert!(file == written(&whole, 3000));
    }
}

#[test]
fn a_streamed_tick_may_be_simulated_again_but_not_changed() {
    let (mut recorder, mut file) = (recorder(Keep::AllStates), Vec::new());
    record(&mut recorder, 1..=9, false);
    recorder.stream(5, &mut file).unwrap();
    record(&mut recorder, 3..=9, false);
    let refusal = recorder.record(5, &[0_u8], &Toy::at(6));
    assert_eq!(refusal, Err(TraceError::AlreadyStreamed(5)));
    recorder.stream(9, &mut file).unwrap();
    assert_eq!(file, written(&recorder, 9));
}

#[test]
fn a_stream_does_not_begin_with_a_tick_in_doubt() {
    let (mut late, mut file) = (recorder(Keep::AllStates), Vec::new());
    late.stream(500, &mut file).unwrap();
    record(&mut late, 501..=502, false);
    late.stream(502, &mut file).unwrap();
    assert_eq!(file, written(&late, 502));
    assert_eq!(late.hash(0), None);
}

#[test]
fn undescribed_state_is_named_when_states_part_on_equal_inputs() {
    let streamed = |names: &[String], change: fn(&mut Toy)| {
        let (mut recorder, mut file) = (recorder(Keep::AllStates), Vec::new());
        recorder.set_undescribed(vec!["ship.withdrawn".into()]);
        record(&mut recorder, 1..=4, false);
        recorder.stream(4, &mut file).unwrap();
        recorder.set_undescribed(names.to_vec());
        let mut toy = Toy::at(5);
        change(&mut toy);
        recorder.record(5, &toy.inputs, &toy).unwrap();
        recorder.stream(5, &mut file).unwrap();
        file
    };
    let healthy = streamed(&["ship.fuel".into()], |_| {});
    let nudge = |toy: &mut Toy| toy.nudge(true, 1);
    let found = diff(&[&healthy, &streamed(&["ship.\x1b".into()], nudge)]);
    assert_has(found, "not described: ship.fuel and ship.\u{fffd}. ");

    let many: Vec<_> = (10..99).map(|n| format!("ship.part{n}")).collect();
    let found = diff(&[&healthy, &streamed(&many, nudge)]);
    assert_has(&found, "ship.part28 and 70 more.");
    let linked = link::decode(&link::encode(&found, link::DEFAULT_BASE).unwrap());
    assert_eq!(linked.unwrap().advice, found.advice);

    for other in [
        streamed(&many, |_| {}),
        streamed(&many, |toy| toy.inputs[1] = 9),
    ] {
        assert!(!diff(&[&healthy, &other]).to_string().contains("ship.fuel"));
    }
}

/// The sample was written by the JavaScript recorder of fmath 0.1.0, with a field of every type.
#[test]
fn a_released_trace_is_written_again_byte_for_byte() {
    use fmath::{Angle, AngleDelta, FQuat, FVec2, Fixed, Rng, Unit, UnitVec2, UnitVec3};
    struct Every(i32);
    impl Describe for Every {
        fn describe(&self, dump: &mut Dump) {
            dump.kind("every", [(9, self.0), (4, -self.0)])
                .field("fixed", Fixed::from_raw)
                .field("unit", Unit::from_raw)
                .field("angle", |n| Angle::from_raw(n.cast_unsigned()))
                .field("angle_delta", AngleDelta::from_raw)
                .field("vec2", |n| FVec2::from_raw([n, 2]))
                .field("vec3", |n| FVec3::from_raw([n, 2, 3]))
                .field("unit2", |_| UnitVec2::from_raw([0, -1 << 30]))
                .field("unit3", |_| UnitVec3::UP)
                .field("quat", |_| FQuat::IDENTITY)
                .field("rng", |n| Rng::from_raw([n.cast_unsigned(), 2, 3, 4]))
                .field("i32", |n| n)
                .field("u32", i32::cast_unsigned)
                .field("u64", i64::from)
                .field("bool", |n| n > 0)
                .field("f32", |n| n as f32 / 4.0);
        }
    }
    let (session, keep) = (SessionHeader::new(7, 60), Keep::LastStates(2));
    let mut recorder = Recorder::new("0.1.0", session, &Every(1), keep).unwrap();
    for tick in 1..=3 {
        let state = Every(tick as i32 + 1);
        recorder.record(tick, &[tick, 0], &state).unwrap();
    }
    let released = include_str!("../samples/trace-0.1.0.jsonl");
    assert_eq!(String::from_utf8_lossy(&written(&recorder, 3)), released);
    let found = diff(&[released, released]);
    assert!(found.same && found.notes.is_empty(), "{found}");
}
