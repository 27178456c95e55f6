//! The stages of making labels.

use super::corners::{Graph, Sight};
use super::hubs::Hubs;
use super::merge::{Merger, Offer};
use super::{Blocks, Firsts, Gate, Labels, Legs, MOST_CORNERS, Tagged, routes};
use crate::Point;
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
        let corners = graph.into_corners();

        meter.begin(0.9);
        let places = hubs.corners.iter().map(|&corner| corners[corner as usize].into());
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
        labels.add_blocks(&corners, &hubs, sights, meter)?;

        meter.spend(40 * labels.entries.len() as u64)?;
        labels.waypoints =
            routes::lay_out(&corners, &hubs, &labels.legs, &labels.entries, &mut labels.starts);
        labels.waypoints.shrink_to_fit();
        meter.hold(labels.bytes() as u64).map(|()| labels)
    }

    fn add_blocks(
        &mut self,
        corners: &[Point],
        hubs: &Hubs,
        mut sights: Vec<Sight>,
        meter: &mut Meter,
    ) -> Option<()> {
        let (mut merger, all) = (Merger::new(corners, hubs), sights.len());
        self.make_room(&mut merger, &sights, meter)?;
        self.firsts.push(Firsts { gate: 0, entry: 0 });
        for block in 0..self.blocks.count {
            let rest = sights.partition_point(|sight| sight.block as usize > block);
            let own = &sights[rest..];
            let offers = merger.merge(&self.legs, &self.blocks.positions(block), own, meter)?;
            if offers.len() > MOST_CORNERS {
                return None;
            }
            self.add_block(hubs, own, offers);
            meter.hold(self.bytes() as u64)?;
            meter.report(1.0 - rest as f64 / all.max(1) as f64);
            // The sights give their memory back as the labels take theirs.
            sights.truncate(rest);
            if rest < sights.capacity() / 8 * 7 {
                sights.shrink_to_fit();
            }
        }
        self.firsts.shrink_to_fit();
        self.entries.shrink_to_fit();
        self.starts.shrink_to_fit();
        Some(())
    }

    /// Merges a few blocks to foresee the whole. That gives up at once on what is far too much, and
    /// spares the largest tables from being copied as they grow.
    fn make_room(
        &mut self,
        merger: &mut Merger,
        sights: &[Sight],
        meter: &mut Meter,
    ) -> Option<()> {
        const ONE_IN: usize = 61;
        let (before, mut entries) = (meter.steps_left(), 0);
        for own in sights.chunk_by(|a, b| a.block == b.block).skip(ONE_IN - 1).step_by(ONE_IN) {
            let positions = self.blocks.positions(own[0].block as usize);
            entries +=
                merger.merge(&self.legs, &positions, own, meter)?.len() as u64 * ONE_IN as u64;
        }
        // The sample may be a quarter out either way.
        let steps = (before - meter.steps_left()) * ONE_IN as u64;
        meter.afford(steps * 3 / 4)?;
        meter.hold(entries * 3 / 4 * (size_of::<Tagged>() + size_of::<u32>()) as u64)?;
        self.gates.reserve_exact(sights.len());
        self.entries.reserve_exact(entries as usize * 5 / 4);
        self.starts.reserve_exact(entries as usize * 5 / 4);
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
