//! The pairs, under their names in `fmath eval`: the arguments, our expression, and glam's.
//!
//! Left out are those that only move words, such as `extend` and `with_x`, and second spellings of
//! one function, such as the `try_` forms.

use fmath::{FQuat, UnitVec2};
use glam::camera::lh::view::look_to_quat;
use glam::{EulerRot, Quat, Vec2};

use super::Table;
use super::draw::*;
use super::twin::Answer;

macro_rules! races {
    ($table:ident, $prefix:literal: $($name:ident($($argument:ident: $draw:path),+) $ours:expr, $theirs:expr;)+) => {$(
        $table.race(
            concat!($prefix, ".", stringify!($name)),
            |draw| ($($draw(draw),)+),
            #[inline(always)] |($($argument,)+)| $ours,
            #[inline(always)] |($($argument,)+)| $theirs,
        );
    )+};
}

macro_rules! both_dimensions {
    ($table:ident, $vector:literal, $direction:literal) => {
        races! { $table, $vector:
            add(a: point, b: offset) a + b, a + b;
            sub(a: point, b: point) a - b, a - b;
            neg(v: point) -v, -v;
            abs(v: point) v.abs(), v.abs();
            min(a: point, b: point) a.min(b), a.min(b);
            max(a: point, b: point) a.max(b), a.max(b);
            clamp(v: point, a: low, b: high) v.clamp(a, b), v.clamp(a, b);
            mul(a: point, b: offset) a * b, a * b;
            scale(v: point, k: factor) v * k, v * k;
            scale_unit(v: point, k: cosine) v * k, v * k;
            mul_int(v: point, n: whole) v * n, v * n;
            mul_add(v: offset, k: factor, p: point) v.mul_add(k, p), v * k + p;
            div(v: point, k: factor) v / k, v / k;
            div_int(v: point, n: whole) v / n, v / n;
            approx_eq(a: offset, b: offset, r: length) a.approx_eq(b, r), Answer(a.abs_diff_eq(b, r));
            dot(a: point, b: offset) a.dot(b), a.dot(b);
            dot_unit(v: point, n: direction) v.dot_unit(n), v.dot(n);
            length(v: point) v.length(), v.length();
            length_squared(v: offset) v.length_squared(), v.length_squared();
            distance(a: point, b: point) a.distance(b), a.distance(b);
            within_distance(a: offset, b: offset, r: length)
                a.is_within_distance(b, r), Answer(a.distance_squared(b) <= r * r);
            normalize_or_default(v: point) v.normalize(), v.normalize();
            normalize_or(v: point, n: direction) v.normalize_or(n), v.normalize_or(n);
            direction_to_or_default(a: point, b: point) a.direction_to(b), (b - a).normalize();
            lerp(a: point, b: point, t: fraction) a.lerp(b, t), a.lerp(b, t.clamp(0.0, 1.0));
            lerp_unclamped(a: point, b: point, t: overshoot) a.lerp_unclamped(b, t), a.lerp(b, t);
            move_towards(a: point, b: point, d: length) a.move_towards(b, d), a.move_towards(b, d);
            clamp_length(v: offset, d: length) v.clamp_length(d), v.clamp_length_max(d);
            project(v: point, onto: point) v.project(onto), v.project_onto(onto);
            project_on_direction(v: point, n: direction) v.project_on_direction(n), v.project_onto_normalized(n);
            project_on_plane(v: point, n: direction) v.project_on_plane(n), v.reject_from_normalized(n);
            reflect(v: point, n: direction) v.reflect(n), v.reflect(n);
        }
        races! { $table, $direction:
            neg(n: direction) -n, -n;
            scale(n: direction, d: length) n * d, n * d;
            dot(a: direction, b: direction) a.dot(b), a.dot(b);
            is_valid(n: direction) n.is_valid(), Answer(n.is_normalized());
            rotate_towards(a: direction, b: direction, step: turn) a.rotate_towards(b, step), a.rotate_towards(b, step);
        }
    };
}

pub fn race_all(table: &mut Table) {
    plane(table);
    space(table);
    rotations(table);
}

