//! Hub labels for every cell of a map on which all open cells cost the same.
//!
//! A path that is not one [leg](legs) passes [`corners`], and a few of those, the [`hubs`], lie on
//! most paths. Each [`block`] of cells has a label, [merged](merge) from those of the corners that
//! see it: its *gates*, and *entries* that give a gate's cost to a hub. Two ends always share a hub
//! on a cheapest path, so a query is a [`meeting`] of two short lists, and a walk along stored
//! [`routes`].

mod block;
mod build;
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
use legs::Legs;
pub(crate) use meeting::Meeting;
use packing::{FAR, MOST_CORNERS, MOST_COST, Packed, Stop, Tagged};
use routes::Waypoint;

#[derive(Clone)]
pub(crate) struct Labels {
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
