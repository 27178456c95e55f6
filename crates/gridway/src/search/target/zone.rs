use super::Metric;
use crate::Diagonals;
use crate::grid::{Point, Rect, Size};
use crate::layer::Layer;

/// The shape of the positions that count as arriving at a goal.
#[derive(Clone, Copy, Default)]
pub(crate) struct Zones {
    /// How far up and left of a goal the mover still covers it.
    cover: u32,
    /// How many moves from there are near enough.
    moves: i32,
    rule: Diagonals,
}

impl Zones {
    /// Without `within`, a zone is the goal alone.
    #[inline]
    pub fn new(layer: &Layer, within: Option<u32>) -> Self {
        let Size { width, height } = layer.size();
        let moves = within.unwrap_or(0).min(width + height) as i32;
        Self { cover: within.map_or(0, |_| layer.tariff.size - 1), moves, rule: layer.rule }
    }

    #[inline]
    pub fn metric(self) -> Metric {
        Metric::new(self.rule)
    }

    /// The least cost from a position into a goal's zone, on open ground: 0 inside it.
    #[inline]
    pub fn distance(self, goal: Point, at: Point) -> u64 {
        let gap = self.core(goal).gap(at);
        self.metric().cost(match self.rule {
            Diagonals::Never => Point::new((gap.x + gap.y - self.moves).max(0), 0),
            _ => Point::new((gap.x - self.moves).max(0), (gap.y - self.moves).max(0)),
        })
    }

    /// A position of a goal's zone that is [`Self::distance`] from `from`.
    #[inline]
    pub fn entry(self, goal: Point, from: Point) -> Point {
        let (gap, toward) = (self.core(goal).gap(from), (goal - from).signum());
        let spare =
            if self.rule == Diagonals::Never { (self.moves - gap.x).max(0) } else { self.moves };
        from + Point::new((gap.x - self.moves).max(0) * toward.x, (gap.y - spare).max(0) * toward.y)
    }

    /// The positions of a goal's zone, on the map, by which a path from outside can enter it.
    pub fn outline(self, goal: Point, size: Size) -> impl Iterator<Item = Point> {
        let core = self.core(goal);
        let all = core.grown(self.moves);
        (all.min.y.max(0)..all.max.y.min(size.height as i32 - 1) + 1).flat_map(move |y| {
            let spent =
                if self.rule == Diagonals::Never { core.gap(Point::new(goal.x, y)).y } else { 0 };
            let (left, right) = (all.min.x + spent, all.max.x - spent);
            let columns = if y == all.min.y || y == all.max.y {
                (left.max(0)..right.min(size.width as i32 - 1) + 1).step_by(1)
            } else {
                (left..right + 1).step_by((right - left).max(1) as usize)
            };
            columns.map(move |x| Point::new(x, y)).filter(move |&at| size.contains(at))
        })
    }

    #[inline]
    fn core(self, goal: Point) -> Rect {
        Rect::cell(goal).covered_from(self.cover + 1)
    }
}
