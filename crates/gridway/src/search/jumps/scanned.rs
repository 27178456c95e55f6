use super::{Approach, LONGEST_SWEEP, Scan};
use crate::Point;
use crate::search::{Expand, Node, Queue, Start, Target, Trail};
use crate::stamps::{CellKeys, Stamped};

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
                let approach = Approach::new(0, jump.heading);
                let next = self.scan.node(jump.to, node.cost + jump.cost, approach, parent);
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
