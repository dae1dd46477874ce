//! Filling a level's buffer, with no memory but that buffer.
//!
//! The tree is split where the surface area heuristic is least among a few bins of an axis.
//! Where that fails, or goes too deep, it is split in halves, which bounds its depth for any mesh.

use super::layout::{DEEPEST, FACET, HEADER, LARGEST_LEAF, NODE, leaf_link};
use super::{LevelError, MAX_TRIANGLES};
use crate::FVec3;
use crate::collision::point::raw;
use crate::collision::target::face_of;

/// From here on, halving still ends by [`DEEPEST`].
const DEEPEST_BY_AREA: usize = DEEPEST - MAX_TRIANGLES.ilog2() as usize - 1;

/// The least corner, a spare word, the greatest corner's complement, and another. So a union is the
/// lesser of each word, which compiles to vector instructions.
type Bounds = [i32; ITEM];
const NOTHING: Bounds = [i32::MAX; ITEM];

/// A triangle while it is sorted: its bounds, with its index as the first spare word.
type Item = Bounds;
const ITEM: usize = 8;
const INDEX: usize = 3;

/// How many words [`Level::build`](super::Level::build) needs for so many triangles.
pub const fn words_for(triangles: usize) -> usize {
    triangles
        .saturating_mul(FACET + 1 + NODE)
        .saturating_add(HEADER + NODE)
}

#[inline(always)]
fn union(a: &Bounds, b: &Bounds) -> Bounds {
    let mut union = *a;
    for word in 0..ITEM {
        union[word] = a[word].min(b[word]);
    }
    union
}

fn bounds_of(items: &[Item]) -> Bounds {
    items
        .iter()
        .fold(NOTHING, |bounds, item| union(&bounds, item))
}

/// As the tree stores them.
#[inline(always)]
fn corners(&[x, y, z, _, far_x, far_y, far_z, _]: &Bounds) -> [i32; 6] {
    [x, y, z, !far_x, !far_y, !far_z]
}

#[inline(always)]
fn size(bounds: &Bounds, axis: usize) -> i64 {
    i64::from(!bounds[axis + 4]) - i64::from(bounds[axis])
}

/// Twice the centre.
#[inline(always)]
fn center(item: &Item, axis: usize) -> i64 {
    i64::from(item[axis]) + i64::from(!item[axis + 4])
}

/// Equal slices of a box along one axis.
#[derive(Clone, Copy)]
struct Bins {
    axis: usize,
    start: i64,
    scale: i64,
}

impl Bins {
    #[inline(always)]
    fn of(self, item: &Item) -> usize {
        (((center(item, self.axis) - self.start) * self.scale) >> 40) as usize
    }
}

/// A way to part items in two.
struct Cut {
    cost: i64,
    bins: Bins,
    /// The last bin of the first child.
    last_bin: usize,
    children: [Bounds; 2],
}

/// Half the surface of a box times its items. Sizes are cut to 19 bits by `dropped`, so this fits.
#[inline(always)]
fn cost(bounds: &Bounds, count: usize, dropped: u32) -> i64 {
    let side = |axis| (size(bounds, axis) >> dropped) + 1;
    (side(0) * side(1) + side(2) * (side(0) + side(1))) * count as i64
}

/// The cheapest cut along an axis, or `None` if no bin parts the items.
fn best_cut<const BINS: usize>(
    items: &[Item],
    bounds: &Bounds,
    axis: usize,
    dropped: u32,
) -> Option<Cut> {
    let bins = Bins {
        axis,
        start: 2 * i64::from(bounds[axis]),
        scale: ((BINS as i64) << 40) / (2 * size(bounds, axis) + 1),
    };
    let (mut boxes, mut counts) = ([NOTHING; BINS], [0; BINS]);
    for item in items {
        let bin = bins.of(item);
        (boxes[bin], counts[bin]) = (union(&boxes[bin], item), counts[bin] + 1);
    }
    let mut after = boxes;
    for bin in (1..BINS - 1).rev() {
        after[bin] = union(&boxes[bin], &after[bin + 1]);
    }
    let (mut before, mut count) = (NOTHING, 0);
    let (mut least, mut last_bin) = (i64::MAX, 0);
    for bin in 0..BINS - 1 {
        (before, count) = (union(&before, &boxes[bin]), count + counts[bin]);
        boxes[bin] = before;
        if 0 < count && count < items.len() {
            let total =
                cost(&before, count, dropped) + cost(&after[bin + 1], items.len() - count, dropped);
            last_bin = if total < least { bin } else { last_bin };
            least = least.min(total);
        }
    }
    (least < i64::MAX).then(|| Cut {
        cost: least,
        bins,
        last_bin,
        children: [boxes[last_bin], after[last_bin + 1]],
    })
}

/// Tries the axes from the longest, until a cut costs less than 5/8 of what no cut does.
fn good_cut(items: &[Item], bounds: &Bounds) -> Option<Cut> {
    let mut axes = [0, 1, 2];
    for (a, b) in [(0, 1), (1, 2), (0, 1)] {
        if size(bounds, axes[a]) < size(bounds, axes[b]) {
            axes.swap(a, b);
        }
    }
    let dropped = 45_u32.saturating_sub(size(bounds, axes[0]).leading_zeros());
    let enough = cost(bounds, items.len(), dropped) / 8 * 5;
    let mut best: Option<Cut> = None;
    for axis in axes {
        let cut = match items.len() {
            // Most nodes have few items, and there the bins are most of the work.
            ..=16 => best_cut::<6>(items, bounds, axis, dropped),
            _ => best_cut::<12>(items, bounds, axis, dropped),
        };
        match cut {
            Some(cut) if cut.cost < enough => return Some(cut),
            Some(cut) if best.as_ref().is_none_or(|best| cut.cost < best.cost) => best = Some(cut),
            _ => {}
        }
    }
    best
}

