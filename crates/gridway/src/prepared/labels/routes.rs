//! The ways from gates to their hubs, as trees of legs.

use super::corners::Graph;
use super::hubs::Hubs;
use super::legs::Legs;
use super::{Stop, Tagged};
use crate::Point;

/// A position on the way to a hub.
#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    pub at: Stop,
    /// An earlier waypoint, which one leg leads to, or [`Self::END`] at the hub.
    pub next: u32,
}

impl Waypoint {
    pub const END: u32 = u32::MAX;
}

/// Lays out the way of each entry. `starts` come in as the entries' gates, as corners, and leave
/// as their first waypoints.
pub(super) fn lay_out(
    graph: &Graph,
    hubs: &Hubs,
    entries: &[Tagged],
    starts: &mut [u32],
) -> Vec<Waypoint> {
    let hub_of = |entry: u32| entries[entry as usize].hub();
    let mut by_hub: Vec<_> = (0..entries.len() as u32).collect();
    by_hub.sort_by_key(|&entry| hub_of(entry));

    let (mut waypoints, mut chain) = (Vec::new(), Vec::new());
    // Each corner's latest waypoint. It is on the way to this hub if it is not below `first`.
    let mut placed = vec![None; graph.corners.len()];
    for entries in by_hub.chunk_by(|&a, &b| hub_of(a) == hub_of(b)) {
        let (hub, first) = (hub_of(entries[0]), waypoints.len() as u32);
        for &entry in entries {
            let (mut corner, mut next) = (Some(starts[entry as usize] as usize), Waypoint::END);
            while let Some(at) = corner {
                if let Some(known) = placed[at].filter(|&known| known >= first) {
                    next = known;
                    break;
                }
                chain.push(at);
                corner = hubs.next(at, hub);
            }
            // A chain is stored in a row, so that a walk along it reads few cache lines.
            for at in chain.drain(..).rev() {
                waypoints.push(Waypoint { at: graph.corners[at].into(), next });
                next = waypoints.len() as u32 - 1;
                placed[at] = Some(next);
            }
            starts[entry as usize] = next;
        }
    }
    waypoints
}

/// Writes the corners of a walk from leg to leg.
pub(super) struct Pen<'a> {
    legs: &'a Legs,
    corners: &'a mut Vec<Point>,
    at: Point,
    heading: Point,
}

impl<'a> Pen<'a> {
    /// Begins a walk after what `corners` holds.
    #[inline]
    pub fn new(legs: &'a Legs, corners: &'a mut Vec<Point>, at: Point) -> Self {
        corners.push(at);
        Self { legs, corners, at, heading: Point::default() }
    }

    #[inline]
    pub fn leg(&mut self, to: Point) {
        for to in [self.legs.bend(self.at, to), to] {
            if to != self.at {
                let heading = (to - self.at).signum();
                self.corners.truncate(self.corners.len() - usize::from(heading == self.heading));
                self.corners.push(to);
                (self.at, self.heading) = (to, heading);
            }
        }
    }
}
