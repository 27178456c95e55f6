use crate::grid::Directions;
use crate::grid::bits::{spread_down, spread_up};

/// Which cells touch: those that share a side, or also those that share a corner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    Sides,
    Corners,
}

impl Touch {
    /// Where the cells that touch one lie.
    pub(super) fn ways(self) -> Directions {
        match self {
            Self::Sides => Directions::STRAIGHT,
            Self::Corners => Directions::ALL,
        }
    }

    /// The cells of the next line that touch these.
    #[inline]
    pub(super) fn across(self, cells: u64) -> u64 {
        match self {
            Self::Sides => cells,
            Self::Corners => cells | cells << 1 | cells >> 1,
        }
    }
}

/// Takes connected pieces out of a 64×64 block, a row at a time.
pub(super) struct Flood {
    touch: Touch,
    /// The open cells that no piece has taken, with an empty row above and below.
    left: [u64; 66],
    /// Cells that the piece has reached but not spread from, laid out as `left` is.
    seeds: [u64; 66],
    /// The last piece. Only the rows that `take` names are its own.
    pub piece: [u64; 64],
}

impl Flood {
    pub fn new(rows: &[u64; 64], touch: Touch) -> Self {
        let mut left = [0; 66];
        left[1..65].copy_from_slice(rows);
        Self { touch, left, seeds: [0; 66], piece: [0; 64] }
    }

    #[inline]
    pub fn left(&self, y: usize) -> u64 {
        self.left[y + 1]
    }

    /// Takes the piece that holds a cell, and returns a bit for each of its rows.
    #[inline]
    pub fn take(&mut self, x: usize, y: usize) -> u64 {
        self.seeds[y + 1] = 1 << x;
        let (mut waiting, mut rows) = (1_u64 << y, 0);
        while waiting != 0 {
            // Sweeping the rows that waited together lets the processor overlap them.
            let mut sweep = std::mem::take(&mut waiting);
            while sweep != 0 {
                let y = sweep.trailing_zeros() as usize;
                let row = 1 << y;
                sweep ^= row;
                let (seeds, left) = (std::mem::take(&mut self.seeds[y + 1]), self.left[y + 1]);
                let run = spread_up(seeds, left) | spread_down(seeds, left);
                self.left[y + 1] = left ^ run;
                self.piece[y] = if rows & row == 0 { run } else { self.piece[y] | run };
                rows |= row;

                let reach = self.touch.across(run);
                let (above, below) = (reach & self.left[y], reach & self.left[y + 2]);
                self.seeds[y] |= above;
                self.seeds[y + 2] |= below;
                waiting |=
                    u64::from(above != 0) << y >> 1 | u64::from(below != 0) << y << 1 & !sweep;
            }
        }
        rows
    }
}
