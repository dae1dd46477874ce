//! The arena. A test binary of its own, since the validation counters are global.

use fmath::{FVec3, Fixed, fixed};
use fmath_diagnostics::arena::{ARENA_RADIUS, Arena, GOLDEN_SEED, GOLDEN_TICKS, Input, Run};
use fmath_diagnostics::probe::golden_report;
use fmath_diagnostics::rollback::RollbackFrame;

#[test]
fn the_agents_fight_throughout_and_raise_no_validation_event() {
    for (seed, ticks) in [(GOLDEN_SEED, GOLDEN_TICKS), (0, 3000), (u32::MAX, 3000)] {
        let mut arena = Arena::new(seed);
        for start in (0..ticks).step_by(1000) {
            let mut counts = [0; 5];
            for tick in start + 1..=start + 1000 {
                let e = arena.step(&Input::script(seed, tick));
                let events = [e.jumps, e.melee_hits, e.projectile_hits, e.deaths, e.pushes];
                counts = std::array::from_fn(|kind| counts[kind] + events[kind]);
            }
            assert!(!counts.contains(&0), "seed {seed}, {start}: {counts:?}");
        }
    }
    assert_eq!(fmath::validate::total(), 0);
    // The counters are live: the zero above is not for lack of the feature.
    let _ = Fixed::ONE / std::hint::black_box(Fixed::ZERO);
    assert_eq!(fmath::validate::total(), 1);
}

#[test]
fn every_tick_has_its_golden_hash() {
    let golden = golden_report().arena.hashes;
    assert_eq!(golden.len(), 10_001);
    for (tick, arena) in Run::new(GOLDEN_SEED, GOLDEN_TICKS).states() {
        assert_eq!(arena.hash(), golden[tick as usize], "tick {tick}");
    }
}

#[test]
fn the_state_is_at_most_a_kibibyte_and_all_of_it_is_described() {
    assert!(size_of::<Arena>() <= 1024);
    let mut arena = Arena::new(1);
    arena.projectiles.iter_mut().for_each(|slot| slot.life = 2);
    for byte in 0..size_of::<Arena>() {
        let mut changed = arena;
        bytemuck::bytes_of_mut(&mut changed)[byte] ^= 1;
        assert_ne!(changed.hash(), arena.hash(), "byte {byte}");
    }
}

#[test]
fn stepping_saving_and_restoring_allocate_nothing() {
    let mut frame = RollbackFrame::new();
    let mut newest = Arena::new(0);
    let stepping = allocation_counter::measure(|| (0..1000).for_each(|_| newest = *frame.run()));
    assert_eq!(stepping.count_total, 0);
    assert_eq!(newest, Arena::at(GOLDEN_SEED, 1008));
    let dumping = allocation_counter::measure(|| drop(newest.dump()));
    assert!(dumping.count_total > 0, "the counter is not counting");
}

#[test]
fn the_wall_holds() {
    let mut arena = Arena::new(1);
    arena.agents[0].position = FVec3::from_ints(300, 0, 398);
    arena.agents[1].position = FVec3::from_ints(290, 0, 385);
    let mut inputs = [Input::default(); 8];
    inputs[0] = Input::new(Input::BACK, 1);
    for _ in 0..300 {
        arena.step(&inputs);
    }
    let distance = arena.agents[0].position.length();
    assert!(
        (distance - ARENA_RADIUS).abs() < fixed!(0.001),
        "{distance}"
    );
}

#[test]
fn an_agent_that_lets_go_comes_to_a_full_stop() {
    let mut arena = Arena::new(1);
    arena.agents[0].velocity = FVec3::from_ints(9, 5, -9);
    for _ in 0..200 {
        arena.step(&[Input::default(); 8]);
    }
    assert_eq!(arena.agents[0].velocity, FVec3::ZERO);
}
