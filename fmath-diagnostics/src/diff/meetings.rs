//! The last tick that each pair of devices shared.

pub(super) struct Meetings {
    last: Vec<Vec<Option<u32>>>,
    /// The devices of the latest tick. They seldom change, so pairs are written only when they do.
    present: Vec<usize>,
    tick: u32,
}

impl Meetings {
    pub(super) fn new(devices: usize) -> Self {
        Self {
            last: vec![vec![None; devices]; devices],
            present: Vec::new(),
            tick: 0,
        }
    }

    #[inline]
    pub(super) fn record(&mut self, tick: u32, devices: impl Iterator<Item = usize> + Clone) {
        if !devices.clone().eq(self.present.iter().copied()) {
            for &a in &self.present {
                (self.present.iter()).for_each(|&b| self.last[a][b] = Some(self.tick));
            }
            self.present = devices.collect();
        }
        self.tick = tick;
    }

    pub(super) fn last(&self, a: usize, b: usize) -> Option<u32> {
        let is_present = |device| self.present.binary_search(&device).is_ok();
        (is_present(a) && is_present(b))
            .then_some(self.tick)
            .or(self.last[a][b])
    }

    /// One of `devices` that no chain of shared ticks joins to the first.
    pub(super) fn unreached(&self, devices: &[usize]) -> Option<usize> {
        let (first, others) = devices.split_first()?;
        let (mut reached, mut others) = (vec![*first], others.to_vec());
        while let Some(a) = reached.pop() {
            reached.extend(others.extract_if(.., |b| self.last(a, *b).is_some()));
        }
        others.first().copied()
    }
}
