use crate::layer::Layer;
use crate::map::Journal;
use crate::search::{
    Bends, Detours, Frontier, Jumps, Legs, Memo, Recalled, Scan, Spot, Start, Steps, Target, Trail,
    Visits,
};
use crate::stamps::{CellKeys, Stamped};
use crate::{Diagonals, MoverId, Point};

/// The state of one search, and the choice of how it moves.
#[derive(Clone, Default)]
pub(super) struct Engine {
    gait: Gait,
    /// The start, until the search has taken it.
    start: Option<Point>,
    frontier: Frontier,
    table: Stamped,
    pub trail: Trail,
    visits: Visits,
    pub legs: Legs,
    detours: Detours,
    /// By mover.
    memos: Vec<Memo>,
}

#[derive(Clone, Copy, Default)]
enum Gait {
    #[default]
    Jumps,
    /// Jumps, with this memo.
    Recalled(usize),
    Steps(Bends),
    /// Takes the place of jumps once [`Engine::run_to`] has found that it suits.
    Detours,
}

impl Engine {
    /// Settles how the next search moves: by jumps, unless there are `bends` to count.
    pub fn choose(
        &mut self,
        layer: &Layer,
        journal: &Journal,
        mover: MoverId,
        bends: Option<Bends>,
    ) {
        if let Gait::Detours = self.gait {
            self.detours.forget(&self.trail);
        }
        self.gait = if let Some(bends) = bends {
            Gait::Steps(bends)
        } else if Memo::suits(layer) {
            let mover = mover.index() as usize;
            self.memos.resize_with(self.memos.len().max(mover + 1), Memo::default);
            self.memos[mover].begin(layer, journal);
            Gait::Recalled(mover)
        } else {
            Gait::Jumps
        };
    }

    /// Begins again, for a way that costs less than `ceiling`, if each step had the least weight.
    /// Only a search by jumps can have one.
    pub fn restart(&mut self, layer: &Layer, from: Point, ceiling: Option<u64>) {
        self.start = Some(from);
        let weight = layer.lightest() / layer.scale();
        self.frontier.reset(ceiling.map_or(u64::MAX, |ceiling| ceiling * weight));
    }

    /// Searches for at most `steps`, and tells whether the search is over.
    pub fn run<T: Target>(&mut self, layer: &Layer, target: &T, steps: &mut u64) -> bool {
        if let Gait::Steps(bends) = self.gait {
            let expander = Steps::new(
                layer,
                target,
                bends,
                &mut self.table,
                &mut self.trail,
                &mut self.visits,
                &mut self.legs,
            );
            go(&mut self.frontier, expander, self.start.take(), steps)
        } else if layer.is_uniform() {
            self.jump::<T, false>(layer, target, steps)
        } else {
            self.jump::<T, true>(layer, target, steps)
        }
    }

    /// [`Self::run`], for one position that is in reach.
    pub fn run_to(&mut self, layer: &Layer, spot: &Spot, steps: &mut u64) -> bool {
        let is_dense = matches!(self.gait, Gait::Jumps | Gait::Detours);
        if !(is_dense && layer.rule == Diagonals::Never && layer.is_uniform()) {
            return self.run(layer, spot, steps);
        }
        let open = layer.open.rows();
        if let Some(from) = self.start.take() {
            self.gait = Gait::Detours;
            self.trail.clear();
            self.detours.start(open, from, spot.goal);
        }
        self.frontier.arrival = self.detours.run(open, spot.goal, &mut self.trail, steps);
        self.has_arrived()
    }

    fn jump<T: Target, const WEIGHTED: bool>(
        &mut self,
        layer: &Layer,
        target: &T,
        steps: &mut u64,
    ) -> bool {
        let Self { frontier, trail, table, memos, .. } = self;
        let (scan, start) = (Scan::<T, WEIGHTED>::new(layer, target), self.start.take());
        match self.gait {
            Gait::Recalled(mover) => {
                go(frontier, Recalled { scan, trail, memo: &mut memos[mover] }, start, steps)
            }
            _ => go(
                frontier,
                Jumps { scan, trail, costs: table, keys: CellKeys::new(layer.size()) },
                start,
                steps,
            ),
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.frontier.arrival.is_some()
    }

    /// Where a search that is over arrived: the position, its way back, and the cost as users count
    /// it.
    pub fn arrival(&self, layer: &Layer) -> Option<(Point, u32, f64)> {
        let node = self.frontier.arrival?;
        let cost = match self.gait {
            Gait::Steps(bends) => {
                bends.price(layer, node.cost, self.visits[node.parent as usize].bends)
            }
            _ => layer.price(node.cost),
        };
        Some((node.at.point(), node.parent, cost))
    }

    /// The ways that a search by steps has kept: their entries in the trail, and costs as users
    /// count them.
    pub fn ways(&self, layer: &Layer) -> impl Iterator<Item = (u32, f64)> {
        let bends = if let Gait::Steps(bends) = self.gait { bends } else { Bends::default() };
        let kept = (0..).zip(&self.visits).filter(|(_, visit)| !visit.outdone);
        kept.map(move |(number, visit)| (number, bends.price(layer, visit.cost, visit.bends)))
    }
}

/// Each expander gets a loop of its own.
#[inline(never)]
fn go(
    frontier: &mut Frontier,
    mut expander: impl Start,
    start: Option<Point>,
    steps: &mut u64,
) -> bool {
    if let Some(from) = start {
        expander.start(from, &mut frontier.queue);
    }
    frontier.run(&mut expander, steps)
}
