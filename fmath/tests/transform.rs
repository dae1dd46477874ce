//! What holds between the operations of a `Transform`. The reference judges their bits.

use fmath::{Angle, FQuat, FVec3, Fixed, Rng, Transform, UnitVec3, batch, fixed};

fn vector(rng: &mut Rng, reach: Fixed) -> FVec3 {
    FVec3::from_raw([(); 3].map(|()| rng.fixed_range(-reach, reach).raw()))
}

fn transform(rng: &mut Rng, reach: Fixed) -> Transform {
    Transform::new(
        vector(rng, reach),
        FQuat::angle_axis(rng.angle(), rng.direction3()),
    )
}

fn is_near(a: FVec3, b: FVec3) -> bool {
    a.approx_eq(b, Fixed::from_raw(4))
}

#[test]
fn it_rotates_and_then_moves() {
    let right_turn = FQuat::angle_axis(Angle::QUARTER_TURN, UnitVec3::UP);
    let body = Transform::new(FVec3::from_ints(10, 20, 30), right_turn);
    assert_eq!(body * FVec3::FORWARD, FVec3::from_ints(11, 20, 30));
    assert_eq!(body.transform_vector(FVec3::FORWARD), FVec3::RIGHT);
    assert_eq!(body.inverse().position, FVec3::from_ints(30, -20, -10));
    let (moved, turned) = (
        Transform::from_position(body.position),
        Transform::from_rotation(right_turn),
    );
    assert_eq!(moved * turned, body);
    assert_eq!((turned * moved).position, FVec3::from_ints(30, 20, -10));
    assert_eq!(Transform::default(), Transform::IDENTITY);
    assert_eq!(
        format!("{moved:.1}"),
        "((10.0, 20.0, 30.0), (0.0, 0.0, 0.0, 1.0))"
    );
}

#[test]
fn each_inverse_undoes_its_operation() {
    let mut rng = Rng::from_seed(1);
    for _ in 0..2000 {
        let [a, b] = [(); 2].map(|()| transform(&mut rng, fixed!(500)));
        let (point, direction) = (vector(&mut rng, fixed!(500)), rng.direction3());
        assert!(is_near((a * b) * point, a * (b * point)));
        assert!(is_near(a.inverse_transform_point(a * point), point));
        assert!(is_near(a.inverse() * (a * point), point));
        assert!(is_near(
            a.inverse_transform_vector(a.transform_vector(point)),
            point
        ));
        assert!(is_near((a * b.relative_to(a)) * point, b * point));
        let back = a.inverse_transform_direction(a.transform_direction(direction));
        assert!(back.angle(direction) < Angle::from_raw(16));
        assert_eq!(a.inverse_transform_point(a.position), FVec3::ZERO);
        assert_eq!((a.lerp(b, Fixed::ZERO), a.lerp(b, Fixed::TWO)), (a, b));
        assert_eq!((a * Transform::IDENTITY, Transform::IDENTITY * a), (a, a));
    }
}

/// 40 km fits no `Fixed`, but the same offset seen from the side fits two.
#[test]
fn the_inverse_takes_the_exact_offset() {
    let turn = FQuat::angle_axis(Angle::from_degrees(45), UnitVec3::UP);
    let far = Transform::new(FVec3::from_ints(-20_000, 0, 0), turn);
    let local = far.inverse_transform_point(FVec3::from_ints(20_000, 0, 0));
    assert!(local.approx_eq(
        FVec3::new(fixed!(28284.2712), Fixed::ZERO, fixed!(28284.2712)),
        fixed!(0.001)
    ));
}

#[test]
fn the_batch_has_the_same_bits_also_where_it_saturates() {
    let mut rng = Rng::from_seed(2);
    for reach in [fixed!(500), Fixed::MAX] {
        for round in 0..100 {
            let mut frame = transform(&mut rng, reach);
            if round % 10 == 0 {
                frame.rotation = FQuat::from_raw([(); 4].map(|()| rng.next_u32() as i32));
            }
            let points = [(); 37].map(|()| vector(&mut rng, reach));
            let mut out = points;
            batch::transform(frame.rotation, frame.position, &points, &mut out).unwrap();
            assert_eq!(out, points.map(|point| frame.transform_point(point)));
        }
    }
}

#[test]
fn it_is_stored_as_its_position_and_then_its_rotation() {
    let stored = transform(&mut Rng::from_seed(3), fixed!(500));
    let bytes = [
        &stored.position.to_le_bytes()[..],
        &stored.rotation.to_le_bytes(),
    ]
    .concat();
    assert_eq!((size_of::<Transform>(), align_of::<Transform>()), (28, 4));
    assert_eq!(stored.to_le_bytes(), bytes[..]);
    assert_eq!(Transform::from_le_bytes(stored.to_le_bytes()), stored);
    assert_eq!(Transform::try_from_raw(stored.raw()), Some(stored));
    assert_eq!(Transform::try_from_raw([0; 7]), None);
    #[cfg(all(feature = "bytemuck", target_endian = "little"))]
    assert_eq!(bytemuck::bytes_of(&stored), bytes);
    #[cfg(feature = "serde")]
    {
        let json = serde_json::to_value(stored).unwrap();
        assert_eq!(
            json["position"],
            serde_json::to_value(stored.position).unwrap()
        );
        assert_eq!(
            json["rotation"],
            serde_json::to_value(stored.rotation).unwrap()
        );
        assert_eq!(
            serde_json::from_str::<Transform>(&json.to_string()).unwrap(),
            stored
        );
    }
}
