use super::flood::{Flood, Touch};
use crate::grid::bits::{ones, run_starts};
use crate::grid::{Around, Direction, Directions, Point};

/// The side of a tile, in cells.
pub(super) const SIDE: i32 = 64;
/// No tile has this many pieces on its rim.
pub(super) const MAX_PIECES: usize = 128;

/// The number kept for a piece of at least [`MAIN_CELLS`], which is so much of its tile that
/// testing for it first pays. It needs a bit a cell, and no labels.
const MAIN: usize = 0;
const MAIN_CELLS: u32 = 2300;

/// Open cells of one tile that are joined within it, and reach its rim.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    /// Its cells on the east, south, west and north side.
    pub sides: [u64; 4],
    pub cells: u32,
}

/// What an open cell belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Piece(usize),
    /// Cells that do not reach the rim. They are a whole region, named by the slot of one of them.
    Island(usize),
}

/// What an edit did to a tile's pieces.
pub(super) struct Change {
    /// How many more cells they hold.
    pub cells: i32,
    /// Whether all that was joined surely still is.
    pub harmless: bool,
}

/// 64×64 cells, labelled without regard to the rest of the map.
pub(super) struct Tile {
    /// The open cells on each side, in the order of [`Piece::sides`].
    pub sides: [u64; 4],
    pub pieces: Vec<Piece>,
    /// The region of each piece: apart from the rest of it, so that queries read less memory.
    pub regions: [u32; MAX_PIECES],
    /// The label of each run of a row, in the slot of its first cell. Two cells share a slot,
    /// since they cannot both start a run. Empty until a label is needed.
    labels: Vec<u16>,
    /// A bit for each entry of `pieces` that is in use.
    used: u128,
    pub islands: u32,
    /// The piece of each open cell of `sides`: what the search over pieces reads.
    pub rim: [[u8; 64]; 4],
    pub rows: [u64; 64],
    /// The cells of piece [`MAIN`], which have no labels.
    main: [u64; 64],
}

impl Tile {
    /// Labels a block. The caller gives the pieces their regions.
    pub fn new(rows: [u64; 64], touch: Touch, region: u32) -> Self {
        let (pieces, labels) = (Vec::new(), Vec::new());
        let mut tile = Self {
            sides: [0; 4],
            pieces,
            regions: [region; MAX_PIECES],
            labels,
            used: 0,
            islands: 0,
            rim: [[0; 64]; 4],
            rows,
            main: [0; 64],
        };
        let mut flood = Flood::new(&rows, touch);
        for y in 0..64 {
            while flood.left(y) != 0 {
                let x = flood.left(y).trailing_zeros() as usize;
                tile.label_from(x, y, &mut flood, region);
            }
        }
        tile
    }

    #[inline]
    pub fn label(&self, at: Point) -> Option<Label> {
        self.code(at)
            .map(|code| code.checked_sub(MAX_PIECES).map_or(Label::Piece(code), Label::Island))
    }

    /// A label as it is stored: the number of a piece, or [`MAX_PIECES`] more than an island's slot.
    #[inline]
    pub fn code(&self, at: Point) -> Option<usize> {
        let (x, y) = within_tile(at);
        if self.main[y] >> x & 1 != 0 {
            return Some(MAIN);
        }
        let run = (self.rows[y] << (63 - x)).leading_ones() as usize;
        (run != 0).then(|| self.labels[slot(x + 1 - run, y)].into())
    }

    /// The number of cells joined to an open one within the tile.
    pub fn count_from(&self, at: Point, touch: Touch) -> u32 {
        let (x, y) = within_tile(at);
        let mut flood = Flood::new(&self.rows, touch);
        ones(flood.take(x, y)).map(|y| flood.piece[y].count_ones()).sum()
    }

    /// The pieces in use, by number.
    pub fn piece_numbers(&self) -> impl Iterator<Item = usize> + use<> {
        ones(self.used as u64).chain(ones((self.used >> 64) as u64).map(|number| number + 64))
    }

