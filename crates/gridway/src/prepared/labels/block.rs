//! The map in small blocks, whose cells share one label.

use crate::grid::{Point, Size};

/// A bit for each cell of a block, row by row.
pub(super) type Mask = u128;

pub(super) const CELLS: usize = Mask::BITS as usize;
const HEIGHT: usize = 8;
const WIDTH: usize = CELLS / HEIGHT;

#[derive(Clone, Copy)]
pub(super) struct Blocks {
    across: usize,
    pub count: usize,
}

impl Blocks {
    pub fn new(size: Size) -> Self {
        let across = (size.width as usize).div_ceil(WIDTH);
        Self { across, count: across * (size.height as usize).div_ceil(HEIGHT) }
    }

    /// The block of a position, and its cell in that block.
    #[inline]
    pub fn locate(self, at: Point) -> (usize, usize) {
        let (x, y) = (at.x as u32 as usize, at.y as u32 as usize);
        (y / HEIGHT * self.across + x / WIDTH, y % HEIGHT * WIDTH + x % WIDTH)
    }

    /// The position of each cell of a block.
    pub fn positions(self, block: usize) -> [Point; CELLS] {
        let (left, top) = (block % self.across * WIDTH, block / self.across * HEIGHT);
        std::array::from_fn(|i| Point::new((left + i % WIDTH) as i32, (top + i / WIDTH) as i32))
    }
}
