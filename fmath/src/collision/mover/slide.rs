//! Sliding in three dimensions: a fall, a jump or a platform's push, along whatever it meets.

use core::array::from_fn;

use super::gait::SKIN;
use super::probe::Bump;
use super::stride::Walker;
use crate::collision::point::{
    Normal, ONE, Point, are_within, cross, direction, height, part, sub,
};
use crate::kernel::products::widen;
use crate::kernel::round::shift;

/// How many sweeps a slide may take.
const SWEEPS: usize = 8;

/// A direction that leads into a plane by less than this, in Q30, runs along it.
pub const PARALLEL: i64 = 1 << 14;

/// A groove within 1.8° of right angles to a motion stops it.
const LEVEL_GROOVE: i64 = ONE / 32;

/// A plane that has been met.
#[derive(Clone, Copy, Default)]
pub struct Limit {
    pub normal: Normal,
    /// How far to draw back from it, in Q8 raw units. Rounding a slide would else wear the skin away.
    pub retreat: i64,
}

/// The last three planes, the newest first.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    planes: [Limit; 3],
    count: usize,
}

impl Limits {
    pub fn add(&mut self, bump: &Bump) {
        let retreat = ((SKIN - 2) * ONE - bump.gap.max(0)).max(0) >> 23;
        self.planes = [
            Limit {
                normal: bump.normal,
                retreat,
            },
            self.planes[0],
            self.planes[1],
        ];
        self.count = (self.count + 1).min(3);
    }

    pub fn all(&self) -> &[Limit] {
        &self.planes[..self.count]
    }

    /// The nearest motion to `wish` that leads into none of the planes, or `None` if they stop it.
    fn steer(&self, wish: Point) -> Option<Point> {
        let planes = self.all();
        let heading = widen(direction(wish.map(i128::from))?);
        let is_free = |way: &Point| {
            planes
                .iter()
                .all(|plane| height(plane.normal, *way) >> 30 >= -PARALLEL)
        };
        let along_plane = |plane: &Limit| {
            let into = height(plane.normal, heading) >> 30;
            Some(sub(heading, part(widen(plane.normal), into.min(0)))).filter(is_free)
        };
        let along_groove = |(a, b): (usize, usize)| {
            let groove = direction(cross(
                widen(planes.get(a)?.normal),
                widen(planes.get(b)?.normal),
            ))?;
            let share = height(groove, heading) >> 30;
            Some(part(widen(groove), share))
                .filter(|way| share.abs() > LEVEL_GROOVE && is_free(way))
        };
        let way = planes
            .iter()
            .filter(|plane| height(plane.normal, heading) < 0 || planes.len() == 1)
            .find_map(along_plane)
            .or_else(|| [(0, 1), (0, 2), (1, 2)].into_iter().find_map(along_groove))?;
        Some(retreating(
            planes,
            way,
            height(heading.map(|c| c as i32), wish) >> 30,
        ))
    }
}

/// `length` raw units along a Q30 `way`, and back from each plane.
pub fn retreating(planes: &[Limit], way: Point, length: i64) -> Point {
    from_fn(|i| {
        let back: i64 = planes
            .iter()
            .map(|plane| (i64::from(plane.normal[i]) * plane.retreat) >> 8)
            .sum();
        shift(way[i] * length + back, 30)
    })
}

/// How a slide ended.
pub enum Slid<T> {
    /// The motion was used up, with the last thing met on the way.
    Spent(Option<Bump>),
    /// A bump gave this.
    Stopped(T),
    /// It is held between several things, of which this is one.
    Wedged(Bump),
}

impl Walker<'_> {
    /// Moves along whatever is in the way, until `stops` gives something for a bump.
    pub fn slide<T>(
        &mut self,
        mut wish: Point,
        mut stops: impl FnMut(&Self, &Bump) -> Option<T>,
    ) -> Slid<T> {
        let (mut limits, mut way, mut last) = (Limits::default(), wish, None);
        let mut has_doubted = false;
        let is_fall = wish[1] < 0 && (wish[0], wish[2]) == (0, 0);
        for _ in 0..SWEEPS {
            let from = self.feet;
            let Some((fraction, bump)) = self.advance(way) else {
                break;
            };
            if let Some(found) = stops(self, &bump) {
                return Slid::Stopped(found);
            }
            (wish, last) = (sub(wish, part(wish, fraction)), Some(bump));
            if wish == [0; 3] {
                break;
            }
            limits.add(&bump);
            let mut steered = limits.steer(wish);
            // After a long way, the earlier planes may have ended. A true wedge is met again at once.
            if steered.is_none() && !has_doubted && !are_within([sub(self.feet, from)], 8) {
                (limits, has_doubted) = (Limits::default(), true);
                limits.add(&bump);
                steered = limits.steer(wish);
            }
            let Some(steered) = steered else {
                return Slid::Wedged(bump);
            };
            way = steered;
            if is_fall {
                way[1] = way[1].min(0);
            }
        }
        Slid::Spent(last)
    }
}