fn plane(table: &mut Table) {
    use two::*;
    both_dimensions!(table, "vec2", "unit2");
    races! { table, "vec2":
        cross(a: point, b: offset) a.cross(b), a.perp_dot(b);
        cross_unit(v: point, n: direction) v.cross_unit(n), v.perp_dot(n);
        perpendicular(v: point) v.perpendicular(), v.perp();
        rotate(v: point, by: angle) v.rotate(by), v.rotate_angle(by);
        to_angle(v: point) v.to_angle(), v.to_angle();
        angle(a: point, b: point) a.angle(b), a.angle_to(b).abs();
        signed_angle(a: point, b: point) a.signed_angle(b), a.angle_to(b);
    }
    races! { table, "unit2":
        cross(a: direction, b: direction) a.cross(b), a.perp_dot(b);
        perpendicular(n: direction) n.perpendicular(), n.perp();
        rotate(n: direction, by: angle) n.rotate(by), n.rotate_angle(by);
        from_angle(by: angle) UnitVec2::from_angle(by), Vec2::from_angle(by);
        to_angle(n: direction) n.to_angle(), n.to_angle();
        angle(a: direction, b: direction) a.angle(b), a.angle_to(b).abs();
        signed_angle(a: direction, b: direction) a.signed_angle(b), a.angle_to(b);
    }
}

fn space(table: &mut Table) {
    use three::*;
    both_dimensions!(table, "vec3", "unit3");
    races! { table, "vec3":
        cross(a: point, b: offset) a.cross(b), a.cross(b);
        cross_unit(v: point, n: direction) v.cross_unit(n), v.cross(n);
        cross_direction_or_default(a: point, b: point) a.cross_wide(b).normalize(), a.cross(b).normalize();
        angle(a: point, b: point) a.angle(b), a.angle_between(b);
        // glam's `angle_to` is another angle: that in the plane of the axis.
        signed_angle(a: point, b: point, n: direction)
            a.signed_angle(b, n), a.angle_between(b).copysign(a.cross(b).dot(n));
    }
    races! { table, "unit3":
        cross(a: direction, b: direction) a.cross(b), a.cross(b);
        angle(a: direction, b: direction) a.angle(b), a.angle_between(b);
        signed_angle(a: direction, b: direction, n: direction)
            a.signed_angle(b, n), a.angle_between(b).copysign(a.cross(b).dot(n));
        perpendicular(n: direction) n.perpendicular(), n.any_orthonormal_vector();
        slerp(a: direction, b: direction, t: fraction) a.slerp(b, t), a.slerp(b, t);
    }
}

fn rotations(table: &mut Table) {
    use three::*;
    races! { table, "quat":
        neg(q: rotation) -q, -q;
        mul(a: rotation, b: rotation) a * b, a * b;
        rotate(q: rotation, v: point) q * v, q * v;
        rotate_unit(q: rotation, n: direction) q * n, q * n;
        is_valid(q: rotation) q.is_valid(), Answer(q.is_normalized());
        normalize_or_default(q: rotation) q.normalize(), q.normalize();
        conjugate(q: rotation) q.conjugate(), q.conjugate();
        inverse(q: rotation) q.inverse(), q.inverse();
        dot(a: rotation, b: rotation) a.dot(b), a.dot(b);
        angle_axis(by: angle, n: direction) FQuat::angle_axis(by, n), Quat::from_axis_angle(n, by);
        euler(x: angle, y: angle, z: angle) FQuat::euler(x, y, z), Quat::from_euler(EulerRot::YXZ, y, x, z);
        from_to(a: direction, b: direction) FQuat::from_to(a, b), Quat::from_rotation_arc(a, b);
        look_rotation(f: direction, up: direction) FQuat::look_rotation(f, up), look_to_quat(f, up).conjugate();
        to_angle_axis(q: rotation) q.to_angle_axis(), { let (axis, angle) = q.to_axis_angle(); (angle, axis) };
        to_euler(q: rotation) q.to_euler(), { let (y, x, z) = q.to_euler(EulerRot::YXZ); (x, y, z) };
        angle(a: rotation, b: rotation) a.angle(b), a.angle_between(b);
        rotate_towards(a: rotation, b: rotation, step: turn) a.rotate_towards(b, step), a.rotate_towards(b, step);
        slerp(a: rotation, b: rotation, t: fraction) a.slerp(b, t), a.slerp(b, t);
        slerp_unclamped(a: rotation, b: rotation, t: overshoot) a.slerp_unclamped(b, t), a.slerp(b, t);
        nlerp(a: rotation, b: rotation, t: fraction) a.nlerp(b, t), a.lerp(b, t);
        nlerp_unclamped(a: rotation, b: rotation, t: overshoot) a.nlerp_unclamped(b, t), a.lerp(b, t);
    }
}
