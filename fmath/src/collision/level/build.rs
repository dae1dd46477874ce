//! Filling a level's buffer, with no memory but that buffer.
//!
//! The tree is split where the surface area heuristic is least among a few bins of the longest axis.
//! Where that fails, or goes too deep, it is split in halves, which bounds its depth for any mesh.

use core::array::from_fn;

use super::layout::{DEEPEST, FACET, HEADER, LARGEST_LEAF, NODE, leaf_link};
use super::{LevelError, MAX_TRIANGLES};
use crate::FVec3;
use crate::collision::point::raw;
use crate::collision::target::face_of;

const BINS: usize = 12;

/// From here on, halving still ends by [`DEEPEST`].
const DEEPEST_BY_AREA: usize = DEEPEST - MAX_TRIANGLES.ilog2() as usize - 1;

/// The least corner and then the greatest.
type Bounds = [i32; 6];
const NOTHING: Bounds = [i32::MAX, i32::MAX, i32::MAX, i32::MIN, i32::MIN, i32::MIN];

/// A triangle's bounds and its index, while it is sorted.
const ITEM: usize = 7;
type Item = [i32; ITEM];

/// How many words [`Level::build`](super::Level::build) needs for so many triangles.
pub const fn words_for(triangles: usize) -> usize {
    triangles
        .saturating_mul(FACET + 1 + NODE)
        .saturating_add(HEADER + NODE)
}

#[inline(always)]
fn union(a: &Bounds, b: &[i32]) -> Bounds {
    from_fn(|i| {
        if i < 3 {
            a[i].min(b[i])
        } else {
            a[i].max(b[i])
        }
    })
}

fn bounds_of(items: &[Item]) -> Bounds {
    items
        .iter()
        .fold(NOTHING, |bounds, item| union(&bounds, item))
}

#[inline(always)]
fn size(bounds: &Bounds, axis: usize) -> i64 {
    i64::from(bounds[axis + 3]) - i64::from(bounds[axis])
}

/// Twice the centre.
#[inline(always)]
fn center(item: &Item, axis: usize) -> i64 {
    i64::from(item[axis]) + i64::from(item[axis + 3])
}

/// Where the first child ends, and both children's bounds. `None` if no bin parts the items.
fn split_by_area(items: &mut [Item], bounds: &Bounds, axis: usize) -> Option<(usize, [Bounds; 2])> {
    let (start, scale) = (
        2 * i64::from(bounds[axis]),
        ((BINS as i64) << 40) / (2 * size(bounds, axis) + 1),
    );
    let bin_of = |item: &Item| (((center(item, axis) - start) * scale) >> 40) as usize;
    let mut bins = [(NOTHING, 0); BINS];
    for item in items.iter() {
        let (bounds, count) = &mut bins[bin_of(item)];
        (*bounds, *count) = (union(bounds, item), *count + 1);
    }
    // Sizes are cut to 19 bits, so that an area times a count fits.
    let dropped = 45_u32.saturating_sub(
        (0..3)
            .fold(0, |bits, axis| bits | size(bounds, axis))
            .leading_zeros(),
    );
    let cost = |(bounds, count): &(Bounds, usize)| {
        let [x, y, z] = from_fn(|axis| (size(bounds, axis) >> dropped) + 1);
        (x * y + y * z + z * x) * *count as i64
    };
    let joined = |a: &(Bounds, usize), b: &(Bounds, usize)| (union(&a.0, &b.0), a.1 + b.1);
    let mut after = bins;
    for bin in (0..BINS - 1).rev() {
        after[bin] = joined(&bins[bin], &after[bin + 1]);
    }
    let (mut before, mut best) = ((NOTHING, 0), None);
    for bin in (0..BINS - 1).filter(|&bin| bins[bin].1 > 0 && after[bin + 1].1 > 0) {
        before = joined(&before, &bins[bin]);
        let total = cost(&before) + cost(&after[bin + 1]);
        if best.is_none_or(|(least, _, _)| total < least) {
            best = Some((total, bin, before.0));
        }
    }
    let (_, last_bin, first_bounds) = best?;
    let mut middle = 0;
    for index in 0..items.len() {
        items.swap(index, middle);
        middle += usize::from(bin_of(&items[middle]) <= last_bin);
    }
    Some((middle, [first_bounds, after[last_bin + 1].0]))
}

fn split(items: &mut [Item], bounds: &Bounds, depth: usize) -> (usize, [Bounds; 2]) {
    let mut axes = [0, 1, 2];
    for (a, b) in [(0, 1), (1, 2), (0, 1)] {
        if size(bounds, axes[a]) < size(bounds, axes[b]) {
            axes.swap(a, b);
        }
    }
    let tries = if depth < DEEPEST_BY_AREA && items.len() > 1 {
        3
    } else {
        0
    };
    axes[..tries]
        .iter()
        .find_map(|&axis| split_by_area(items, bounds, axis))
        .unwrap_or_else(|| {
            let middle = items.len() / 2;
            (
                middle,
                [bounds_of(&items[..middle]), bounds_of(&items[middle..])],
            )
        })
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
            nodes[node][6 * child..6 * child + 6].copy_from_slice(&children[child]);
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
    |index| {
        let corners = triangles[index].map(|vertex| vertices[vertex as usize]);
        (corners, tags.get(index).copied().unwrap_or(0))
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
        *item = [x, y, z, far_x, far_y, far_z, index as i32];
    }
    let bounds = bounds_of(items);
    let node_count = build_tree(items, bounds, nodes.as_chunks_mut().0);
    for place in 0..count {
        let index = facets[first_item + ITEM * place + 6] as usize;
        let ((points, tag), facet) = (triangle(index), &mut facets[FACET * place..][..FACET]);
        facet[..9].copy_from_slice(points.map(FVec3::raw).as_flattened());
        facet[9..12].copy_from_slice(&face_of(&points.map(raw)).unwrap_or_default());
        (facet[12], facet[13]) = (index as i32, tag as i32);
        facet_of[index] = place as i32;
    }
    header[0] = count as i32;
    header[1..].copy_from_slice(&bounds);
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
