use std::fmt;

use super::{Lines, Rect, Size};
use crate::{Point, Result};

/// Which cells are open, one bit each, by row and by column.
#[derive(Clone, PartialEq, Eq)]
pub struct BitGrid {
    pub(crate) size: Size,
    rows: Lines,
    columns: Lines,
}

impl BitGrid {
    /// A grid with no cell open.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Size::new(width, height).map(Self::closed)
    }

    pub(crate) fn closed(size: Size) -> Self {
        let Size { width, height } = size;
        Self { size, rows: Lines::new(width, height), columns: Lines::new(height, width) }
    }

    /// Builds the grid from `word(x, y)`: up to 64 cells of row `y`, from column `x`.
    pub(crate) fn from_words(size: Size, mut word: impl FnMut(i32, i32) -> u64) -> Self {
        let mut grid = Self::closed(size);
        let (width, height) = (size.width as i32, size.height as i32);
        for top in (0..height).step_by(64) {
            let rows = top..height.min(top + 64);
            for y in rows.clone() {
                for x in (0..width).step_by(64) {
                    grid.rows.set_word(grid.rows.index(y, x) / 64, word(x, y));
                }
            }
            for left in (0..width).step_by(64) {
                let block = transpose(grid.block(Point::new(left, top)));
                for (x, bits) in (left..width).zip(block) {
                    grid.columns.set_word(grid.columns.index(x, top) / 64, bits);
                }
            }
        }
        grid
    }

    /// The rows of the 64×64 block at `corner`, whose `x` is a multiple of 64.
    pub(crate) fn block(&self, corner: Point) -> [u64; 64] {
        let mut block = [0; 64];
        for (y, row) in (corner.y..self.size.height as i32).zip(&mut block) {
            *row = self.rows.word(self.rows.index(y, corner.x) / 64);
        }
        block
    }

    /// Whether a cell is open. Those off the grid are not.
    #[inline]
    pub fn is_open(&self, at: impl Into<Point>) -> bool {
        let at = at.into();
        self.size.contains(at) && self.rows.get(self.rows.index(at.y, at.x))
    }

    /// Opens or closes a cell.
    #[inline]
    pub fn set(&mut self, at: impl Into<Point>, open: bool) -> Result<()> {
        self.size.check(at.into()).map(|at| self.put(at, open))
    }

    /// [`Self::set`] for a cell known to be on the grid.
    #[inline]
    pub(crate) fn put(&mut self, at: Point, open: bool) {
        self.rows.set(self.rows.index(at.y, at.x), open);
        self.columns.set(self.columns.index(at.x, at.y), open);
    }

    /// An area of the grid widened as far as any of its rows is open, and likewise heightened.
    #[inline]
    pub(crate) fn cross(&self, area: Rect) -> [Rect; 2] {
        let widened = |lines: &Lines, Rect { min, max }: Rect| {
            let (mut before, mut after) = (0, 0);
            for line in min.y..max.y + 1 {
                before = before.max(lines.ones_before(lines.index(line, min.x), usize::MAX) as i32);
                after = after.max(lines.ones_from(lines.index(line, max.x + 1), usize::MAX) as i32);
            }
            Rect { min: Point::new(min.x - before, min.y), max: Point::new(max.x + after, max.y) }
        };
        [widened(&self.rows, area), widened(&self.columns, area.transposed()).transposed()]
    }

    #[inline]
    pub(crate) fn rows(&self) -> &Lines {
        &self.rows
    }

    #[inline]
    pub(crate) fn columns(&self) -> &Lines {
        &self.columns
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitGrid({}x{})", self.size.width, self.size.height)
    }
}

/// Mirrors a block in its diagonal, by swapping ever smaller quarters.
fn transpose(mut block: [u64; 64]) -> [u64; 64] {
    #[inline(always)]
    fn swap<const HALF: usize>(block: &mut [u64; 64]) {
        let low = u64::MAX / ((1 << HALF) + 1);
        for group in block.chunks_exact_mut(2 * HALF) {
            let (upper, lower) = group.split_at_mut(HALF);
            for (a, b) in upper.iter_mut().zip(lower) {
                let differ = (*a >> HALF ^ *b) & low;
                *a ^= differ << HALF;
                *b ^= differ;
            }
        }
    }
    swap::<32>(&mut block);
    swap::<16>(&mut block);
    swap::<8>(&mut block);
    swap::<4>(&mut block);
    swap::<2>(&mut block);
    swap::<1>(&mut block);
    block
}
