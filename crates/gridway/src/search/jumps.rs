//! Jump point search (Harabor and Grastien, 2011 and 2014), for every rule and any costs.
//!
//! Only the ends of straight runs are queued. A diagonal, or with no diagonals a vertical, is swept
//! at once, with a run to either side from each cell. Where costs vary, every rough cell is a jump
//! point, so the search is A* with pruning there, and jumps across the even ground between.

use super::successors::{self, Table};
use super::{Expand, Node, Queue, Target, Trail};
use crate::Diagonals;
use crate::grid::{Around, Direction, Directions, Point, cost};
use crate::layer::Layer;
use crate::stamps::{CellKeys, Stamped};

/// Without `WEIGHTED`, every step has weight 1.
pub(crate) struct Jumps<'a, T, const WEIGHTED: bool> {
    layer: &'a Layer,
    target: &'a T,
    costs: &'a mut Stamped,
    trail: &'a mut Trail,
    keys: CellKeys,
    successors: &'static Table,
    /// The directions that are run. The others are swept.
    runs: Directions,
    /// How far a sweep's runs turn from it.
    fork: i8,
    lightest: u64,
}

impl<'a, T: Target, const WEIGHTED: bool> Jumps<'a, T, WEIGHTED> {
    #[inline]
    pub fn new(
        layer: &'a Layer,
        target: &'a T,
        costs: &'a mut Stamped,
        trail: &'a mut Trail,
    ) -> Self {
        let (runs, fork) = match layer.rule {
            Diagonals::Never => (Directions::HORIZONTAL, 2),
            _ => (Directions::STRAIGHT, 1),
        };
        let (keys, successors) = (CellKeys::new(layer.size()), successors::uniform(layer.rule));
        let lightest = if WEIGHTED { layer.lightest() } else { 1 };
        Self { layer, target, costs, trail, keys, successors, runs, fork, lightest }
    }

    /// Forgets the last search, and returns the first node of the next.
    pub fn start(&mut self, from: Point) -> (Node, u64) {
        self.costs.reset(self.keys.count, self.layer.cost_ceiling());
        self.costs.set(self.keys.of(from), 0);
        self.trail.clear();
        let ways = self.around(from).moves(self.layer.rule);
        (Node { ways, ..Node::new(from, 0, self.estimate(from)) }, self.lightest)
    }

    #[inline]
    fn estimate(&self, at: Point) -> u64 {
        self.target.estimate(at) * if WEIGHTED { self.lightest } else { 1 }
    }

    #[inline]
    fn around(&self, at: Point) -> Around {
        self.target.narrow(at, self.layer.around(at))
    }

    /// What each step costs from here to the next stop.
    #[inline]
    fn step_cost(&self, from: Point, way: Direction) -> u64 {
        cost::of_step(way) * if WEIGHTED { self.layer.weight(from + way.step()) } else { 1 }
    }

    #[inline]
    fn is_rough(&self, at: Point) -> bool {
        WEIGHTED && self.layer.rough.rows().get(self.layer.rough.rows().index(at.y, at.x))
    }

    #[inline]
    fn ways(&self, at: Point, heading: Direction) -> Directions {
        self.successors[heading.index()][self.around(at).index()]
    }

    /// The first step is legal.
    #[inline(always)]
    fn run(&mut self, from: Point, way: Direction, cost: u64, parent: u32, queue: &mut Queue) {
        let length = self.target.run(from, way, self.layer.stops.run(from, way));
        let at = from + way.step() * length;
        let ways = self.ways(at, way);
        if ways != Directions::NONE || self.is_rough(at) || self.target.is_goal(at) {
            self.offer(
                at,
                way,
                ways,
                cost + length as u64 * self.step_cost(from, way),
                parent,
                queue,
            );
        }
    }

    /// The first step is legal.
    #[inline(always)]
    fn sweep(
        &mut self,
        mut at: Point,
        way: Direction,
        mut cost: u64,
        parent: u32,
        queue: &mut Queue,
    ) {
        let step_cost = self.step_cost(at, way);
        let sides = [way.turn(-self.fork), way.turn(self.fork)];
        let natural = [way, sides[0], sides[1]]
            .into_iter()
            .fold(Directions::NONE, |all, way| all.or(Directions::only_if(way, true)));
        loop {
            let steps = self.layer.stops.sweep(at, way, sides, self.target.sweep(at, way));
            at = at + way.step() * steps;
            cost += steps as u64 * step_cost;
            let ways = self.ways(at, way);
            if ways.without(natural) != Directions::NONE
                || self.is_rough(at)
                || self.target.is_marked(at) && self.layer.open.is_open(at)
            {
                return self.offer(at, way, ways, cost, parent, queue);
            }
            for side in sides {
                if ways.has(side) {
                    self.run(at, side, cost, parent, queue);
                }
            }
            if !ways.has(way) {
                return;
            }
        }
    }

    #[inline(always)]
    fn offer(
        &mut self,
        at: Point,
        heading: Direction,
        ways: Directions,
        cost: u64,
        parent: u32,
        queue: &mut Queue,
    ) {
        if self.costs.lower(self.keys.of(at), cost) {
            queue.push(Node {
                parent,
                heading,
                ways,
                ..Node::new(at, cost, cost + self.estimate(at))
            });
        }
    }
}

impl<T: Target, const WEIGHTED: bool> Expand for Jumps<'_, T, WEIGHTED> {
    #[inline]
    fn is_outdated(&self, node: &Node) -> bool {
        self.costs.get(self.keys.of(node.at.point())) != Some(node.cost)
    }

    #[inline]
    fn is_goal(&self, at: Point) -> bool {
        self.target.is_goal(at)
    }

    #[inline]
    fn expand(&mut self, node: &Node, queue: &mut Queue) {
        let at = node.at.point();
        let parent = self.trail.push(node.at, node.parent);
        let mut ways = node.ways;
        if self.is_rough(at) && node.parent != Trail::START {
            let (here, weights) = self.layer.weights_around(at);
            ways = successors::weighted(
                self.layer.rule,
                node.heading,
                self.around(at),
                here,
                &weights,
            );
        }
        for way in ways.and(self.runs) {
            self.run(at, way, node.cost, parent, queue);
        }
        for way in ways.without(self.runs) {
            self.sweep(at, way, node.cost, parent, queue);
        }
    }
}
