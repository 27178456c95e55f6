//! Opening and closing a cell: its tile is mended first, then the groups, then the regions.

use super::Regions;
use super::graph::{Graph, PieceId};
use super::split::Node;
use super::tile::Tile;
use crate::grid::Point;

impl Regions {
    /// Opens a closed cell: the regions around it take the name of the largest.
    pub fn open(&mut self, at: Point) {
        let (tile, touch) = (self.tiles.tiling.tile_at(at), self.tiles.tiling.touch);
        let around = self.around(at);
        let regions = around.pieces().map(|piece| self.region_of(piece));
        let largest = regions.max_by_key(|&region| self.groups.region_size(region));
        let region = largest.unwrap_or_else(|| self.groups.add_region());
        for piece in around.pieces() {
            if self.region_of(piece) != region {
                self.groups.rename(self.tiles.group_of(piece), region);
            }
        }

        // Those in the same tile become one piece, so their groups become one too.
        let inside = || around.pieces().filter(|piece| piece.tile() == tile);
        let groups = inside().map(|piece| self.tiles.group_of(piece));
        let largest = groups.max_by_key(|&group| self.groups.bulk(group).pieces);
        let group = largest.unwrap_or_else(|| self.groups.add(region));
        for piece in inside() {
            if self.tiles.group_of(piece) != group {
                self.regroup(piece, group);
            }
        }

        for piece in around.pieces() {
            self.groups.add_contacts(group, self.tiles.group_of(piece), 1);
        }
        self.edit_tile(at, Some(group), |tile| tile.open(at, touch, group));
        let outside = around.pieces().filter(|piece| piece.tile() != tile);
        self.tiles.piece_at(at).into_iter().chain(outside).for_each(|piece| self.balance(piece));
    }

    /// Closes an open cell: any parts that this cuts off get new names.
    pub fn close(&mut self, at: Point) {
        let touch = self.tiles.tiling.touch;
        let group = self.tiles.piece_at(at).map(|piece| self.tiles.group_of(piece));
        if let Some(group) = group {
            for piece in self.tiles.pieces_around(at) {
                self.groups.add_contacts(group, self.tiles.group_of(piece), -1);
            }
        }
        if self.edit_tile(at, group, |tile| tile.close(at, touch))
            && let Some(group) = group
        {
            let around = self.around(at);
            self.split_group(group, around);
            self.split_region(around);
            around.pieces().for_each(|piece| self.balance(piece));
        }
    }

    /// Edits the tile of a cell, where no pieces can change but those of `group`.
    fn edit_tile<T>(
        &mut self,
        at: Point,
        group: Option<u32>,
        edit: impl FnOnce(&mut Tile) -> T,
    ) -> T {
        let tile = &mut self.tiles.all[self.tiles.tiling.tile_at(at)];
        let before = tile.bulk();
        self.islands -= tile.islands;
        let result = edit(tile);
        self.islands += tile.islands;
        if let Some(group) = group {
            self.groups.grow(group, tile.bulk() - before);
        }
        result
    }

    /// Makes new groups of the parts of one that are no longer joined within it.
    fn split_group(&mut self, group: u32, around: Nearby) {
        let seeds = around.pieces().filter(|&piece| self.tiles.group_of(piece) == group);
        self.split.start(self.node_keys(), seeds.map(Node::Piece));
        while let Some(Node::Piece(piece)) = self.split.next() {
            self.tiles.for_neighbours(piece, |neighbour, _| {
                if self.tiles.group_of(neighbour) == group {
                    self.split.reach(Node::Piece(neighbour));
                }
            });
        }
        for piece in around.pieces() {
            if self.tiles.group_of(piece) == group
                && self.split.part_of(Node::Piece(piece)).is_some()
            {
                let part = self.groups.add(self.groups.region(group));
                self.regroup(piece, part);
            }
        }
    }

    /// Makes new regions of the parts of one that are no longer joined.
    fn split_region(&mut self, around: Nearby) {
        let Some(region) = around.pieces().next().map(|piece| self.region_of(piece)) else {
            return;
        };
        let seeds = around.pieces().map(|piece| Node::Group(self.tiles.group_of(piece)));
        self.split.start(self.node_keys(), seeds);
        while let Some(Node::Group(group)) = self.split.next() {
            self.groups.neighbours(group).for_each(|group| self.split.reach(Node::Group(group)));
        }
        for group in around.pieces().map(|piece| self.tiles.group_of(piece)) {
            if self.groups.region(group) == region
                && self.split.part_of(Node::Group(group)).is_some()
            {
                let part = self.groups.add_region();
                self.groups.rename(group, part);
            }
        }
    }

    fn around(&self, at: Point) -> Nearby {
        let mut around = Nearby { pieces: [PieceId::new(0, 0); 8], count: 0 };
        for piece in self.tiles.pieces_around(at) {
            around.pieces[around.count] = piece;
            around.count += 1;
        }
        around
    }
}

/// The pieces of the cells that touch one, with repeats.
#[derive(Clone, Copy)]
struct Nearby {
    pieces: [PieceId; 8],
    count: usize,
}

impl Nearby {
    fn pieces(&self) -> impl Iterator<Item = PieceId> {
        self.pieces[..self.count].iter().copied()
    }
}
