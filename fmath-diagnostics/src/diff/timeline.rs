//! Compares the devices one tick at a time.

use super::charts::{self, Positions};
use super::groups::{agreement, group, odd_ones};
use super::{Cause, Device, Diff, Divergence, GrowthPoint, InputDifference, Overlap, fields};
use crate::report::Golden;
use crate::trace::{Inputs, Schema, State, Tick};

pub(super) struct Timeline {
    pub(super) diff: Diff,
    /// `None` if the devices' fields differ, so that their ticks cannot be compared.
    schema: Option<Schema>,
    /// Which devices' hashes leave golden's at some tick.
    known_wrong: Vec<bool>,
    /// Devices have the same number once a chain of shared ticks joins them.
    islands: Vec<usize>,
    positions: Option<Vec<Positions>>,
    golden: Option<&'static dyn Golden>,
}

impl Timeline {
    pub(super) fn new(
        diff: Diff,
        schema: Option<Schema>,
        known_wrong: Vec<bool>,
        with_positions: bool,
        golden: Option<&'static dyn Golden>,
    ) -> Self {
        let devices = 0..diff.devices.len();
        Self {
            diff,
            schema,
            known_wrong,
            golden,
            islands: devices.clone().collect(),
            positions: with_positions.then(|| devices.map(|_| Positions::default()).collect()),
        }
    }

    /// Compares one tick. `row` has it from each device that recorded it.
    pub(super) fn compare(&mut self, tick: u32, row: &mut [Option<Tick>]) {
        let groups = match self.schema {
            Some(_) => group(row, states_agree, |device| self.known_wrong[device]),
            None => Vec::new(),
        };
        for (index, device) in self.diff.devices.iter_mut().enumerate() {
            if row[index].is_some() {
                let alone = [vec![index]];
                let groups = if groups.is_empty() {
                    &alone[..]
                } else {
                    &groups
                };
                charts::extend_lane(&mut device.lane, tick, agreement(groups, index));
            }
        }
        let ranking = groups.concat();
        if ranking.len() >= 2 {
            if self.diff.divergence.is_none() {
                self.diff.divergence = self.find_divergence(tick, row, &groups);
                if self.diff.divergence.is_some() {
                    self.replay_missing_states(tick, row);
                }
            }
            self.measure(tick, row, &ranking);
            self.join(tick, &ranking);
        }
        if let (Some(schema), Some(positions)) = (&self.schema, &mut self.positions) {
            let diverged = self.diff.divergence.as_ref().map(|at| at.tick);
            for (positions, state) in positions.iter_mut().zip(states(row)) {
                if let Some(state) = state {
                    positions.add(schema, tick, state, diverged);
                }
            }
        }
    }

    fn find_divergence(
        &self,
        tick: u32,
        row: &[Option<Tick>],
        state_groups: &[Vec<usize>],
    ) -> Option<Divergence> {
        let devices = self.diff.devices.iter().zip(row);
        let inputs: Vec<Option<&Inputs>> = devices
            .map(|(device, tick)| Some(&tick.as_ref().filter(|_| !is_report(device))?.inputs))
            .map(|inputs| inputs.filter(|inputs| inputs.players().next().is_some()))
            .collect();
        let input_groups = group(&inputs, PartialEq::eq, |_| false);
        let (cause, groups) = if state_groups.len() > 1 && !self.agreed_before(state_groups) {
            (Cause::InitialState, state_groups.to_vec())
        } else if input_groups.len() > 1 {
            (Cause::Inputs, input_groups)
        } else if state_groups.len() > 1 {
            (Cause::State, state_groups.to_vec())
        } else {
            return None;
        };
        Some(Divergence {
            cause,
            tick,
            last_agreed: self.diff.overlap.map(|overlap| overlap.last),
            odd_ones: odd_ones(&groups),
            groups,
            hashes: row.iter().map(|t| t.as_ref().map(|t| t.hash)).collect(),
            inputs: input_differences(&inputs),
            fields_tick: None,
            fields: Vec::new(),
        })
    }

    /// Whether two devices that now differ were seen to agree at an earlier tick.
    fn agreed_before(&self, groups: &[Vec<usize>]) -> bool {
        groups.iter().enumerate().any(|(index, group)| {
            let later = groups[index + 1..].iter().flatten();
            let mut later = later.map(|&device| self.islands[device]);
            later.any(|island| group.iter().any(|&device| self.islands[device] == island))
        })
    }

