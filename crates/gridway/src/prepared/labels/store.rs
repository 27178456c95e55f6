//! Labels in a file. Reading checks every number that a query uses as an index or adds up, so
//! that no bytes can make one panic or loop.

use super::{
    Blocks, Firsts, Gate, Labels, Legs, MOST_CORNERS, MOST_COST, Mask, Stop, Tagged, Waypoint,
};
use crate::layer::Layer;
use crate::prepared::bytes::{Record, put_list, record, take_list};

record!(Stop { x: u16, y: u16 });
record!(Firsts { gate: u32, entry: u32 });
record!(Gate { cells: Mask, at: Stop, hub: u32 });
record!(Waypoint { at: Stop, next: u32 });

impl Record for Tagged {
    const BYTES: usize = u64::BYTES;

    fn put(&self, out: &mut Vec<u8>) {
        self.0.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        u64::take(bytes).map(Self)
    }
}

impl Labels {
    pub fn put(&self, out: &mut Vec<u8>) {
        self.hubs.put(out);
        put_list(&self.firsts, out);
        put_list(&self.gates, out);
        put_list(&self.entries, out);
        put_list(&self.starts, out);
        put_list(&self.waypoints, out);
    }

    pub fn take(layer: &Layer, bytes: &mut &[u8]) -> Option<Self> {
        let labels = Self {
            hubs: u32::take(bytes)?,
            firsts: take_list(bytes)?,
            gates: take_list(bytes)?,
            entries: take_list(bytes)?,
            starts: take_list(bytes)?,
            waypoints: take_list(bytes)?,
            blocks: Blocks::new(layer.size()),
            legs: Legs::new(layer),
        };
        (layer.is_uniform() && labels.has_sound_blocks() && labels.has_sound_ways(layer))
            .then_some(labels)
    }

    fn has_sound_blocks(&self) -> bool {
        let is_sound = |pair: &[Firsts]| {
            let gates = self.gates.get(pair[0].gate as usize..pair[1].gate as usize)?;
            let entries = self.entries.get(pair[0].entry as usize..pair[1].entry as usize)?;
            let gates_used = entries.iter().filter(|entry| entry.is_flagged()).count();
            Some(
                gates.len().max(entries.len()) <= MOST_CORNERS
                    && gates_used <= gates.len()
                    && entries.last().is_none_or(|last| last.is_flagged()),
            )
        };
        self.firsts.len() == self.blocks.count + 1
            && self.firsts.windows(2).all(|pair| is_sound(pair) == Some(true))
    }

    fn has_sound_ways(&self, layer: &Layer) -> bool {
        let Some(costs) = self.waypoint_costs(layer) else { return false };
        let is_gate = |gate: &Gate| gate.hub < self.hubs && layer.open.is_open(gate.at.point());
        let is_entry = |(entry, &start): (&Tagged, &u32)| {
            entry.hub() < self.hubs as usize && costs.get(start as usize) == Some(&entry.cost())
        };
        // Each hub is a gate of its own block.
        self.hubs as usize <= self.gates.len()
            && self.gates.iter().all(is_gate)
            && self.starts.len() == self.entries.len()
            && self.entries.iter().zip(&self.starts).all(is_entry)
    }

    /// The cost from each waypoint to its hub, if every one can be walked.
    fn waypoint_costs(&self, layer: &Layer) -> Option<Vec<u64>> {
        let mut costs = Vec::with_capacity(self.waypoints.len());
        for waypoint in &self.waypoints {
            let from = waypoint.at.point();
            let (to, onward) = match waypoint.next {
                Waypoint::END => (from, 0),
                next => (self.waypoints.get(next as usize)?.at.point(), *costs.get(next as usize)?),
            };
            let is_open = layer.open.is_open(from) && self.legs.is_open(layer, from, to);
            costs.push(
                Some(onward + self.legs.cost(from, to))
                    .filter(|&cost| is_open && cost < MOST_COST)?,
            );
        }
        Some(costs)
    }
}
