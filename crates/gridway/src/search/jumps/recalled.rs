use super::{Approach, LONGEST_SWEEP, Memo, Scan};
use crate::Point;
use crate::grid::cost;
use crate::search::{Expand, Node, Queue, Start, Target, Trail};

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
        let (from, stamp, mut draft) = (node.at.point(), memo.stamp, memo.draft());
        // The start and marked cells matter to this search alone, and so do the ends of their
        // sweeps. Those need go no further than the goal is.
        let is_passing = node.approach.point() == 0;
        let needed =
            if is_passing { scan.target.estimate(from) / cost::STRAIGHT + 1 } else { u64::MAX };
        let longest = needed.min(LONGEST_SWEEP as u64) as i32;
        let swept = scan.jumps(
            from,
            node.heading(),
            longest,
            #[inline(always)]
            |jump| {
                if jump.is_end {
                    let is_passing =
                        is_passing && scan.is_swept(jump.heading) || scan.target.is_marked(jump.to);
                    let point = if is_passing { 0 } else { memo.number(jump.to.into()) };
                    let (approach, cost) =
                        (Approach::new(point, jump.heading), node.cost + jump.cost);
                    memo.note(&mut draft, jump, approach);
                    let is_better = stamp.lower(memo.cost(jump.to.into(), approach), cost);
                    queue.push_if(is_better, scan.node(jump.to, cost, approach, parent));
                }
                true
            },
        );
        let is_lasting = !is_passing && !scan.target.may_change(swept.into());
        memo.finish(draft, is_lasting.then_some((node.approach, swept.into())));
    }
}

impl<T: Target, const WEIGHTED: bool> Start for Recalled<'_, T, WEIGHTED> {
    fn start(&mut self, from: Point, queue: &mut Queue) {
        self.memo.reset_costs(self.scan.layer);
        self.memo.stamp.lower(self.memo.cost(from.into(), Approach(0)), 0);
        self.trail.clear();
        self.scan.start(from, queue);
    }
}

impl<T: Target, const WEIGHTED: bool> Expand for Recalled<'_, T, WEIGHTED> {
    #[inline]
    fn is_outdated(&mut self, node: &Node) -> bool {
        self.memo.stamp.get(*self.memo.cost(node.at, node.approach)) != Some(node.cost)
    }

    #[inline]
    fn is_goal(&self, at: Point) -> bool {
        self.scan.target.is_goal(at)
    }

    #[inline(always)]
    fn expand(&mut self, node: &Node, queue: &mut Queue) {
        let parent = self.trail.push(node.at, node.parent);
        let Some((known, _)) = self
            .memo
            .recall(node.approach)
            .filter(|&(_, swept)| !self.scan.target.may_change(swept))
        else {
            return self.scan(*node, parent, queue);
        };
        let Memo { jumps, costs, stamp, .. } = self.memo;
        for jump in &jumps[known] {
            let cost = node.cost + u64::from(jump.cost);
            let is_better = stamp.lower(&mut costs[jump.approach.point()], cost);
            queue.push_if(is_better, self.scan.node(jump.to.point(), cost, jump.approach, parent));
        }
    }
}
