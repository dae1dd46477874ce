//! What the dashboard draws, and that neither it nor the memory grows with the trace.

use fmath_diagnostics::diff::{Agreement::*, Differ};

use crate::support::*;

#[test]
fn lanes_show_who_agrees_when() {
    let healing = toy(0..=9, |tick, toy| toy.nudge((4..=5).contains(&tick), 1));
    let diff = diff(&[healing, clean(2..=12), clean(2..=8)]);
    let lane = |device: usize| -> Vec<_> {
        let spans = diff.devices[device].lane.iter();
        spans
            .map(|span| (span.first, span.last, span.agreement))
            .collect()
    };
    assert_eq!(
        lane(0),
        [
            (0, 1, Alone),
            (2, 3, Agrees),
            (4, 5, Differs),
            (6, 9, Agrees)
        ]
    );
    assert_eq!(lane(1), [(2, 9, Agrees), (10, 12, Alone)]);
}

#[test]
fn growth_follows_the_difference_and_keeps_its_peaks() {
    let size = |tick: u32| if tick == 901 { 5000 } else { tick as i32 - 9 };
    let drifting = toy(0..=1000, |tick, toy| toy.nudge(tick >= 10, size(tick)));
    let diff = diff(&[clean(0..=1000), drifting]);
    let growth = &diff.devices[1].growth;
    let start: Vec<_> = growth[..3]
        .iter()
        .map(|p| (p.tick, p.values, p.largest_raw))
        .collect();
    assert_eq!(start, [(10, 1, 1), (11, 1, 2), (12, 1, 3)]);
    assert!(growth.len() < 200 && growth.iter().any(|point| point.largest_raw == 5000));
    assert!(diff.devices[0].growth.iter().all(|point| point.values == 0));
}

#[test]
fn charts_are_bounded_and_positions_are_dense_at_the_divergence() {
    let mut differ = Differ::new(&["a", "b"]).unwrap().with_positions();
    for device in 0..2 {
        let flapping = (0..=5000).map(move |tick| {
            let mut toy = Toy::at(tick);
            toy.nudge(tick >= 1001 && tick % 2 == 1, device);
            toy.tick(tick)
        });
        differ.supply(device as usize, Toy::header(), flapping);
    }
    let device = differ.finish().unwrap().devices.remove(1);
    let last = device.lane.last().unwrap();
    assert_eq!(
        (device.lane.len(), last.last, last.agreement),
        (256, 5000, Mixed)
    );
    assert!((256..=632).contains(&device.positions.len()));
    let frames = device
        .positions
        .iter()
        .skip_while(|frame| frame.tick < 1001);
    let points: Vec<_> = frames.take(2).map(|frame| frame.points[0].raw).collect();
    assert_eq!(points, [[1001, 0, 65537], [1002, 0, 65536]]);
}

#[test]
fn a_huge_difference_lists_the_first_fields_and_counts_the_rest() {
    let fleet = |raw| {
        let ships = (0..400).map(|id| (id, fmath::FVec3::from_raw([raw; 3])));
        toy(0..=0, |_, toy| toy.ships = ships.clone().collect())
    };
    let diff = diff(&[fleet(0), fleet(1)]);
    assert_eq!(
        (diff.divergence.unwrap().fields.len(), diff.left_out),
        (1000, 200)
    );
}

#[test]
fn memory_does_not_grow_with_length_or_compression() {
    let peak = |last: u32| {
        let files = [gzip(&clean(0..=last)), nudged(0..=last, 5)];
        allocation_counter::measure(|| assert!(!diff(&files).same)).bytes_max
    };
    let (short, long) = (peak(2000), peak(12_000));
    assert!(long < short + 100_000 && long < 1 << 20, "{short}, {long}");
}

#[test]
fn the_entity_that_differs_is_drawn_however_many_come_before_it() {
    let mut differ = Differ::new(&["a", "b"]).unwrap().with_positions();
    for device in 0..2 {
        let ticks = (0..=3).map(move |tick| {
            let raw = |id| i32::from(id == 300 && tick >= 2 && device == 1);
            let ships = (0..400).map(|id| (id, fmath::FVec3::from_raw([raw(id); 3])));
            let mut toy = Toy::at(tick);
            toy.ships = ships.collect();
            toy.tick(tick)
        });
        differ.supply(device, Toy::header(), ticks);
    }
    for (raw, device) in (0..).zip(differ.finish().unwrap().devices) {
        let frame = &device.positions[2];
        assert_eq!((frame.points.len(), frame.entities), (128, 400));
        assert_eq!((frame.points[0].id, frame.points[0].raw), (300, [raw; 3]));
    }
}
