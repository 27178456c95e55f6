//! The ways from gates to their hubs, as trees.

use super::corners::Graph;
use super::hubs::Hubs;
use super::legs::Legs;
use super::{Stop, Tagged};
use crate::Point;

/// A position on the way to a hub.
#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    pub at: Stop,
    /// An earlier waypoint, where the way next changes direction; [`Self::END`] at the hub.
    pub next: u32,
}

impl Waypoint {
    pub const END: u32 = u32::MAX;
}

/// Lays out the way of each entry. `starts` come in as the corner that the leg from each entry's
/// gate ends at, and leave as its waypoint.
pub(super) fn lay_out(
    graph: &Graph,
    hubs: &Hubs,
    legs: &Legs,
    entries: &[Tagged],
    starts: &mut [u32],
) -> Vec<Waypoint> {
    let (mut waypoints, mut chain) = (Vec::new(), Vec::new());
    // Each corner's latest waypoint. It is on the way to this hub if it is not below `first`.
    let mut placed = vec![None; graph.corners.len()];
    let (latest, earlier) = list_by_hub(entries, graph.corners.len());
    for (hub, mut entry) in latest.into_iter().enumerate() {
        let first = waypoints.len() as u32;
        while let Some(start) = starts.get_mut(entry as usize) {
            let (mut corner, mut next) = (Some(*start as usize), Waypoint::END);
            while let Some(at) = corner {
                if let Some(known) = placed[at].filter(|&known| known >= first) {
                    next = known;
                    break;
                }
                chain.push(at);
                corner = hubs.next(at, hub);
            }
            // A chain is stored in a row, so that a walk along it reads few cache lines.
            for corner in chain.drain(..).rev() {
                let at = graph.corners[corner];
                if let Some(to) = waypoints.get(next as usize).map(|to: &Waypoint| to.at.point())
                    && let bend = legs.bend(at, to)
                    && bend != at
                    && bend != to
                {
                    next = add(&mut waypoints, bend, next);
                }
                next = add(&mut waypoints, at, next);
                placed[corner] = Some(next);
            }
            (*start, entry) = (next, earlier[entry as usize]);
        }
    }
    waypoints
}

/// Each hub's last entry, and the one before each entry with the same hub. Past them is `u32::MAX`.
fn list_by_hub(entries: &[Tagged], hubs: usize) -> (Vec<u32>, Vec<u32>) {
    let mut latest = vec![u32::MAX; hubs];
    let link = |(number, entry): (usize, &Tagged)| {
        std::mem::replace(&mut latest[entry.hub()], number as u32)
    };
    let earlier = entries.iter().enumerate().map(link).collect();
    (latest, earlier)
}

/// Adds a waypoint that is in line with `next`, and returns its number.
fn add(waypoints: &mut Vec<Waypoint>, at: Point, mut next: u32) -> u32 {
    if let Some(to) = waypoints.get(next as usize)
        && let Some(beyond) = waypoints.get(to.next as usize)
        && goes_straight_on([at, to.at.point(), beyond.at.point()])
    {
        next = to.next;
    }
    waypoints.push(Waypoint { at: at.into(), next });
    waypoints.len() as u32 - 1
}

#[inline]
pub(super) fn goes_straight_on([before, at, after]: [Point; 3]) -> bool {
    (at - before).signum() == (after - at).signum()
}

/// Writes the corners of a walk.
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
        self.line(self.legs.bend(self.at, to));
        self.line(to);
    }

    /// Takes a leg to a waypoint, and goes on to its hub.
    #[inline]
    pub fn follow(mut self, first: Waypoint, waypoints: &[Waypoint]) {
        self.leg(first.at.point());
        let after = |waypoint: &Waypoint| waypoints.get(waypoint.next as usize).copied();
        let Some(second) = after(&first) else { return };
        self.line(second.at.point());
        self.corners.extend(std::iter::successors(after(&second), after).map(|to| to.at.point()));
    }

    #[inline]
    fn line(&mut self, to: Point) {
        if to != self.at {
            let heading = (to - self.at).signum();
            self.corners.truncate(self.corners.len() - usize::from(heading == self.heading));
            self.corners.push(to);
            (self.at, self.heading) = (to, heading);
        }
    }
}
