//! Rotations from angles and directions, and back.

use core::hint::select_unpredictable;

use super::FQuat;
use crate::kernel::arrays::Each;
use crate::kernel::normalize::{normalize, normalize_long};
use crate::kernel::products::{cross, widen};
use crate::kernel::round::{saturate, shift};
use crate::kernel::sqrt::length;
use crate::{Angle, UnitVec3};

impl FQuat {
    /// The rotation by `angle` about `axis`. About `UP`, it turns `FORWARD` toward `RIGHT`.
    /// Within 4 raw.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn angle_axis(angle: Angle, axis: UnitVec3) -> Self {
        let (sin, cos) = angle.half_sin_cos();
        let [x, y, z] = widen(axis.checked().raw()).each(|c| shift(c * sin.wide(), 30));
        Self::kept_unit([x, y, z, cos.wide()])
    }

    /// The rotation by `z` about Z, then `x` about X, then `y` about Y, as in Unity: roll, pitch,
    /// yaw. Within 4 raw.
    pub fn euler(x: Angle, y: Angle, z: Angle) -> Self {
        let yaw = Self::angle_axis(y, UnitVec3::UP);
        let pitch = Self::angle_axis(x, UnitVec3::RIGHT);
        yaw * pitch * Self::angle_axis(z, UnitVec3::FORWARD)
    }

    /// The shortest rotation that takes `from` to `to`. For opposites, half a turn about
    /// [`from.perpendicular()`](UnitVec3::perpendicular). Within 8 raw.
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn from_to(from: UnitVec3, to: UnitVec3) -> Self {
        Self::from_to_unchecked(from.checked(), to.checked())
    }

    fn from_to_unchecked(from: UnitVec3, to: UnitVec3) -> Self {
        Self::angle_axis(from.angle_unchecked(to), from.axis_toward(to))
    }

    /// [`from_to`](Self::from_to), or `None` for opposites, where no axis is the shortest.
    pub fn try_from_to(from: UnitVec3, to: UnitVec3) -> Option<Self> {
        let [x, y, z] = cross(from.raw(), to.raw());
        let are_opposite = x | y | z == 0 && from.dot_unchecked(to).raw() < 0;
        (!are_opposite).then(|| Self::from_to_unchecked(from, to))
    }

    /// The rotation that takes +Z to `forward`, and +Y as near to `up` as it then can. If the two
    /// are parallel, `from_to(FORWARD, forward)`. Within 8 raw.
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn look_rotation(forward: UnitVec3, up: UnitVec3) -> Self {
        Self::try_look_rotation(forward.checked(), up.checked())
            .unwrap_or_else(|| Self::from_to_unchecked(UnitVec3::FORWARD, forward))
    }

    /// [`look_rotation`](Self::look_rotation), or `None` if `forward` and `up` are parallel.
    pub fn try_look_rotation(forward: UnitVec3, up: UnitVec3) -> Option<Self> {
        const ONE: i64 = 1 << 30;
        let right = up.try_cross_direction(forward)?;
        let up = forward.try_cross_direction(right)?;
        let ([rx, ry, rz], [ux, uy, uz]) = (widen(right.raw()), widen(up.raw()));
        let [fx, fy, fz] = widen(forward.raw());
        // Row i is the quaternion times 4 times its component i. The longest loses the least.
        let rows = [
            [ONE + rx - uy - fz, ry + ux, fx + rz, uz - fy],
            [ry + ux, ONE - rx + uy - fz, uz + fy, fx - rz],
            [fx + rz, uz + fy, ONE - rx - uy + fz, ry - ux],
            [uz - fy, fx - rz, ry - ux, ONE + rx + uy + fz],
        ];
        let [first, second] = [0, 2].each(|i| i + usize::from(rows[i + 1][i + 1] >= rows[i][i]));
        let longest =
            select_unpredictable(rows[second][second] >= rows[first][first], second, first);
        normalize_long(rows[longest]).map(Self::from_raw)
    }

    /// The angle, from 0 to half a turn, and the axis. The axis of no rotation is +X.
    /// [`angle_axis`](Self::angle_axis) of them is within 8 raw of this rotation.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn to_angle_axis(self) -> (Angle, UnitVec3) {
        let [x, y, z, w] = widen(self.checked().raw());
        let vector = if w < 0 { [-x, -y, -z] } else { [x, y, z] };
        let axis = normalize(vector).map_or(UnitVec3::RIGHT, UnitVec3::from_raw);
        (turn_of(vector, w.abs()), axis)
    }

    /// The angles (x, y, z) that [`euler`](Self::euler) turns back into this rotation, within
    /// 8 raw. The pitch x lies within a quarter turn of 0. Looking straight up or down, z is 0.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn to_euler(self) -> (Angle, Angle, Angle) {
        let [x, y, z, w] = widen(self.checked().raw());
        // Each pair is a 2D vector at half of yaw ∓ roll, and their lengths give the pitch. At a
        // pole one vanishes, and only its own angle, which then does not matter, becomes unsure.
        let [minus, plus] =
            [[w + x, y - z], [w - x, y + z]].each(|pair| widen(pair.each(saturate)));
        let [minus_length, plus_length] = [minus, plus].each(|[cos, sin]| length([cos, sin, 0]));
        let [half_difference, half_sum] =
            [minus, plus].each(|[cos, sin]| Angle::of_point(sin, cos));
        let pitch = Angle::of_point(minus_length, plus_length) * 2 - Angle::QUARTER_TURN;
        if plus_length <= 1 {
            (pitch, half_difference * 2, Angle::ZERO)
        } else if minus_length <= 1 {
            (pitch, half_sum * 2, Angle::ZERO)
        } else {
            (
                pitch,
                half_sum + half_difference,
                half_sum - half_difference,
            )
        }
    }
}

/// The angle of the rotation with this vector part and this scalar part, which is not negative.
#[inline]
pub(super) fn turn_of(vector: [i64; 3], scalar: i64) -> Angle {
    Angle::of_point(length(vector), scalar) * 2
}
