//! The course. A test binary of its own, since the validation counters are global.

use std::collections::BTreeMap;

use fmath::collision::Surface;
use fmath::{FVec3, Fixed, fixed};
use fmath_diagnostics::course::{Course, Input, LEVEL, ORIGIN, platform, tag};
use fmath_diagnostics::game::{AGENTS, GOLDEN_SEED, Game};
use fmath_diagnostics::rollback::RollbackFrame;

const DECK_HEIGHT: Fixed = fixed!(2.5);

/// Plays the script, checks every tick, and counts what the agents do.
fn feats(seed: u32) -> BTreeMap<&'static str, u32> {
    let (mut course, mut feats) = (Course::new(seed), BTreeMap::new());
    let mut count = |feat, times: u32| *feats.entry(feat).or_default() += times;
    // For each agent: what it has stood on since the floor or a deck, and how far it has been carried.
    let (mut trodden, mut ridden) = ([0; AGENTS], [Fixed::ZERO; AGENTS]);
    for tick in 1..=Course::GOLDEN_TICKS {
        let events = course.step(&Course::script(seed, tick));
        count("beam hits agent", events.beams.agents);
        count("beam hits scenery", events.beams.scenery);
        count("ball hits agent", events.projectiles.agents);
        count("ball hits scenery", events.projectiles.scenery);
        for (index, (agent, step)) in course.agents.iter().zip(events.steps).enumerate() {
            let (capsule, place) = (agent.capsule(), (seed, tick, index));
            assert!(!LEVEL.overlaps_capsule(capsule), "{place:?}");
            assert!(!capsule.overlaps(platform(tick).obb()), "{place:?}");
            assert!(
                LEVEL
                    .bounds()
                    .unwrap()
                    .contains(agent.body.position.with_y(fixed!(1)))
            );
            assert!(agent.body.position.y > Fixed::ZERO, "{place:?}");
            let mut earlier = course.agents[..index].iter();
            assert!(
                !earlier.any(|other| capsule.overlaps(other.capsule())),
                "{place:?}"
            );

            let is_up = step.ground.tag == tag::DECK && agent.body.position.y > DECK_HEIGHT;
            let came_by = |way| is_up && trodden[index] == way;
            count("climbs the stairs", came_by(tag::STAIRS).into());
            count("climbs the ramp", came_by(tag::RAMP).into());
            count(
                "crosses on the platform",
                (is_up && ridden[index].abs() > fixed!(5)).into(),
            );
            count(
                "is blocked by another",
                (step.wall.kind == Surface::CAPSULE).into(),
            );
            count("is blocked by a wall", (step.wall.tag == tag::WALL).into());
            count(
                "meets the steep slope",
                (step.wall.tag == tag::STEEP).into(),
            );
            count("rises in a jump", (agent.velocity.y > Fixed::ZERO).into());
            ridden[index] += step.carried.x;
            trodden[index] |= step.ground.tag & !tag::DECK;
            if is_up || step.ground.tag == tag::FLOOR {
                (trodden[index], ridden[index]) = (0, Fixed::ZERO);
            }
        }
        for ball in course.projectiles.iter().filter(|ball| ball.life > 0) {
            assert!(ball.position.y > Fixed::ZERO, "seed {seed}, tick {tick}");
        }
    }
    feats
}

#[test]
fn the_script_uses_the_whole_course_and_raises_no_validation_event() {
    for seed in [GOLDEN_SEED, 0, 7, u32::MAX] {
        let feats = feats(seed);
        assert!(
            feats.values().all(|&times| times >= 3),
            "seed {seed}: {feats:?}"
        );
    }
    assert_eq!(fmath::validate::total(), 0);
    // The counters are live: the zero above is not for lack of the feature.
    let _ = Fixed::ONE / std::hint::black_box(Fixed::ZERO);
    assert_eq!(fmath::validate::total(), 1);
}

#[test]
fn the_level_is_400_m_out_and_the_platform_never_touches_it() {
    assert_eq!(ORIGIN.length(), fixed!(400));
    for tick in 0..fmath_diagnostics::course::PLATFORM_PERIOD {
        assert_eq!(platform(tick + 1).from, platform(tick).to);
        let triangles = (0..).map_while(|index| LEVEL.triangle(index));
        for (triangle, _) in triangles {
            assert!(!platform(tick).obb().overlaps(triangle), "tick {tick}");
        }
    }
}

#[test]
fn a_wall_stops_both_weapons_and_open_ground_does_not() {
    for (weapon, (z, score)) in [Input::BEAM, Input::THROW]
        .into_iter()
        .flat_map(|weapon| [(weapon, (-8, 0)), (weapon, (-5, 1))])
    {
        let mut course = Course::new(1);
        course.agents[0].body.position = ORIGIN + FVec3::from_ints(2, 0, z).with_y(fixed!(0.01));
        course.agents[1].body.position = ORIGIN + FVec3::from_ints(7, 0, z).with_y(fixed!(0.01));
        let mut inputs = [Input::default(); AGENTS];
        inputs[0] = Input::new(weapon, 1, [0, 0]);
        for _ in 0..20 {
            course.step(&inputs);
        }
        assert_eq!(course.agents[0].score, score, "weapon {weapon}, z {z}");
    }
}

#[test]
fn all_of_the_state_is_described() {
    let mut course = Course::new(1);
    course.projectiles.iter_mut().for_each(|slot| slot.life = 2);
    for byte in 0..size_of::<Course>() {
        let mut changed = course;
        bytemuck::bytes_of_mut(&mut changed)[byte] ^= 1;
        assert_ne!(changed.hash(), course.hash(), "byte {byte}");
    }
}

#[test]
fn stepping_saving_and_restoring_allocate_nothing() {
    let (expected, mut frame) = (Course::at(GOLDEN_SEED, 108), RollbackFrame::new());
    let mut newest = Course::new(0);
    let stepping = allocation_counter::measure(|| (0..100).for_each(|_| newest = *frame.run()));
    assert_eq!(stepping.count_total, 0);
    assert_eq!(newest, expected);
}
