use super::Touch;
use super::groups::Bulk;
use super::tile::{MAX_PIECES, SIDE, Tile};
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
    fn group_of(&self, piece: PieceId) -> u32 {
        self.tile(piece.tile()).groups[piece.number()]
    }

    #[inline]
    fn piece_at(&self, at: Point) -> Option<PieceId> {
        let tile = self.tiling().tile_at(at);
        Some(PieceId::new(tile, self.tile(tile).piece_at(at)?))
    }

    /// The pieces of the cells that touch one, with repeats.
    fn pieces_around(&self, at: Point) -> impl Iterator<Item = PieceId> {
        self.tiling().touch.ways().filter_map(move |way| self.piece_at(at + way.step()))
    }

    /// Visits the pieces that touch one, perhaps more than once. The numbers that come with a
    /// piece add up to the *contacts* between the two: the pairs of their cells that touch.
    #[inline]
    fn for_neighbours(&self, piece: PieceId, mut visit: impl FnMut(PieceId, i32)) {
        let Tiling { across, touch, .. } = self.tiling();
        let here = piece.tile();
        let sides = self.tile(here).rim.cells_of(piece.number());
        let beside = [here + 1, here + across, here - 1, here - across];
        self.cross(beside, sides, &mut visit);
        if touch == Touch::Corners {
            self.cross(beside, sides.map(|cells| cells << 1), &mut visit);
            self.cross(beside, sides.map(|cells| cells >> 1), &mut visit);
            let [_, south, _, north] = sides;
            self.cross(beside.map(|tile| tile - 1), [0, south << 63, 0, north << 63], &mut visit);
            self.cross(beside.map(|tile| tile + 1), [0, south >> 63, 0, north >> 63], &mut visit);
        }
    }

    /// Visits the runs of open cells that face `cells` in a tile on each side.
    #[inline(always)]
    fn cross(&self, tiles: [usize; 4], cells: [u64; 4], visit: &mut impl FnMut(PieceId, i32)) {
        let rims = tiles.map(|tile| &self.tile(tile).rim);
        let mut facing: [u64; 4] =
            std::array::from_fn(|side| cells[side] & rims[side].open[side ^ 2]);
        // One loop for all four sides has one end to mispredict.
        let mut left = facing.iter().rfold(0, |left, &cells| left * 2 + u32::from(cells != 0));
        while left != 0 {
            let side = left.trailing_zeros() as usize % 4;
            let along = facing[side].trailing_zeros() as usize;
            let run = (facing[side] >> along).trailing_ones();
            facing[side] &= facing[side].wrapping_add(1 << along);
            left ^= u32::from(facing[side] == 0) << side;
            visit(PieceId::new(tiles[side], rims[side].piece_at(side ^ 2, along)), run as i32);
        }
    }
}

/// The tiles of a map.
#[derive(Clone)]
pub(super) struct Tiles {
    pub tiling: Tiling,
    pub all: Vec<Tile>,
}

impl Tiles {
    #[inline]
    pub fn set_group(&mut self, piece: PieceId, group: u32) {
        self.all[piece.tile()].groups[piece.number()] = group;
    }

    #[inline]
    pub fn bulk(&self, piece: PieceId) -> Bulk {
        Bulk { pieces: 1, cells: self.all[piece.tile()].cells[piece.number()].into() }
    }
}

impl Graph for Tiles {
    #[inline]
    fn tiling(&self) -> Tiling {
        self.tiling
    }

    #[inline]
    fn tile(&self, tile: usize) -> &Tile {
        &self.all[tile]
    }
}
