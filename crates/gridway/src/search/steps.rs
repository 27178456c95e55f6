//! A search by single steps, for what jumps would skip: the cost of bends, and every cell of a
//! range.

use super::{Expand, Legs, Node, Queue, Start, Successors, Target, Trail};
use crate::grid::{Direction, Point, cost};
use crate::layer::Layer;
use crate::stamps::{CellKeys, Stamped};

/// What a request says about bends, in the units of one search.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bends {
    /// What users count for one.
    price: f64,
    cost: u64,
    limit: Option<u32>,
    /// Steps cost `1 << shift` times as much as elsewhere, so that a bend's cost is not rounded
    /// coarsely.
    shift: u32,
    ceiling: u64,
}

impl Bends {
    pub fn new(layer: &Layer, price: f64, limit: Option<u32>) -> Self {
        let cost = price * layer.tariff.one();
        // A cheapest path enters no cell twice, so it has fewer bends than there are cells.
        let ceiling =
            layer.cost_ceiling().saturating_add((cost * f64::from(layer.open_count())) as u64);
        let shift =
            if price == 0.0 { 0 } else { ceiling.leading_zeros().saturating_sub(1).min(16) };
        let cost = (cost * f64::from(1 << shift)).round() as u64;
        Self { price, cost, limit, shift, ceiling: u64::MAX }
    }

    /// Leaves out the nodes that cost more than `budget`, give or take rounding.
    pub fn within(self, layer: &Layer, budget: f64) -> Self {
        let ceiling = budget * layer.tariff.one() * f64::from(1 << self.shift) * (1.0 + 1e-8);
        Self { ceiling: ceiling as u64, ..self }
    }

    /// The cost of a way with this many bends, as users count it.
    pub fn price(self, layer: &Layer, cost: u64, bends: u32) -> f64 {
        layer.tariff.price((cost - u64::from(bends) * self.cost) >> self.shift)
            + f64::from(bends) * self.price
    }
}

/// One way to a cell that no other makes needless. It has the same number as its entry in the
/// trail.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub cost: u64,
    pub bends: u32,
    /// The cell's next visit.
    next: Option<u32>,
    /// `None` at the start, where every direction is free.
    heading: Option<Direction>,
    pub outdone: bool,
}

pub(crate) type Visits = Vec<Visit>;

pub(crate) struct Steps<'a, T> {
    layer: &'a Layer,
    target: &'a T,
    bends: Bends,
    /// Each cell's first visit.
    firsts: &'a mut Stamped,
    trail: &'a mut Trail,
    visits: &'a mut Visits,
    /// To the goals, once a limit on bends has made the search long.
    legs: &'a mut Legs,
    keys: CellKeys,
    successors: Successors,
}

impl<'a, T: Target> Steps<'a, T> {
    pub fn new(
        layer: &'a Layer,
        target: &'a T,
        bends: Bends,
        firsts: &'a mut Stamped,
        trail: &'a mut Trail,
        visits: &'a mut Visits,
        legs: &'a mut Legs,
    ) -> Self {
        Self {
            layer,
            target,
            bends,
            firsts,
            trail,
            visits,
            legs,
            keys: CellKeys::new(layer.size()),
            successors: Successors::new(layer.rule),
        }
    }

    /// Takes a step in counting the legs to the goals, and tells whether there was one to take.
    /// That is put off until the search has cost about as much as the count can.
    #[inline]
    fn count_legs(&mut self) -> bool {
        let (Some(limit), Some(bounds)) = (self.bends.limit, self.target.bounds()) else {
            return false;
        };
        if !self.legs.is_begun() && self.visits.len() > self.layer.open_count() as usize / 16 {
            let goals = bounds.cells().filter(|&at| self.target.is_goal(at));
            self.legs.begin(self.layer.size(), limit, goals);
        }
        self.legs.spread(self.layer, self.target)
    }

