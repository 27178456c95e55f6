use super::{Diagonals, Direction, Directions, Lines, Point};

/// Which of the 3×3 cells around a position are open: nine bits, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Around(pub u16);

impl Around {
    pub const PATTERNS: usize = 512;
    pub const CENTRE: u16 = 1 << 4;

    /// From three rows whose lowest bit is the column on the left.
    #[inline]
    pub const fn from_rows([above, level, below]: [u64; 3]) -> Self {
        Self((above & 7 | (level & 7) << 3 | (below & 7) << 6) as u16)
    }

    /// Around a cell of the map or of its border.
    #[inline]
    pub fn read(rows: &Lines, at: Point) -> Self {
        Self::from_rows(rows.windows(rows.index(at.y, at.x - 1)))
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::PATTERNS
    }

    #[inline]
    pub const fn centre(self) -> bool {
        self.0 & Self::CENTRE != 0
    }

    #[inline]
    pub const fn is_open(self, direction: Direction) -> bool {
        self.0 & Self::bit(direction) != 0
    }

    #[inline]
    pub const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !Self::bit(direction))
    }

    #[inline]
    const fn bit(direction: Direction) -> u16 {
        [1 << 5, 1 << 8, 1 << 7, 1 << 6, 1 << 3, 1, 1 << 1, 1 << 2][direction.index()]
    }

    /// The steps that a rule allows from the centre: none, if that is closed.
    #[inline]
    pub const fn moves(self, rule: Diagonals) -> Directions {
        static MOVES: [[Directions; Around::PATTERNS]; 4] = {
            let mut table = [[Directions::NONE; Around::PATTERNS]; 4];
            let mut i = 0;
            while i < 4 * Around::PATTERNS * 8 {
                let (rule, around) = (i % 4, Around((i / 32) as u16));
                let way = Direction::new(i / 4);
                let beside = Diagonals::ALL[rule]
                    .allow(around.is_open(way.turn(-1)), around.is_open(way.turn(1)));
                let legal =
                    around.centre() && around.is_open(way) && (beside || !way.is_diagonal());
                table[rule][around.index()].0 |= Directions::only_if(way, legal).0;
                i += 1;
            }
            table
        };
        MOVES[rule as usize][self.index()]
    }
}
