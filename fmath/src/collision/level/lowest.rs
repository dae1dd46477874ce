//! The lowest indices of many, in order, so that the order in which a tree offers them does not show.

/// A heap with its greatest on top, in the caller's array.
pub struct Lowest<'a> {
    heap: &'a mut [u32],
    offered: usize,
}

impl<'a> Lowest<'a> {
    pub fn new(heap: &'a mut [u32]) -> Self {
        Self { heap, offered: 0 }
    }

    pub fn offer(&mut self, index: u32) {
        if self.offered < self.heap.len() {
            let mut at = self.offered;
            while at > 0 && self.heap[(at - 1) / 2] < index {
                (self.heap[at], at) = (self.heap[(at - 1) / 2], (at - 1) / 2);
            }
            self.heap[at] = index;
        } else if self.heap.first().is_some_and(|&greatest| index < greatest) {
            replace_top(self.heap, index);
        }
        self.offered += 1;
    }

    /// Sorts what was kept, and says how many were offered.
    pub fn finish(self) -> usize {
        for end in (1..self.offered.min(self.heap.len())).rev() {
            let last = self.heap[end];
            self.heap[end] = self.heap[0];
            replace_top(&mut self.heap[..end], last);
        }
        self.offered
    }
}

fn replace_top(heap: &mut [u32], index: u32) {
    let mut at = 0;
    while let Some(child) =
        (2 * at + 1..heap.len().min(2 * at + 3)).max_by_key(|&child| heap[child])
    {
        if heap[child] <= index {
            break;
        }
        (heap[at], at) = (heap[child], child);
    }
    heap[at] = index;
}
