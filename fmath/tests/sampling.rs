//! The distributions of shuffles, weighted choices and random points.

use fmath::{Angle, FVec2, FVec3, Fixed, Rng, UnitVec3, fixed};

/// Fails if Pearson's χ² of the bins is more than four of its deviations above its mean.
#[track_caller]
fn assert_shares(shares: &[f64], mut draw: impl FnMut(&mut Rng) -> usize) {
    const DRAWS: u32 = 20_000;
    let (mut rng, mut counts) = (Rng::from_seed(1), vec![0.0; shares.len()]);
    (0..DRAWS).for_each(|_| counts[draw(&mut rng)] += 1.0);
    let scale = f64::from(DRAWS) / shares.iter().sum::<f64>();
    let (mut chi_squared, mut freedom) = (0.0, -1.0f64);
    for (count, share) in counts.iter().zip(shares) {
        if *share == 0.0 {
            assert_eq!(*count, 0.0);
        } else {
            chi_squared += (count - share * scale).powi(2) / (share * scale);
            freedom += 1.0;
        }
    }
    assert!(
        chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{counts:?}"
    );
}

/// One of 64 bins, from two shares that are each uniform from 0 to 1.
fn bin(a: f64, b: f64) -> usize {
    let eighth = |share: f64| ((share * 8.0) as usize).min(7);
    8 * eighth(a) + eighth(b)
}

fn turns(angle: Angle) -> f64 {
    f64::from(angle.raw()) / 2f64.powi(32)
}

fn share(part: Fixed, whole: Fixed) -> f64 {
    f64::from(part.raw()) / f64::from(whole.raw())
}

#[test]
fn every_order_is_equally_likely() {
    let digits = |code: usize| [0, 2, 4, 6].map(|shift| code >> shift & 3);
    let is_order = |code| (0..4).all(|item| digits(code).contains(&item));
    let shares: Vec<f64> = (0..256).map(|code| f64::from(is_order(code))).collect();
    assert_shares(&shares, |rng| {
        let mut items = [0, 1, 2, 3];
        rng.shuffle(&mut items);
        items.iter().fold(0, |code, item| code << 2 | item)
    });
}

#[test]
fn an_index_is_as_likely_as_its_weight() {
    for weights in [[0, 1, 5, 0, 14], [u32::MAX, 0, 1 << 30, u32::MAX, 0]] {
        assert_shares(&weights.map(f64::from), |rng| {
            rng.weighted_index(&weights).unwrap()
        });
    }
}

#[test]
fn nothing_to_choose_from_takes_no_draw() {
    let mut rng = Rng::from_seed(1);
    assert_eq!(
        (rng.weighted_index(&[]), rng.weighted_index(&[0, 0])),
        (None, None)
    );
    rng.shuffle::<u8>(&mut []);
    rng.shuffle(&mut ["only"]);
    assert_eq!(rng, Rng::from_seed(1));
}

#[test]
fn points_fill_a_disc_and_a_ball_evenly() {
    for radius in [fixed!(0.5), Fixed::MAX] {
        assert_shares(&[1.0; 64], |rng| {
            let point = rng.in_disc(radius);
            assert!(point.is_within_distance(FVec2::ZERO, radius));
            bin(
                share(point.length(), radius).powi(2),
                turns(point.to_angle()),
            )
        });
        for is_by_height in [false, true] {
            assert_shares(&[1.0; 64], |rng| {
                let point = rng.in_ball(radius);
                assert!(point.is_within_distance(FVec3::ZERO, radius));
                let height = share(point.z, point.length()) / 2.0 + 0.5;
                let around = if is_by_height {
                    height
                } else {
                    turns(point.xy().to_angle())
                };
                bin(share(point.length(), radius).powi(3), around)
            });
        }
    }
}

#[test]
fn the_smallest_disc_has_five_points() {
    assert_shares(&[0.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 0.0], |rng| {
        let [x, y] = rng.in_disc(Fixed::EPSILON).raw();
        (3 * x + y + 4) as usize
    });
    assert_eq!(Rng::from_seed(1).in_ball(Fixed::MIN), FVec3::ZERO);
}

#[test]
fn directions_fill_a_cone_evenly() {
    let axis = FVec3::from_ints(2, -3, 6).normalize();
    let across = FVec3::from_ints(3, 2, 0).normalize();
    let third = axis.try_cross_direction(across).unwrap();
    let area = |angle: Angle| (turns(angle) * std::f64::consts::PI).sin().powi(2);
    for degrees in [fixed!(0.1), fixed!(30), fixed!(135), fixed!(180)] {
        let limit = Angle::from_fixed_degrees(degrees);
        assert_shares(&[1.0; 64], |rng| {
            let direction = rng.in_cone(axis, limit);
            let [x, y] = [across, third].map(|basis| Fixed::from_raw(basis.dot(direction).raw()));
            bin(
                area(axis.angle(direction)) / area(limit),
                turns(Angle::atan2(y, x)),
            )
        });
    }
}

#[test]
fn a_direction_is_inside_a_cone_of_any_width() {
    let mut rng = Rng::from_seed(2);
    for _ in 0..30_000 {
        let axis = rng.direction3();
        let limit = Angle::from_raw(rng.next_u32() >> rng.below(32));
        let direction = rng.in_cone(axis, limit);
        assert!(
            direction.is_valid() && axis.angle(direction) <= limit,
            "{axis} {limit:?}"
        );
        assert!(axis.is_within_angle(direction, limit), "{axis} {limit:?}");
    }
    assert_eq!(rng.in_cone(UnitVec3::UP, Angle::ZERO), UnitVec3::UP);
}
