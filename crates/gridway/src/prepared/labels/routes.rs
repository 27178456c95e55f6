//! The ways from gates to their hubs, as trees.

use super::hubs::Hubs;
use super::legs::Legs;
use super::{Stop, Tagged};
use crate::Point;

/// Entries are sorted by hub in this many parts, so that sorting takes little memory.
const PASSES: usize = 16;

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
    corners: &[Point],
    hubs: &Hubs,
    legs: &Legs,
    entries: &[Tagged],
    starts: &mut [u32],
) -> Vec<Waypoint> {
    let (mut waypoints, mut chain) = (Vec::new(), Vec::new());
    // Each corner's latest waypoint. It is on the way to this hub if it is not below `first`.
    let mut placed = vec![None; corners.len()];
    let mut by_hub = Vec::new();
    for pass in 0..PASSES {
        let taken = (0..).zip(entries).filter(|(_, entry)| entry.hub() % PASSES == pass);
        by_hub.clear();
        by_hub.extend(taken.map(|(number, entry)| (entry.hub() as u32, number)));
        by_hub.sort_unstable_by_key(|&(hub, number): &(u32, u32)| {
            u64::from(hub) << 32 | u64::from(number)
        });
        for entries in by_hub.chunk_by(|a, b| a.0 == b.0) {
            let first = waypoints.len() as u32;
            for &(hub, entry) in entries {
                let start = &mut starts[entry as usize];
                let known = |corner: usize| placed[corner].filter(|&known| known >= first);
                let mut corner = Some(*start as usize);
                while let Some(at) = corner.filter(|&at| known(at).is_none()) {
                    chain.push(at);
                    corner = hubs.next(at, hub as usize);
                }
                *start = corner.and_then(known).unwrap_or(Waypoint::END);
                // A chain is stored in a row, so that a walk along it reads few cache lines.
                for corner in chain.drain(..).rev() {
                    *start = add_leg(&mut waypoints, legs, corners[corner], *start);
                    placed[corner] = Some(*start);
                }
            }
        }
    }
    waypoints
}

/// Adds a waypoint from which a leg leads to `next`, and returns its number.
fn add_leg(waypoints: &mut Vec<Waypoint>, legs: &Legs, at: Point, mut next: u32) -> u32 {
    if let Some(to) = waypoints.get(next as usize).map(|to| to.at.point())
        && let bend = legs.bend(at, to)
        && bend != at
        && bend != to
    {
        next = add(waypoints, bend, next);
    }
    add(waypoints, at, next)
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
