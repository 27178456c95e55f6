//! Tiles on a grid.

mod face;
mod gravity;
mod moves;
mod slots;
mod text;

use std::fmt;
use std::sync::Arc;

pub use face::Face;
pub(crate) use face::{Faces, stem};
pub use gravity::Slide;
use gridway::BitGrid;
pub(crate) use moves::in_reading_order;
pub use moves::{Move, Removal};
use slots::{EMPTY, Slot, WALL};
pub(crate) use slots::{Group, Tile};

use crate::{Error, Point, Result};

/// What is at a position. There will be no other kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing: links and tiles may pass.
    Empty,
    /// A wall, which never moves and is never removed.
    Wall,
    /// A tile that shows this face.
    Tile(Face),
}

/// Tiles and walls on a grid. Make one with a [`Deal`](crate::Deal), or parse its text.
///
/// ```
/// use gridway_shisen::{Board, Rules};
///
/// let mut board: Board = "A B A\n. # B".parse()?;
/// assert_eq!(board.moves(Rules::new()).len(), 1);
/// board.play([(0, 0), (2, 0)], Rules::new())?;
/// assert_eq!(board.to_string(), ". B .\n. # B\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Board {
    width: u32,
    height: u32,
    faces: Arc<Faces>,
    open: BitGrid,
    /// Row by row: the slot of the tile there, `EMPTY` or `WALL`.
    cells: Vec<Slot>,
    /// By slot: where the tile is, or was when it was removed.
    spots: Vec<Point>,
    tiles: Vec<Tile>,
    groups: Vec<Group>,
    left: usize,
}

impl Board {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: u32 = 100;

    pub(crate) fn check_size(width: u32, height: u32) -> Result<()> {
        let fits = [width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        if fits { Ok(()) } else { Err(Error::BoardSize { width, height }) }
    }

    /// An equal board that keeps no trace of the tiles already removed.
    pub(crate) fn afresh(&self) -> Self {
        Self::new(self.width, &self.contents(), self.faces.clone())
    }

    pub(crate) fn contents(&self) -> Vec<Cell> {
        self.cells().map(|(_, cell)| cell).collect()
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// How many tiles are on the board.
    pub fn tiles_left(&self) -> usize {
        self.left
    }

    /// What is at a position. Off the board there is nothing.
    pub fn cell(&self, at: impl Into<Point>) -> Cell {
        match self.content(at.into()) {
            EMPTY => Cell::Empty,
            WALL => Cell::Wall,
            slot => Cell::Tile(Face(self.tiles[usize::from(slot)].face)),
        }
    }

    /// Every position and what is there, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Point, Cell)> {
        self.positions().map(|at| (at, self.cell(at)))
    }

    /// A face's name in the board's text. It is empty for a face that the board never had.
    pub fn name(&self, face: Face) -> &str {
        self.faces.name(face)
    }

    /// Where the other tiles are that match the one at `at`, whether or not they link to it.
    pub fn matching(&self, at: impl Into<Point>) -> impl Iterator<Item = Point> {
        let at = at.into();
        let group = self.slot(at).map_or(0..0, |slot| self.group_of(slot).present());
        self.spots[group].iter().copied().filter(move |&other| other != at)
    }

    /// The name that the tiles of a group share, if there is a group of odd size.
    pub(crate) fn odd_face(&self) -> Option<String> {
        let odd = self.groups.iter().find(|group| group.present().len() % 2 == 1)?;
        Some(stem(self.name(Face(self.tiles[odd.present().start].face))).to_owned())
    }

    pub(crate) fn faces(&self) -> &Arc<Faces> {
        &self.faces
    }

    fn positions(&self) -> impl Iterator<Item = Point> + use<> {
        let (width, height) = (self.width as i32, self.height as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }
}

/// Boards are equal if their text is.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width && self.words().eq(other.words())
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
