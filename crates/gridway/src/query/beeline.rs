//! Many short paths have nothing in their way, and are quicker to check than to search for.

use crate::grid::{Lines, Rect};
use crate::layer::Layer;
use crate::search::Zones;
use crate::{Diagonals, Path, Point, Request};

/// Answers a request on a uniform map if the nearest goal can be reached with at most one bend, as
/// cheaply as over empty ground. Tells whether it did.
#[inline]
pub(super) fn answer(layer: &Layer, request: &Request, path: &mut Path) -> bool {
    if !layer.is_uniform() || request.bend_cost != 0.0 || request.max_bends == Some(0) {
        return false;
    }
    let (from, zones) = (request.from, Zones::new(layer, request.within));
    let Some((distance, goal)) = request.nearest_goal(zones) else { return false };
    let to = zones.entry(goal, from);
    let Some(bend) = leaving(layer, from, to).or_else(|| leaving(layer, to, from)) else {
        return false;
    };
    if request.avoided(layer).any(|area| area.overlaps(Rect::between(from, to))) {
        return false;
    }
    path.cost = layer.tariff.price(distance * layer.scale());
    path.corners.clear();
    path.corners.extend([from, bend, to]);
    path.corners.dedup();
    path.waypoints.clear();
    if request.smooth {
        path.smooth(layer, |at| layer.open.is_open(at));
    }
    true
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
        lines.ones_from(lines.index(line, a.min(b))) > a.abs_diff(b) as usize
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
