//! Hub labels for every cell of a map on which all open cells cost the same.
//!
//! A path that is not one [leg](legs) passes [`corners`], and a few of those, the [`hubs`], lie on
//! most paths. Each [`block`] of cells has a label, [merged](merge) from those of the corners that
//! see it: its *gates*, and *entries* that give a gate's cost to a hub. Two ends always share a hub
//! on a cheapest path, so a query is a [`meeting`] of two short lists, and a walk along stored
//! [`routes`].

mod block;
mod corners;
mod hubs;
mod legs;
mod meeting;
mod merge;
mod packing;
mod routes;
mod sample;
mod store;
mod turns;

use block::{Blocks, CELLS, Mask};
use corners::Graph;
use hubs::Hubs;
use legs::Legs;
pub(crate) use meeting::Meeting;
use merge::Merger;
use packing::{FAR, MOST_CORNERS, MOST_COST, Packed, Stop, Tagged};
use routes::Waypoint;

use super::budget::Meter;
use crate::layer::Layer;

#[derive(Clone)]
pub(super) struct Labels {
    /// The position of each corner, in the order in which they became hubs.
    hubs: Vec<Stop>,
    /// Where each block's label begins, and then where the last one ends.
    firsts: Vec<Firsts>,
    /// A block's gates that have entries come first, in the order of those.
    gates: Vec<Gate>,
    /// The cost from a gate, tagged with the hub. The flag marks a gate's last entry.
    entries: Vec<Tagged>,
    /// For each entry, the waypoint that a leg from its gate leads to.
    starts: Vec<u32>,
    waypoints: Vec<Waypoint>,
    blocks: Blocks,
    legs: Legs,
}

#[derive(Clone, Copy)]
struct Firsts {
    gate: u32,
    entry: u32,
}

/// A corner that sees some cells of a block. It is also one of their hubs.
#[derive(Clone, Copy)]
struct Gate {
    /// A [`Mask`] in parts, of which a query reads one.
    cells: [u32; CELLS / 32],
    hub: u32,
}

impl Gate {
    fn new(cells: Mask, hub: usize) -> Self {
        Self { cells: std::array::from_fn(|part| (cells >> (32 * part)) as u32), hub: hub as u32 }
    }

    #[inline]
    fn sees(&self, cell: usize) -> bool {
        self.cells[cell % CELLS / 32] >> (cell % 32) & 1 != 0
    }
}

impl Labels {
    /// `None` if costs vary, or the budget does not suffice.
    pub fn new(layer: &Layer, meter: &mut Meter) -> Option<Self> {
        if !layer.is_uniform() {
            return None;
        }
        meter.spend(15 * layer.size().cells() as u64)?;
        let (legs, blocks) = (Legs::new(layer), Blocks::new(layer.size()));
        meter.begin(0.1);
        let (graph, sights) = Graph::new(layer, &legs, meter)?;
        meter.begin(0.5);
        let hubs = Hubs::new(layer, &legs, &graph, meter)?;

        meter.begin(0.8);
        let (firsts, gates, entries, starts, waypoints) = Default::default();
        let mut labels = Self {
            hubs: hubs
                .corners
                .iter()
                .map(|&corner| graph.corners[corner as usize].into())
                .collect(),
            firsts,
            gates,
            entries,
            starts,
            waypoints,
            blocks,
            legs: legs.clone(),
        };
        let (mut merger, mut rest) = (Merger::new(&graph, &hubs, &legs), &sights[..]);
        for block in 0..blocks.count {
            let own =
                rest.split_off(..rest.partition_point(|sight| sight.block == block as u32))?;
            merger.merge(&blocks.positions(block), own);
            labels.mark_block();
            (merger.kept.len() <= MOST_CORNERS).then_some(())?;
            for offers in merger.kept.chunk_by(|a, b| a.gate == b.gate) {
                let sight = &own[offers[0].gate as usize];
                labels.gates.push(merger.gate(sight));
                labels.entries.extend(offers.iter().map(|offer| offer.hub));
                labels.entries.last_mut()?.0 |= Tagged::FLAG as u64;
                labels.starts.extend(offers.iter().map(|offer| offer.next));
            }
            let is_bare =
                |gate: &u32| merger.kept.binary_search_by_key(gate, |offer| offer.gate).is_err();
            let bare = (0..own.len() as u32).filter(is_bare);
            labels.gates.extend(bare.map(|gate| merger.gate(&own[gate as usize])));
            meter.spend(merger.steps)?;
            meter.hold(labels.bytes() as u64)?;
            meter.report(1.0 - rest.len() as f64 / sights.len() as f64);
        }
        labels.mark_block();
        drop(sights);

        meter.spend(100 * labels.entries.len() as u64)?;
        labels.waypoints =
            routes::lay_out(&graph, &hubs, &legs, &labels.entries, &mut labels.starts);
        meter.hold(labels.bytes() as u64)?;
        labels.gates.shrink_to_fit();
        labels.entries.shrink_to_fit();
        labels.starts.shrink_to_fit();
        labels.waypoints.shrink_to_fit();
        Some(labels)
    }

    fn mark_block(&mut self) {
        self.firsts
            .push(Firsts { gate: self.gates.len() as u32, entry: self.entries.len() as u32 });
    }

    #[inline]
    fn label(&self, block: usize) -> (&[Gate], &[Tagged]) {
        let (first, end) = (self.firsts[block], self.firsts[block + 1]);
        let gates = &self.gates[first.gate as usize..end.gate as usize];
        (gates, &self.entries[first.entry as usize..end.entry as usize])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.hubs[..])
            + size_of_val(&self.firsts[..])
            + size_of_val(&self.gates[..])
            + size_of_val(&self.entries[..])
            + size_of_val(&self.starts[..])
            + size_of_val(&self.waypoints[..])
            + self.legs.bytes()
    }
}
