use std::fmt;

use super::{Rect, Size};
use crate::{Error, Point, Result};

/// What a cell is made of. For the default mover, 0 is a wall and `n` costs `n` to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Terrain(pub u8);

impl Terrain {
    /// Terrain 0.
    pub const WALL: Self = Self(0);
    /// Terrain 1.
    pub const OPEN: Self = Self(1);
}

/// A rectangle of terrain and nothing more: what a file holds, and what a map is built from.
///
/// ```
/// use gridway::{Grid, Terrain};
///
/// let grid = Grid::from_bytes(3, 2, vec![1, 0, 1, 1, 1, 5])?;
/// assert_eq!(grid.get((2, 1)), Some(Terrain(5)));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    pub(crate) size: Size,
    cells: Vec<u8>,
}

impl Grid {
    /// The longest side that a map can have.
    pub const MAX_SIDE: u32 = 16_384;

    /// The number of cells in a grid of this size, or the error that building one would give.
    /// Readers of files ask this before they allocate.
    pub fn check_size(width: u32, height: u32) -> Result<usize> {
        Size::new(width, height).map(Size::cells)
    }

    /// A grid of one terrain.
    pub fn filled(width: u32, height: u32, terrain: Terrain) -> Result<Self> {
        let size = Size::new(width, height)?;
        Ok(Self { size, cells: vec![terrain.0; size.cells()] })
    }

    /// A grid that asks `terrain_at` for each cell, row by row.
    pub fn from_fn(
        width: u32,
        height: u32,
        mut terrain_at: impl FnMut(Point) -> Terrain,
    ) -> Result<Self> {
        let size = Size::new(width, height)?;
        let mut cells = Vec::with_capacity(size.cells());
        for y in 0..height as i32 {
            cells.extend((0..width as i32).map(|x| terrain_at(Point::new(x, y)).0));
        }
        Ok(Self { size, cells })
    }

    /// A grid of one terrain byte a cell, row by row from the top.
    pub fn from_bytes(width: u32, height: u32, mut cells: Vec<u8>) -> Result<Self> {
        let size = Size::new(width, height)?;
        if cells.len() != size.cells() {
            return Err(Error::CellCount { expected: size.cells(), found: cells.len() });
        }
        cells.shrink_to_fit();
        Ok(Self { size, cells })
    }

    pub(crate) fn sized(size: Size, cells: Vec<u8>) -> Self {
        debug_assert_eq!(cells.len(), size.cells());
        Self { size, cells }
    }

    /// `length` cells of a row.
    #[inline]
    pub(crate) fn span(&self, from: Point, length: usize) -> &[u8] {
        &self.cells[self.size.index(from)..][..length]
    }

    #[inline]
    pub(crate) fn span_mut(&mut self, from: Point, length: usize) -> &mut [u8] {
        &mut self.cells[self.size.index(from)..][..length]
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.size.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.size.height
    }

    /// The terrain bytes, row by row from the top.
    pub fn as_bytes(&self) -> &[u8] {
        &self.cells
    }

    /// Every position with its terrain, row by row from the top.
    pub fn cells(&self) -> impl Iterator<Item = (Point, Terrain)> {
        Rect::whole(self.size).cells().zip(self.cells.iter().copied().map(Terrain))
    }

    /// The terrain of a cell, or `None` off the grid.
    #[inline]
    pub fn get(&self, at: impl Into<Point>) -> Option<Terrain> {
        let at = at.into();
        self.size.contains(at).then(|| Terrain(self.cells[self.size.index(at)]))
    }

    /// Changes a cell, and returns the terrain that it had.
    #[inline]
    pub fn set(&mut self, at: impl Into<Point>, terrain: Terrain) -> Result<Terrain> {
        let index = self.size.index(self.size.check(at.into())?);
        Ok(Terrain(std::mem::replace(&mut self.cells[index], terrain.0)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({}x{})", self.width(), self.height())
    }
}
