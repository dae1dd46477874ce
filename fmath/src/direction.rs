//! What [`UnitVec2`](crate::UnitVec2) and [`UnitVec3`](crate::UnitVec3) have in common, written once.

/// Declares the shared methods and operators of `$Direction`, which scales to a `$Vector`.
macro_rules! direction_common {
    ($Direction:ident, $Vector:ident, $N:literal, $($axis:ident)+) => { const _: () = {
        use crate::event::{Kind, report_if};
        use crate::kernel::arrays::Each;
        use crate::kernel::products::{dot, is_unit, widen};
        use crate::kernel::round::{shift, to_cosine};
        use crate::{Angle, Fixed, Unit};

        impl $Direction {
            /// The direction with these raw components, unchecked. For data from outside, use
            /// [`try_from_raw`](Self::try_from_raw).
            #[inline(always)]
            pub const fn from_raw([$($axis),+]: [i32; $N]) -> Self {
                Self { $($axis: Unit::from_raw($axis)),+ }
            }

            /// The direction with these raw components, or `None` if it is not valid.
            #[inline]
            pub const fn try_from_raw(raw: [i32; $N]) -> Option<Self> {
                if is_unit(raw) { Some(Self::from_raw(raw)) } else { None }
            }

            /// The raw components.
            #[inline(always)]
            pub const fn raw(self) -> [i32; $N] {
                [$(self.$axis.raw()),+]
            }

            $(
                #[doc = concat!("The ", stringify!($axis), " component.")]
                #[inline]
                pub const fn $axis(self) -> Unit {
                    self.$axis
                }
            )+

            /// Whether the squared length is within 2^-28 of 1. Operations keep it so.
            #[inline]
            pub const fn is_valid(self) -> bool {
                is_unit(self.raw())
            }

            /// Reports a direction that is not valid. A public function does so once for each
            /// argument, and then calls only `_unchecked` forms with it.
            #[inline(always)]
            #[cfg_attr(feature = "validate", track_caller)]
            pub(crate) fn checked(self) -> Self {
                report_if(!self.is_valid(), Kind::InvalidDirection);
                self
            }

            /// The vector of length 1, rounded to `Fixed` components.
            #[inline]
            pub const fn to_vec(self) -> $Vector {
                $Vector::new($(self.$axis.to_fixed()),+)
            }

            /// Whether no pair of components differs by more than `tolerance`.
            #[inline]
            pub const fn approx_eq(self, other: Self, tolerance: Unit) -> bool {
                $(self.$axis.approx_eq(other.$axis, tolerance))&+
            }

            /// The cosine of the angle between the two, clamped to ±1.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn dot(self, other: Self) -> Unit {
                self.checked().dot_unchecked(other.checked())
            }

            #[inline]
            pub(crate) fn dot_unchecked(self, other: Self) -> Unit {
                Unit::from_raw(to_cosine(dot(self.raw(), other.raw())))
            }

            /// Whether `other` lies in the cone that opens by `limit` from this direction.
            ///
            /// It compares the rounded dot product with the rounded cosine, so it is quick, but
            /// cannot tell apart angles under 0.005°. [`angle`](Self::angle) can.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn is_within_angle(self, other: Self, limit: Angle) -> bool {
                self.checked().is_within_angle_unchecked(other.checked(), limit)
            }

            #[inline]
            pub(crate) fn is_within_angle_unchecked(self, other: Self, limit: Angle) -> bool {
                self == other || limit >= Angle::HALF_TURN || self.dot_unchecked(other) >= limit.cos()
            }

            /// Turns by at most `step` toward `to`, within 16 raw, and arrives exactly.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn rotate_towards(self, to: Self, step: impl crate::TurnStep) -> Self {
                let step = step.limit();
                if self.angle(to) <= step { to } else { self.turned_toward(to, step) }
            }

            /// The direction a fraction `t` of the way round to `to`, with `t` clamped to [0, 1].
            /// Within 16 raw, and exact at the ends.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn slerp(self, to: Self, t: Fixed) -> Self {
                self.slerp_unclamped(to, Fixed::from_raw(t.clamped_parameter() as i32))
            }

            /// [`slerp`](Self::slerp) that goes on past both ends, where the error grows with `t`.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            pub fn slerp_unclamped(self, to: Self, t: Fixed) -> Self {
                let (from, to) = (self.checked(), to.checked());
                if t == Fixed::ONE { to } else { from.turned_toward(to, from.angle_unchecked(to) * t) }
            }
        }

        /// The vector of length 1, as `to_vec` gives it.
        impl From<$Direction> for $Vector {
            #[inline]
            fn from(direction: $Direction) -> Self {
                direction.to_vec()
            }
        }

        impl core::fmt::Display for $Direction {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                crate::text::write_tuple(f, &[$(self.$axis),+])
            }
        }

        operator!(-$Direction, |a| $Direction::from_raw((-$Vector::from_raw(a.checked().raw())).raw()));
        operator!($Direction * Fixed => $Vector, |a, b| $Vector::narrowed(widen(a.checked().raw()).each(|c| shift(c * b.wide(), 30))));
        operator!(Fixed * $Direction => $Vector, |a, b| b * a);
    }; };
}
