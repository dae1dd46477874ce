//! A level's one buffer of words: a header, the facets, each triangle's facet, and the tree's nodes.
//!
//! It lives only in memory, so it may change with any version. No answer depends on the tree.

use core::array::from_fn;

use crate::collision::point::{Normal, Point};

/// The number of triangles, and then the least and the greatest corner of them all.
pub const HEADER: usize = 7;

/// A triangle as the queries read it: its corners, its normal or zeros, its index and its tag.
pub const FACET: usize = 14;

/// The boxes of two children, each as the least corner and then the greatest, and their two links.
pub const NODE: usize = 14;

/// A link below 0 is a leaf: the complement of its first facet times 8, plus how many it has.
pub const LARGEST_LEAF: usize = 4;

/// The builder keeps to this, so a query's stack is this long.
pub const DEEPEST: usize = 56;

#[inline(always)]
pub fn leaf_link(first: usize, count: usize) -> i32 {
    !((first << 3 | count) as i32)
}

#[derive(Clone, Copy)]
pub struct Facet<'a>(pub &'a [i32; FACET]);

impl Facet<'_> {
    #[inline(always)]
    pub fn points(self) -> [Point; 3] {
        from_fn(|corner| from_fn(|axis| self.0[3 * corner + axis].into()))
    }

    /// As a node has them.
    #[inline(always)]
    pub fn bounds(self) -> [i32; 6] {
        let low = |axis: usize| self.0[axis].min(self.0[axis + 3]).min(self.0[axis + 6]);
        let high = |axis: usize| self.0[axis].max(self.0[axis + 3]).max(self.0[axis + 6]);
        [low(0), low(1), low(2), high(0), high(1), high(2)]
    }

    #[inline(always)]
    pub fn normal(self) -> Option<Normal> {
        let normal = [self.0[9], self.0[10], self.0[11]];
        (normal[0] | normal[1] | normal[2] != 0).then_some(normal)
    }

    #[inline(always)]
    pub fn index(self) -> u32 {
        self.0[12] as u32
    }

    #[inline(always)]
    pub fn tag(self) -> u32 {
        self.0[13] as u32
    }
}

/// The parts of a buffer.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    pub bounds: &'a [i32; 6],
    pub facets: &'a [[i32; FACET]],
    pub facet_of: &'a [i32],
    pub nodes: &'a [[i32; NODE]],
}

impl<'a> Parts<'a> {
    /// `None` if the buffer is shorter than its header says.
    #[inline(always)]
    pub fn of(words: &'a [i32]) -> Option<Self> {
        let ([count, bounds @ ..], rest) = words.split_first_chunk::<HEADER>()?;
        let count = *count as usize;
        let (facets, rest) = rest.split_at_checked(count.checked_mul(FACET)?)?;
        let (facet_of, nodes) = rest.split_at_checked(count)?;
        let nodes = nodes.as_chunks().0;
        (!nodes.is_empty()).then_some(Self {
            bounds,
            facets: facets.as_chunks().0,
            facet_of,
            nodes,
        })
    }

    #[inline(always)]
    pub fn leaf(&self, link: i32) -> &'a [[i32; FACET]] {
        let (first, count) = ((!link >> 3) as usize, (!link & 7) as usize);
        &self.facets[first..first + count]
    }
}
