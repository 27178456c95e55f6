//! Tiles on a grid.

mod face;
mod gravity;
mod moves;
mod text;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use face::Face;
pub(crate) use face::{Faces, stem};
pub use gravity::Slide;
use gridway::BitGrid;
pub(crate) use moves::in_reading_order;
pub use moves::{Move, Removal};

use crate::{Error, Point, Result};

/// What is at a position.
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
/// board.play((0, 0), (2, 0), Rules::new())?;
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

/// A place in the list of tiles. Tiles change slots as others are removed.
pub(crate) type Slot = u16;
const EMPTY: Slot = Slot::MAX;
const WALL: Slot = Slot::MAX - 1;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    /// The slot that it started in.
    pub id: u16,
    pub group: u16,
    face: u16,
}

/// The slots of tiles that match. Those still on the board come first, so they are one slice.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    start: Slot,
    left: Slot,
    size: Slot,
}

impl Group {
    pub fn present(self) -> Range<usize> {
        usize::from(self.start)..usize::from(self.start + self.left)
    }

    pub fn all(self) -> Range<usize> {
        usize::from(self.start)..usize::from(self.start + self.size)
    }
}

impl Board {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: u32 = 100;

    pub(crate) fn check_size(width: u32, height: u32) -> Result<()> {
        let fits = [width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        if fits { Ok(()) } else { Err(Error::Size { width, height }) }
    }

    /// A board of a checked size, from its cells row by row.
    pub(crate) fn new(width: u32, cells: &[Cell], faces: Arc<Faces>) -> Self {
        let height = cells.len() as u32 / width;
        let mut sizes = vec![0; faces.len()];
        for &cell in cells {
            if let Cell::Tile(face) = cell {
                sizes[faces.kind(face)] += 1;
            }
        }
        let (mut groups, mut start) = (Vec::new(), 0);
        let mut group_of_kind = Vec::with_capacity(sizes.len());
        for size in sizes {
            group_of_kind.push(groups.len() as u16);
            groups.extend((size > 0).then_some(Group { start, left: 0, size }));
            start += size;
        }

        let left = usize::from(start);
        let mut board = Self {
            width,
            height,
            faces,
            open: BitGrid::new(width, height).expect("a board is smaller than any limit of a map"),
            cells: vec![WALL; cells.len()],
            spots: vec![Point::default(); left],
            tiles: vec![Tile::default(); left],
            groups,
            left,
        };
        for (at, &cell) in board.positions().zip(cells) {
            match cell {
                Cell::Wall => {}
                Cell::Empty => board.fill(at, EMPTY),
                Cell::Tile(face) => {
                    let group = group_of_kind[board.faces.kind(face)];
                    let slot = board.groups[usize::from(group)].present().end;
                    board.groups[usize::from(group)].left += 1;
                    board.tiles[slot] = Tile { id: slot as u16, group, face: face.0 };
                    board.place(slot, at);
                }
            }
        }
        board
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
        let odd = self.groups.iter().find(|group| group.left % 2 == 1)?;
        Some(stem(self.name(Face(self.tiles[usize::from(odd.start)].face))).to_owned())
    }

    pub(crate) fn faces(&self) -> &Arc<Faces> {
        &self.faces
    }

    pub(crate) fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub(crate) fn group_of(&self, slot: usize) -> Group {
        self.groups[usize::from(self.tiles[slot].group)]
    }

    pub(crate) fn tile(&self, slot: usize) -> Tile {
        self.tiles[slot]
    }

    pub(crate) fn spots(&self) -> &[Point] {
        &self.spots
    }

    pub(crate) fn slot(&self, at: Point) -> Option<usize> {
        Some(self.content(at)).filter(|&slot| slot < WALL).map(usize::from)
    }

    /// The slot that a tile is in now, unless it has been removed.
    pub(crate) fn find(&self, tile: Tile) -> Option<usize> {
        self.groups[usize::from(tile.group)].present().find(|&slot| self.tiles[slot].id == tile.id)
    }

    /// Removes a tile. The last one of its group takes its slot.
    pub(crate) fn take(&mut self, slot: usize) {
        let group = &mut self.groups[usize::from(self.tiles[slot].group)];
        group.left -= 1;
        let last = group.present().end;
        self.swap(slot, last);
        self.fill(self.spots[last], EMPTY);
        self.left -= 1;
    }

    /// Exactly undoes the latest [`Self::take`], which was of this slot.
    pub(crate) fn put_back(&mut self, slot: usize) {
        let group = &mut self.groups[usize::from(self.tiles[slot].group)];
        let last = group.present().end;
        group.left += 1;
        self.swap(last, slot);
        self.fill(self.spots[slot], slot as Slot);
        self.left += 1;
    }

    /// Swaps two slots, and points the cell of the tile that lands in the first at it.
    fn swap(&mut self, slot: usize, other: usize) {
        self.tiles.swap(slot, other);
        self.spots.swap(slot, other);
        self.place(slot, self.spots[slot]);
    }

    fn place(&mut self, slot: usize, at: Point) {
        let index = self.index(at);
        (self.spots[slot], self.cells[index]) = (at, slot as Slot);
    }

    fn fill(&mut self, at: Point, content: Slot) {
        let index = self.index(at);
        self.cells[index] = content;
        self.open.set(at, content == EMPTY).expect("a cell of the board");
    }

    fn content(&self, at: Point) -> Slot {
        let on_board = (at.x as u32) < self.width && (at.y as u32) < self.height;
        if on_board { self.cells[self.index(at)] } else { EMPTY }
    }

    pub(crate) fn index(&self, at: Point) -> usize {
        at.y as usize * self.width as usize + at.x as usize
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
