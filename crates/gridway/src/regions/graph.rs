use super::flood::Touch;
use super::tile::{Label, MAX_PIECES, SIDE, Tile};
use crate::grid::bits::{ones, run_starts};
use crate::grid::{Point, Size};

/// A piece, named by its tile and its number there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PieceId(u32);

impl PieceId {
    #[inline]
    pub fn new(tile: usize, number: usize) -> Self {
        Self((tile * MAX_PIECES + number) as u32)
    }

    #[inline]
    pub fn tile(self) -> usize {
        self.0 as usize / MAX_PIECES
    }

    #[inline]
    pub fn number(self) -> usize {
        self.0 as usize % MAX_PIECES
    }
}

/// How tiles cover a map: row by row, inside a border of empty ones.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub across: usize,
    pub count: usize,
    pub touch: Touch,
}

impl Tiling {
    pub fn new(size: Size, touch: Touch) -> Self {
        let tiles = |cells: u32| cells.div_ceil(SIDE as u32) as usize + 2;
        Self { across: tiles(size.width), count: tiles(size.width) * tiles(size.height), touch }
    }

    /// The tile of a cell on the map or next to it.
    #[inline]
    pub fn tile_at(self, at: Point) -> usize {
        (at.y + SIDE) as usize / 64 * self.across + (at.x + SIDE) as usize / 64
    }

    pub fn corner_of(self, tile: usize) -> Point {
        Point::new((tile % self.across) as i32 - 1, (tile / self.across) as i32 - 1) * SIDE
    }
}

/// The graph whose nodes are pieces, joined where they touch across the rims of their tiles.
pub(super) trait Graph {
    fn tiling(&self) -> Tiling;

    fn tile(&self, tile: usize) -> &Tile;

    #[inline]
    fn region_of(&self, piece: PieceId) -> u32 {
        self.tile(piece.tile()).regions[piece.number()]
    }

    #[inline]
    fn piece_at(&self, at: Point) -> Option<PieceId> {
        let tile = self.tiling().tile_at(at);
        match self.tile(tile).label(at)? {
            Label::Piece(number) => Some(PieceId::new(tile, number)),
            Label::Island(_) => None,
        }
    }

    /// The pieces of the cells that touch one, perhaps with repeats.
    fn pieces_around(&self, at: Point) -> impl Iterator<Item = PieceId> {
        self.tiling().touch.ways().filter_map(move |way| self.piece_at(at + way.step()))
    }

    /// Visits the pieces that touch one, perhaps more than once.
    #[inline]
    fn for_neighbours(&self, piece: PieceId, mut visit: impl FnMut(PieceId)) {
        let Tiling { across, touch, .. } = self.tiling();
        let here = piece.tile();
        let sides = self.tile(here).pieces[piece.number()].sides;
        let mut cross = |tile: usize, side: usize, cells: u64| {
            if cells != 0 {
                let there = self.tile(tile);
                for along in ones(run_starts(cells & there.sides[side])) {
                    visit(PieceId::new(tile, there.rim[side][along].into()));
                }
            }
        };
        for (side, tile) in
            [here + 1, here + across, here - 1, here - across].into_iter().enumerate()
        {
            cross(tile, side ^ 2, touch.across(sides[side]));
            if touch == Touch::Corners && side % 2 == 1 {
                cross(tile - 1, side ^ 2, sides[side] << 63);
                cross(tile + 1, side ^ 2, sides[side] >> 63);
            }
        }
    }
}
