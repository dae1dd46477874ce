//! The space of a turned box or a placed level. A query is rounded into it, and its answer back.

use core::array::from_fn;

use super::contact::Touch;
use super::point::{Normal, Point, UP, add, dot, raw, sub};
use super::sweep::{Round, not_along};
use super::target::Impact;
use crate::kernel::normalize::keep_unit;
use crate::kernel::products::widen;
use crate::kernel::round::shift_wide;
use crate::quat::Matrix;
use crate::{FQuat, FVec3};

#[derive(Clone, Copy)]
pub struct Frame {
    origin: Point,
    /// Its own axes, in the world.
    axes: [Point; 3],
}

#[inline]
fn apply(rows: [Point; 3], vector: Point) -> Point {
    rows.map(|row| shift_wide(dot(row, vector), 30))
}

impl Frame {
    /// A rotation that is not valid is normalized.
    #[inline]
    #[cfg_attr(feature = "validate", track_caller)]
    pub fn new(origin: FVec3, rotation: FQuat) -> Self {
        let axes = Matrix::of(rotation.inverse()).map_or([[0; 3]; 3], |matrix| matrix.0);
        Self {
            origin: raw(origin),
            axes,
        }
    }

    #[inline]
    pub fn vector_in(&self, vector: Point) -> Point {
        apply(self.axes, vector)
    }

    #[inline]
    pub fn point_in(&self, point: Point) -> Point {
        self.vector_in(sub(point, self.origin))
    }

    #[inline]
    pub fn round_in(&self, shape: &Round) -> Round {
        Round {
            ends: shape.ends.map(|end| self.point_in(end)),
            ..*shape
        }
    }

    #[inline]
    fn vector_out(&self, vector: Point) -> Point {
        apply(from_fn(|i| self.axes.map(|axis| axis[i])), vector)
    }

    #[inline]
    pub fn point_out(&self, point: Point) -> Point {
        add(self.vector_out(point), self.origin)
    }

    pub fn normal_out(&self, normal: Normal) -> Normal {
        keep_unit(self.vector_out(widen(normal)), UP)
    }

    pub fn touch_out(&self, touch: Touch) -> Touch {
        Touch {
            normal: self.normal_out(touch.normal),
            point: self.point_out(touch.point),
            ..touch
        }
    }

    /// `motion` is the query's, in the world.
    pub fn impact_out(&self, impact: Impact, motion: Point) -> Impact {
        Impact {
            normal: not_along(self.normal_out(impact.normal), motion),
            point: self.point_out(impact.point),
            ..impact
        }
    }
}