/// Where the first child ends, and both children's bounds.
fn split(items: &mut [Item], bounds: &Bounds, depth: usize) -> (usize, [Bounds; 2]) {
    let is_by_area = depth < DEEPEST_BY_AREA && items.len() > 1;
    let Some(cut) = is_by_area.then(|| good_cut(items, bounds)).flatten() else {
        let (first, second) = items.split_at(items.len() / 2);
        return (first.len(), [bounds_of(first), bounds_of(second)]);
    };
    let mut middle = 0;
    for index in 0..items.len() {
        let is_first = cut.bins.of(&items[index]) <= cut.last_bin;
        items.swap(index, middle);
        middle += usize::from(is_first);
    }
    (middle, cut.children)
}

/// Writes the tree over `items`, which it reorders, and returns how many nodes that took.
fn build_tree(items: &mut [Item], bounds: Bounds, nodes: &mut [[i32; NODE]]) -> usize {
    // Each waiting node's place, its items, their bounds and its depth.
    let mut waiting = [(0, 0, items.len(), bounds, 0); DEEPEST + 1];
    let (mut count, mut used) = (1, 1);
    while count > 0 {
        count -= 1;
        let (node, start, end, bounds, depth) = waiting[count];
        let (middle, children) = split(&mut items[start..end], &bounds, depth);
        for (child, (start, end)) in [(start, start + middle), (start + middle, end)]
            .into_iter()
            .enumerate()
        {
            nodes[node][6 * child..6 * child + 6].copy_from_slice(&corners(&children[child]));
            nodes[node][12 + child] = if end - start <= LARGEST_LEAF {
                leaf_link(start, end - start)
            } else {
                waiting[count] = (used, start, end, children[child], depth + 1);
                (count, used) = (count + 1, used + 1);
                used as i32 - 1
            };
        }
    }
    used
}

/// Each triangle's corners and tag, from arrays that [`check`] has passed.
#[inline(always)]
pub fn of_arrays(
    vertices: &[FVec3],
    triangles: &[[u32; 3]],
    tags: &[u32],
) -> impl Fn(usize) -> ([FVec3; 3], u32) {
    #[inline(always)]
    |index| {
        let [a, b, c] = triangles[index];
        let vertex = |index: u32| vertices[index as usize];
        (
            [vertex(a), vertex(b), vertex(c)],
            tags.get(index).copied().unwrap_or(0),
        )
    }
}

/// Fills `words` with `count` triangles, and returns how many words the level takes.
pub fn build(
    count: usize,
    triangle: impl Fn(usize) -> ([FVec3; 3], u32),
    words: &mut [i32],
) -> Result<usize, LevelError> {
    if words.len() < words_for(count) {
        return Err(LevelError::BufferTooSmall {
            needed: words_for(count),
        });
    }
    let (header, rest) = words.split_at_mut(HEADER);
    let (facets, rest) = rest.split_at_mut(FACET * count);
    let (facet_of, nodes) = rest.split_at_mut(count);

    // The items lie at the end of the facets' words, where each is read before a facet covers it.
    let first_item = (FACET - ITEM) * count;
    let items = facets[first_item..].as_chunks_mut::<ITEM>().0;
    for (index, item) in items.iter_mut().enumerate() {
        let ([a, b, c], _) = triangle(index);
        let ([x, y, z], [far_x, far_y, far_z]) = (a.min(b).min(c).raw(), a.max(b).max(c).raw());
        *item = [x, y, z, index as i32, !far_x, !far_y, !far_z, 0];
    }
    let bounds = bounds_of(items);
    let node_count = build_tree(items, bounds, nodes.as_chunks_mut().0);
    for place in 0..count {
        let index = facets[first_item + ITEM * place + INDEX] as usize;
        let ((points, tag), facet) = (triangle(index), &mut facets[FACET * place..][..FACET]);
        facet[..9].copy_from_slice(points.map(FVec3::raw).as_flattened());
        facet[9..12].copy_from_slice(&face_of(&points.map(raw)).unwrap_or_default());
        (facet[12], facet[13]) = (index as i32, tag as i32);
        facet_of[index] = place as i32;
    }
    header[0] = count as i32;
    header[1..].copy_from_slice(&corners(&bounds));
    Ok(HEADER + (FACET + 1) * count + NODE * node_count)
}

/// Refuses what cannot be built, before any memory is taken for it.
pub fn check(vertices: usize, triangles: &[[u32; 3]], tags: &[u32]) -> Result<(), LevelError> {
    check_counts(triangles.len(), tags.len())?;
    check_indices(vertices, triangles.iter().copied())
}

pub fn check_counts(triangles: usize, tags: usize) -> Result<(), LevelError> {
    if triangles > MAX_TRIANGLES {
        return Err(LevelError::TooManyTriangles { count: triangles });
    }
    if tags != 0 && tags != triangles {
        return Err(LevelError::TagCount { tags, triangles });
    }
    Ok(())
}

pub fn check_indices(
    vertices: usize,
    triangles: impl Iterator<Item = [u32; 3]>,
) -> Result<(), LevelError> {
    for (triangle, corners) in triangles.enumerate() {
        if let Some(&vertex) = corners.iter().find(|&&vertex| vertex as usize >= vertices) {
            return Err(LevelError::NoSuchVertex {
                triangle,
                vertex,
                vertices,
            });
        }
    }
    Ok(())
}
