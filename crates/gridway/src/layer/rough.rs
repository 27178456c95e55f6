//! A position is rough if an open neighbour costs something else. Jumps stop there.

use crate::grid::bits::pack;
use crate::grid::{Directions, Point};
use crate::{BitGrid, Grid};

/// A bit for each rough one among `length` positions of a row, at most 64.
pub(super) fn along_row(grades: &Grid, open: &BitGrid, from: Point, length: i32) -> u64 {
    let rows = open.rows();
    let open_from = |at: Point| {
        let index = rows.index(at.y, at.x);
        rows.window(index) | rows.window(index + 32) << 32
    };
    let width = grades.width() as i32;
    let mut rough = 0;
    for step in Directions::ALL.map(|way| way.step()) {
        // The part of the span whose neighbours on this side are on the map.
        let start = Point::new(from.x.max(-step.x), from.y);
        let end = (from.x + length).min(width).min(width - step.x);
        if start.x < end && grades.size.contains(start + step) {
            let span = |at| grades.span(at, (end - start.x) as usize);
            let differ = pack(span(start), span(start + step), |a, b| a != b);
            rough |= differ << (start.x - from.x) & open_from(from + step);
        }
    }
    rough & open_from(from)
}
