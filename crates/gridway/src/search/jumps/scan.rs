//! Finds the jumps from a position.
//!
//! A jump ends where a straight run stops. A diagonal, or with no diagonals a vertical, is swept at
//! once, with a run to either side from each cell. Where costs vary, every rough cell is a jump
//! point, so the search is A* with pruning there, and jumps across the even ground between.

use super::Approach;
use crate::Diagonals;
use crate::grid::{Around, Direction, Directions, Point, Rect, cost};
use crate::layer::Layer;
use crate::search::{Node, Queue, Successors, Target, Trail};

#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub to: Point,
    /// The direction of its last step.
    pub heading: Direction,
    pub cost: u64,
    /// If not, a sweep is passing through, and goes on if it is told to.
    pub is_end: bool,
}

/// Without `WEIGHTED`, every step has weight 1.
pub(crate) struct Scan<'a, T, const WEIGHTED: bool> {
    pub layer: &'a Layer,
    pub target: &'a T,
    successors: Successors,
    /// The directions that are run. The others are swept.
    runs: Directions,
    /// How far a sweep's runs turn from it.
    fork: i8,
    lightest: u64,
}

impl<'a, T: Target, const WEIGHTED: bool> Scan<'a, T, WEIGHTED> {
    #[inline]
    pub fn new(layer: &'a Layer, target: &'a T) -> Self {
        let (runs, fork) = match layer.rule {
            Diagonals::Never => (Directions::HORIZONTAL, 2),
            _ => (Directions::STRAIGHT, 1),
        };
        Self {
            layer,
            target,
            successors: Successors::new(layer.rule),
            runs,
            fork,
            lightest: layer.lightest(),
        }
    }

    pub(super) fn start(&self, from: Point, queue: &mut Queue) {
        let node = self.node(from, 0, Approach(0), Trail::START);
        queue.reset(node.bound, if WEIGHTED { self.lightest } else { 1 });
        queue.push(node);
    }

    #[inline]
    pub(super) fn is_swept(&self, way: Direction) -> bool {
        !self.runs.has(way)
    }

    #[inline]
    pub(super) fn node(&self, at: Point, cost: u64, approach: Approach, parent: u32) -> Node {
        let estimate = self.target.estimate(at) * if WEIGHTED { self.lightest } else { 1 };
        Node { parent, approach, ..Node::new(at, cost, cost + estimate) }
    }

    /// Lands each jump from a position that was reached with `heading`, or from the start. A sweep
    /// takes at most `longest` steps, and goes on only while `land` says so.
    /// Returns the rectangle that was swept: every run began in it.
    #[inline(always)]
    pub(super) fn jumps(
        &self,
        from: Point,
        heading: Option<Direction>,
        longest: i32,
        mut land: impl FnMut(Jump) -> bool,
    ) -> Rect {
        let ways = self.successors.of::<WEIGHTED>(self.layer, from, heading, self.around(from));
        let worthwhile = self.layer.stops.alerts(from).or(self.target.lines(from));
        for way in ways.and(self.runs).and(worthwhile) {
            self.run(from, way, 0, &mut land);
        }
        ways.without(self.runs).fold(Rect::cell(from), |swept, way| {
            swept.including(self.sweep(from, way, longest, &mut land))
        })
    }

    /// The first step is legal.
    #[inline(always)]
    fn run(&self, from: Point, way: Direction, cost: u64, land: &mut impl FnMut(Jump) -> bool) {
        let length = self.target.run(from, way, self.layer.stops.run(from, way));
        let to = from + way.step() * length;
        if self.layer.open.rows().cell(to) {
            let cost = cost + length as u64 * cost::STRAIGHT * self.weight(from, way);
            land(Jump { to, heading: way, cost, is_end: true });
        }
    }

    /// The first step is legal. Returns where the sweep ended.
    #[inline(always)]
    fn sweep(
        &self,
        mut at: Point,
        way: Direction,
        mut left: i32,
        land: &mut impl FnMut(Jump) -> bool,
    ) -> Point {
        let (step_cost, mut cost) = (cost::of_step(way) * self.weight(at, way), 0);
        let sides = [way.turn(-self.fork), way.turn(self.fork)];
        let mut sweep = self.layer.stops.sweep(at, way, sides);
        let mut most = self.target.sweep(at, way).min(left);
        let forks = Directions::of(sides[0]).or(Directions::of(sides[1]));
        loop {
            let (steps, mut worthwhile) = sweep.next_alert(most);
            at = at + way.step() * steps;
            cost += steps as u64 * step_cost;
            (most, left) = (most - steps, left - steps);
            let around = self.around(at);
            let ways = self.successors.on_even_ground(way, around);
            let mut is_end = ways.without(forks.or(Directions::of(way))) != Directions::NONE
                || self.is_rough(at);
            if most == 0 {
                most = self.target.sweep(at, way).min(left);
                is_end |= (left == 0 || self.target.is_goal(at)) && around.centre();
                worthwhile = worthwhile.or(self.target.lines(at).and(forks));
            }
            let is_dead_end = !is_end && ways == Directions::NONE;
            if is_dead_end || !land(Jump { to: at, heading: way, cost, is_end }) || is_end {
                return at;
            }
            for side in ways.and(worthwhile) {
                self.run(at, side, cost, land);
            }
            if !ways.has(way) {
                return at;
            }
        }
    }

    #[inline]
    fn around(&self, at: Point) -> Around {
        self.target.narrow(at, self.layer.around(at))
    }

    #[inline]
    fn is_rough(&self, at: Point) -> bool {
        WEIGHTED && self.layer.rough.rows().cell(at)
    }

    /// The weight of each step from here to the next stop.
    #[inline]
    fn weight(&self, from: Point, way: Direction) -> u64 {
        if WEIGHTED { self.layer.weight(from + way.step()) } else { 1 }
    }
}
