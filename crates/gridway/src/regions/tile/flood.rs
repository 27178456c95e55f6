use super::rim::Sides;
use crate::grid::bits::{ones, spread_down, spread_up};
use crate::regions::Touch;

/// The column and the row of a cell within its tile.
pub(super) type Cell = (usize, usize);

/// Some cells of a tile.
pub(super) struct Patch {
    /// A bit for each row that has any. The other rows of `cells` are arbitrary.
    used: u64,
    cells: [u64; 64],
}

impl Patch {
    #[inline]
    pub fn of((x, y): Cell) -> Self {
        let mut cells = [0; 64];
        cells[y] = 1 << x;
        Self { used: 1 << y, cells }
    }

    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = (usize, u64)> {
        ones(self.used).map(|y| (y, self.cells[y]))
    }

    #[inline]
    pub fn first(&self) -> Cell {
        let y = self.used.trailing_zeros() as usize;
        (self.cells[y].trailing_zeros() as usize, y)
    }

    #[inline]
    pub fn reaches_rim(&self) -> bool {
        self.rows().fold(self.used, |both, (_, row)| both | row) & (1 | 1 << 63) != 0
    }

    #[inline]
    pub fn count(&self) -> u16 {
        self.rows().map(|(_, row)| row.count_ones() as u16).sum()
    }

    /// Its cells that lie on the rim.
    #[inline]
    pub fn sides(&self) -> Sides {
        let row = |y: usize| if self.used >> y & 1 != 0 { self.cells[y] } else { 0 };
        self.rows().fold([0, row(63), 0, row(0)], |[east, south, west, north], (y, row)| {
            [east | row >> 63 << y, south, west | (row & 1) << y, north]
        })
    }
}

/// Takes joined cells out of a tile, a row at a time.
pub(super) struct Flood {
    touch: Touch,
    /// The open cells that have not been taken, with an empty row above and below.
    left: [u64; 66],
    /// Cells that it has reached but not spread from, laid out as `left` is.
    seeds: [u64; 66],
    /// A bit for each row that has seeds.
    waiting: u64,
    /// What it has taken since it last started.
    pub taken: Patch,
}

impl Flood {
    #[inline]
    pub fn new(rows: &[u64; 64], touch: Touch) -> Self {
        let mut left = [0; 66];
        left[1..65].copy_from_slice(rows);
        Self { touch, left, seeds: [0; 66], waiting: 0, taken: Patch { used: 0, cells: [0; 64] } }
    }

    #[inline]
    pub fn left(&self, y: usize) -> u64 {
        self.left[y + 1]
    }

    /// Whether a cell is open and has not been taken.
    #[inline]
    pub fn has_left(&self, (x, y): Cell) -> bool {
        self.left(y) >> x & 1 != 0
    }

    /// Takes all that is joined to a cell.
    #[inline]
    pub fn take(&mut self, from: Cell) -> &Patch {
        self.start(from);
        while !self.is_done() {
            self.spread();
        }
        &self.taken
    }

    #[inline]
    pub fn start(&mut self, (x, y): Cell) {
        (self.seeds[y + 1], self.waiting, self.taken.used) = (1 << x, 1 << y, 0);
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.waiting == 0
    }

    /// Spreads from every row that has seeds. Doing them together lets the processor overlap them.
    #[inline(always)]
    pub fn spread(&mut self) {
        let (mut sweep, mut waiting, mut used) = (self.waiting, 0, self.taken.used);
        while sweep != 0 {
            let y = sweep.trailing_zeros() as usize;
            let row = 1 << y;
            sweep ^= row;
            let (seeds, left) = (std::mem::take(&mut self.seeds[y + 1]), self.left[y + 1]);
            let run = spread_up(seeds, left) | spread_down(seeds, left);
            self.left[y + 1] = left ^ run;
            let taken = &mut self.taken.cells[y];
            *taken = if used & row == 0 { run } else { *taken | run };
            used |= row;

            let reach = self.touch.across(run);
            let (above, below) = (reach & self.left[y], reach & self.left[y + 2]);
            self.seeds[y] |= above;
            self.seeds[y + 2] |= below;
            waiting |= u64::from(above != 0) << y >> 1 | u64::from(below != 0) << y << 1 & !sweep;
        }
        (self.waiting, self.taken.used) = (waiting, used);
    }
}
