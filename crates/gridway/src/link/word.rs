//! Bridges on a grid whose every line, with the ring around it, fits one word.

use crate::grid::Lines;
use crate::{BitGrid, Point};

/// The rows of such a grid, or its columns. Cell `x` is bit `x + 1`.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    lines: &'a Lines,
    ring: u64,
}

impl<'a> Words<'a> {
    const MAX_SIDE: u32 = 62;

    /// The rows and the columns, if the grid is small enough.
    #[inline]
    pub fn of(grid: &'a BitGrid, outside: bool) -> Option<[Self; 2]> {
        let (width, height) = (grid.size.width, grid.size.height);
        let words =
            |lines, length: u32| Self { lines, ring: (2 << length | 1) * u64::from(outside) };
        (width.max(height) <= Self::MAX_SIDE)
            .then(|| [words(grid.rows(), width), words(grid.columns(), height)])
    }

    #[inline]
    fn line(self, y: i32) -> u64 {
        self.lines.word((y + Lines::MARGIN) as usize) << 1 | self.ring
    }

    /// A cell, and all that a straight run from it along its line covers.
    #[inline]
    pub fn run(self, at: Point) -> u64 {
        let bit = 2 << at.x;
        let open = self.line(at.y) | bit;
        // A carry ripples up through the run, and so clears it.
        let upward = open & !open.wrapping_add(bit);
        let first = ((!open & (bit - 1)) << 1 | 1).ilog2();
        upward | (bit - (1 << first))
    }

    /// Those of `places` that are open on every line between the two.
    #[inline]
    pub fn crossings(self, mut places: u64, one: i32, other: i32) -> u64 {
        let (mut y, end) = (one.min(other) + 1, one.max(other));
        while places != 0 && y < end {
            places &= self.line(y);
            y += 1;
        }
        places
    }

    /// Where the best bridge between the lines of `a` and `b` is.
    #[inline]
    pub fn bridge(self, a: Point, b: Point) -> Option<i32> {
        let places = self.crossings(self.run(a) & self.run(b), a.y, b.y);
        if places == 0 {
            return None;
        }
        let (low, high) = (a.x.min(b.x), a.x.max(b.x));
        let first = |bits: u64| (bits != 0).then(|| bits.trailing_zeros() as i32 - 1);
        let before = (places & ((2 << low) - 1)).checked_ilog2().map(|bit| bit as i32 - 1);
        first(places & (2 << low | 2 << high)).or_else(|| {
            match (before, first(places >> low >> 1 << 1 << low)) {
                (Some(before), Some(after)) if low - before > after - high => Some(after),
                (before, after) => before.or(after),
            }
        })
    }
}
