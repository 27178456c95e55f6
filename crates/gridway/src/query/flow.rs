use std::fmt;

use crate::grid::{Directions, Rect};
use crate::layer::Layer;
use crate::map::Version;
use crate::search::{Frontier, Inflow, Node, Potentials};
use crate::{BitGrid, Diagonals, Error, Map, MoverId, Point, Result};

/// The way to the cheapest goal from every position of one map, for crowds. It takes eight bytes
/// a cell, and mends itself after edits in time that follows what they changed.
///
/// ```
/// use gridway::{FlowField, Map, Point, Terrain};
///
/// let mut map = Map::from_fn(5, 2, |_| Terrain::OPEN)?;
/// let mut field = FlowField::new(&map, &[Point::new(4, 0)])?;
/// assert_eq!(field.on(&map)?.next((0, 0)), Some(Point::new(1, 0)));
///
/// map.set((1, 0), Terrain::WALL)?;
/// assert_eq!(field.on(&map)?.next((0, 0)), Some(Point::new(0, 1)));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone)]
pub struct FlowField {
    mover: MoverId,
    goals: Vec<Point>,
    within: Option<u32>,
    /// The positions that count as a goal. `None` until the work begins, and when it must begin
    /// again.
    arrivals: Option<BitGrid>,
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
    /// The default mover's field toward `goals`, of which those that are walls count once they are
    /// opened. The work is left to [`Self::on`] or [`Self::advance`].
    pub fn new(map: &Map, goals: &[Point]) -> Result<Self> {
        let size = map.grid().size;
        let goals = goals.iter().map(|&goal| size.check(goal)).collect::<Result<Vec<_>>>()?;
        if goals.is_empty() {
            return Err(Error::NoGoals);
        }
        Ok(Self {
            mover: MoverId::DEFAULT,
            goals,
            within: None,
            arrivals: None,
            version: map.journal.now(),
            costs: Potentials::new(size),
            suspects: Vec::new(),
            seeds: Vec::new(),
            sources: Vec::new(),
            frontier: Frontier::default(),
            settled: false,
        })
    }

    /// Who walks, if not the default mover. An unknown one is refused when the field is used.
    #[must_use]
    pub fn mover(mut self, mover: MoverId) -> Self {
        self.forget();
        Self { mover, ..self }
    }

    /// As for a [request](crate::Request::within): 0 covers a goal with any cell of a large mover,
    /// and 1 touches it. The goal may be a wall.
    #[must_use]
    pub fn within(mut self, moves: u32) -> Self {
        self.forget();
        Self { within: Some(moves), ..self }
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
            self.forget();
        }
        Ok(())
    }

    fn forget(&mut self) {
        if self.arrivals.take().is_some() {
            self.costs.clear();
        }
        self.suspects.clear();
        self.seeds.clear();
        self.sources.clear();
        self.frontier.queue.reset(0, 1);
        self.settled = false;
    }

    /// Spreads from the goals as if there were no walls, and seeds each position on the way.
    fn find_arrivals(&mut self, layer: &Layer) -> BitGrid {
        let (size, mut arrivals) = (layer.size(), BitGrid::closed(layer.size()));
        let mut add = |seeds: &mut Vec<Point>, at| {
            if size.contains(at) && !arrivals.is_open(at) {
                arrivals.put(at, true);
                seeds.push(at);
            }
        };
        let mut spread = self.seeds.len();
        for goal in self.goals.iter().copied().map(Rect::cell) {
            let covering = self.within.map_or(goal, |_| layer.positions_over(goal));
            covering.cells().for_each(|at| add(&mut self.seeds, at));
        }
        let ways =
            if layer.rule == Diagonals::Never { Directions::STRAIGHT } else { Directions::ALL };
        for _ in 0..self.within.unwrap_or(0).min(size.width + size.height) {
            for index in std::mem::replace(&mut spread, self.seeds.len())..spread {
                let at = self.seeds[index];
                ways.for_each(|way| add(&mut self.seeds, at + way.step()));
            }
        }
        arrivals
    }

    fn mend(&mut self, layer: &Layer, mut steps: u64) -> bool {
        if self.arrivals.is_none() {
            self.arrivals = Some(self.find_arrivals(layer));
        }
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
        if self.arrivals.as_ref().is_some_and(|arrivals| arrivals.is_open(at))
            && layer.open.is_open(at)
        {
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
