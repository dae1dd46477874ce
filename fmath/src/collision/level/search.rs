//! A level's queries in its own space. Each gives what testing every triangle in turn would give.

use core::array::from_fn;

use super::layout::{Facet, Parts};
use super::sight::Sight;
use super::tree::{Path, Visitor, any_near, walk};
use crate::collision::contact::{Solid, Touch};
use crate::collision::point::{ONE, Point, add, dot, extent, sub};
use crate::collision::ray::{self, facing};
use crate::collision::sweep::{FARTHEST_STOP, Round, sweep};
use crate::collision::target::{Impact, Target, hulls_touch};

/// Which tags a query sees.
#[derive(Clone, Copy, Debug, Default)]
pub struct Filter {
    /// If this is set, a tag must share a bit with it.
    pub wanted: Option<u32>,
    /// A tag must share no bit with this.
    pub unwanted: u32,
}

impl Filter {
    #[inline(always)]
    pub fn passes(self, facet: Facet<'_>) -> bool {
        facet.tag() & self.unwanted == 0
            && self.wanted.is_none_or(|wanted| facet.tag() & wanted != 0)
    }
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub parts: Parts<'a>,
    pub filter: Filter,
}

/// The box around a shape, and `margin` more.
#[inline(always)]
pub fn around(shape: &Round, margin: i64) -> [Point; 2] {
    let ([low, high], reach) = (extent(&shape.ends), [shape.radius + margin; 3]);
    [sub(low, reach), add(high, reach)]
}

/// Keeps the facet with the least fraction, and of those the lowest index.
struct First<'a, T, M, F> {
    path: Path,
    filter: Filter,
    /// Says quickly of most facets that are not met by a time that they are not.
    is_missed: M,
    /// Gives a facet's fraction, unless that is above the one passed.
    test: F,
    stops_at_any: bool,
    time: i64,
    best: Option<(i64, Facet<'a>, T)>,
}

