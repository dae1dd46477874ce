//! Which devices agree with which, and which of them are taken to be right.

use std::cmp::Reverse;

use super::Agreement;

/// What is known of a device's value before it is compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    /// It is the golden one, which no majority outvotes.
    Golden,
    Unknown,
    /// The device is known to have gone wrong, so it has no vote.
    Wrong,
}

/// The devices that have a value, in groups of equal values.
pub(super) struct Groups {
    /// The most trusted first. Only among equals does the order of the files show.
    pub(super) members: Vec<Vec<usize>>,
    /// Whether the first group is trusted over every other.
    pub(super) has_reference: bool,
    /// Whether it is the reference because it is golden.
    pub(super) is_golden: bool,
}

impl Groups {
    pub(super) fn new<T: PartialEq>(
        values: &[Option<T>],
        standing: impl Fn(usize) -> Standing,
    ) -> Self {
        let mut members: Vec<Vec<usize>> = Vec::new();
        for device in (0..values.len()).filter(|&device| values[device].is_some()) {
            match members.iter_mut().find(|g| values[g[0]] == values[device]) {
                Some(group) => group.push(device),
                None => members.push(vec![device]),
            }
        }
        // Two groups that both claim to be golden tie: numbers cannot say which of them is.
        const GOLDEN: usize = usize::MAX;
        let votes = |group: &Vec<usize>| {
            let votes = group.iter().map(|&device| match standing(device) {
                Standing::Golden => GOLDEN,
                Standing::Unknown => 1,
                Standing::Wrong => 0,
            });
            votes.fold(0, usize::saturating_add)
        };
        members.sort_by_key(|group| Reverse(votes(group)));
        let [most, next] = [0, 1].map(|place| members.get(place).map_or(0, votes));
        Self {
            members,
            has_reference: most > next,
            is_golden: most > next && most == GOLDEN,
        }
    }

    /// The number of devices.
    pub(super) fn count(&self) -> usize {
        self.members.iter().map(Vec::len).sum()
    }

    pub(super) fn is_split(&self) -> bool {
        self.members.len() > 1
    }

    pub(super) fn agreement(&self, device: usize) -> Agreement {
        match place(&self.members, device) {
            None => Agreement::Absent,
            Some(_) if self.count() == 1 => Agreement::Alone,
            Some(0) if self.has_reference || !self.is_split() => Agreement::Agrees,
            Some(_) => Agreement::Differs,
        }
    }

    /// Of three or more devices, those outside a reference that is golden or the largest group.
    pub(super) fn odd_ones(&self) -> Vec<usize> {
        let (reference, others) = (&self.members[0], &self.members[1..]);
        let is_largest = others.iter().all(|other| other.len() < reference.len());
        if !(self.has_reference && self.count() > 2 && (self.is_golden || is_largest)) {
            return Vec::new();
        }
        let mut odd = others.concat();
        odd.sort_unstable();
        odd
    }
}

/// The group that holds a device.
pub(super) fn place(groups: &[Vec<usize>], device: usize) -> Option<usize> {
    groups.iter().position(|group| group.contains(&device))
}
