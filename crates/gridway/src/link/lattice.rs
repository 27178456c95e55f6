//! The part of a grid that a search for a link has to look at.

use std::ops::RangeInclusive;

use crate::grid::Lines;
use crate::{BitGrid, Point};

/// The cells where chosen columns and rows of a window meet, with a ring around the window.
///
/// Where the ring lies on the map it is taken to be open. Any link, pressed flat against the ring,
/// then gets no worse. So a best link that keeps off the ring is the best on the whole map, and
/// if there is none here there is none at all.
///
/// Within a band of equal lines a segment can slide to one edge of the band at no loss, so the
/// lines in between are left out: open ground costs nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Lattice {
    xs: Vec<i32>,
    ys: Vec<i32>,
    first: Point,
    last: Point,
    outside: bool,
}

impl Lattice {
    /// Covers `ends`, and `margin` cells around them.
    pub fn lay(&mut self, grid: &BitGrid, ends: &[Point], margin: i32, outside: bool) {
        let span = |of: fn(&Point) -> i32, length: u32| {
            let (low, high) = ends
                .iter()
                .map(of)
                .fold((i32::MAX, 0), |(low, high), at| (low.min(at), high.max(at)));
            (low - margin).max(0)..=(high + margin).min(length as i32 - 1)
        };
        let (xs, ys) = (span(|at| at.x, grid.size.width), span(|at| at.y, grid.size.height));
        choose(&mut self.xs, grid.columns(), &xs, &ys, ends.iter().map(|at| at.x));
        choose(&mut self.ys, grid.rows(), &ys, &xs, ends.iter().map(|at| at.y));
        self.first = Point::new(*xs.start(), *ys.start());
        self.last = Point::new(*xs.end(), *ys.end());
        self.outside = outside;
    }

    /// The coordinates of the columns (axis 0) or of the rows (axis 1), ascending.
    pub fn lines(&self, axis: usize) -> &[i32] {
        [&self.xs, &self.ys][axis]
    }

    /// The column and row of one of the ends.
    pub fn node(&self, end: Point) -> [usize; 2] {
        [self.xs.partition_point(|&x| x < end.x), self.ys.partition_point(|&y| y < end.y)]
    }

    pub fn point(&self, [column, row]: [usize; 2]) -> Point {
        Point::new(self.xs[column], self.ys[row])
    }

    pub fn index(&self, [column, row]: [usize; 2]) -> usize {
        row * self.xs.len() + column
    }

    /// Whether a cell is on the map but beyond the window, and so only taken to be open.
    pub fn is_assumed(&self, grid: &BitGrid, at: Point) -> bool {
        let beyond =
            |at: i32, first, last, length| (at < first || at > last) && (at as u32) < length;
        beyond(at.x, self.first.x, self.last.x, grid.size.width)
            || beyond(at.y, self.first.y, self.last.y, grid.size.height)
    }

    pub fn is_open(&self, grid: &BitGrid, node: [usize; 2]) -> bool {
        let at = self.point(node);
        if grid.size.contains(at) {
            grid.is_open(at) || self.is_assumed(grid, at)
        } else {
            self.outside
        }
    }
}

/// Keeps the ring, the lines on both sides of each change, and those at and after an end. Without
/// the last, two ends in one wall would seem to be neighbours.
fn choose(
    chosen: &mut Vec<i32>,
    lines: &Lines,
    among: &RangeInclusive<i32>,
    along: &RangeInclusive<i32>,
    ends: impl Iterator<Item = i32>,
) {
    let (first, last) = (*among.start(), *among.end());
    let word = |line, at: i32| lines.word(lines.index(line, at * 64) / 64);
    let differs = |&line: &i32| {
        (along.start() / 64..=along.end() / 64).any(|at| word(line, at) != word(line + 1, at))
    };
    chosen.clear();
    chosen.extend([first - 1, first]);
    for line in (first..last).filter(differs) {
        if chosen.last() != Some(&line) {
            chosen.push(line);
        }
        chosen.push(line + 1);
    }
    chosen.extend([last, last + 1]);
    for line in ends.flat_map(|end| [end, end + 1]) {
        if let Err(place) = chosen.binary_search(&line) {
            chosen.insert(place, line);
        }
    }
    chosen.dedup();
}
