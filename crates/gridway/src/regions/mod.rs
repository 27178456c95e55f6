//! Which open cells are joined, kept true under edits.
//!
//! Each 64×64 tile labels its own pieces, and each piece knows its region. An edit relabels at
//! most the pieces that it touches, and then walks the small graph of pieces, never the cells.

mod cut;
mod flood;
mod graph;
mod reach;
mod split;
mod tile;

use std::hint::select_unpredictable;

pub(crate) use cut::Cut;
pub(crate) use flood::Touch;
use graph::{Graph, PieceId, Tiling};
pub(crate) use reach::Reach;
use split::Split;
use tile::{MAX_PIECES, Tile};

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

/// The region of a piece that has not been given one.
const UNNAMED: u32 = u32::MAX;

#[derive(Clone)]
struct Tiles {
    tiling: Tiling,
    tiles: Vec<Tile>,
}

impl Graph for Tiles {
    #[inline]
    fn tiling(&self) -> Tiling {
        self.tiling
    }

    #[inline]
    fn tile(&self, tile: usize) -> &Tile {
        &self.tiles[tile]
    }
}

#[derive(Clone)]
pub(crate) struct Regions {
    size: Size,
    graph: Tiles,
    /// The number of cells in each region that is made of pieces.
    cells: Vec<u32>,
    /// Entries of `cells` that are not in use.
    unused: Vec<u32>,
    islands: u32,
    split: Split,
    stack: Vec<PieceId>,
}

impl Regions {
    pub fn new(open: &BitGrid, touch: Touch) -> Self {
        let (size, tiling) = (open.size, Tiling::new(open.size, touch));
        let block = |corner| if size.contains(corner) { open.block(corner) } else { [0; 64] };
        let tiles =
            (0..tiling.count).map(|tile| Tile::new(block(tiling.corner_of(tile)), touch, UNNAMED));
        let tiles: Vec<_> = tiles.collect();
        let islands = tiles.iter().map(|tile| tile.islands).sum();
        let graph = Tiles { tiling, tiles };
        let (cells, unused, split, stack) = Default::default();
        let mut regions = Self { size, graph, cells, unused, islands, split, stack };
        for tile in 0..tiling.count {
            for piece in
                regions.graph.tiles[tile].piece_numbers().map(|number| PieceId::new(tile, number))
            {
                if regions.graph.region_of(piece) == UNNAMED {
                    let region = regions.add_region();
                    regions.cells[region as usize] = regions.rename(piece, region);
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
        let index = self.graph.tiling.tile_at(at);
        let tile = &self.graph.tiles[index];
        // Islands are common among scattered walls, so no branch is taken on which this is.
        let code = tile.code(at)?;
        let island = Region::island(index, code.wrapping_sub(MAX_PIECES));
        Some(select_unpredictable(
            code < MAX_PIECES,
            Region(tile.regions[code % MAX_PIECES]),
            island,
        ))
    }

    #[inline]
    pub fn joins(&self, a: Point, b: Point) -> bool {
        let (a, b) = (self.region(a), self.region(b));
        a.is_some() & (a == b)
    }

    pub fn region_size(&self, at: Point) -> u32 {
        let Tiles { tiling, tiles } = &self.graph;
        let of_island = || tiles[tiling.tile_at(at)].count_from(at, tiling.touch);
        self.region(at).map_or(0, |region| {
            self.cells.get(region.0 as usize).copied().unwrap_or_else(of_island)
        })
    }

    pub fn count(&self) -> u32 {
        (self.cells.len() - self.unused.len()) as u32 + self.islands
    }

    /// Opens a closed cell: the regions around it take the name of the largest.
    pub fn open(&mut self, at: Point) {
        let regions = self.graph.pieces_around(at).map(|piece| self.graph.region_of(piece));
        let largest = regions.max_by_key(|&region| self.cells[region as usize]);
        let region = largest.unwrap_or_else(|| self.add_region());
        for way in self.graph.tiling.touch.ways() {
            if let Some(piece) = self.graph.piece_at(at + way.step())
                && let other = self.graph.region_of(piece)
                && other != region
            {
                let cells = self.rename(piece, region) as i32;
                self.resize(region, cells);
                self.resize(other, -cells);
            }
        }
        let change = self.flip(at, region);
        self.resize(region, change.cells);
    }

    /// Closes an open cell: any parts that this cuts off get new names.
    pub fn close(&mut self, at: Point) {
        let region = self.graph.piece_at(at).map_or(UNNAMED, |piece| self.graph.region_of(piece));
        let change = self.flip(at, region);
        if region == UNNAMED {
            return;
        }
        self.resize(region, change.cells);
        if change.harmless {
            return;
        }

        let mut split = std::mem::take(&mut self.split);
        split.run(&self.graph, self.graph.pieces_around(at));
        let mut names = [None; 8];
        for (piece, part) in split.cut_off() {
            let name = *names[part as usize].get_or_insert_with(|| self.add_region());
            let tile = &mut self.graph.tiles[piece.tile()];
            tile.regions[piece.number()] = name;
            self.cells[name as usize] += tile.pieces[piece.number()].cells;
            self.cells[region as usize] -= tile.pieces[piece.number()].cells;
        }
        self.split = split;
    }

    fn flip(&mut self, at: Point, region: u32) -> tile::Change {
        let Tiles { tiling, tiles } = &mut self.graph;
        let tile = &mut tiles[tiling.tile_at(at)];
        self.islands -= tile.islands;
        let change = tile.flip(at, tiling.touch, region);
        self.islands += tile.islands;
        change
    }

    /// Gives `region` to a piece and all that is joined to it, and returns their number of cells.
    fn rename(&mut self, first: PieceId, region: u32) -> u32 {
        let mut cells = 0;
        self.stack.push(first);
        while let Some(id) = self.stack.pop() {
            let tile = &mut self.graph.tiles[id.tile()];
            if std::mem::replace(&mut tile.regions[id.number()], region) != region {
                cells += tile.pieces[id.number()].cells;
                self.graph.for_neighbours(id, |neighbour| {
                    if self.graph.region_of(neighbour) != region {
                        self.stack.push(neighbour);
                    }
                });
            }
        }
        cells
    }

    fn add_region(&mut self) -> u32 {
        self.unused.pop().unwrap_or_else(|| {
            self.cells.push(0);
            self.cells.len() as u32 - 1
        })
    }

    fn resize(&mut self, region: u32, by: i32) {
        let cells = &mut self.cells[region as usize];
        *cells = cells.wrapping_add_signed(by);
        if *cells == 0 {
            self.unused.push(region);
        }
    }
}
