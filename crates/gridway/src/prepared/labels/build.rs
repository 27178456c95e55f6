//! The stages of making labels.

use super::corners::{Graph, Sight};
use super::hubs::Hubs;
use super::merge::{Merger, Offer};
use super::{Blocks, Firsts, Gate, Labels, Legs, MOST_CORNERS, Tagged, routes};
use crate::layer::Layer;
use crate::prepared::budget::Meter;

impl Labels {
    /// `None` if costs vary, or the budget does not suffice.
    pub(in crate::prepared) fn new(layer: &Layer, meter: &mut Meter) -> Option<Self> {
        if !layer.is_uniform() {
            return None;
        }
        meter.begin(0.15);
        meter.spend(15 * layer.size().cells() as u64)?;
        meter.hold(2 * layer.size().cells() as u64)?;
        let (legs, blocks) = (Legs::new(layer), Blocks::new(layer.size()));
        let (graph, sights) = Graph::new(layer, &legs, meter)?;

        meter.begin(0.5);
        let hubs = Hubs::new(layer, &legs, &graph, meter)?;

        meter.begin(0.9);
        let places = hubs.corners.iter().map(|&corner| graph.corners[corner as usize].into());
        let (firsts, gates, entries, starts, waypoints) = Default::default();
        let mut labels = Self {
            hubs: places.collect(),
            firsts,
            gates,
            entries,
            starts,
            waypoints,
            blocks,
            legs,
        };
        labels.add_blocks(&graph, &hubs, sights, meter)?;

        meter.spend(40 * labels.entries.len() as u64)?;
        labels.waypoints =
            routes::lay_out(&graph, &hubs, &labels.legs, &labels.entries, &mut labels.starts);
        labels.waypoints.shrink_to_fit();
        meter.hold(labels.bytes() as u64).map(|()| labels)
    }

    fn add_blocks(
        &mut self,
        graph: &Graph,
        hubs: &Hubs,
        sights: Vec<Sight>,
        meter: &mut Meter,
    ) -> Option<()> {
        let (mut merger, mut rest) = (Merger::new(graph, hubs), &sights[..]);
        self.firsts.push(Firsts { gate: 0, entry: 0 });
        for block in 0..self.blocks.count {
            let count = rest.iter().take_while(|sight| sight.block as usize == block).count();
            let own = rest.split_off(..count)?;
            let offers = merger.merge(&self.legs, &self.blocks.positions(block), own, meter)?;
            if offers.len() > MOST_CORNERS {
                return None;
            }
            self.add_block(hubs, own, offers);
            meter.hold(self.bytes() as u64)?;
            meter.report(1.0 - rest.len() as f64 / sights.len().max(1) as f64);
        }
        self.firsts.shrink_to_fit();
        self.gates.shrink_to_fit();
        self.entries.shrink_to_fit();
        self.starts.shrink_to_fit();
        Some(())
    }

    /// `offers` are in the order of their gates.
    fn add_block(&mut self, hubs: &Hubs, sights: &[Sight], offers: &[Offer]) {
        let gate = |number: u32| {
            let sight = sights[number as usize];
            Gate::new(sight.cells, hubs.rank(sight.corner.number()))
        };
        for offers in offers.chunk_by(|a, b| a.gate == b.gate) {
            self.gates.push(gate(offers[0].gate));
            self.entries.extend(offers.iter().map(|offer| offer.hub));
            let last = self.entries.len() - 1;
            self.entries[last].0 |= Tagged::FLAG as u64;
            self.starts.extend(offers.iter().map(|offer| offer.next));
        }
        let is_bare = |gate: &u32| offers.binary_search_by_key(gate, |offer| offer.gate).is_err();
        self.gates.extend((0..sights.len() as u32).filter(is_bare).map(gate));
        self.firsts
            .push(Firsts { gate: self.gates.len() as u32, entry: self.entries.len() as u32 });
    }
}
