//! A block's label, from those of the corners that see its cells.
//!
//! A cell needs a hub only if no earlier hub lies on a cheapest way to it, and then needs one gate
//! that such a way passes. The block keeps what any of its cells needs, and no more.

use super::Tagged;
use super::block::{CELLS, Mask};
use super::corners::Sight;
use super::hubs::Hubs;
use super::legs::Legs;
use crate::Point;
use crate::grid::bits::pack;
use crate::prepared::budget::Meter;

/// A cost for each cell of a block. Floats hold these integers exactly, and unlike wide integers
/// have a vector minimum on every platform.
type Costs = [f64; CELLS];

const NONE: u32 = u32::MAX;

/// A way from a block through one of its gates to a hub.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub gate: u32,
    /// The cost from the gate, tagged with the hub.
    pub hub: Tagged,
    /// The corner after the gate.
    pub next: u32,
    /// Another offer of the same hub.
    other: u32,
}

pub(super) struct Merger<'a> {
    corners: &'a [Point],
    hubs: &'a Hubs,
    /// The cost to each gate: infinite from cells that it does not see.
    to_gates: Vec<Costs>,
    offers: Vec<Offer>,
    /// The hubs on offer.
    offered: Vec<u32>,
    /// For every hub, its latest offer, and its place in `to_hubs`.
    slots: Vec<(u32, u32)>,
    /// The cost to each hub that has been weighed.
    to_hubs: Vec<Costs>,
    /// Scratch: a hub's offers, with the cells for which each is cheapest.
    rivals: Vec<(Mask, Offer)>,
    kept: Vec<Offer>,
    /// The work on this block.
    steps: u64,
}

impl<'a> Merger<'a> {
    pub fn new(corners: &'a [Point], hubs: &'a Hubs) -> Self {
        let (to_gates, offers, offered, to_hubs, rivals, kept) = Default::default();
        let slots = vec![(NONE, NONE); corners.len()];
        Self { corners, hubs, to_gates, offers, offered, slots, to_hubs, rivals, kept, steps: 0 }
    }

    /// The offers that a block needs, by gate, besides its gates themselves.
    pub fn merge(
        &mut self,
        legs: &Legs,
        positions: &[Point; CELLS],
        sights: &[Sight],
        meter: &mut Meter,
    ) -> Option<&[Offer]> {
        self.steps = 0;
        self.gather(legs, positions, sights);
        self.offered.sort_unstable();
        self.kept.clear();
        self.to_hubs.clear();
        for number in 0..self.offered.len() {
            self.weigh(self.offered[number] as usize, sights);
        }
        self.offered.drain(..).for_each(|hub| self.slots[hub as usize] = (NONE, NONE));
        self.kept.sort_unstable_by_key(|offer| (offer.gate, offer.hub.tag()));
        meter.spend(self.steps + 90 * self.offers.len() as u64).map(|()| &self.kept[..])
    }

    fn gather(&mut self, legs: &Legs, positions: &[Point; CELLS], sights: &[Sight]) {
        self.to_gates.clear();
        self.offers.clear();
        for (gate, sight) in (0..).zip(sights) {
            let corner = sight.corner.number();
            let at = self.corners[corner];
            self.to_gates.push(std::array::from_fn(|cell| match sight.cells >> cell & 1 {
                0 => f64::INFINITY,
                _ => legs.cost(positions[cell], at) as u32 as f64,
            }));
            let label = &self.hubs.labels[corner];
            for label in label.iter().filter(|label| label.next.fits(sight.corner.ways())) {
                let latest = &mut self.slots[label.hub.tag()].0;
                let other = std::mem::replace(latest, self.offers.len() as u32);
                self.offered.extend((other == NONE).then_some(label.hub.tag() as u32));
                self.offers.push(Offer {
                    gate,
                    hub: label.hub,
                    next: label.next.number() as u32,
                    other,
                });
            }
            self.steps += 200 + label.len() as u64;
        }
    }

    /// Keeps those offers of a hub that some cell needs. Every earlier hub has been weighed.
    fn weigh(&mut self, hub: usize, sights: &[Sight]) {
        let (mut costs, mut seen, mut gate_sees) = ([f64::INFINITY; CELLS], 0, 0);
        self.rivals.clear();
        let mut next = self.slots[hub].0;
        while let Some(&offer) = self.offers.get(next as usize) {
            let (cells, onward) = (sights[offer.gate as usize].cells, offer.hub.cost() as f64);
            for (least, &cost) in costs.iter_mut().zip(&self.to_gates[offer.gate as usize]) {
                *least = if cost + onward < *least { cost + onward } else { *least };
            }
            seen |= cells;
            match offer.hub.cost() {
                0 => gate_sees = cells,
                _ => self.rivals.push((cells, offer)),
            }
            next = offer.other;
        }

        let mut needy = self.without_earlier_hubs(hub, &costs, seen & !gate_sees);
        if needy != 0 {
            for (cells, offer) in &mut self.rivals {
                *cells &= no_dearer(&self.to_gates[offer.gate as usize], offer.hub, &costs);
            }
        }
        while needy != 0
            && let Some(&(cells, offer)) =
                self.rivals.iter().max_by_key(|(cells, _)| (cells & needy).count_ones())
        {
            self.kept.push(offer);
            needy = self.without_earlier_hubs(hub, &costs, needy & !cells);
        }
        self.slots[hub].1 = self.to_hubs.len() as u32;
        self.to_hubs.push(costs);
    }

    /// Those of `cells` whose ways to a hub are cheaper than any through an earlier hub.
    fn without_earlier_hubs(&mut self, hub: usize, costs: &Costs, mut cells: Mask) -> Mask {
        let label = &self.hubs.labels[self.hubs.corners[hub] as usize];
        // One cell is tried at a time. If it needs the hub, the others are given it untried.
        while cells != 0 {
            let cell = cells.trailing_zeros() as usize;
            self.steps += label.len() as u64;
            let detour = label.iter().rev().find_map(|earlier| {
                let to_earlier = self.to_hubs.get(self.slots[earlier.hub.tag()].1 as usize)?;
                (to_earlier[cell] + earlier.hub.cost() as f64 <= costs[cell])
                    .then(|| no_dearer(to_earlier, earlier.hub, costs))
            });
            let Some(served) = detour else { break };
            cells &= !served;
        }
        cells
    }
}

/// The cells for which `first` and then `onward` costs no more than `limit`.
#[inline]
fn no_dearer(first: &Costs, onward: Tagged, limit: &Costs) -> Mask {
    let onward = onward.cost() as f64;
    let words = first.chunks(64).zip(limit.chunks(64)).rev();
    words.fold(0, |mask, (first, limit)| {
        mask << 64 | Mask::from(pack(first, limit, |first, limit| first + onward <= limit))
    })
}
