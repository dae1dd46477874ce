//! Finding the facets that a query may touch. A walk may offer too many, and never too few.

use core::array::from_fn;

use super::layout::{DEEPEST, Facet, Parts};
use crate::collision::point::Point;

/// A query's view of the tree. It ranks boxes, and wants none beyond its limit.
pub trait Visitor<'a> {
    /// A box's rank, which is no more than that of anything in it.
    fn rank(&self, bounds: &[i32; 6]) -> i64;
    /// The greatest rank that is still wanted. It never rises.
    fn limit(&self) -> i64;
    fn visit(&mut self, facet: Facet<'a>);
}

/// Visits the lower rank first.
#[inline(always)]
pub fn walk<'a>(parts: &Parts<'a>, visitor: &mut impl Visitor<'a>) {
    let (mut links, mut ranks) = ([0; DEEPEST], [0; DEEPEST]);
    let (mut link, mut waiting) = (0, 0);
    loop {
        if link >= 0 {
            let node = &parts.nodes[link as usize];
            let boxes = node.as_chunks().0;
            let first = (visitor.rank(&boxes[0]), node[12]);
            let second = (visitor.rank(&boxes[1]), node[13]);
            let (near, far) = if second.0 < first.0 {
                (second, first)
            } else {
                (first, second)
            };
            if near.0 <= visitor.limit() {
                (ranks[waiting], links[waiting]) = far;
                waiting += usize::from(far.0 <= visitor.limit());
                link = near.1;
                continue;
            }
        } else {
            for facet in parts.leaf(link) {
                visitor.visit(Facet(facet));
            }
        }
        let Some(next) = ranks[..waiting]
            .iter()
            .rposition(|&rank| rank <= visitor.limit())
        else {
            return;
        };
        (link, waiting) = (links[next], next);
    }
}

/// The rank of a box that a query misses.
pub const MISSED: i64 = i64::MAX;

/// A box on its way along a motion, for ranking others by when it first meets them.
///
/// Time counts 2^15 to each raw unit of the motion's longest component L, so one multiplication by a
/// slowness gives it. Each slowness is rounded and capped, which bends the path by up to L / 2^14,
/// and the box is grown by that. So the test is exact for a box that holds the true one.
pub struct Path {
    slowness: Point,
    /// Which word of a box is met first on each axis, and which last.
    sides: [[usize; 2]; 3],
    /// The time to subtract for each.
    offsets: [[i64; 2]; 3],
    length: i64,
}

impl Path {
    #[inline(always)]
    pub fn new([low, high]: [Point; 2], motion: Point) -> Self {
        let length = motion.iter().fold(1, |longest, c| c.abs().max(longest));
        let bend = (length >> 14) + 1;
        let slowness = motion.map(|c| {
            let slowness = ((length << 15) as u64 / c.abs().max(bend) as u64) as i64;
            if c < 0 { -slowness } else { slowness }
        });
        let sides = from_fn(|axis| {
            if motion[axis] < 0 {
                [axis + 3, axis]
            } else {
                [axis, axis + 3]
            }
        });
        let offsets = from_fn(|axis| {
            let (front, back) = (high[axis] + bend + 1, low[axis] - bend - 1);
            if motion[axis] < 0 {
                [back, front]
            } else {
                [front, back]
            }
            .map(|side| side * slowness[axis])
        });
        Self {
            slowness,
            sides,
            offsets,
            length,
        }
    }

    /// The time of a Q30 fraction, and no earlier than that of any that rounds to it.
    #[inline(always)]
    pub fn time_of(&self, fraction: i64) -> i64 {
        (((fraction + 1) * self.length) >> 15) + 1
    }

    #[inline(always)]
    pub fn entry(&self, bounds: &[i32; 6]) -> i64 {
        let time = |axis: usize, end: usize| {
            i64::from(bounds[self.sides[axis][end].min(5)]) * self.slowness[axis]
                - self.offsets[axis][end]
        };
        let entry = time(0, 0).max(time(1, 0)).max(time(2, 0).max(0));
        let exit = time(0, 1).min(time(1, 1)).min(time(2, 1));
        if entry <= exit { entry } else { MISSED }
    }
}

/// Visits each facet whose leaf overlaps a box, until `visit` returns true.
#[inline(always)]
pub fn any_near<'a>(
    parts: &Parts<'a>,
    ends: [Point; 2],
    visit: impl FnMut(Facet<'a>) -> bool,
) -> bool {
    struct Near<F> {
        ends: [Point; 2],
        visit: F,
        is_done: bool,
    }
    impl<'a, F: FnMut(Facet<'a>) -> bool> Visitor<'a> for Near<F> {
        #[inline(always)]
        fn rank(&self, bounds: &[i32; 6]) -> i64 {
            let [low, high] = self.ends;
            let room = |axis: usize| {
                (high[axis] - i64::from(bounds[axis])) | (i64::from(bounds[axis + 3]) - low[axis])
            };
            i64::from(room(0) | room(1) | room(2) < 0)
        }
        #[inline(always)]
        fn limit(&self) -> i64 {
            -i64::from(self.is_done)
        }
        #[inline(always)]
        fn visit(&mut self, facet: Facet<'a>) {
            self.is_done = self.is_done || (self.visit)(facet);
        }
    }
    let mut near = Near {
        ends,
        visit,
        is_done: false,
    };
    walk(parts, &mut near);
    near.is_done
}
