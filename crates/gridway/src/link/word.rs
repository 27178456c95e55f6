//! Bridges on a grid whose every line, with the ring around it, fits one word.

use crate::grid::Lines;
use crate::{BitGrid, Point};

/// Some columns, or some rows. Line `n` is bit `n + 1`.
///
/// They are the bits of `open` that lie above every bit of `stops`. Telling whether there are any
/// takes one comparison, where finding the highest bit is slow on some processors.
#[derive(Clone, Copy, Debug)]
pub(super) struct Places {
    open: u64,
    /// Has no bit of `open`.
    stops: u64,
}

impl Places {
    #[inline(always)]
    pub fn of(bits: u64) -> Self {
        Self { open: bits, stops: 0 }
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.open > self.stops
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        self.open & u64::MAX << (self.stops << 1 | 1).ilog2()
    }
}

/// Columns, and rows.
pub(super) type Cross = [Places; 2];

/// The rows and the columns of such a grid.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    lines: [&'a Lines; 2],
    ring: [u64; 2],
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
    pub fn runs(self, at: Point) -> Cross {
        let run = |line: u64, along: i32| {
            let bit = 2 << along;
            let (open, before) = (line | bit, bit - 1);
            Places { open: open & !(open | before).wrapping_add(1), stops: !open & before }
        };
        [run(self.line(0, at.y), at.x), run(self.line(1, at.x), at.y)]
    }

    /// Where there are bridges, among the places that the runs of both cells cover.
    #[inline(always)]
    pub fn bridges(self, a: Point, b: Point, shared: Cross) -> Option<Cross> {
        let spans = [(a.y.min(b.y), a.y.max(b.y)), (a.x.min(b.x), a.x.max(b.x))];
        // Most pairs fail on the lines next to their ends. Those are tried without a branch,
        // as a processor cannot predict which.
        let mut places = shared;
        for axis in 0..2 {
            let (low, high) = spans[axis];
            let next = self.line(axis, low + 1) & self.line(axis, high - 1);
            let all_if = |condition| u64::from(condition).wrapping_neg();
            places[axis].open &= all_if(low != high) & (next | all_if(high - low == 1));
        }
        if !any(places) {
            return None;
        }
        for axis in 0..2 {
            let (mut line, high) = spans[axis];
            while places[axis].any() && line + 3 < high {
                places[axis].open &= self.line(axis, line + 2) & self.line(axis, line + 3);
                line += 2;
            }
        }
        any(places).then_some(places)
    }

    /// Whether there is a bridge that makes a link of few enough bends.
    #[inline(always)]
    pub fn link(self, a: Point, b: Point, shared: Cross, max_bends: u32) -> bool {
        let Some([xs, ys]) = self.bridges(a, b, shared) else { return false };
        // A bridge at `b` is, seen along the other axis, one at `a`.
        let at_an_end = || xs.bits() & 2 << a.x | ys.bits() & 2 << a.y != 0;
        max_bends >= 2 || at_an_end() && (max_bends == 1 || a.x == b.x || a.y == b.y)
    }
}

#[inline(always)]
pub(super) fn shared(one: Cross, other: Cross) -> Cross {
    std::array::from_fn(|axis| Places {
        open: one[axis].open & other[axis].open,
        stops: one[axis].stops | other[axis].stops,
    })
}

#[inline(always)]
pub(super) fn any([xs, ys]: Cross) -> bool {
    xs.any() | ys.any()
}

/// Whether the [`Words::runs`] from a cell cover only itself.
#[inline]
pub(super) fn is_shut_in(runs: [u64; 2]) -> bool {
    runs.map(|run| run & (run - 1)) == [0, 0]
}

/// The best of the bridges on one axis, for ends at `a` and `b` along it.
#[inline]
pub(super) fn nearest(places: Places, a: i32, b: i32) -> Option<i32> {
    let (places, low, high) = (places.bits(), a.min(b), a.max(b));
    let first = |bits: u64| (bits != 0).then(|| bits.trailing_zeros() as i32 - 1);
    let below = (2 << low) - 1;
    let before = (places & below).checked_ilog2().map(|bit| bit as i32 - 1);
    first(places & (2 << low | 2 << high)).or(match (before, first(places & !below)) {
        (Some(before), Some(after)) if low - before > after - high => Some(after),
        (before, after) => before.or(after),
    })
}
