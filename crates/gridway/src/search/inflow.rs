//! A search backward from goals, which gives every position its cost to the cheapest.

use super::{Expand, Node, Queue};
use crate::grid::{Direction, Point, Size, cost};
use crate::layer::Layer;

/// A cost for each position of a map, or [`Self::NONE`].
#[derive(Clone)]
pub(crate) struct Potentials {
    size: Size,
    /// Complemented, so that fresh memory holds no costs and need not be written.
    costs: Vec<u64>,
}

impl Potentials {
    pub const NONE: u64 = u64::MAX;

    pub fn new(size: Size) -> Self {
        Self { size, costs: vec![0; size.cells()] }
    }

    pub fn clear(&mut self) {
        self.costs.fill(0);
    }

    #[inline]
    pub fn get(&self, at: Point) -> u64 {
        !self.costs[self.size.index(at)]
    }

    #[inline]
    pub fn set(&mut self, at: Point, cost: u64) {
        self.costs[self.size.index(at)] = !cost;
    }

    /// What it costs to go on by each legal step, clockwise from east.
    #[inline]
    pub fn onward(&self, layer: &Layer, from: Point) -> impl Iterator<Item = (u64, Direction)> {
        layer.around(from).moves(layer.rule).map(move |way| {
            let to = from + way.step();
            (self.get(to).saturating_add(cost::of_step(way) * layer.weight(to)), way)
        })
    }
}

pub(crate) struct Inflow<'a> {
    pub layer: &'a Layer,
    pub costs: &'a mut Potentials,
}

impl Expand for Inflow<'_> {
    #[inline]
    fn is_outdated(&mut self, node: &Node) -> bool {
        self.costs.get(node.at.point()) != node.cost
    }

    #[inline]
    fn is_goal(&self, _: Point) -> bool {
        false
    }

    #[inline]
    fn expand(&mut self, node: &Node, queue: &mut Queue) {
        let to = node.at.point();
        let weight = self.layer.weight(to);
        // A legal step is legal both ways.
        for way in self.layer.around(to).moves(self.layer.rule) {
            let (from, cost) = (to + way.step(), node.cost + cost::of_step(way) * weight);
            if cost < self.costs.get(from) {
                self.costs.set(from, cost);
                queue.push(Node::new(from, cost, cost));
            }
        }
    }
}
