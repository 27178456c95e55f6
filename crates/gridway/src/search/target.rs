use super::shadows::{Shadow, Swept};
use crate::Diagonals;
use crate::grid::cost::{DIAGONAL, STRAIGHT};
use crate::grid::{Around, Direction, Directions, Point, Rect};
use crate::layer::Layer;

/// What one request adds to the map: its goals, and cells to keep out of.
///
/// Jumps know only the map's stops, so a target *marks* the cells where they must stop for its sake.
pub(crate) trait Target {
    /// No way from here to a goal costs less, on terrain of weight 1.
    fn estimate(&self, at: Point) -> u64;

    fn is_goal(&self, at: Point) -> bool;

    fn is_marked(&self, at: Point) -> bool;

    /// Whether a scan that swept these cells might have met a mark.
    fn may_change(&self, swept: Swept) -> bool;

    /// The straight directions in which there may be a mark.
    fn lines(&self, at: Point) -> Directions;

    /// The steps to the first mark on a straight run, or `length` if there is none before.
    fn run(&self, from: Point, way: Direction, length: i32) -> i32;

    /// The steps, at least one, to the next row or column that may hold a mark ahead.
    fn sweep(&self, from: Point, way: Direction) -> i32;

    /// `around` without the cells to keep out of.
    #[inline]
    fn narrow(&self, _at: Point, around: Around) -> Around {
        around
    }
}

/// The cost of crossing open ground.
#[derive(Clone, Copy, Default)]
pub(crate) struct Metric {
    /// What a step along the shorter axis adds.
    shorter: u64,
}

impl Metric {
    pub fn new(rule: Diagonals) -> Self {
        Self { shorter: if rule == Diagonals::Never { STRAIGHT } else { DIAGONAL - STRAIGHT } }
    }

    /// `span` is the columns and rows to cross.
    #[inline]
    pub fn cost(self, span: Point) -> u64 {
        u64::from(span.x.max(span.y) as u32) * STRAIGHT
            + u64::from(span.x.min(span.y) as u32) * self.shorter
    }
}

/// The plain target: one position.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spot {
    goal: Point,
    metric: Metric,
    shadow: Shadow,
}

impl Spot {
    #[inline]
    pub fn new(layer: &Layer, goal: Point) -> Self {
        Self { goal, metric: Metric::new(layer.rule), shadow: Shadow::of(layer, Rect::cell(goal)) }
    }
}

impl Target for Spot {
    #[inline]
    fn estimate(&self, at: Point) -> u64 {
        self.metric.cost((self.goal - at).abs())
    }

    #[inline]
    fn is_goal(&self, at: Point) -> bool {
        at == self.goal
    }

    #[inline]
    fn is_marked(&self, at: Point) -> bool {
        at == self.goal
    }

    #[inline]
    fn may_change(&self, swept: Swept) -> bool {
        self.shadow.falls_on(swept)
    }

    #[inline]
    fn lines(&self, at: Point) -> Directions {
        Directions::axes(at.y == self.goal.y, at.x == self.goal.x)
    }

    #[inline]
    fn run(&self, from: Point, way: Direction, length: i32) -> i32 {
        if from.x != self.goal.x && from.y != self.goal.y {
            return length;
        }

        let (to, step) = (self.goal - from, way.step());
        let ahead = to.x * step.x + to.y * step.y;
        if ahead > 0 { ahead.min(length) } else { length }
    }

    #[inline]
    fn sweep(&self, from: Point, way: Direction) -> i32 {
        let (to, step) = (self.goal - from, way.step());
        let (across, down) = (to.x * step.x, to.y * step.y);
        let ahead = if way.is_diagonal() { across.min(down) } else { down };
        if ahead > 0 { ahead } else { i32::MAX }
    }
}
