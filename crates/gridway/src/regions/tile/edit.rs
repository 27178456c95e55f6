//! Opening and closing a cell. The largest piece beside it keeps its label, and is not flooded.

use super::flood::{Flood, Patch};
use super::{Label, MAIN, MAIN_CELLS, SIDE, Tile, within_tile};
use crate::grid::{Around, Point};
use crate::regions::Touch;

impl Tile {
    /// Opens a closed cell. The pieces that touch it are in `group`, as is any that it makes.
    pub fn open(&mut self, at: Point, touch: Touch, group: u32) {
        let (x, y) = within_tile(at);
        let pieces = near(at, touch).filter_map(|at| self.piece_at(at));
        let Some(host) = pieces.max_by_key(|&piece| self.cells[piece]) else {
            let mut flood = Flood::new(&self.rows, touch);
            for cell in near(at, touch).map(within_tile) {
                if flood.has_left(cell) {
                    flood.take(cell);
                    self.islands -= 1;
                }
            }
            self.rows[y] |= 1 << x;
            return self.label_anew(Flood::new(&self.rows, touch).take((x, y)), group);
        };

        for at in near(at, touch) {
            if let Some(label) = self.label(at).filter(|&label| label != Label::Piece(host)) {
                let mut flood = Flood::new(&self.rows, touch);
                let patch = flood.take(within_tile(at));
                match label {
                    Label::Piece(piece) => self.remove(patch, piece),
                    Label::Island(_) => self.islands -= 1,
                }
                self.add(patch, host);
            }
        }
        self.rows[y] |= 1 << x;
        self.add(&Patch::of((x, y)), host);
        self.review(host, at, touch);
    }

    /// Closes an open cell. Any pieces that this makes are in the group of its own. Tells whether
    /// it may have parted pieces from each other.
    pub fn close(&mut self, at: Point, touch: Touch) -> bool {
        let (x, y) = within_tile(at);
        let piece = self.piece_at(at);
        self.rows[y] ^= 1 << x;
        let Some(piece) = piece else {
            self.islands -= 1;
            let mut flood = Flood::new(&self.rows, touch);
            for cell in near(at, touch).map(within_tile) {
                if flood.has_left(cell) {
                    self.label_anew(flood.take(cell), 0);
                }
            }
            return false;
        };

        let (before, cell) = (self.used, Patch::of((x, y)));
        self.remove(&cell, piece);
        let row = |y: usize| self.rows.get(y).map_or(0, |row| row >> x << 1 | row << 1 >> x & 1);
        if !touch.joins(Around::from_rows([y.wrapping_sub(1), y, y + 1].map(row))) {
            self.part(piece, at, touch);
        }
        self.review(piece, at, touch);
        cell.reaches_rim() || self.used != before
    }

    /// Labels anew all but one of the parts into which closing a cell has split a piece.
    ///
    /// Two floods race from cells beside it. Unless they meet, the first to end has a whole part.
    fn part(&mut self, piece: usize, at: Point, touch: Touch) {
        let mut seeds = near(at, touch);
        let Some(first) = seeds.find(|&at| self.label(at).is_some()) else { return };
        let (mut home, mut rest) = (within_tile(first), Flood::new(&self.rows, touch));
        rest.start(home);
        for at in seeds {
            let seed = within_tile(at);
            if !rest.has_left(seed) || self.piece_at(at) != Some(piece) {
                continue;
            }
            let mut other = Flood::new(&self.rows, touch);
            other.start(seed);
            while rest.has_left(seed) && other.has_left(home) {
                if rest.is_done() {
                    std::mem::swap(&mut rest, &mut other);
                    home = seed;
                }
                if other.is_done() {
                    self.split_off(&other.taken, piece);
                    break;
                }
                rest.spread();
                other.spread();
            }
        }
    }

    /// Labels a piece anew if an edit at a cell has made it an island, or the main piece, or not.
    fn review(&mut self, piece: usize, at: Point, touch: Touch) {
        if (self.rim.cells_of(piece) == [0; 4]
            || (piece == MAIN) != (self.cells[piece] >= MAIN_CELLS))
            && let Some(seed) = near(at, touch).find(|&at| self.piece_at(at) == Some(piece))
        {
            self.split_off(Flood::new(&self.rows, touch).take(within_tile(seed)), piece);
        }
    }

    /// Takes cells from a piece, and labels them anew.
    fn split_off(&mut self, patch: &Patch, piece: usize) {
        self.remove(patch, piece);
        self.label_anew(patch, self.groups[piece]);
    }
}

/// The cells of the same tile that touch one.
fn near(at: Point, touch: Touch) -> impl Iterator<Item = Point> {
    let cells = touch.ways().map(move |way| at + way.step());
    cells.filter(move |cell| (cell.x ^ at.x | cell.y ^ at.y) & -SIDE == 0)
}