    /// Whether a way with this many bends so far may yet keep to the limit.
    #[inline]
    fn may_keep_limit(&self, at: Point, bends: u32) -> bool {
        let left = if self.legs.is_begun() { self.legs.of(self.keys, at) } else { Some(0) };
        self.bends.limit.is_none_or(|limit| {
            left.is_some_and(|legs| u64::from(bends) + legs.saturating_sub(1) <= limit.into())
        })
    }

    /// Whether all that can follow `b` can follow `a`, for no more.
    #[inline]
    fn outdoes(&self, a: &Visit, b: &Visit) -> bool {
        let turn = a.heading.is_some() && a.heading != b.heading;
        a.cost + u64::from(turn) * self.bends.cost <= b.cost
            && (self.bends.limit.is_none() || a.bends + u32::from(turn) <= b.bends)
    }

    /// Drops the visits of a cell that `new` outdoes, and returns those left; `None` if one outdoes
    /// it.
    #[inline]
    fn weigh(&mut self, at: Point, new: &Visit) -> Option<Option<u32>> {
        let mut first = self.firsts.get(self.keys.of(at)).map(|first| first as u32);
        let (mut kept, mut next) = (None, first);
        while let Some(number) = next {
            let old = self.visits[number as usize];
            next = old.next;
            // No visit of a list outdoes another, so none has been dropped if one outdoes `new`.
            if self.outdoes(&old, new) {
                return None;
            } else if self.outdoes(new, &old) {
                self.visits[number as usize].outdone = true;
                *kept.map_or(&mut first, |kept: u32| &mut self.visits[kept as usize].next) = next;
            } else {
                kept = Some(number);
            }
        }
        Some(first)
    }

    #[inline(always)]
    fn add(&mut self, at: Point, visit: Visit, parent: u32) -> Node {
        let number = self.trail.push(at.into(), parent);
        self.visits.push(visit);
        self.firsts.set(self.keys.of(at), number.into());
        let estimate = (self.target.estimate(at) * self.layer.lightest()) << self.bends.shift;
        Node { parent: number, ..Node::new(at, visit.cost, visit.cost + estimate) }
    }
}

impl<T: Target> Start for Steps<'_, T> {
    fn start(&mut self, from: Point, queue: &mut Queue) {
        self.firsts.reset(self.keys.count, 1 << u32::BITS);
        self.trail.clear();
        self.visits.clear();
        self.legs.clear();
        let visit = Visit { cost: 0, bends: 0, next: None, heading: None, outdone: false };
        let node = self.add(from, visit, Trail::START);
        queue.reset(node.bound, self.layer.lightest() << self.bends.shift);
        queue.push(node);
    }
}

impl<T: Target> Expand for Steps<'_, T> {
    #[inline]
    fn is_outdated(&mut self, node: &Node) -> bool {
        self.visits[node.parent as usize].outdone
    }

    #[inline]
    fn is_goal(&self, at: Point) -> bool {
        self.target.is_goal(at)
    }

    #[inline]
    fn expand(&mut self, node: &Node, queue: &mut Queue) {
        if self.count_legs() {
            return queue.push(*node);
        }
        let (from, visit) = (node.at.point(), self.visits[node.parent as usize]);
        let around = self.target.narrow(from, self.layer.around(from));
        // Where bends count, a dearer way to a cell may be needed.
        let heading = visit.heading.filter(|_| self.bends.cost == 0 && self.bends.limit.is_none());
        for way in self.successors.of::<true>(self.layer, from, heading, around) {
            let (at, turn) =
                (from + way.step(), visit.heading.is_some_and(|heading| heading != way));
            let step = (cost::of_step(way) * self.layer.weight(at)) << self.bends.shift;
            let cost = visit.cost + step + u64::from(turn) * self.bends.cost;
            let new =
                Visit { cost, bends: visit.bends + u32::from(turn), heading: Some(way), ..visit };
            if cost <= self.bends.ceiling
                && self.may_keep_limit(at, new.bends)
                && let Some(next) = self.weigh(at, &new)
            {
                queue.push(self.add(at, Visit { next, outdone: false, ..new }, node.parent));
            }
        }
    }
}
