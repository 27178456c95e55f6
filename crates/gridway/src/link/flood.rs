//! Whether two cells link with any number of bends, on a grid whose lines fit one word.

use std::iter::zip;

use super::steps;
use super::word::{Places, Words};
use crate::Point;
use crate::grid::bits::{ones, spread_down, spread_up};

/// The cells that lines from one cell get to, grown a segment at a time, and only as far as asked.
///
/// Rows are numbered as their bits are, so that the ring's is the first.
pub(super) struct Flood<'a> {
    words: Words<'a>,
    from: Point,
    open: [u64; 64],
    reached: [u64; 64],
    bends_left: u32,
}

impl<'a> Flood<'a> {
    pub fn new(words: Words<'a>, from: Point, max_bends: u32) -> Self {
        let mut flood =
            Self { words, from, open: [0; 64], reached: [0; 64], bends_left: max_bends };
        words.copy_rows(&mut flood.open);
        let (row, bit) = (from.y as usize + 1, 2 << from.x);
        flood.open[row] |= bit;
        flood.reached[row] = bit;
        flood
    }

    /// Whether a link's last segment, which is one of the runs from `to`, can start in the flood.
    pub fn links(&mut self, to: Point) -> bool {
        if steps(self.from, to) <= 1 {
            return self.from != to;
        }
        let [xs, ys] = self.words.runs(to).map(Places::bits);
        loop {
            let column = ones(ys).fold(0, |column, row| column | self.reached[row]);
            if self.reached[to.y as usize + 1] & xs | column & 2 << to.x != 0 {
                return true;
            }
            if self.bends_left == 0 {
                return false;
            }
            self.bends_left = if self.grow() { self.bends_left - 1 } else { 0 };
        }
    }

    /// Adds a segment to every line, and tells whether that got anywhere new.
    fn grow(&mut self) -> bool {
        let rows = self.words.rows();
        let (open, reached) = (&self.open[..rows], &mut self.reached[..rows]);
        let (mut grown, mut falling, mut rising, mut new) = ([0; 64], 0, 0, 0);
        for (grown, (&open, &reached)) in zip(&mut grown, zip(open, &*reached)) {
            falling = falling & open | reached;
            *grown = falling | spread_up(reached, open) | spread_down(reached, open);
        }
        for (grown, (&open, reached)) in zip(&grown[..rows], zip(open, reached)).rev() {
            rising = rising & open | *reached;
            new |= (grown | rising) ^ *reached;
            *reached = grown | rising;
        }
        new != 0
    }
}
