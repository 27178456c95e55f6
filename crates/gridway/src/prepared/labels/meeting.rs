//! Answering from labels: the cheapest hub that the two ends share.

use super::routes::{Pen, Waypoint, goes_straight_on};
use super::{FAR, Gate, Labels, Tagged};
use crate::Point;
use crate::layer::Layer;

/// In a tag: the rest is the number of a gate, not of an entry.
const GATE: usize = Tagged::FLAG;

/// One thread's scratch for labels.
#[derive(Clone, Default)]
pub(crate) struct Meeting {
    /// The start's cheapest way to each hub. Between queries, every one is [`FAR`].
    by_hub: Vec<Tagged>,
    /// The cost from one end to each gate of its block.
    to_gates: Vec<Tagged>,
}

/// The label of a position's block.
#[derive(Clone, Copy)]
struct End<'a> {
    at: Point,
    cell: usize,
    gates: &'a [Gate],
    entries: &'a [Tagged],
    first_entry: usize,
}

impl End<'_> {
    /// Reads a word of each cache line. Asked for together, they arrive in little more than the
    /// time of one.
    #[inline]
    fn touch(&self) -> u64 {
        let gates = self.gates.iter().step_by(64 / size_of::<Gate>()).map(|gate| gate.hub.into());
        gates.chain(self.entries.iter().step_by(8).map(|entry| entry.0)).fold(0, |a, b| a ^ b)
    }

    /// The hub of the way with this tag.
    #[inline]
    fn hub(&self, tag: usize) -> usize {
        match tag.checked_sub(GATE) {
            Some(gate) => self.gates[gate].hub as usize,
            None => self.entries[tag].hub(),
        }
    }
}

impl Labels {
    /// The cost of the cheapest path, on terrain of weight 1.
    #[inline]
    pub fn distance(
        &self,
        layer: &Layer,
        from: Point,
        to: Point,
        meeting: &mut Meeting,
    ) -> Option<u64> {
        if !(layer.open.is_open(from) && layer.open.is_open(to)) {
            None
        } else if self.legs.is_open(layer, from, to) || self.legs.is_open(layer, to, from) {
            Some(self.legs.cost(from, to))
        } else {
            self.meet([self.end(from), self.end(to)], meeting).map(|(cost, _)| cost)
        }
    }

    /// [`Self::distance`], and the path in `corners`.
    pub fn path(
        &self,
        layer: &Layer,
        from: Point,
        to: Point,
        meeting: &mut Meeting,
        corners: &mut Vec<Point>,
    ) -> Option<u64> {
        if !(layer.open.is_open(from) && layer.open.is_open(to)) {
            return None;
        }
        corners.clear();
        for (start, end) in [(from, to), (to, from)] {
            if self.legs.is_open(layer, start, end) {
                Pen::new(&self.legs, corners, start).leg(end);
                if start != from {
                    corners.reverse();
                }
                return Some(self.legs.cost(from, to));
            }
        }

        let ends = [self.end(from), self.end(to)];
        let (cost, tags) = self.meet(ends, meeting)?;
        let routes = [0, 1].map(|end| self.route(ends[end], tags[end]));
        let [hub, _] = [0, 1].map(|end| {
            let (mut pen, (gate, first)) =
                (Pen::new(&self.legs, corners, ends[end].at), routes[end]);
            pen.leg(gate);
            if let Some(first) = first {
                pen.follow(first, &self.waypoints);
            }
            corners.len() - 1
        });
        corners.pop();
        corners[hub + 1..].reverse();
        if let Some(&[before, at, after]) = corners.get(hub.wrapping_sub(1)..hub + 2)
            && goes_straight_on([before, at, after])
        {
            corners.remove(hub);
        }
        Some(cost)
    }

    #[inline]
    fn end(&self, at: Point) -> End<'_> {
        let (block, cell) = self.blocks.locate(at);
        let (gates, entries) = self.label(block);
        End { at, cell, gates, entries, first_entry: self.firsts[block].entry as usize }
    }

    /// The least cost through a hub that both ends have, and the tag of each one's way to it.
    #[inline]
    fn meet(&self, [start, goal]: [End; 2], meeting: &mut Meeting) -> Option<(u64, [usize; 2])> {
        let Meeting { by_hub, to_gates } = meeting;
        std::hint::black_box(start.touch() ^ goal.touch());
        let far = Tagged::new(FAR, 0);
        if by_hub.len() < self.hubs.len() {
            by_hub.resize(self.hubs.len(), far);
        }
        let (by_hub, mut best) = (&mut by_hub[..], far);
        self.ways(start, to_gates, |hub, way| by_hub[hub] = way.min(by_hub[hub]));
        self.ways(goal, to_gates, |hub, way| best = best.min(way.after(by_hub[hub])));
        let met =
            (best < far).then(|| (best.cost(), [by_hub[goal.hub(best.tag())].tag(), best.tag()]));
        start.gates.iter().for_each(|gate| by_hub[gate.hub as usize] = far);
        start.entries.iter().for_each(|entry| by_hub[entry.hub()] = far);
        met
    }

    /// Visits every way from an end to a hub. One through a gate that does not see it costs [`FAR`]
    /// or more: adding is cheaper than the branch that would skip it.
    #[inline(always)]
    fn ways(&self, end: End, to_gates: &mut Vec<Tagged>, mut visit: impl FnMut(usize, Tagged)) {
        if to_gates.len() < end.gates.len() {
            to_gates.resize(end.gates.len(), Tagged::new(0, 0));
        }
        let to_gates = &mut to_gates[..end.gates.len()];
        for (number, (gate, to_gate)) in end.gates.iter().zip(&mut *to_gates).enumerate() {
            let unseen = u64::from(!gate.sees(end.cell));
            let cost = self.legs.cost(end.at, self.hubs[gate.hub as usize].point()) + unseen * FAR;
            *to_gate = Tagged::new(cost, 0);
            visit(gate.hub as usize, Tagged::new(cost, GATE + number));
        }
        let mut gate = 0;
        for (number, &entry) in end.entries.iter().enumerate() {
            visit(entry.hub(), Tagged(to_gates[gate].0 + number as u64).after(entry));
            gate += usize::from(entry.is_flagged());
        }
    }

    /// The gate of the way with this tag and, unless that is the hub, the waypoint after it.
    #[inline]
    fn route(&self, end: End, tag: usize) -> (Point, Option<Waypoint>) {
        let (gate, first) = match tag.checked_sub(GATE) {
            Some(gate) => (gate, None),
            None => (
                end.entries[..tag].iter().filter(|entry| entry.is_flagged()).count(),
                Some(self.waypoints[self.starts[end.first_entry + tag] as usize]),
            ),
        };
        (self.hubs[end.gates[gate].hub as usize].point(), first)
    }
}
