//! Bridges on a grid whose every line, with the ring around it, fits one word.

use crate::grid::Lines;
use crate::grid::bits::spread_up;
use crate::{BitGrid, Point};

/// A set of columns and a set of rows. Line `n` is bit `n + 1`.
pub(super) type Places = [u64; 2];

/// The rows and the columns of such a grid.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    lines: [&'a Lines; 2],
    ring: Places,
    height: u32,
}

impl<'a> Words<'a> {
    const MAX_SIDE: u32 = 62;

    /// `None` if the grid is too large.
    #[inline]
    pub fn of(grid: &'a BitGrid, outside: bool) -> Option<Self> {
        let sides = [grid.size.width, grid.size.height];
        (sides[0].max(sides[1]) <= Self::MAX_SIDE).then(|| Self {
            lines: [grid.rows(), grid.columns()],
            ring: sides.map(|side| (2 << side | 1) * u64::from(outside)),
            height: sides[1],
        })
    }

    #[inline(always)]
    fn line(self, axis: usize, line: i32) -> u64 {
        self.lines[axis].word((line + Lines::MARGIN) as usize) << 1 | self.ring[axis]
    }

    /// How many rows there are, with the two of the ring.
    pub fn rows(self) -> usize {
        self.height as usize + 2
    }

    /// Writes each row at the number of its bit.
    pub fn copy_rows(self, rows: &mut [u64; 64]) {
        for (y, row) in (0..self.height as i32).zip(&mut rows[1..]) {
            *row = self.line(0, y);
        }
        let ring = self.ring[0].checked_ilog2().map_or(0, |last| u64::MAX >> (63 - last));
        (rows[0], rows[self.rows() - 1]) = (ring, ring);
    }

    /// A cell, and all that straight runs from it cover.
    #[inline(always)]
    pub fn runs(self, at: Point) -> Places {
        let run = |line: u64, along: i32| {
            let bit = 2 << along;
            let open = line | bit;
            let first = ((!open & (bit - 1)) << 1 | 1).ilog2();
            spread_up(bit, open) | (bit - (1 << first))
        };
        [run(self.line(0, at.y), at.x), run(self.line(1, at.x), at.y)]
    }

    /// Where there are bridges, among the places that the runs of both cells cover.
    #[inline(always)]
    pub fn bridges(self, a: Point, b: Point, shared: Places) -> Option<Places> {
        let spans = [(a.y.min(b.y), a.y.max(b.y)), (a.x.min(b.x), a.x.max(b.x))];
        // Most pairs fail on the lines next to their ends. Those are tried without a branch,
        // as a processor cannot predict which.
        let mut places = shared;
        for axis in 0..2 {
            let (low, high) = spans[axis];
            let next = self.line(axis, low + 1) & self.line(axis, high - 1);
            let all_if = |condition| u64::from(condition).wrapping_neg();
            places[axis] &= all_if(low != high) & (next | all_if(high - low == 1));
        }
        if places[0] | places[1] == 0 {
            return None;
        }
        for axis in 0..2 {
            let (mut line, high) = spans[axis];
            while places[axis] != 0 && line + 3 < high {
                places[axis] &= self.line(axis, line + 2) & self.line(axis, line + 3);
                line += 2;
            }
        }
        (places[0] | places[1] != 0).then_some(places)
    }

    /// Whether there is a bridge that makes a link of few enough bends.
    #[inline(always)]
    pub fn link(self, a: Point, b: Point, shared: Places, max_bends: u32) -> bool {
        let Some([xs, ys]) = self.bridges(a, b, shared) else { return false };
        // A bridge at `b` is, seen along the other axis, one at `a`.
        let at_an_end = || xs & 2 << a.x | ys & 2 << a.y != 0;
        max_bends >= 2 || at_an_end() && (max_bends == 1 || a.x == b.x || a.y == b.y)
    }
}

#[inline(always)]
pub(super) fn shared(one: Places, other: Places) -> Places {
    [one[0] & other[0], one[1] & other[1]]
}

/// Whether the [`Words::runs`] from a cell cover only itself.
#[inline]
pub(super) fn is_shut_in(runs: Places) -> bool {
    runs.map(|run| run & (run - 1)) == [0, 0]
}

/// The best of the bridges on one axis, for ends at `a` and `b` along it.
#[inline]
pub(super) fn nearest(places: u64, a: i32, b: i32) -> Option<i32> {
    let (low, high) = (a.min(b), a.max(b));
    let first = |bits: u64| (bits != 0).then(|| bits.trailing_zeros() as i32 - 1);
    let below = (2 << low) - 1;
    let before = (places & below).checked_ilog2().map(|bit| bit as i32 - 1);
    first(places & (2 << low | 2 << high)).or(match (before, first(places & !below)) {
        (Some(before), Some(after)) if low - before > after - high => Some(after),
        (before, after) => before.or(after),
    })
}