    /// Opens a closed cell or closes an open one. Pieces that have to be made anew get `region`.
    pub fn flip(&mut self, at: Point, touch: Touch, region: u32) -> Change {
        let (x, y) = within_tile(at);
        let at = Point::new(x as i32, y as i32);
        let opens = self.rows[y] >> x & 1 == 0;
        let near = || {
            let cells = touch.ways().map(|way| at + way.step()).chain([at]);
            cells.filter(|cell| (cell.x | cell.y) & -SIDE == 0)
        };

        let mut old = [Label::Piece(0); 9];
        let mut count = 0;
        for label in near().filter_map(|cell| self.label(cell)) {
            if !old[..count].contains(&label) {
                old[count] = label;
                count += 1;
            }
        }
        self.rows[y] ^= 1 << x;

        if let [Label::Piece(number)] = old[..count]
            && (1..63).contains(&x)
            && (1..63).contains(&y)
            && (opens
                || stays_joined(
                    Around::from_rows([y - 1, y, y + 1].map(|y| self.rows[y] >> (x - 1))),
                    touch,
                ))
        {
            if number == MAIN {
                self.main[y] ^= 1 << x;
            } else {
                // The one run that may have a new first cell starts here, or just after.
                self.write_labels(1 << (x + usize::from(!opens)) & self.rows[y], y, number);
            }
            let cells = if opens { 1 } else { -1 };
            self.pieces[number].cells = self.pieces[number].cells.wrapping_add_signed(cells);
            return Change { cells, harmless: true };
        }

        let mut cells = -old[..count].iter().map(|&label| self.forget(label)).sum::<i32>();
        let mut flood = Flood::new(&self.rows, touch);
        for (x, y) in near().map(within_tile) {
            if flood.left(y) >> x & 1 != 0 {
                cells += self.label_from(x, y, &mut flood, region);
            }
        }
        Change { cells, harmless: false }
    }

    /// Drops a label, and returns how many cells the pieces lose by that.
    fn forget(&mut self, label: Label) -> i32 {
        let Label::Piece(number) = label else {
            self.islands -= 1;
            return 0;
        };
        let piece = self.pieces[number];
        self.used ^= 1 << number;
        if number == MAIN {
            self.main = [0; 64];
        }
        self.sides = std::array::from_fn(|side| self.sides[side] ^ piece.sides[side]);
        piece.cells as i32
    }

    /// Gives a new label to all that a cell is joined to, and returns how many cells the pieces
    /// gain.
    #[inline]
    fn label_from(&mut self, x: usize, y: usize, flood: &mut Flood, region: u32) -> i32 {
        let rows = flood.take(x, y);
        let cells = &flood.piece;
        let columns = ones(rows).fold(0, |columns, y| columns | cells[y]);
        if (rows | columns) & (1 | 1 << 63) == 0 {
            self.islands += 1;
            let island = MAX_PIECES + slot(x, y);
            ones(rows).for_each(|y| self.write_labels(run_starts(cells[y]), y, island));
            return 0;
        }

        let row = |y: usize| if rows >> y & 1 != 0 { cells[y] } else { 0 };
        let mut piece = Piece { sides: [0, row(63), 0, row(0)], cells: 0 };
        for y in ones(rows) {
            piece.sides[0] |= cells[y] >> 63 << y;
            piece.sides[2] |= (cells[y] & 1) << y;
            piece.cells += cells[y].count_ones();
        }
        let number =
            (self.used | u128::from(piece.cells < MAIN_CELLS) << MAIN).trailing_ones() as usize;
        if number == MAIN {
            ones(rows).for_each(|y| self.main[y] = cells[y]);
        } else {
            ones(rows).for_each(|y| self.write_labels(run_starts(cells[y]), y, number));
        }
        for (side, cells) in piece.sides.into_iter().enumerate() {
            self.sides[side] |= cells;
            ones(cells).for_each(|along| self.rim[side][along] = number as u8);
        }
        self.used |= 1 << number;
        self.pieces.resize(self.pieces.len().max(number + 1), piece);
        (self.pieces[number], self.regions[number]) = (piece, region);
        piece.cells as i32
    }

    #[inline]
    fn write_labels(&mut self, starts: u64, y: usize, label: usize) {
        if self.labels.is_empty() {
            self.labels.resize(slot(0, 64), 0);
        }
        let row = &mut self.labels[slot(0, y)..][..32];
        ones(starts).for_each(|x| row[x / 2] = label as u16);
    }
}

impl Clone for Tile {
    fn clone(&self) -> Self {
        Self { pieces: self.pieces.clone(), labels: self.labels.clone(), ..*self }
    }

    /// Keeps this tile's buffers.
    fn clone_from(&mut self, other: &Self) {
        let (mut pieces, mut labels) =
            (std::mem::take(&mut self.pieces), std::mem::take(&mut self.labels));
        pieces.clone_from(&other.pieces);
        labels.clone_from(&other.labels);
        *self = Self { pieces, labels, ..*other };
    }
}

#[inline]
fn within_tile(at: Point) -> (usize, usize) {
    (at.x as usize % 64, at.y as usize % 64)
}

#[inline]
fn slot(x: usize, y: usize) -> usize {
    y * 32 + x / 2
}

/// Whether the open cells that touch the centre are joined to each other within the 3×3.
fn stays_joined(around: Around, touch: Touch) -> bool {
    let open = |way: Direction| around.is_open(way);
    // Going round the centre, count the places where a group of joined neighbours ends.
    let ends = Directions::STRAIGHT.filter(|&way| match touch {
        Touch::Sides => open(way) && !(open(way.turn(1)) && open(way.turn(2))),
        Touch::Corners => (open(way) || open(way.turn(1))) && !open(way.turn(2)),
    });
    ends.count() <= 1
}
