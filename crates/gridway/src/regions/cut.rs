use super::graph::{Graph, PieceId, Tiling};
use super::split::{Node, Split};
use super::tile::Tile;
use super::{Reach, Regions};
use crate::grid::Point;
use crate::stamps::Stamped;

/// Scratch for asking what would be in reach with some cells closed, without editing the map.
///
/// The groups that lose a cell may no longer hold together, so the search goes through them piece
/// by piece. It takes the others whole.
#[derive(Clone, Default)]
pub(crate) struct Cut {
    copies: Copies,
    /// The closed cells that may have parted something.
    suspects: Vec<Point>,
    /// The groups of those cells.
    broken: Stamped,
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
    cut: Option<&'a Cut>,
}

impl<'a> Overlay<'a> {
    pub fn plain(regions: &'a Regions) -> Self {
        Self { regions, cut: None }
    }

    /// Two pieces are joined if this is the same for both.
    pub fn component(&self, piece: PieceId) -> (u32, Option<u32>) {
        let part = self.cut.and_then(|cut| cut.split.part_of(cut.node(self, piece)));
        (self.regions.groups.region(self.group_of(piece)), part)
    }
}

impl Graph for Overlay<'_> {
    #[inline]
    fn tiling(&self) -> Tiling {
        self.regions.tiles.tiling
    }

    #[inline]
    fn tile(&self, tile: usize) -> &Tile {
        let copy = self.cut.and_then(|Cut { copies, .. }| {
            Some(&copies.tiles[copies.index_of.get(tile)? as usize])
        });
        copy.unwrap_or_else(|| self.regions.tiles.tile(tile))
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
        let home = regions.region(from)?;
        self.close(regions, closed.filter(|&at| regions.region(at) == Some(home)));
        self.search(regions);
        Reach::through(Overlay { regions, cut: Some(self) }, from)
    }

    fn close(&mut self, regions: &Regions, cells: impl Iterator<Item = Point>) {
        let tiling = regions.tiles.tiling;
        self.copies.index_of.reset(tiling.count, tiling.count as u64 + 1);
        self.copies.count = 0;
        self.suspects.clear();
        self.broken.reset(regions.groups.limit(), 1);
        for at in cells {
            let index = tiling.tile_at(at);
            let tile = self.copies.edit(index, regions.tiles.tile(index));
            let group = tile.piece_at(at).map(|piece| tile.groups[piece]);
            // Once something may have parted, a later cell can take away the seeds beside it.
            if tile.label(at).is_some()
                && (tile.close(at, tiling.touch) || !self.suspects.is_empty())
                && let Some(group) = group
            {
                self.suspects.push(at);
                self.broken.set(group as usize, 0);
            }
        }
    }

    fn search(&mut self, regions: &Regions) {
        let mut split = std::mem::take(&mut self.split);
        let graph = Overlay { regions, cut: Some(self) };
        let seeds = self.suspects.iter().flat_map(|&at| graph.pieces_around(at));
        split.start(regions.node_keys(), seeds.map(|piece| self.node(&graph, piece)));
        while let Some(node) = split.next() {
            match node {
                Node::Piece(piece) => {
                    graph.for_neighbours(piece, |piece, _| split.reach(self.node(&graph, piece)));
                }
                // Pieces go first, so every way into a broken group has been seen from inside.
                Node::Group(group) => {
                    let whole = regions.groups.neighbours(group).filter(|&it| !self.is_broken(it));
                    whole.for_each(|group| split.reach(Node::Group(group)));
                }
            }
        }
        self.split = split;
    }

    #[inline]
    fn is_broken(&self, group: u32) -> bool {
        self.broken.get(group as usize).is_some()
    }

    #[inline]
    fn node(&self, graph: &Overlay, piece: PieceId) -> Node {
        let group = graph.group_of(piece);
        if self.is_broken(group) { Node::Piece(piece) } else { Node::Group(group) }
    }
}
