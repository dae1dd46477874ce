//! Measuring and following the short way between two rotations.

use super::FQuat;
use super::construct::turn_of;
use super::product::hamilton;
use crate::kernel::acos::acos;
use crate::kernel::arrays::{Each, build};
use crate::kernel::normalize::normalize_long;
use crate::kernel::products::{dot, widen};
use crate::kernel::round::{divide_unsigned, negate_if, shift};
use crate::kernel::sin;
use crate::kernel::sqrt::sqrt;
use crate::{Angle, Fixed, TurnStep, UnitVec3};

const ONE: i64 = 1 << 30;

impl FQuat {
    /// Reports and normalizes a rotation that is not valid, so that what follows cannot overflow.
    #[cfg_attr(not(feature = "compact"), inline(always))]
    #[cfg_attr(feature = "validate", track_caller)]
    pub(crate) fn valid_components(self) -> [i64; 4] {
        widen(Self::kept_unit(widen(self.checked().raw())).raw())
    }

    /// The angle of the shortest rotation between the two, from 0 to half a turn. Within 16 raw.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn angle(self, other: Self) -> Angle {
        Arc::new(self.valid_components(), other.valid_components()).angle()
    }

    /// Whether the [`angle`](Self::angle) between the two is at most `limit`.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn is_within_angle(self, other: Self, limit: Angle) -> bool {
        self.angle(other) <= limit
    }

    /// Turns by at most `step` the short way toward `to`, within 16 raw, and arrives exactly.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn rotate_towards(self, to: Self, step: impl TurnStep) -> Self {
        let step = step.limit();
        let arc = Arc::new(self.valid_components(), to.valid_components());
        if arc.angle() <= step {
            to
        } else {
            arc.follow(step)
        }
    }

    /// The rotation a fraction `t` of the short way to `to`, at a steady rate, with `t` clamped to
    /// [0, 1]. Within 8 raw, and exact at the ends.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn slerp(self, to: Self, t: Fixed) -> Self {
        let (from, to) = (self.checked(), to.checked());
        if t <= Fixed::ZERO {
            from
        } else if t >= Fixed::ONE {
            to
        } else {
            slerp_between(from.raw(), to.raw(), t.wide())
        }
    }

    /// [`slerp`](Self::slerp) that goes on past both ends, where the error grows with `t`.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn slerp_unclamped(self, to: Self, t: Fixed) -> Self {
        if (Fixed::ZERO..=Fixed::ONE).contains(&t) {
            return self.slerp(to, t);
        }
        let arc = Arc::new(self.valid_components(), to.valid_components());
        arc.follow(arc.angle() * t)
    }

    /// The correctly rounded normalization of the straight blend, the short way, with `t` clamped
    /// to [0, 1]. Quicker than [`slerp`](Self::slerp) along the same path, but not at a steady rate.
    #[cfg_attr(not(feature = "compact"), inline(always))]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn nlerp(self, to: Self, t: Fixed) -> Self {
        self.checked().blend(to.checked(), t.clamped_parameter())
    }

    /// [`nlerp`](Self::nlerp) that goes on past both ends, ever more slowly.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn nlerp_unclamped(self, to: Self, t: Fixed) -> Self {
        // Valid rotations on one side are at most √2 apart, which keeps the blend below 2^62.
        let (from, to) = (self.valid_components(), to.valid_components());
        let [from, to] = [from, to].each(|q| Self::from_raw(q.each(|c| c as i32)));
        from.blend(to, t.wide())
    }

    #[cfg_attr(not(feature = "compact"), inline(always))]
    fn blend(self, to: Self, t: i64) -> Self {
        let (a, b) = (widen(self.raw()), widen(to.raw()));
        let b_weight = negate_if(t, dot(self.raw(), to.raw()) >> 63);
        let blend = build(|i| a[i] * ((1 << 16) - t) + b[i] * b_weight);
        normalize_long(blend).map_or(Self::IDENTITY, Self::from_raw)
    }
}

/// a·cos(tθ) + (b - a·cos θ)·w, with w = sin(tθ) / sin θ.
///
/// In this form an error in w is scaled by b - a·cos θ, which is as small as the sine that w was
/// divided by, so nearby rotations lose nothing. Below θ = 2^-9.5, w = t to 0.2 raw of the result.
#[inline]
fn slerp_between(a: [i32; 4], b: [i32; 4], t: i64) -> FQuat {
    let dot = dot(a, b);
    let cos = shift(dot.abs(), 30).min(ONE);
    // tθ is in the first quadrant, so no sign needs tracking. The sine takes half units.
    let part = 2 * shift(acos(cos as u32) * t, 16) as u64;
    let w = if cos >= ONE - (1 << 10) {
        t << 14
    } else {
        let whole_sin = sqrt((ONE * ONE - cos * cos) as u64);
        divide_unsigned((sin::magnitude(part) as u64) << 30, whole_sin as u64) as i64
    };
    let a_weight = sin::magnitude(part + sin::QUARTER_TURN) - shift(cos * w, 30);
    let b_weight = negate_if(w, dot >> 63);
    let (a, b) = (widen(a), widen(b));
    FQuat::kept_unit(build(|i| shift(a[i] * a_weight + b[i] * b_weight, 30)))
}

/// The short way from one valid rotation to another, as the exact `start⁻¹·end` in Q60.
pub struct Arc {
    start: FQuat,
    vector: [i64; 3],
    scalar: i64,
}

impl Arc {
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn new(start: [i64; 4], end: [i64; 4]) -> Self {
        let [x, y, z, w] = hamilton([-start[0], -start[1], -start[2], start[3]], end);
        let vector = [x, y, z].each(|c| negate_if(c, w >> 63));
        Self {
            start: FQuat::from_raw(start.each(|c| c as i32)),
            vector,
            scalar: w.abs(),
        }
    }

    #[inline]
    pub fn angle(&self) -> Angle {
        turn_of(self.vector.each(|c| shift(c, 30)), shift(self.scalar, 30))
    }

    pub fn axis(&self) -> UnitVec3 {
        normalize_long(self.vector).map_or(UnitVec3::RIGHT, UnitVec3::from_raw)
    }

    pub fn follow(&self, angle: Angle) -> FQuat {
        self.start * FQuat::angle_axis(angle, self.axis())
    }
}
