use super::marks::Marks;
use super::shadows::{Shadow, Swept};
use super::{Target, Zones};
use crate::grid::{Around, Direction, Directions, Point, Rect, Size};
use crate::layer::Layer;

/// How many goals the estimate weighs one by one. It bounds the others together.
pub(crate) const WEIGHED: usize = 16;
/// Testing a scan against this many shadows is no faster than scanning again.
const SHADOWS: usize = 128;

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
    /// Of all the marks, unless there are too many to keep.
    shadows: Vec<Shadow>,
}

impl Goals {
    /// No goals, and nothing to avoid.
    pub fn reset(&mut self, size: Size, from: Point) {
        self.from = from;
        self.shadows.clear();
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
    pub fn avoid(&mut self, layer: &Layer, area: Rect) {
        area.cells().for_each(|at| self.avoided.insert(at));
        let near = area.grown(1).clipped(layer.size());
        near.cells().for_each(|at| self.mark(at));
        self.cast_shadow(layer, near);
    }

    #[inline]
    pub fn avoids(&self, at: Point) -> bool {
        self.avoided.contains(at)
    }

    /// Adds a goal with the positions of its zone at which a path can end, unless there are none.
    pub fn add(&mut self, layer: &Layer, goal: Point, arrivals: impl Iterator<Item = Point>) {
        let mut area = None;
        for at in arrivals {
            if !self.avoids(at) {
                self.arrivals.insert(at);
                self.mark(at);
                area = Some(area.unwrap_or(Rect::cell(at)).including(at));
            }
        }
        let Some(area) = area else { return };
        self.bounds = Some(self.bounds.unwrap_or(area).including(area.min).including(area.max));
        self.cast_shadow(layer, area);
        let entry = (self.zones.distance(goal, self.from), goal);
        if let Err(place) = self.nearest.binary_search(&entry) {
            self.nearest.insert(place, entry);
            self.nearest.truncate(WEIGHED + 1);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.nearest.is_empty()
    }

    fn cast_shadow(&mut self, layer: &Layer, area: Rect) {
        if self.shadows.len() < SHADOWS {
            self.shadows.push(Shadow::of(layer, area));
        }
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

    fn bounds(&self) -> Option<Rect> {
        self.bounds
    }

    #[inline]
    fn is_marked(&self, at: Point) -> bool {
        self.rows.contains(at)
    }

    #[inline]
    fn may_change(&self, swept: Swept) -> bool {
        self.shadows.len() == SHADOWS
            || self.shadows.iter().fold(false, |any, shadow| any | shadow.falls_on(swept))
    }

    #[inline]
    fn lines(&self, at: Point) -> Directions {
        Directions::axes(self.rows.has_line(at.y), self.columns.has_line(at.x))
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
