use std::array::from_fn;

use super::MAX_PIECES;

/// Cells on the east, south, west and north side of a tile.
pub(in crate::regions) type Sides = [u64; 4];

/// Which piece holds each open cell on the sides of a tile: all that a walk over pieces reads.
///
/// The pieces' numbers are stored a binary digit at a time. That takes four cache lines however
/// many pieces there are, and gives a piece's cells as quickly as a cell's piece.
#[derive(Clone, Copy, Default)]
pub(in crate::regions) struct Rim {
    pub open: Sides,
    digits: [Sides; MAX_PIECES.ilog2() as usize],
}

impl Rim {
    #[inline]
    pub fn cells_of(&self, piece: usize) -> Sides {
        self.digits.iter().enumerate().fold(self.open, |cells, (place, digits)| {
            from_fn(|side| cells[side] & !(digits[side] ^ digit(piece, place)))
        })
    }

    /// The piece of an open cell.
    #[inline]
    pub fn piece_at(&self, side: usize, along: usize) -> usize {
        self.digits
            .iter()
            .rfold(0, |piece, digits| piece * 2 + (digits[side] >> along & 1) as usize)
    }

    #[inline]
    pub(super) fn add(&mut self, cells: Sides, piece: usize) {
        self.open = from_fn(|side| self.open[side] | cells[side]);
        for (place, digits) in self.digits.iter_mut().enumerate() {
            *digits =
                from_fn(|side| digits[side] & !cells[side] | cells[side] & digit(piece, place));
        }
    }

    #[inline]
    pub(super) fn remove(&mut self, cells: Sides) {
        self.open = from_fn(|side| self.open[side] & !cells[side]);
    }
}

/// One binary digit of a number, in every bit.
#[inline]
fn digit(number: usize, place: usize) -> u64 {
    (number as u64 >> place & 1).wrapping_neg()
}
