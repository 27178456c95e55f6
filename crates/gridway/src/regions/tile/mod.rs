//! 64×64 cells, labelled without regard to the rest of the map.

mod edit;
mod flood;
mod rim;

use flood::{Cell, Flood, Patch};
use rim::Rim;

use super::Touch;
use super::groups::Bulk;
use crate::grid::Point;
use crate::grid::bits::ones;

/// The side of a tile, in cells.
pub(super) const SIDE: i32 = 64;
/// No tile has this many pieces on its rim.
pub(super) const MAX_PIECES: usize = 128;

/// The number kept for a piece of at least [`MAIN_CELLS`], which is so much of its tile that
/// testing for it first pays. It needs a bit a cell, and no labels.
pub(super) const MAIN: usize = 0;
pub(super) const MAIN_CELLS: u16 = 2300;

/// What an open cell belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    /// Cells that are joined within the tile and reach its rim.
    Piece(usize),
    /// Cells that do not reach the rim. They are a whole region, named by the slot of one of them.
    Island(usize),
}

pub(super) struct Tile {
    pub rim: Rim,
    /// The group of each piece.
    pub groups: [u32; MAX_PIECES],
    /// How many cells each piece has.
    pub cells: [u16; MAX_PIECES],
    /// A bit for each piece that has any.
    used: u128,
    pub islands: u32,
    /// The labels of each row. Two cells share a slot, since they are joined if both are open.
    /// Empty until a label is needed.
    labels: Vec<[u16; 32]>,
    pub rows: [u64; 64],
    /// The cells of piece [`MAIN`], which have no labels.
    main: [u64; 64],
}

impl Tile {
    /// Labels a block, and puts every piece in `group`.
    pub fn new(rows: [u64; 64], touch: Touch, group: u32) -> Self {
        let mut tile = Self {
            rim: Rim::default(),
            groups: [0; MAX_PIECES],
            cells: [0; MAX_PIECES],
            used: 0,
            islands: 0,
            labels: Vec::new(),
            rows,
            main: [0; 64],
        };
        let mut flood = Flood::new(&rows, touch);
        for y in 0..64 {
            while flood.left(y) != 0 {
                let x = flood.left(y).trailing_zeros() as usize;
                tile.label_anew(flood.take((x, y)), group);
            }
        }
        tile
    }

    #[inline]
    pub fn label(&self, at: Point) -> Option<Label> {
        self.code(at)
            .map(|code| code.checked_sub(MAX_PIECES).map_or(Label::Piece(code), Label::Island))
    }

    #[inline]
    pub fn piece_at(&self, at: Point) -> Option<usize> {
        self.code(at).filter(|&code| code < MAX_PIECES)
    }

    /// A label as it is stored: the number of a piece, or [`MAX_PIECES`] more than an island's slot.
    #[inline]
    pub fn code(&self, at: Point) -> Option<usize> {
        let (x, y) = within_tile(at);
        if self.used >> MAIN & 1 != 0 && self.main[y] >> x & 1 != 0 {
            return Some(MAIN);
        }
        (self.rows[y] >> x & 1 != 0).then(|| self.labels[y][x / 2].into())
    }

    /// The number of cells joined to an open one within the tile.
    pub fn count_from(&self, at: Point, touch: Touch) -> u32 {
        Flood::new(&self.rows, touch).take(within_tile(at)).count().into()
    }

    /// What its pieces add up to.
    pub fn bulk(&self) -> Bulk {
        Bulk { pieces: self.used.count_ones() as i32, cells: self.cells.iter().sum::<u16>().into() }
    }

    /// The numbers of its pieces.
    pub fn pieces(&self) -> impl Iterator<Item = usize> + use<> {
        ones(self.used as u64).chain(ones((self.used >> 64) as u64).map(|piece| piece + 64))
    }

    /// Makes an island, or a piece in `group`, of cells that are joined to no others.
    #[inline]
    fn label_anew(&mut self, patch: &Patch, group: u32) {
        if patch.reaches_rim() {
            let is_small = patch.count() < MAIN_CELLS;
            let piece = (self.used | u128::from(is_small) << MAIN).trailing_ones() as usize;
            self.groups[piece] = group;
            self.add(patch, piece);
        } else {
            self.islands += 1;
            let (x, y) = patch.first();
            self.write_labels(patch, MAX_PIECES + y * 32 + x / 2);
        }
    }

    /// Gives cells to a piece.
    #[inline]
    fn add(&mut self, patch: &Patch, piece: usize) {
        if piece == MAIN {
            patch.rows().for_each(|(y, row)| self.main[y] |= row);
        } else {
            self.write_labels(patch, piece);
        }
        self.rim.add(patch.sides(), piece);
        self.cells[piece] += patch.count();
        self.used |= 1 << piece;
    }

    /// Takes cells from a piece.
    #[inline]
    fn remove(&mut self, patch: &Patch, piece: usize) {
        if piece == MAIN {
            patch.rows().for_each(|(y, row)| self.main[y] ^= row);
        }
        self.rim.remove(patch.sides());
        self.cells[piece] -= patch.count();
        self.used ^= u128::from(self.cells[piece] == 0) << piece;
    }

    #[inline]
    fn write_labels(&mut self, patch: &Patch, label: usize) {
        self.labels.resize(64, [0; 32]);
        for (y, row) in patch.rows() {
            // Eight slots at a time and with no branch, so that this vectorises.
            for (quarter, slots) in self.labels[y].as_chunks_mut::<8>().0.iter_mut().enumerate() {
                let cells = (row >> (16 * quarter)) as u16;
                *slots = std::array::from_fn(|i| {
                    let mask = u16::from(cells & 3 << (2 * i) != 0).wrapping_neg();
                    slots[i] & !mask | label as u16 & mask
                });
            }
        }
    }
}

impl Clone for Tile {
    fn clone(&self) -> Self {
        Self { labels: self.labels.clone(), ..*self }
    }

    /// Keeps this tile's buffer.
    fn clone_from(&mut self, other: &Self) {
        let mut labels = std::mem::take(&mut self.labels);
        labels.clone_from(&other.labels);
        *self = Self { labels, ..*other };
    }
}

#[inline]
fn within_tile(at: Point) -> Cell {
    (at.x as usize % 64, at.y as usize % 64)
}
