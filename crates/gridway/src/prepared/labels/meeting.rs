//! Answering from labels: the cheapest hub that the two ends share.

use super::routes::Pen;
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
        self.walk(ends[0], tags[0], corners);
        let hub = corners.len() - 1;
        self.walk(ends[1], tags[1], corners);
        corners.pop();
        corners[hub + 1..].reverse();
        if let Some(&[before, at, after]) = corners.get(hub.wrapping_sub(1)..hub + 2)
            && (at - before).signum() == (after - at).signum()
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
        let far = Tagged::new(FAR, 0);
        if by_hub.len() < self.hubs as usize {
            by_hub.resize(self.hubs as usize, far);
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
            let unseen = (!gate.cells >> end.cell & 1) as u64;
            let cost = self.legs.cost(end.at, gate.at.point()) + unseen * FAR;
            *to_gate = Tagged::new(cost, 0);
            visit(gate.hub as usize, Tagged::new(cost, GATE + number));
        }
        let mut gate = 0;
        for (number, &entry) in end.entries.iter().enumerate() {
            visit(entry.hub(), Tagged(to_gates[gate].0 + number as u64).after(entry));
            gate += usize::from(entry.is_flagged());
        }
    }

    /// Adds the corners of the way with this tag, from an end to the hub.
    #[inline]
    fn walk(&self, end: End, tag: usize, corners: &mut Vec<Point>) {
        let mut pen = Pen::new(&self.legs, corners, end.at);
        if let Some(gate) = tag.checked_sub(GATE) {
            return pen.leg(end.gates[gate].at.point());
        }
        let mut next = self.starts[end.first_entry + tag];
        while let Some(waypoint) = self.waypoints.get(next as usize) {
            pen.leg(waypoint.at.point());
            next = waypoint.next;
        }
    }
}
