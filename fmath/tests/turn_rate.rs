//! Turn rates as steps.

use fmath::{Angle, AngleDelta, FQuat, Fixed, TurnRate, UnitVec2, UnitVec3, fixed};

#[test]
fn whole_degrees_a_second_give_the_correctly_rounded_turn() {
    for dt in [30, 60, 240].map(|tick_rate| Fixed::from_fraction(1, tick_rate)) {
        for degrees in -5000..=5000 {
            let exact = f64::from(degrees) * f64::from(dt.raw()) * 65536.0 / 360.0;
            let turn = TurnRate::from_degrees(degrees) * dt;
            assert_eq!(f64::from(turn.raw()), exact.round_ties_even());
        }
    }
    assert_eq!(
        TurnRate::from_degrees(720).per_tick(60),
        AngleDelta::from_degrees(12)
    );
    assert_eq!(TurnRate::from_degrees(-720) * Fixed::ONE, AngleDelta::MIN);
}

#[test]
fn a_turn_is_a_step_and_a_negative_one_is_none() {
    let turn = TurnRate::from_degrees(540) * fixed!(0.125);
    let facing = FQuat::angle_axis(Angle::HALF_TURN, UnitVec3::UP);
    macro_rules! check {
        ($from:expr, $method:ident, $to:expr) => {
            assert_eq!(
                $from.$method($to, turn),
                $from.$method($to, Angle::from_turns(3, 16))
            );
            assert_eq!($from.$method($to, -turn), $from);
        };
    }
    check!(Angle::ZERO, move_towards, Angle::QUARTER_TURN);
    check!(UnitVec2::RIGHT, rotate_towards, UnitVec2::UP);
    check!(UnitVec3::RIGHT, rotate_towards, UnitVec3::UP);
    check!(FQuat::IDENTITY, rotate_towards, facing);
}

#[test]
fn a_rate_prints_with_its_unit() {
    assert_eq!(
        TurnRate::from_fixed_degrees(fixed!(-22.5)).to_string(),
        "-22.5°/s"
    );
}
