//! A 1-raw fault in any field at any tick is named exactly.

use fmath_diagnostics::arena::{Arena, FaultError, Run};
use fmath_diagnostics::diff::{Cause, Diff};
use fmath_diagnostics::trace::Fault;
use proptest::prelude::*;

use crate::support::*;

fn possible_faults(seed: u32, tick: u32) -> Vec<Fault> {
    let (schema, state) = Arena::at(seed, tick).dump();
    let faults = state.entities(&schema).flat_map(|entity| {
        entity.names().into_iter().map(move |field| Fault {
            tick,
            kind: entity.kind.name.clone(),
            id: entity.id,
            field,
        })
    });
    faults.collect()
}

fn assert_named(diff: Diff, fault: &Fault, device: usize) {
    let at = diff.divergence.unwrap();
    let cause = if fault.tick == 0 {
        Cause::InitialState
    } else {
        Cause::State
    };
    assert_eq!((at.cause, at.tick), (cause, fault.tick));
    let [row] = &at.fields[..] else {
        panic!("{fault}: {:?}", at.fields);
    };
    assert_eq!(
        (&row.kind, row.id, &row.field),
        (&fault.kind, fault.id, &fault.field)
    );
    assert_eq!(row.values[device].as_ref().unwrap().difference, 1);
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn through_files_at_any_tick(
        seed: u32,
        tick in prop_oneof![0..2_u32, 0..400_u32, 0..400_u32],
        ticks_after in 0..30_u32,
        choice: prop::sample::Index,
        odd in 0..3_usize,
    ) {
        let fault = choice.get(&possible_faults(seed, tick)).clone();
        let run = Run::new(seed, tick + ticks_after);
        let trace = |run: &Run| write(&run.header("arena"), run.ticks());
        let mut files = vec![trace(&run); 3];
        files[odd] = trace(&run.with_fault(fault.clone()).unwrap());
        let diff = diff(&files);
        assert_eq!(diff.divergence.as_ref().unwrap().odd_ones, [odd]);
        assert_has(&diff.notes[0], "deliberately faulted");
        assert_named(diff, &fault, odd);
    }
}

#[test]
fn every_field_of_every_entity() {
    let (run, faults) = (Run::new(1, 8), possible_faults(1, 3));
    assert!(faults.iter().any(|fault| fault.kind == "projectile"));
    for fault in faults {
        let faulted = run.clone().with_fault(fault.clone()).unwrap();
        assert_named(diff_runs(&[&run, &faulted]), &fault, 1);
    }
}

#[test]
fn a_fault_that_cannot_be_planted_is_refused() {
    let refusal = |text: &str| -> FaultError {
        let planted = text
            .parse()
            .and_then(|fault| Run::new(1, 10).with_fault(fault));
        planted.unwrap_err()
    };
    for text in ["", "5:1", "x:1:score", "5:-1:score", "5:1:score:1"] {
        assert_eq!(refusal(text), FaultError::Syntax, "{text}");
    }
    assert_has(refusal("11:1:score"), "after the last tick, 10");
    assert_has(refusal("5:8:score"), "no \"agent\" 8 at tick 5");
    assert_has(refusal("0:projectile.0:life"), "no \"projectile\" 0");
    assert_has(refusal("5:1:position"), "it has: position.x, position.y");
}
