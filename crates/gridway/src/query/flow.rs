use std::fmt;

use crate::layer::Layer;
use crate::map::Version;
use crate::search::{Frontier, Inflow, Node, Potentials};
use crate::{Error, Map, MoverId, Point, Result};

/// The way to the cheapest goal from every position of one map, for crowds. It takes eight bytes
/// a cell, and mends itself after edits in time that follows what they changed.
///
/// ```
/// use gridway::{FlowField, Map, MoverId, Point, Terrain};
///
/// let mut map = Map::from_fn(5, 2, |_| Terrain::OPEN)?;
/// let mut field = FlowField::new(&map, MoverId::DEFAULT, &[Point::new(4, 0)])?;
/// assert_eq!(field.on(&map)?.next((0, 0)), Some(Point::new(1, 0)));
///
/// map.set((1, 0), Terrain::WALL)?;
/// assert_eq!(field.on(&map)?.next((0, 0)), Some(Point::new(0, 1)));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone)]
pub struct FlowField {
    mover: MoverId,
    /// Sorted.
    goals: Vec<Point>,
    version: Version,
    costs: Potentials,
    /// Positions whose cost may be too low. Mending first takes those costs away.
    suspects: Vec<Point>,
    /// Positions whose cost may be too high. It next asks their neighbours for a lower one.
    seeds: Vec<Point>,
    /// Positions that have not passed their cost on. It spreads from these last.
    sources: Vec<Point>,
    frontier: Frontier,
    settled: bool,
}

impl FlowField {
    /// A field toward `goals`, of which those that are walls count once they are opened.
    /// The work is left to [`Self::on`] or [`Self::advance`].
    pub fn new(map: &Map, mover: MoverId, goals: &[Point]) -> Result<Self> {
        let size = map.layer(mover)?.size();
        let mut goals = goals.iter().map(|&goal| size.check(goal)).collect::<Result<Vec<_>>>()?;
        if goals.is_empty() {
            return Err(Error::NoGoals);
        }
        goals.sort_unstable();
        let (version, costs, seeds) = (map.journal.now(), Potentials::new(size), goals.clone());
        Ok(Self {
            mover,
            goals,
            version,
            costs,
            suspects: Vec::new(),
            seeds,
            sources: Vec::new(),
            frontier: Frontier::default(),
            settled: false,
        })
    }

    /// Brings the field up to date with its map, and lets it be read. The map cannot be edited
    /// meanwhile.
    #[inline]
    pub fn on<'a>(&'a mut self, map: &'a Map) -> Result<Flow<'a>> {
        self.advance(map, u64::MAX)?;
        Ok(Flow { layer: map.layer(self.mover)?, costs: &self.costs })
    }

    /// Builds or mends for at most `steps` positions, and tells whether the field is up to date.
    /// Edits between two calls are taken in.
    #[inline]
    pub fn advance(&mut self, map: &Map, steps: u64) -> Result<bool> {
        if self.version != map.journal.now() {
            self.note_edits(map)?;
        }
        if !self.settled {
            self.settled = self.mend(map.layer(self.mover)?, steps);
        }
        Ok(self.settled)
    }

    fn note_edits(&mut self, map: &Map) -> Result<()> {
        let areas = map.journal.since(self.version)?;
        let layer = map.layer(self.mover)?;
        (self.version, self.settled) = (map.journal.now(), false);
        while let Some(node) = self.frontier.queue.pop(u64::MAX) {
            self.sources.push(node.at.point());
        }
        // Mending a position is several times the work of building it.
        let mut room = layer.size().cells() / 8 + 64;
        let worth_mending = areas.is_some_and(|mut areas| {
            areas.all(|area| {
                let area = layer.positions_over(area).grown(1).clipped(layer.size());
                room = room.saturating_sub(area.width() * area.height());
                if room > 0 {
                    self.suspects.extend(area.cells());
                    self.seeds.extend(area.cells());
                }
                room > 0
            })
        });
        if !worth_mending {
            self.costs.clear();
            self.suspects.clear();
            self.sources.clear();
            self.seeds.clone_from(&self.goals);
        }
        Ok(())
    }

    fn mend(&mut self, layer: &Layer, mut steps: u64) -> bool {
        while steps > 0
            && let Some(at) = self.suspects.pop()
        {
            steps -= 1;
            let cost = self.costs.get(at);
            if cost != Potentials::NONE && self.least(layer, at) > cost {
                self.costs.set(at, Potentials::NONE);
                self.seeds.push(at);
                // Steps that an edit took away start in its area, which is suspect already.
                let neighbours = layer.around(at).moves(layer.rule).map(|way| at + way.step());
                self.suspects.extend(
                    neighbours.filter(|&next| {
                        (cost + 1..Potentials::NONE).contains(&self.costs.get(next))
                    }),
                );
            }
        }
        while steps > 0
            && let Some(at) = self.seeds.pop()
        {
            steps -= 1;
            if self.least(layer, at) < self.costs.get(at) {
                self.sources.push(at);
            }
        }
        if !(self.suspects.is_empty() && self.seeds.is_empty()) {
            return false;
        }
        if !self.sources.is_empty() {
            self.queue_sources(layer);
        }
        self.frontier.run(&mut Inflow { layer, costs: &mut self.costs }, &mut steps)
    }

    /// Gives each source the best cost that its neighbours offer. There are about as many as the
    /// outline of what changed is long.
    fn queue_sources(&mut self, layer: &Layer) {
        let mut least = Potentials::NONE;
        for &at in &self.sources {
            self.costs.set(at, self.least(layer, at));
            least = least.min(self.costs.get(at));
        }
        self.frontier.reset(u64::MAX);
        self.frontier.queue.reset(least, layer.lightest());
        for at in self.sources.drain(..) {
            let cost = self.costs.get(at);
            if cost != Potentials::NONE {
                self.frontier.queue.push(Node::new(at, cost, cost));
            }
        }
    }

    /// The cost of a position, as it follows from those of its neighbours.
    #[inline]
    fn least(&self, layer: &Layer, at: Point) -> u64 {
        if self.goals.binary_search(&at).is_ok() && layer.open.is_open(at) {
            return 0;
        }
        self.costs.onward(layer, at).fold(Potentials::NONE, |least, (cost, _)| least.min(cost))
    }
}

/// A [`FlowField`] that is up to date with its map.
#[derive(Clone, Copy)]
pub struct Flow<'a> {
    layer: &'a Layer,
    costs: &'a Potentials,
}

impl Flow<'_> {
    /// The cost of the cheapest path from a position to a goal, if there is one.
    #[inline]
    pub fn cost(self, at: impl Into<Point>) -> Option<f64> {
        self.potential(at.into()).map(|cost| self.layer.tariff.price(cost))
    }

    /// The next position on that path: of equally good steps, the first clockwise from east.
    /// `None` at a goal too.
    #[inline]
    pub fn next(self, at: impl Into<Point>) -> Option<Point> {
        let at = at.into();
        let cost = self.potential(at)?;
        self.costs
            .onward(self.layer, at)
            .find(|&(onward, _)| onward == cost)
            .map(|(_, way)| at + way.step())
    }

    #[inline]
    fn potential(self, at: Point) -> Option<u64> {
        self.layer
            .size()
            .contains(at)
            .then(|| self.costs.get(at))
            .filter(|&cost| cost != Potentials::NONE)
    }
}

impl fmt::Debug for FlowField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlowField")
            .field("mover", &self.mover)
            .field("goals", &self.goals)
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for Flow<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Flow").finish_non_exhaustive()
    }
}
