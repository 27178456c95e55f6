//! Links of at most two bends.
//!
//! Such a link leaves both ends along parallel lines and crosses from one to the other on a
//! straight bridge. A bridge at an end saves a bend, and one between the ends is no detour.

use super::word::{self, Words};
use super::{flipped, steps};
use crate::{BitGrid, Point};

/// The ends of the best bridge, on `a`'s side and on `b`'s. Either may be that cell itself.
#[inline(always)]
pub(super) fn best(grid: &BitGrid, a: Point, b: Point, outside: bool) -> Option<[Point; 2]> {
    let Some(words) = Words::of(grid, outside) else {
        return best_on_long_lines(grid, a, b, outside);
    };
    let places = words.bridges(a, b, word::shared(words.runs(a), words.runs(b)))?;
    best_of(a, b, |axis, a, b| word::nearest(places[axis], a.x, b.x))
}

/// Asks `bridge` for a place between the rows (0), then between the columns (1).
#[inline]
fn best_of(
    a: Point,
    b: Point,
    bridge: impl Fn(usize, Point, Point) -> Option<i32>,
) -> Option<[Point; 2]> {
    let upright = if a.y == b.y { None } else { bridge(0, a, b) };
    let upright = upright.map(|x| [Point::new(x, a.y), Point::new(x, b.y)]);
    // Both axes find every link of fewer than two bends.
    if a.x == b.x || upright.is_some_and(|[near, far]| near == a || far == b) {
        return upright;
    }
    let level = bridge(1, flipped(a), flipped(b));
    let level = level.map(|y| [Point::new(a.x, y), Point::new(b.x, y)]);
    let length = |[near, far]: [Point; 2]| steps(a, near) + steps(near, far) + steps(far, b);
    match (upright, level) {
        (Some(upright), Some(level)) if length(level) < length(upright) => Some(level),
        _ => upright.or(level),
    }
}

fn best_on_long_lines(grid: &BitGrid, a: Point, b: Point, outside: bool) -> Option<[Point; 2]> {
    let (rows, columns) = (grid.rows(), grid.columns());
    let axes = [(rows, columns, grid.size.width), (columns, rows, grid.size.height)];
    best_of(a, b, |axis, a, b| {
        let (along, across, length) = axes[axis];
        let (low, high) = if a.x <= b.x { (a, b) } else { (b, a) };
        let on_ring = |x| outside && (x == -1 || x == length as i32);
        let open = |y, x| on_ring(x) || along.get(along.index(y, x));
        let spans = |&x: &i32| {
            let (top, gap) = (a.y.min(b.y) + 1, a.y.abs_diff(b.y) as usize - 1);
            on_ring(x) || across.ones_from(across.index(x, top), gap) == gap
        };

        // Between the ends, `low` gets as far as `last`, and `high` back to `first`.
        let apart = (high.x - low.x) as usize;
        let last = low.x + along.ones_from(along.index(low.y, low.x + 1), apart) as i32;
        let first = high.x - along.ones_before(along.index(high.y, high.x), apart) as i32;
        let mut ends = [low.x, high.x].into_iter().filter(|x| (first..=last).contains(x));
        if let Some(x) = ends.find(spans).or_else(|| (first..=last).find(spans)) {
            return Some(x);
        }

        // Beyond them, both sides advance together, so that the nearer bridge ends the work.
        let mut sides = [(first == low.x, low.x, -1), (last == high.x, high.x, 1)];
        while sides[0].0 || sides[1].0 {
            for (alive, x, step) in sides.iter_mut().filter(|side| side.0) {
                *x += *step;
                if !(open(a.y, *x) && open(b.y, *x)) {
                    *alive = false;
                } else if spans(x) {
                    return Some(*x);
                }
            }
        }
        None
    })
}
