use crate::Point;
use crate::layer::Layer;
use crate::search::{Bends, Expand, Frontier, Jumps, Labels, Node, Steps, Target, Trail};
use crate::stamps::Stamped;

/// The state of one search, and the choice of how it moves.
#[derive(Clone, Default)]
pub(crate) struct Engine {
    /// `None` if the search can jump.
    pub steps: Option<Bends>,
    /// The start, until the search has taken it.
    start: Option<Point>,
    frontier: Frontier,
    table: Stamped,
    pub trail: Trail,
    labels: Labels,
}

impl Engine {
    pub fn restart(&mut self, from: Point) {
        self.start = Some(from);
    }

    /// Searches for at most `steps`, and tells whether the search is over.
    pub fn run(&mut self, layer: &Layer, target: &impl Target, steps: &mut u64) -> bool {
        let Self { start, frontier, table, trail, labels, .. } = self;
        let start = start.take();
        match self.steps {
            Some(bends) => go(
                frontier,
                Steps::new(layer, target, bends, table, trail, labels),
                start,
                Steps::start,
                steps,
            ),
            None if layer.is_uniform() => go(
                frontier,
                Jumps::<_, false>::new(layer, target, table, trail),
                start,
                Jumps::start,
                steps,
            ),
            None => go(
                frontier,
                Jumps::<_, true>::new(layer, target, table, trail),
                start,
                Jumps::start,
                steps,
            ),
        }
    }

    /// Where a search that is over arrived: the position, its way back, and the cost as users count it.
    pub fn arrival(&self, layer: &Layer) -> Option<(Point, u32, f64)> {
        let node = self.frontier.arrival?;
        let cost = match self.steps {
            Some(bends) => bends.price(layer, node.cost, self.labels[node.parent as usize].bends),
            None if layer.is_uniform() => layer.tariff.price(node.cost * layer.lightest()),
            None => layer.tariff.price(node.cost),
        };
        Some((node.at.point(), node.parent, cost))
    }

    /// The ways that a search by steps has kept: their entries in the trail, and costs as users count them.
    pub fn ways(&self, layer: &Layer) -> impl Iterator<Item = (u32, f64)> {
        let bends = self.steps.unwrap_or_default();
        let kept = (0..).zip(&self.labels).filter(|(_, label)| !label.outdone);
        kept.map(move |(number, label)| (number, bends.price(layer, label.cost, label.bends)))
    }
}

/// Each expander gets a loop of its own.
#[inline(never)]
fn go<E: Expand>(
    frontier: &mut Frontier,
    mut expander: E,
    start: Option<Point>,
    first_node: impl FnOnce(&mut E, Point) -> (Node, u64),
    steps: &mut u64,
) -> bool {
    if let Some(from) = start {
        let (node, lightest) = first_node(&mut expander, from);
        frontier.reset(node.bound, lightest);
        frontier.queue.push(node);
    }
    frontier.run(&mut expander, steps)
}
