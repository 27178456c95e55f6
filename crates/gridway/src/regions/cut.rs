use super::graph::{Graph, PieceId, Tiling};
use super::split::Split;
use super::tile::Tile;
use super::{Reach, Regions, UNNAMED};
use crate::grid::Point;
use crate::stamps::Stamped;

/// Scratch for asking what would be in reach with some cells closed, without editing the map.
#[derive(Clone, Default)]
pub(crate) struct Cut {
    copies: Copies,
    /// The closed cells that may have parted something.
    suspects: Vec<Point>,
    split: Split,
}

/// Edited copies of the tiles in which cells were closed.
#[derive(Clone, Default)]
struct Copies {
    index_of: Stamped,
    /// Those past `count` are kept for their buffers.
    tiles: Vec<Tile>,
    count: usize,
}

impl Copies {
    fn edit(&mut self, tile: usize, original: &Tile) -> &mut Tile {
        if self.index_of.lower(tile, self.count as u64) {
            match self.tiles.get_mut(self.count) {
                Some(spare) => spare.clone_from(original),
                None => self.tiles.push(original.clone()),
            }
            self.count += 1;
        }
        &mut self.tiles[self.index_of.get(tile).unwrap_or_default() as usize]
    }
}

/// The regions of a map, seen through a [`Cut`] or as they are.
#[derive(Clone, Copy)]
pub(super) struct Overlay<'a> {
    pub regions: &'a Regions,
    copies: Option<&'a Copies>,
    split: Option<&'a Split>,
}

impl<'a> Overlay<'a> {
    pub fn plain(regions: &'a Regions) -> Self {
        Self { regions, copies: None, split: None }
    }

    /// Two pieces are joined if this is the same for both.
    pub fn component(&self, piece: PieceId) -> (u32, Option<u32>) {
        (self.region_of(piece), self.split.and_then(|split| split.part_of(piece)))
    }
}

impl Graph for Overlay<'_> {
    #[inline]
    fn tiling(&self) -> Tiling {
        self.regions.graph.tiling
    }

    #[inline]
    fn tile(&self, tile: usize) -> &Tile {
        let copy =
            self.copies.and_then(|copies| Some(&copies.tiles[copies.index_of.get(tile)? as usize]));
        copy.unwrap_or_else(|| self.regions.graph.tile(tile))
    }
}

impl Cut {
    /// What `from` could reach with the cells of `closed`, all on the map, shut. `None` if it is
    /// shut itself.
    pub fn reach<'a>(
        &'a mut self,
        regions: &'a Regions,
        from: Point,
        closed: impl Iterator<Item = Point>,
    ) -> Option<Reach<'a>> {
        let (home, tiling) = (regions.region(from)?, regions.graph.tiling);
        self.copies.index_of.reset(tiling.count, tiling.count as u64 + 1);
        self.copies.count = 0;
        self.suspects.clear();
        let region = regions.graph.piece_at(from).map_or(UNNAMED, |_| home.0);
        for at in closed.filter(|&at| regions.region(at) == Some(home)) {
            let index = tiling.tile_at(at);
            let tile = self.copies.edit(index, regions.graph.tile(index));
            // Once something may have parted, a later cell can take away the seeds beside it.
            if tile.label(at).is_some()
                && !(tile.flip(at, tiling.touch, region).harmless && self.suspects.is_empty())
            {
                self.suspects.push(at);
            }
        }
        let graph = Overlay { regions, copies: Some(&self.copies), split: None };
        self.split.run(&graph, self.suspects.iter().flat_map(|&at| graph.pieces_around(at)));
        Reach::through(Overlay { split: Some(&self.split), ..graph }, from)
    }
}