impl<'a, T, M, F> Visitor<'a> for First<'a, T, M, F>
where
    M: Fn(Facet<'a>, &Path, i64) -> bool,
    F: FnMut(Facet<'a>, i64) -> Option<(i64, T)>,
{
    #[inline(always)]
    fn rank(&self, bounds: &[i32; 6]) -> i64 {
        self.path.entry(bounds)
    }

    #[inline(always)]
    fn limit(&self) -> i64 {
        self.time
    }

    #[inline(always)]
    fn visit(&mut self, facet: Facet<'a>) {
        if (self.is_missed)(facet, &self.path, self.time) {
            return;
        }
        let limit = self.best.as_ref().map_or(ONE, |(fraction, best, _)| {
            fraction - i64::from(best.index() < facet.index())
        });
        if limit < 0 || !self.filter.passes(facet) {
            return;
        }
        if let Some((fraction, found)) =
            (self.test)(facet, limit).filter(|&(fraction, _)| fraction <= limit)
        {
            self.time = if self.stops_at_any {
                -1
            } else {
                self.path.time_of(fraction)
            };
            self.best = Some((fraction, facet, found));
        }
    }
}

impl<'a> Search<'a> {
    #[inline(always)]
    fn first<T>(
        &self,
        ends: [Point; 2],
        motion: Point,
        stops_at_any: bool,
        is_missed: impl Fn(Facet<'a>, &Path, i64) -> bool,
        test: impl FnMut(Facet<'a>, i64) -> Option<(i64, T)>,
    ) -> Option<(Facet<'a>, T)> {
        let path = Path::new(ends, motion);
        let mut first = First {
            time: path.time_of(ONE),
            path,
            filter: self.filter,
            is_missed,
            test,
            stops_at_any,
            best: None,
        };
        walk(&self.parts, &mut first);
        first.best.map(|(_, facet, found)| (facet, found))
    }

    /// The facet and the share of the path. With `stops_at_any`, it is whichever was found first.
    #[inline(never)]
    pub fn ray_share(
        &self,
        from: Point,
        path: Point,
        stops_at_any: bool,
    ) -> Option<(Facet<'a>, i64)> {
        let sight = Sight::new(from, path);
        self.first(
            [from; 2],
            path,
            stops_at_any,
            |facet, _, _| sight.surely_misses(facet),
            |facet, _| share_to(facet, &from, &path).map(|share| (ray::fraction_of(share), share)),
        )
    }

    #[inline]
    pub fn ray(&self, from: Point, path: Point) -> Option<(Facet<'a>, Impact)> {
        let (facet, share) = self.ray_share(from, path, false)?;
        Some((
            facet,
            Impact::of_ray(from, path, share, facing(facet.normal(), path)),
        ))
    }

    #[inline(never)]
    pub fn sweep(&self, shape: &Round, motion: Point) -> Option<(Facet<'a>, Impact)> {
        let (facet, stop) = self.first(
            around(shape, FARTHEST_STOP),
            motion,
            false,
            |facet, path, time| path.entry(&facet.bounds()) > time,
            |facet, limit| {
                sweep(shape, motion, &facet.points(), facet.normal(), limit)
                    .map(|stop| (stop.fraction(), stop))
            },
        )?;
        Some((
            facet,
            Solid {
                points: &facet.points(),
                radius: 0,
            }
            .impact(shape, motion, &stop),
        ))
    }

    /// Visits each facet that may overlap a box, in the tree's order, until `visit` returns true.
    #[inline(always)]
    pub fn any_near(&self, ends: [Point; 2], mut visit: impl FnMut(Facet<'a>) -> bool) -> bool {
        any_near(&self.parts, ends, |facet| {
            self.filter.passes(facet) && visit(facet)
        })
    }

    #[inline(never)]
    pub fn overlaps(&self, shape: &Round) -> bool {
        self.any_near(around(shape, 0), |facet| touches(facet, shape))
    }

    /// The deepest overlap.
    #[inline(never)]
    pub fn touch(&self, shape: &Round) -> Option<(Facet<'a>, Touch)> {
        let mut best: Option<(Facet<'a>, Touch)> = None;
        self.any_near(around(shape, 0), |facet| {
            if touches(facet, shape) {
                let touch = Solid {
                    points: &facet.points(),
                    radius: 0,
                }
                .touch(shape);
                if best.is_none_or(|(other, deepest)| {
                    (touch.distance, facet.index()) < (deepest.distance, other.index())
                }) {
                    best = Some((facet, touch));
                }
            }
            false
        });
        best
    }

    /// The nearest of the triangles' closest points, if it is at most `reach` away.
    #[inline(never)]
    pub fn closest_point(&self, point: Point, reach: i64) -> Option<(Facet<'a>, Point)> {
        let mut closest = Closest {
            point,
            filter: self.filter,
            square: reach * reach,
            best: None,
        };
        walk(&self.parts, &mut closest);
        closest.best
    }
}

/// Out of line, which leaves the registers to the walk.
#[inline(never)]
fn share_to(facet: Facet<'_>, from: &Point, path: &Point) -> Option<i64> {
    ray::to_triangle(*from, *path, &facet.points())
}

#[inline(always)]
fn touches(facet: Facet<'_>, shape: &Round) -> bool {
    let points = facet.points();
    facet
        .normal()
        .is_none_or(|face| shape.side_of(face, &points).is_none())
        && hulls_touch(shape.core(), &points, shape.radius)
}

struct Closest<'a> {
    point: Point,
    filter: Filter,
    /// The squared distance of the best so far.
    square: i64,
    best: Option<(Facet<'a>, Point)>,
}

/// The squared length, or the greatest rank if it does not fit.
#[inline(always)]
fn rank_of(difference: Point) -> i64 {
    dot::<i128>(difference, difference).min(i64::MAX.into()) as i64
}

impl<'a> Visitor<'a> for Closest<'a> {
    #[inline(always)]
    fn rank(&self, bounds: &[i32; 6]) -> i64 {
        let gap = |axis: usize| {
            (i64::from(bounds[axis]) - self.point[axis])
                .max(self.point[axis] - i64::from(bounds[axis + 3]))
        };
        rank_of(from_fn(|axis| gap(axis).max(0)))
    }

    #[inline(always)]
    fn limit(&self) -> i64 {
        self.square
    }

    #[inline(always)]
    fn visit(&mut self, facet: Facet<'a>) {
        if !self.filter.passes(facet) {
            return;
        }
        let point = Target::Triangle(facet.points()).closest_point(self.point);
        let square = rank_of(sub(point, self.point));
        if (square, facet.index())
            < (
                self.square,
                self.best.map_or(u32::MAX, |(best, _)| best.index()),
            )
        {
            (self.square, self.best) = (square, Some((facet, point)));
        }
    }
}
