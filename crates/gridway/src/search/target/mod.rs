//! What a search is aimed at.

mod goals;
mod marks;
mod shadows;
mod spot;
mod zone;

pub(crate) use goals::{Goals, WEIGHED};
pub(super) use shadows::Shadow;
pub(crate) use shadows::Swept;
pub(crate) use spot::Spot;
pub(crate) use zone::Zones;

use crate::Diagonals;
use crate::grid::cost::{DIAGONAL, STRAIGHT};
use crate::grid::{Around, Direction, Directions, Point, Rect};

/// What one request adds to the map: its goals, and cells to keep out of.
///
/// Jumps know only the map's stops, so a target *marks* the cells where they must stop for its
/// sake.
pub(crate) trait Target {
    /// No way from here to a goal costs less, on terrain of weight 1.
    fn estimate(&self, at: Point) -> u64;

    fn is_goal(&self, at: Point) -> bool;

    /// Holds every goal, if there is one.
    fn bounds(&self) -> Option<Rect>;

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
