//! Critically damped springs: a value, its velocity, and the fractions that they cannot hold.

use super::oscillator::{Carry, Motion, Oscillator, split};
use super::times;
use crate::event::{Kind, narrow, report_if};
use crate::kernel::arrays::{Each, build};
use crate::kernel::normalize::normalize_long;
use crate::kernel::products::widen;
use crate::kernel::round::{all_fit, divide, saturate, shift, shift_wide};
use crate::quat::Arc;
use crate::{Angle, FQuat, FVec2, FVec3, Fixed, TurnRate, UnitVec3};

/// A raw `Fixed` in Q32.
const RAW_FIXED: i64 = 1 << 16;
/// A raw `Angle` in Q32 degrees.
const RAW_ANGLE: i64 = 360;

macro_rules! springs {
    ($($(#[$doc:meta])+ $Spring:ident($Value:ident, $Velocity:ident, $Carry:ident, $per_second:literal);)+) => {$(
        $(#[$doc])+
        #[must_use]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[repr(C)]
        pub struct $Spring {
            /// Where it is.
            pub value: $Value,
            #[doc = $per_second]
            pub velocity: $Velocity,
            /// Bits that `step` keeps for its next call: fractions of a raw unit. Start it at zero.
            pub carry: $Carry,
        }

        impl $Spring {
            /// A spring at rest at `value`.
            #[inline]
            pub const fn at(value: $Value) -> Self {
                Self { value, velocity: $Velocity::ZERO, carry: $Carry::ZERO }
            }
        }
    )+};
}

springs! {
    /// A number on a critically damped spring. It sets off and arrives gently, and keeps its speed
    /// when the target changes.
    ///
    /// ```
    /// use fmath::{Fixed, Spring, fixed};
    ///
    /// let mut zoom = Spring::at(fixed!(10));
    /// zoom.step(fixed!(2), fixed!(0.25), fixed!(0.25));
    /// assert_eq!(zoom.value, fixed!(6));
    /// for _ in 0..180 {
    ///     zoom.step(fixed!(2), fixed!(0.25), Fixed::from_fraction(1, 60));
    /// }
    /// assert_eq!(zoom, Spring::at(fixed!(2)));
    /// ```
    Spring(Fixed, Fixed, Fixed, "Its change in a second.");
    /// A 2D point on a critically damped [`Spring`].
    Vec2Spring(FVec2, FVec2, FVec2, "Its change in a second.");
    /// A 3D point on a critically damped [`Spring`].
    Vec3Spring(FVec3, FVec3, FVec3, "Its change in a second.");
    /// An angle on a critically damped [`Spring`], which pulls the short way round.
    AngleSpring(Angle, TurnRate, Fixed, "How fast it turns.");
    /// A rotation on a critically damped [`Spring`], which pulls the short way round.
    QuatSpring(FQuat, FVec3, FVec3, "The axis that it turns about, in the world, times the degrees a second.");
}

/// `$value`, `$velocity` and `$carry` name the words of each field, as a pattern and an expression.
macro_rules! words {
    ($($Spring:ident, $N:literal: $Value:ident $value:tt, $Velocity:ident $velocity:tt, $Carry:ident $carry:tt = $words:tt;)+) => {$(
        #[allow(clippy::unnecessary_cast, reason = "only an angle's word is unsigned")]
        impl $Spring {
            /// The spring with these [`raw`](Self::raw) words, unchecked.
            #[inline]
            pub const fn from_raw($words: [i32; $N]) -> Self {
                Self { value: $Value::from_raw($value as _), velocity: $Velocity::from_raw($velocity), carry: $Carry::from_raw($carry) }
            }

            /// The raw words of the value, the velocity and the carry.
            #[inline]
            pub const fn raw(self) -> [i32; $N] {
                let ($value, $velocity, $carry) = (self.value.raw() as _, self.velocity.raw(), self.carry.raw());
                $words
            }
        }
    )+};
}

words! {
    Spring, 3: Fixed x, Fixed u, Fixed a = [x, u, a];
    AngleSpring, 3: Angle x, TurnRate u, Fixed a = [x, u, a];
    Vec2Spring, 6: FVec2 [x, y], FVec2 [u, v], FVec2 [a, b] = [x, y, u, v, a, b];
    Vec3Spring, 9: FVec3 [x, y, z], FVec3 [u, v, w], FVec3 [a, b, c] = [x, y, z, u, v, w, a, b, c];
    QuatSpring, 10: FQuat [x, y, z, s], FVec3 [u, v, w], FVec3 [a, b, c] = [x, y, z, s, u, v, w, a, b, c];
}

/// The value, velocity and carry of each component after a step.
#[inline]
#[cfg_attr(feature = "validate", track_caller)]
fn step_components<const N: usize>(
    [value, velocity, carry]: [[i32; N]; 3],
    to: [i32; N],
    times: (u32, u32),
) -> [[i32; N]; 3] {
    let oscillator = Oscillator::new(times);
    let (mut value, mut velocity_wide, mut carry) = (widen(value), [0; N], carry);
    for i in 0..N {
        let gap = (value[i] - i64::from(to[i])) * RAW_FIXED;
        let next = oscillator.step(Carry(carry[i]).complete(gap, velocity[i]));
        let (gap, gap_rest) = split(next.gap, RAW_FIXED);
        let (speed, speed_rest) = split(next.velocity, RAW_FIXED);
        (value[i], velocity_wide[i]) = (i64::from(to[i]) + gap, speed);
        carry[i] = Carry::new(gap_rest, speed_rest).0;
    }
    report_if(!(all_fit(value) && all_fit(velocity_wide)), Kind::Overflow);
    [value.each(saturate), velocity_wide.each(saturate), carry]
}

impl Spring {
    /// Moves on by `dt` seconds, pulled toward `to`. From rest the gap halves in `half_life`
    /// seconds, at any tick rate, and the value never passes `to`. It comes exactly to rest there.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn step(&mut self, to: Fixed, half_life: Fixed, dt: Fixed) {
        let Some(times) = times(half_life, dt) else {
            return;
        };
        let state = step_components(self.raw().each(|word| [word]), [to.raw()], times);
        *self = Self::from_raw(state.each(|[word]| word));
    }
}

macro_rules! step_vectors {
    ($($Spring:ident: $Vector:ident),+) => {$(
        impl $Spring {
            /// [`Spring::step`] for each component. It comes exactly to rest at `to`.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn step(&mut self, to: $Vector, half_life: Fixed, dt: Fixed) {
                let Some(times) = times(half_life, dt) else { return };
                let state = [self.value, self.velocity, self.carry].each($Vector::raw);
                let [value, velocity, carry] = step_components(state, to.raw(), times).each($Vector::from_raw);
                *self = Self { value, velocity, carry };
            }
        }
    )+};
}

