//! Legs: ways that are as cheap as open ground allows. One goes diagonally and then straight or,
//! with no diagonals, vertically and then horizontally.

use crate::Diagonals;
use crate::grid::{Direction, Lines, Point, Rect};
use crate::layer::Layer;
use crate::search::Metric;

/// Tells in a few reads whether a leg can be walked.
#[derive(Clone)]
pub(super) struct Legs {
    rule: Diagonals,
    metric: Metric,
    /// A bit for each legal step to the south-east and the south-west. Each diagonal of the map
    /// is a line of bits, and those that leave at one side come back at the other.
    diagonals: Lines,
    height: usize,
    /// A power of two that is no less than the width.
    wrap: usize,
}

impl Legs {
    pub fn new(layer: &Layer) -> Self {
        let (size, rule) = (layer.size(), layer.rule);
        let (height, wrap) = (size.height as usize, size.width.next_power_of_two() as usize);
        let diagonals = Lines::flat((2 * wrap * height).next_multiple_of(64) + 64);
        let mut legs = Self { rule, metric: Metric::new(rule), diagonals, height, wrap };
        for at in Rect::whole(size).cells().filter(|&at| layer.open.is_open(at)) {
            let moves = layer.around(at).moves(rule);
            for way in [1, -1].map(|turn| Direction::SOUTH.turn(turn)) {
                legs.diagonals.set(legs.index(at, way.step().x), moves.has(way));
            }
        }
        legs
    }

    pub fn bytes(&self) -> usize {
        self.diagonals.bit_count() / 8
    }

    /// The step down from `at` that goes `across` columns, 1 or -1.
    #[inline]
    fn index(&self, at: Point, across: i32) -> usize {
        let line = (at.x - across * at.y) as usize & (self.wrap - 1);
        (2 * line + usize::from(across < 0)) * self.height + at.y as usize
    }

    #[inline]
    pub fn cost(&self, from: Point, to: Point) -> u64 {
        self.metric.cost((to - from).abs())
    }

    /// Where a leg changes direction, which may be either end.
    #[inline]
    pub fn bend(&self, from: Point, to: Point) -> Point {
        let span = (to - from).abs();
        match self.rule {
            Diagonals::Never => Point::new(from.x, to.y),
            _ => from + (to - from).signum() * span.x.min(span.y),
        }
    }

    #[inline]
    pub fn is_open(&self, layer: &Layer, from: Point, to: Point) -> bool {
        let bend = self.bend(from, to);
        is_straight_open(layer, bend, to)
            && match self.rule {
                Diagonals::Never => is_straight_open(layer, from, bend),
                _ => {
                    let (top, bottom) = if from.y < bend.y { (from, bend) } else { (bend, from) };
                    let first = self.index(top, if bottom.x < top.x { -1 } else { 1 });
                    are_set(&self.diagonals, first, (bottom.y - top.y) as u32)
                }
            }
    }
}

#[inline]
fn is_straight_open(layer: &Layer, a: Point, b: Point) -> bool {
    let (lines, line, ends) = match a.y == b.y {
        true => (layer.open.rows(), a.y, (a.x, b.x)),
        false => (layer.open.columns(), a.x, (a.y, b.y)),
    };
    are_set(lines, lines.index(line, ends.0.min(ends.1)), ends.0.abs_diff(ends.1) + 1)
}

#[inline]
fn are_set(lines: &Lines, first: usize, count: u32) -> bool {
    lines.ones_from(first, count as usize) == count as usize
}
