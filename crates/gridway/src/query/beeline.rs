//! Many short paths have nothing in their way, and are quicker to check than to search for.

use crate::grid::{Lines, Rect};
use crate::layer::Layer;
use crate::search::Zones;
use crate::{Diagonals, Point, Request};

/// On a uniform map, the way to the nearest goal if it has at most one bend and is as cheap as over
/// empty ground. Leaves it in `corners`, and returns its cost.
#[inline]
pub(super) fn path(layer: &Layer, request: &Request, corners: &mut Vec<Point>) -> Option<u64> {
    if !layer.is_uniform() || request.bend_cost != 0.0 || request.max_bends == Some(0) {
        return None;
    }
    let (from, zones) = (request.from, Zones::new(layer, request.within));
    let (distance, goal) = request.nearest_goal(zones)?;
    let to = zones.entry(goal, from);
    let bend = leaving(layer, from, to).or_else(|| leaving(layer, to, from))?;
    if request.avoided(layer).any(|area| area.overlaps(Rect::between(from, to))) {
        return None;
    }
    corners.clear();
    corners.extend([from, bend, to]);
    corners.dedup();
    Some(distance)
}

#[inline]
fn leaving(layer: &Layer, from: Point, to: Point) -> Option<Point> {
    let bend = layer.rule.bend(from, to);
    let first_leg = || match layer.rule {
        Diagonals::Never => is_straight_open(layer, from, bend),
        _ => is_diagonal_open(layer, from, bend),
    };
    (is_straight_open(layer, to, bend) && layer.open.is_open(from) && first_leg()).then_some(bend)
}

#[inline]
fn is_straight_open(layer: &Layer, a: Point, b: Point) -> bool {
    let is_open = |lines: &Lines, line, a: i32, b: i32| {
        let cells = a.abs_diff(b) as usize + 1;
        lines.ones_from(lines.index(line, a.min(b)), cells) == cells
    };
    if a.y == b.y {
        is_open(layer.open.rows(), a.y, a.x, b.x)
    } else {
        is_open(layer.open.columns(), a.x, a.y, b.y)
    }
}

#[inline]
fn is_diagonal_open(layer: &Layer, from: Point, to: Point) -> bool {
    let (rows, step) = (layer.open.rows(), (to - from).signum());
    let (across, down) = (step.x as isize, step.y as isize * rows.stride() as isize);
    let mut at = rows.index(from.y, from.x);
    (0..(to.x - from.x).abs()).all(|_| {
        let [left, right, next] =
            [across, down, across + down].map(|by| at.wrapping_add_signed(by));
        at = next;
        rows.get(next) & layer.rule.allow(rows.get(left), rows.get(right))
    })
}
