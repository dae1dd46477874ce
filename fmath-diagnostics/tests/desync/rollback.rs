use fmath_diagnostics::arena::{AGENTS, Arena, Run};
use fmath_diagnostics::rollback::{Event, Network, Replay, Session, SessionError};
use proptest::prelude::*;

use crate::support::*;

const POOR: Network = Network {
    latency_ms: 90,
    jitter_ms: 80,
    loss_percent: 20.0,
};

fn play(run: &Run, network: Network, mut report: impl FnMut(usize, Event)) {
    let mut session = Session::new(run, network).unwrap();
    for _ in 0..1_000_000 {
        session.frame(&mut report).unwrap();
        if session.is_finished() {
            return;
        }
    }
    panic!("the session is stuck at {:?}", session.confirmed());
}

fn states(run: &Run) -> Vec<Arena> {
    run.states().map(|(_, arena)| arena).collect()
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn every_peer_confirms_the_run_that_has_no_rollback(
        seed: u32,
        ticks in 0..120_u32,
        latency_ms in prop_oneof![0..100_u32, 0..=2000_u32],
        jitter_ms in prop_oneof![0..100_u32, 0..=2000_u32],
        loss_percent in prop_oneof![Just(0.0), 0.0..99.0, Just(99.0)],
    ) {
        let run = Run::new(seed, ticks);
        let mut confirmed = [const { Vec::new() }; AGENTS];
        let network = Network { latency_ms, jitter_ms, loss_percent };
        play(&run, network, |peer, event| match event {
            Event::Confirmed { tick, state, .. } => confirmed[peer].push((tick, state.hash())),
            Event::RolledBack { depth, .. } => assert!((1..=8).contains(&depth)),
            _ => {}
        });
        let expected: Vec<_> = run.states().map(|(tick, arena)| (tick, arena.hash())).collect();
        for hashes in &confirmed {
            prop_assert_eq!(hashes, &expected);
        }
    }
}

#[test]
fn peers_roll_back_8_ticks_and_then_stall() {
    let worst = |network| {
        let (mut deepest, mut stalls) = (0, 0);
        play(&Run::new(1, 100), network, |_, event| match event {
            Event::RolledBack { depth, .. } => deepest = depth.max(deepest),
            Event::Stalled { .. } => stalls += 1,
            _ => {}
        });
        (deepest, stalls > 0)
    };
    let latency = |latency_ms| Network {
        latency_ms,
        ..Network::default()
    };
    assert_eq!(worst(latency(0)), (1, false));
    assert_eq!(worst(latency(50)), (3, false));
    assert_eq!(worst(latency(400)), (8, true));
    assert_eq!(
        worst(Network {
            jitter_ms: 900,
            ..latency(0)
        }),
        (8, true)
    );
    assert_eq!(
        worst(Network {
            loss_percent: 90.0,
            ..latency(0)
        }),
        (8, true)
    );
}

#[test]
fn a_wrong_header_is_refused_by_name_before_any_tick() {
    let mut headers = [Arena::session_header(); AGENTS];
    headers[6].tick_rate = 30;
    let mut session = Session::with_headers(&Run::new(1, 10), POOR, headers).unwrap();
    let mut frames = (0..1000).map(|_| session.frame(|_, event| panic!("{event:?}")));
    let refusal = frames.find_map(Result::err).unwrap();
    assert_has(&refusal, "peer 6");
    assert_has(&refusal, "tick rate differs");
}

#[test]
fn a_network_that_would_never_deliver_is_refused() {
    let refusal = |network| Session::new(&Run::new(1, 10), network).err();
    for loss_percent in [100.0, -1.0, f64::NAN] {
        assert_eq!(
            refusal(Network {
                loss_percent,
                ..POOR
            }),
            Some(SessionError::Loss)
        );
    }
    let jitter_ms = u32::MAX;
    assert_eq!(
        refusal(Network { jitter_ms, ..POOR }),
        Some(SessionError::Delay)
    );
}

#[test]
fn a_replay_gives_back_what_each_peer_saw() {
    let fault = "70:5:position.x".parse().unwrap();
    let run = Run::new(3, 140).with_fault(fault).unwrap();
    let mut replay = Replay::new(&run, POOR).unwrap();
    assert_eq!(replay.confirmed(0, 0), None);
    replay.play(u32::MAX).unwrap();

    let (faulted, clean) = (states(&run), states(&run.without_fault()));
    assert_ne!(faulted[70], clean[70]);
    let (mut wrong_guesses, mut rollbacks) = (0, Vec::new());
    play(&run, POOR, |peer, event| match event {
        _ if peer > 1 => {}
        Event::Predicted { tick, state, .. } => {
            assert_eq!(replay.predicted(peer, tick).unwrap().state, *state);
            let truth = if peer == 0 { &faulted } else { &clean }[tick as usize];
            assert_eq!(replay.confirmed(peer, tick), Some(truth));
            wrong_guesses += u32::from(*state != truth);
        }
        Event::RolledBack { tick, depth } if peer == 1 => rollbacks.push((tick, depth)),
        _ => {}
    });
    assert!(wrong_guesses > 50 && !replay.stalls(1).is_empty());
    assert!(
        replay
            .rollbacks(1)
            .iter()
            .map(|r| (r.tick, r.depth))
            .eq(rollbacks)
    );
    assert_eq!(replay.predicted(1, 0).unwrap().state, clean[0]);
    assert_eq!(
        (replay.confirmed(1, 141), replay.predicted(1, 141)),
        (None, None)
    );
}
