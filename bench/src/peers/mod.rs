//! Other libraries, each called in its fastest way, and plain baselines.

pub mod baselines;
pub mod crates;
pub mod outside;
pub mod run_walker;

use gridway::{Grid, Point};

/// Terrain inside a border of walls, so that a cell is an index and a step needs no range check.
pub struct Padded {
    cells: Vec<u8>,
    stride: usize,
}

impl Padded {
    pub fn new(grid: &Grid) -> Self {
        let (width, height) = (grid.width() as usize, grid.height() as usize);
        let stride = width + 2;
        let mut cells = vec![0; stride * (height + 2)];
        for (padded, row) in cells.chunks_mut(stride).skip(1).zip(grid.as_bytes().chunks(width)) {
            padded[1..=width].copy_from_slice(row);
        }
        Self { cells, stride }
    }

    fn index(&self, at: Point) -> usize {
        (at.y as usize + 1) * self.stride + at.x as usize + 1
    }

    /// The cells to the east, south, west and north.
    fn sides(&self, at: usize) -> [usize; 4] {
        [at + 1, at + self.stride, at - 1, at - self.stride]
    }
}
