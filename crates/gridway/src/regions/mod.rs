//! Which open cells are joined, kept true under edits.
//!
//! Each 64×64 tile labels its own *pieces*, a few dozen joined pieces make a *group*, and each group
//! knows its region. At each of the three levels, an edit walks only the smaller side of a cut.

mod cut;
mod edit;
mod graph;
mod grouping;
mod groups;
mod reach;
mod slab;
mod split;
#[cfg(test)]
mod tests;
mod tile;
mod touch;

use std::hint::select_unpredictable;

pub(crate) use cut::Cut;
use graph::{Graph, PieceId, Tiles, Tiling};
use grouping::UNGROUPED;
use groups::Groups;
pub(crate) use reach::Reach;
use split::{NodeKeys, Split};
use tile::{Label, MAX_PIECES, Tile};
pub(crate) use touch::Touch;

use crate::grid::{BitGrid, Point, Size};

/// A set of positions that can all reach each other. It names them until the next edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region(u32);

impl Region {
    /// A number that no other region of the same mover has. The numbers are not consecutive.
    pub fn id(self) -> u32 {
        self.0
    }

    #[inline]
    fn island(tile: usize, slot: usize) -> Self {
        Self(1 << 30 | (tile << 11 | slot) as u32)
    }
}

#[derive(Clone)]
pub(crate) struct Regions {
    size: Size,
    tiles: Tiles,
    groups: Groups,
    islands: u32,
    split: Split,
    stack: Vec<PieceId>,
}

impl Regions {
    pub fn new(open: &BitGrid, touch: Touch) -> Self {
        let (size, tiling) = (open.size, Tiling::new(open.size, touch));
        let block = |corner| if size.contains(corner) { open.block(corner) } else { [0; 64] };
        let blocks = (0..tiling.count).map(|tile| block(tiling.corner_of(tile)));
        let all: Vec<_> = blocks.map(|block| Tile::new(block, touch, UNGROUPED)).collect();
        let islands = all.iter().map(|tile| tile.islands).sum();
        let (groups, split, stack) = Default::default();
        let mut regions =
            Self { size, tiles: Tiles { tiling, all }, groups, islands, split, stack };
        let mut tree = Vec::new();
        for tile in 0..tiling.count {
            for piece in regions.tiles.all[tile].pieces().map(|piece| PieceId::new(tile, piece)) {
                if regions.tiles.group_of(piece) == UNGROUPED {
                    let region = regions.groups.add_region();
                    regions.divide(piece, region, &mut tree);
                }
            }
        }
        regions
    }

    /// The region of a cell, or `None` if it is closed or off the map.
    #[inline]
    pub fn region(&self, at: Point) -> Option<Region> {
        if !self.size.contains(at) {
            return None;
        }
        let index = self.tiles.tiling.tile_at(at);
        let tile = self.tiles.tile(index);
        // Islands are common among scattered walls, so no branch is taken on which this is.
        let code = tile.code(at)?;
        let of_piece = Region(self.groups.region(tile.groups[code.min(MAX_PIECES - 1)]));
        let of_island = Region::island(index, code.wrapping_sub(MAX_PIECES));
        Some(select_unpredictable(code < MAX_PIECES, of_piece, of_island))
    }

    #[inline]
    pub fn joins(&self, a: Point, b: Point) -> bool {
        let (a, b) = (self.region(a), self.region(b));
        a.is_some() & (a == b)
    }

    pub fn region_size(&self, at: Point) -> u32 {
        let Some(Region(region)) = self.region(at) else { return 0 };
        let tile = self.tiles.tile(self.tiles.tiling.tile_at(at));
        match tile.label(at) {
            Some(Label::Island(_)) => tile.count_from(at, self.tiles.tiling.touch),
            _ => self.groups.region_size(region),
        }
    }

    pub fn count(&self) -> u32 {
        self.groups.region_count() + self.islands
    }

    fn region_of(&self, piece: PieceId) -> u32 {
        self.groups.region(self.tiles.group_of(piece))
    }

    fn node_keys(&self) -> NodeKeys {
        NodeKeys { tiles: self.tiles.tiling.count, groups: self.groups.limit() }
    }
}