step_vectors!(Vec2Spring: FVec2, Vec3Spring: FVec3);

impl AngleSpring {
    /// [`Spring::step`] the short way round. It comes exactly to rest at `to`.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn step(&mut self, to: Angle, half_life: Fixed, dt: Fixed) {
        let Some(times) = times(half_life, dt) else {
            return;
        };
        let gap = -self.value.delta(to).wide() * RAW_ANGLE;
        let next =
            Oscillator::new(times).step(Carry(self.carry.raw()).complete(gap, self.velocity.raw()));
        let (gap, gap_rest) = split(next.gap, RAW_ANGLE);
        let (speed, speed_rest) = split(next.velocity, RAW_FIXED);
        *self = Self {
            value: to + Angle::from_raw(gap as u32),
            velocity: TurnRate::from_raw(narrow(speed)),
            carry: Fixed::from_raw(Carry::new(gap_rest, speed_rest).0),
        };
    }
}

impl QuatSpring {
    /// [`Spring::step`] for the turn between the value and `to`, as an axis times an angle. It comes
    /// exactly to rest at `to`.
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn step(&mut self, to: FQuat, half_life: Fixed, dt: Fixed) {
        let (from, to) = (self.value.valid_components(), to.valid_components());
        let Some(times) = times(half_life, dt) else {
            return;
        };
        let (oscillator, gap, velocity) = (
            Oscillator::new(times),
            offset(from, to),
            self.velocity.raw(),
        );
        let next: [Motion; 3] =
            build(|i| oscillator.step(Carry(self.carry.raw()[i]).complete(gap[i], velocity[i])));
        let value = turned(
            FQuat::from_raw(to.each(|c| c as i32)),
            next.each(|motion| motion.gap),
        );
        // Carrying what the rounded rotation lacks lets the next step start from this very gap.
        // Past half a turn the short way is another, and nothing is carried.
        let reached = offset(widen(value.raw()), to);
        let lacking: [i64; 3] = build(|i| next[i].gap - reached[i]);
        let is_near = lacking.iter().all(|c| c.abs() <= Carry::LIMIT);
        let speeds = next.each(|motion| split(motion.velocity, RAW_FIXED));
        *self = Self {
            value,
            velocity: FVec3::narrowed(speeds.each(|(whole, _)| whole)),
            carry: FVec3::from_raw(build(|i| {
                Carry::new(if is_near { lacking[i] } else { 0 }, speeds[i].1).0
            })),
        };
    }
}

/// The short turn `value`·`to`⁻¹, as its axis times its angle in Q32 degrees.
#[inline(never)]
fn offset(value: [i64; 4], to: [i64; 4]) -> [i64; 3] {
    let inverse = |[x, y, z, w]: [i64; 4]| [-x, -y, -z, w];
    let arc = Arc::new(inverse(value), inverse(to));
    let angle = arc.angle().wide();
    widen(arc.axis().raw()).each(|c| shift(c * angle, 30) * RAW_ANGLE)
}

/// The rotation whose [`offset`] from `to` is this one.
fn turned(to: FQuat, offset: [i64; 3]) -> FQuat {
    let Some(axis) = normalize_long(offset) else {
        return to;
    };
    let length = (0..3)
        .map(|i| i128::from(axis[i]) * i128::from(offset[i]))
        .sum();
    let angle = Angle::from_raw(divide(shift_wide(length, 30), RAW_ANGLE) as u32);
    FQuat::angle_axis(angle, UnitVec3::from_raw(axis)) * to
}
