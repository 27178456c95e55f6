use super::marks::Marks;
use super::{Target, Zones};
use crate::grid::{Around, Direction, Directions, Point, Rect, Size};

/// How many goals the estimate weighs one by one. It bounds the others together.
const WEIGHED: usize = 16;

/// The general target: any number of goals with their zones, and positions to keep out of.
#[derive(Clone, Default)]
pub(crate) struct Goals {
    from: Point,
    zones: Zones,
    /// The goals that are nearest the start, in order, each with its distance from there.
    nearest: Vec<(u64, Point)>,
    /// Holds every position that counts as arriving.
    bounds: Option<Rect>,
    arrivals: Marks,
    avoided: Marks,
    /// Arrivals and all that is next to an avoided position, by row and by column.
    rows: Marks,
    columns: Marks,
}

impl Goals {
    /// No goals, and nothing to avoid.
    pub fn reset(&mut self, size: Size, from: Point) {
        self.from = from;
        self.avoided.reset(size.width, size.height);
        self.rows.reset(size.width, size.height);
        self.columns.reset(size.height, size.width);
        self.forget_goals(size, Zones::default());
    }

    /// Makes way for other goals. The old ones stay marked, which does no harm.
    pub fn forget_goals(&mut self, size: Size, zones: Zones) {
        (self.zones, self.bounds) = (zones, None);
        self.nearest.clear();
        self.arrivals.reset(size.width, size.height);
    }

    /// Keeps out of some positions of the map.
    pub fn avoid(&mut self, area: Rect, size: Size) {
        area.cells().for_each(|at| self.avoided.insert(at));
        area.grown(1).clipped(size).cells().for_each(|at| self.mark(at));
    }

    #[inline]
    pub fn avoids(&self, at: Point) -> bool {
        self.avoided.contains(at)
    }

    /// Adds a goal with the positions of its zone at which a path can end, unless there are none.
    pub fn add(&mut self, goal: Point, arrivals: impl Iterator<Item = Point>) {
        let mut any = false;
        for at in arrivals {
            if !self.avoids(at) {
                any = true;
                self.arrivals.insert(at);
                self.mark(at);
                self.bounds =
                    Some(self.bounds.map_or(Rect::cell(at), |bounds| bounds.including(at)));
            }
        }
        let entry = (self.zones.distance(goal, self.from), goal);
        if let (true, Err(place)) = (any, self.nearest.binary_search(&entry)) {
            self.nearest.insert(place, entry);
            self.nearest.truncate(WEIGHED + 1);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.nearest.is_empty()
    }

    fn mark(&mut self, at: Point) {
        self.rows.insert(at);
        self.columns.insert(Point::new(at.y, at.x));
    }
}

impl Target for Goals {
    #[inline]
    fn estimate(&self, at: Point) -> u64 {
        let Some(bounds) = self.bounds else { return 0 };
        let metric = self.zones.metric();
        let travelled = metric.cost((at - self.from).abs());
        let mut least = u64::MAX;
        for (rank, &(from_start, goal)) in self.nearest.iter().enumerate() {
            // Neither this goal nor any later one can be nearer than this.
            let at_best = from_start.saturating_sub(travelled);
            if at_best >= least || rank == WEIGHED {
                return least.min(at_best).max(metric.cost(bounds.gap(at)));
            }
            least = least.min(self.zones.distance(goal, at));
        }
        least.max(metric.cost(bounds.gap(at)))
    }

    #[inline]
    fn is_goal(&self, at: Point) -> bool {
        self.arrivals.contains(at)
    }

    #[inline]
    fn is_marked(&self, at: Point) -> bool {
        self.rows.contains(at)
    }

    #[inline]
    fn run(&self, from: Point, way: Direction, length: i32) -> i32 {
        if way.is_vertical() {
            self.columns.along(Point::new(from.y, from.x), way.step().y, length)
        } else {
            self.rows.along(from, way.step().x, length)
        }
    }

    #[inline]
    fn sweep(&self, from: Point, way: Direction) -> i32 {
        // Looking no further than a word keeps this from growing with the map.
        let down = self.rows.across(from.y, way.step().y, 64);
        if way.is_diagonal() { self.columns.across(from.x, way.step().x, down) } else { down }
    }

    #[inline]
    fn narrow(&self, at: Point, around: Around) -> Around {
        if self.avoided.is_empty() || !self.is_marked(at) {
            return around;
        }
        Directions::ALL.filter(|way| self.avoids(at + way.step())).fold(around, Around::without)
    }
}
