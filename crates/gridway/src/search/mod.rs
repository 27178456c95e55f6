//! One best-first loop, and the ways to expand a node that run on it.

mod detours;
mod inflow;
mod jumps;
mod legs;
mod place;
mod queue;
mod steps;
mod successors;
mod target;
mod trail;

pub(crate) use detours::Detours;
pub(crate) use inflow::{Inflow, Potentials};
use jumps::Approach;
pub(crate) use jumps::{Jumps, Memo, Recalled, Scan};
pub(crate) use legs::Legs;
use place::Place;
use queue::Queue;
pub(crate) use steps::{Bends, Steps, Visits};
use successors::Successors;
pub(crate) use target::{Goals, Metric, Spot, Swept, Target, WEIGHED, Zones};
pub(crate) use trail::Trail;

use crate::grid::{Direction, Point};

/// A position that a search has reached, and how.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub cost: u64,
    /// No way to a goal through this node costs less.
    pub bound: u64,
    pub at: Place,
    /// Its way back, in the [`Trail`].
    pub parent: u32,
    /// The next node in its bucket of the queue.
    next: u32,
    approach: Approach,
}

impl Node {
    #[inline]
    pub fn new(at: Point, cost: u64, bound: u64) -> Self {
        Self { cost, bound, at: at.into(), parent: Trail::START, next: 0, approach: Approach(0) }
    }

    /// The direction of the last step of a jump, or `None` at the start.
    #[inline]
    fn heading(&self) -> Option<Direction> {
        (self.parent != Trail::START).then(|| self.approach.heading())
    }
}

/// A way to move through a map.
pub(crate) trait Expand {
    /// Whether a better way has been found since this node was queued.
    fn is_outdated(&mut self, node: &Node) -> bool;

    fn is_goal(&self, at: Point) -> bool;

    /// Queues what follows from a node.
    fn expand(&mut self, node: &Node, queue: &mut Queue);
}

/// A way to move that leads from one position.
pub(crate) trait Start: Expand {
    /// Forgets the last search, and sets the queue going.
    fn start(&mut self, from: Point, queue: &mut Queue);
}

/// A best-first search that can pause.
#[derive(Clone, Default)]
pub(crate) struct Frontier {
    pub queue: Queue,
    /// The cheapest node at a goal so far.
    pub arrival: Option<Node>,
    to_beat: u64,
}

impl Frontier {
    /// Starts anew, for a way that costs less than `ceiling`. The queue is the caller's to reset.
    pub fn reset(&mut self, ceiling: u64) {
        (self.arrival, self.to_beat) = (None, ceiling);
    }

    /// Expands nodes, each for one of `steps`, and tells whether the search is over.
    ///
    /// The queue is only nearly in order, so a node may be expanded again when a better way to it
    /// turns up, and an arrival stands only once nothing that is queued can beat it.
    #[inline]
    pub fn run(&mut self, expander: &mut impl Expand, steps: &mut u64) -> bool {
        while *steps > 0 {
            let Some(node) = self.queue.pop(self.to_beat) else { return true };
            *steps -= 1;
            if node.bound >= self.to_beat || expander.is_outdated(&node) {
                continue;
            }
            if expander.is_goal(node.at.point()) {
                (self.arrival, self.to_beat) = (Some(node), node.cost);
            } else {
                expander.expand(&node, &mut self.queue);
            }
        }
        false
    }
}
