//! A search by jumps, which are scanned for or recalled.

use super::memo::{Link, Memo};
use super::scan::Scan;
use super::{Expand, Node, Queue, Start, Target, Trail};
use crate::Point;
use crate::grid::cost;
use crate::stamps::{CellKeys, Stamped};

/// A longer sweep goes on as a new jump, so that no scan crosses a large, empty map in vain.
const LONGEST_SWEEP: i32 = 96;

/// Scans for every jump. For maps where jump points are many, and so jumps are short.
pub(crate) struct Jumps<'a, T, const WEIGHTED: bool> {
    pub scan: Scan<'a, T, WEIGHTED>,
    pub trail: &'a mut Trail,
    pub costs: &'a mut Stamped,
    pub keys: CellKeys,
}

impl<T: Target, const WEIGHTED: bool> Start for Jumps<'_, T, WEIGHTED> {
    fn start(&mut self, from: Point, queue: &mut Queue) {
        self.costs.reset(self.keys.count, self.scan.layer.cost_ceiling());
        self.costs.set(self.keys.of(from), 0);
        self.trail.clear();
        self.scan.start(from, queue);
    }
}

impl<T: Target, const WEIGHTED: bool> Expand for Jumps<'_, T, WEIGHTED> {
    #[inline]
    fn is_outdated(&mut self, node: &Node) -> bool {
        self.costs.get(self.keys.of(node.at.point())) != Some(node.cost)
    }

    #[inline]
    fn is_goal(&self, at: Point) -> bool {
        self.scan.target.is_goal(at)
    }

    #[inline(always)]
    fn expand(&mut self, node: &Node, queue: &mut Queue) {
        let parent = self.trail.push(node.at, node.parent);
        self.scan.jumps(
            node.at.point(),
            node.heading(),
            LONGEST_SWEEP,
            #[inline(always)]
            |jump| {
                let next = self.scan.node(
                    jump.to,
                    node.cost + jump.cost,
                    Link::new(0, jump.heading),
                    parent,
                );
                let is_better = self.costs.lower(self.keys.of(jump.to), next.cost);
                // A sweep goes on only over new ground, and only while it heads for the goal.
                if !jump.is_end && next.bound <= node.bound {
                    return is_better;
                }
                queue.push_if(is_better, next);
                false
            },
        );
    }
}

/// Recalls the jumps that it can from a [`Memo`], which also holds the costs.
pub(crate) struct Recalled<'a, T, const WEIGHTED: bool> {
    pub scan: Scan<'a, T, WEIGHTED>,
    pub trail: &'a mut Trail,
    pub memo: &'a mut Memo,
}

impl<T: Target, const WEIGHTED: bool> Recalled<'_, T, WEIGHTED> {
    #[inline(never)]
    fn scan(&mut self, node: Node, parent: u32, queue: &mut Queue) {
        let Self { scan, memo, .. } = self;
        let (mut draft, stamp) = (memo.draft(), memo.stamp);
        // A scan that will not be kept need look no further than the goal is, and its sweeps end anywhere.
        let is_passing = node.link.point() == 0;
        let to_goal = scan.target.estimate(node.at.point()) / cost::STRAIGHT + 1;
        let longest =
            if is_passing { to_goal.min(LONGEST_SWEEP as u64) as i32 } else { LONGEST_SWEEP };
        let swept = scan.jumps(
            node.at.point(),
            node.heading(),
            longest,
            #[inline(always)]
            |jump| {
                if jump.is_end {
                    let is_passing =
                        is_passing && scan.is_swept(jump.heading) || scan.target.is_marked(jump.to);
                    let point = if is_passing { 0 } else { memo.number(jump.to.into()) };
                    let (link, cost) = (Link::new(point, jump.heading), node.cost + jump.cost);
                    memo.note(&mut draft, jump, link);
                    queue.push_if(
                        stamp.lower(memo.cost(jump.to.into(), link), cost),
                        scan.node(jump.to, cost, link, parent),
                    );
                }
                true
            },
        );
        let swept = swept.into();
        memo.finish(
            draft,
            (!is_passing && !scan.target.may_change(swept)).then_some((node.link, swept)),
        );
    }
}

impl<T: Target, const WEIGHTED: bool> Start for Recalled<'_, T, WEIGHTED> {
    fn start(&mut self, from: Point, queue: &mut Queue) {
        self.memo.reset_costs(self.scan.layer);
        self.memo.stamp.lower(self.memo.cost(from.into(), Link(0)), 0);
        self.trail.clear();
        self.scan.start(from, queue);
    }
}

impl<T: Target, const WEIGHTED: bool> Expand for Recalled<'_, T, WEIGHTED> {
    #[inline]
    fn is_outdated(&mut self, node: &Node) -> bool {
        self.memo.stamp.get(*self.memo.cost(node.at, node.link)) != Some(node.cost)
    }

    #[inline]
    fn is_goal(&self, at: Point) -> bool {
        self.scan.target.is_goal(at)
    }

    #[inline(always)]
    fn expand(&mut self, node: &Node, queue: &mut Queue) {
        let parent = self.trail.push(node.at, node.parent);
        let Some((known, _)) =
            self.memo.recall(node.link).filter(|&(_, swept)| !self.scan.target.may_change(swept))
        else {
            return self.scan(*node, parent, queue);
        };
        let Memo { jumps, costs, stamp, .. } = self.memo;
        for jump in &jumps[known] {
            let cost = node.cost + u64::from(jump.cost);
            queue.push_if(
                stamp.lower(&mut costs[jump.link.point()], cost),
                self.scan.node(jump.to.point(), cost, jump.link, parent),
            );
        }
    }
}
