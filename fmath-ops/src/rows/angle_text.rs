//! The rows for angles as text.

use crate::prelude::*;

operations! {
    /// Reads a decimal and its unit, such as `90deg`, `1.5rad` or `0.25turn`. Whole turns are dropped.
    "angle.parse"(text: Text as WithUnit) -> Result<Angle, ParseError> = <Angle as FromStr>::from_str;
    /// The shortest degrees that parse back to the same value, such as `22.5deg`.
    "angle.format"(a: Angle) -> Text = <Angle as Display>::fmt => format!("{a:#}");
    /// Reads a decimal and its unit, such as `-90deg`, from -180° to just under 180°.
    "angle_delta.parse"(text: Text as WithUnit) -> Result<AngleDelta, ParseError> = <AngleDelta as FromStr>::from_str;
    /// The shortest degrees that parse back to the same value, such as `-22.5deg`.
    "angle_delta.format"(a: AngleDelta) -> Text = <AngleDelta as Display>::fmt => format!("{a:#}");
    /// Reads a decimal and its unit, such as `720deg/s`, `6.5rad/s` or `2turns/s`.
    "turn_rate.parse"(text: Text as WithRateUnit) -> Result<TurnRate, ParseError> = <TurnRate as FromStr>::from_str;
    /// The shortest degrees a second that parse back to the same value, such as `22.5deg/s`.
    "turn_rate.format"(rate: TurnRate) -> Text = <TurnRate as Display>::fmt => format!("{rate:#}");
}
