use super::{Metric, Shadow, Swept, Target};
use crate::grid::{Direction, Directions, Point, Rect};
use crate::layer::Layer;

/// The plain target: one position.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spot {
    pub goal: Point,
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

    fn bounds(&self) -> Option<Rect> {
        Some(Rect::cell(self.goal))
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