    /// A report holds no state where it matches golden. If a replay on this machine reaches the
    /// report's hash, its state is the device's.
    fn replay_missing_states(&self, tick: u32, row: &mut [Option<Tick>]) {
        let Some(golden) = self.golden else { return };
        let mut replayed: Option<(u32, Schema, State)> = None;
        for (device, entry) in self.diff.devices.iter().zip(row) {
            let (Some(seed), Some(entry)) = (device.seed, entry) else {
                continue;
            };
            if !is_report(device) || entry.state.is_some() {
                continue;
            }
            let (_, schema, state) = match &replayed {
                Some(done) if done.0 == seed => done,
                _ => {
                    let (schema, state) = golden.run_arena(seed, tick);
                    &*replayed.insert((seed, schema, state))
                }
            };
            if state.hash() == entry.hash && self.schema.as_ref() == Some(schema) {
                entry.state = Some(state.clone());
            }
        }
    }

    /// After the divergence: lists the fields once, and follows the size of the difference.
    fn measure(&mut self, tick: u32, row: &[Option<Tick>], ranking: &[usize]) {
        let (Some(schema), Some(divergence)) = (&self.schema, &mut self.diff.divergence) else {
            return;
        };
        let states: Vec<_> = states(row).collect();
        let recorded: Vec<_> = ranking
            .iter()
            .filter_map(|&d| Some((d, states[d]?)))
            .collect();
        let [(_, reference), _, ..] = recorded[..] else {
            return;
        };
        if divergence.fields_tick.is_none() && recorded.iter().any(|(_, s)| *s != reference) {
            divergence.fields_tick = Some(tick);
            (divergence.fields, self.diff.left_out) = fields::differences(schema, &states, ranking);
        }
        for (device, state) in recorded {
            let (values, largest_raw) = if state == reference {
                (0, 0)
            } else {
                fields::distance(schema, reference, state)
            };
            let point = GrowthPoint {
                tick,
                values,
                largest_raw,
            };
            let growth = &mut self.diff.devices[device].growth;
            charts::extend_growth(growth, divergence.tick, point);
        }
    }

    fn join(&mut self, tick: u32, devices: &[usize]) {
        let kept = self.islands[devices[0]];
        for &device in devices {
            let merged = self.islands[device];
            if merged != kept {
                let members = self.islands.iter_mut().filter(|island| **island == merged);
                members.for_each(|island| *island = kept);
            }
        }
        let overlap = self.diff.overlap.get_or_insert(Overlap {
            first: tick,
            last: tick,
            ticks: 0,
        });
        overlap.last = tick;
        overlap.ticks += 1;
    }

    /// A device that no chain of shared ticks joins to the first.
    pub(super) fn isolated(&self) -> Option<usize> {
        self.islands.iter().position(|&i| i != self.islands[0])
    }

    pub(super) fn finish(mut self) -> Diff {
        let mut positions = self.positions.into_iter().flatten();
        for device in &mut self.diff.devices {
            device.first_tick = device.lane.first().map_or(0, |span| span.first);
            device.last_tick = device.lane.last().map_or(0, |span| span.last);
            device.positions = positions.next().map_or(Vec::new(), Positions::finish);
        }
        self.diff
    }
}

fn is_report(device: &Device) -> bool {
    device.platform.is_some()
}

fn states(row: &[Option<Tick>]) -> impl Iterator<Item = Option<&State>> {
    row.iter().map(|tick| tick.as_ref()?.state.as_ref())
}

fn states_agree(a: &Tick, b: &Tick) -> bool {
    a.hash == b.hash && (a.state.is_none() || b.state.is_none() || a.state == b.state)
}

fn input_differences(inputs: &[Option<&Inputs>]) -> Vec<InputDifference> {
    let lists: Vec<Option<Vec<&[i64]>>> = inputs
        .iter()
        .map(|inputs| inputs.map(|inputs| inputs.players().collect()))
        .collect();
    let players = lists.iter().flatten().map(Vec::len).max().unwrap_or(0);
    let differs = |&player: &usize| {
        let mut values = lists.iter().flatten().map(|list| list.get(player));
        let first = values.next();
        values.any(|value| Some(value) != first)
    };
    let row = |player: usize| {
        let value = |list: &Option<Vec<&[i64]>>| Some(list.as_ref()?.get(player)?.to_vec());
        InputDifference {
            player: player as u32,
            values: lists.iter().map(value).collect(),
        }
    };
    (0..players).filter(differs).map(row).collect()
}
