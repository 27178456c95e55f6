//! Labels in a file. Reading checks every number that a query uses as an index or adds up, so
//! that no bytes can make one panic or loop.

use super::{Blocks, Firsts, Gate, Labels, Legs, MOST_CORNERS, MOST_COST, Stop, Tagged, Waypoint};
use crate::Point;
use crate::layer::Layer;
use crate::prepared::bytes::{Record, put_list, record, take_list};

record!(Stop { x: u16, y: u16 });
record!(Firsts { gate: u32, entry: u32 });
record!(Gate { cells: [u32; 4], hub: u32 });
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
        put_list(&self.hubs, out);
        put_list(&self.firsts, out);
        put_list(&self.gates, out);
        put_list(&self.entries, out);
        put_list(&self.starts, out);
        put_list(&self.waypoints, out);
    }

    pub fn take(layer: &Layer, bytes: &mut &[u8]) -> Option<Self> {
        let labels = Self {
            hubs: take_list(bytes)?,
            firsts: take_list(bytes)?,
            gates: take_list(bytes)?,
            entries: take_list(bytes)?,
            starts: take_list(bytes)?,
            waypoints: take_list(bytes)?,
            blocks: Blocks::new(layer.size()),
            legs: Legs::new(layer),
        };
        labels.check(layer).map(|()| labels)
    }

    fn check(&self, layer: &Layer) -> Option<()> {
        require(layer.is_uniform() && self.hubs.len() <= MOST_CORNERS)?;
        require(self.hubs.iter().all(|hub| layer.open.is_open(hub.point())))?;
        require(self.firsts.len() == self.blocks.count + 1)?;

        // The cost from a position, by a leg to a waypoint that has been checked, to its hub.
        let onward = |from: Point, next: u32, costs: &[u64]| {
            let rest = *costs.get(next as usize)?;
            let to = self.waypoints[next as usize].at.point();
            let cost = self.legs.cost(from, to) + rest;
            (cost < MOST_COST && self.legs.is_open(layer, from, to)).then_some(cost)
        };
        let mut costs = Vec::with_capacity(self.waypoints.len());
        for &Waypoint { at, next } in &self.waypoints {
            require(layer.open.is_open(at.point()))?;
            costs.push(if next == Waypoint::END { 0 } else { onward(at.point(), next, &costs)? });
        }

        for pair in self.firsts.windows(2) {
            let gates = self.gates.get(pair[0].gate as usize..pair[1].gate as usize)?;
            let range = pair[0].entry as usize..pair[1].entry as usize;
            let (entries, starts) = (self.entries.get(range.clone())?, self.starts.get(range)?);
            require(gates.len().max(entries.len()) <= MOST_CORNERS)?;
            require(gates.iter().all(|gate| (gate.hub as usize) < self.hubs.len()))?;
            let mut gate = 0;
            for (entry, &start) in entries.iter().zip(starts) {
                let from = self.hubs[gates.get(gate)?.hub as usize].point();
                require(
                    entry.hub() < self.hubs.len() && onward(from, start, &costs)? == entry.cost(),
                )?;
                gate += usize::from(entry.is_flagged());
            }
        }
        Some(())
    }
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
