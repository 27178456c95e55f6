//! How a board keeps its tiles: listed by face, so that removing one and putting it back is quick.
//!
//! The dealer picks tiles by slot, so the order of the slots is part of what an id deals.

use std::ops::Range;
use std::sync::Arc;

use gridway::BitGrid;

use super::{Board, Cell, Faces};
use crate::Point;

/// A place in the list of tiles. Tiles change slots as others are removed.
pub(super) type Slot = u16;
pub(super) const EMPTY: Slot = Slot::MAX;
pub(super) const WALL: Slot = Slot::MAX - 1;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    /// The slot that it started in.
    pub id: u16,
    pub group: u16,
    pub face: u16,
}

/// The slots of tiles that match. Those still on the board come first, so they are one slice.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    start: Slot,
    left: Slot,
    size: Slot,
}

impl Group {
    pub fn present(self) -> Range<usize> {
        usize::from(self.start)..usize::from(self.start + self.left)
    }

    pub fn all(self) -> Range<usize> {
        usize::from(self.start)..usize::from(self.start + self.size)
    }
}

impl Board {
    /// A board of a checked size, from its cells row by row.
    pub(crate) fn new(width: u32, cells: &[Cell], faces: Arc<Faces>) -> Self {
        let height = cells.len() as u32 / width;
        let mut sizes = vec![0; faces.len()];
        for &cell in cells {
            if let Cell::Tile(face) = cell {
                sizes[faces.kind(face)] += 1;
            }
        }
        let (mut groups, mut start) = (Vec::new(), 0);
        let mut group_of_kind = Vec::with_capacity(sizes.len());
        for size in sizes {
            group_of_kind.push(groups.len() as u16);
            groups.extend((size > 0).then_some(Group { start, left: 0, size }));
            start += size;
        }

        let left = usize::from(start);
        let mut board = Self {
            width,
            height,
            faces,
            open: BitGrid::new(width, height).expect("a board is smaller than any limit of a map"),
            cells: vec![WALL; cells.len()],
            spots: vec![Point::default(); left],
            tiles: vec![Tile::default(); left],
            groups,
            left,
        };
        for (at, &cell) in board.positions().zip(cells) {
            match cell {
                Cell::Wall => {}
                Cell::Empty => board.fill(at, EMPTY),
                Cell::Tile(face) => {
                    let group = group_of_kind[board.faces.kind(face)];
                    let slot = board.groups[usize::from(group)].present().end;
                    board.groups[usize::from(group)].left += 1;
                    board.tiles[slot] = Tile { id: slot as u16, group, face: face.0 };
                    board.place(slot, at);
                }
            }
        }
        board
    }

    pub(crate) fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub(crate) fn group_of(&self, slot: usize) -> Group {
        self.groups[usize::from(self.tiles[slot].group)]
    }

    pub(crate) fn tile(&self, slot: usize) -> Tile {
        self.tiles[slot]
    }

    pub(crate) fn spots(&self) -> &[Point] {
        &self.spots
    }

    pub(crate) fn slot(&self, at: Point) -> Option<usize> {
        Some(self.content(at)).filter(|&slot| slot < WALL).map(usize::from)
    }

    /// The slot that a tile is in now, unless it has been removed.
    pub(crate) fn find(&self, tile: Tile) -> Option<usize> {
        self.groups[usize::from(tile.group)].present().find(|&slot| self.tiles[slot].id == tile.id)
    }

    /// Removes a tile. The last one of its group takes its slot.
    pub(crate) fn take(&mut self, slot: usize) {
        let group = &mut self.groups[usize::from(self.tiles[slot].group)];
        group.left -= 1;
        let last = group.present().end;
        self.swap(slot, last);
        self.fill(self.spots[last], EMPTY);
        self.left -= 1;
    }

    /// Exactly undoes the latest [`Self::take`], which was of this slot.
    pub(crate) fn put_back(&mut self, slot: usize) {
        let group = &mut self.groups[usize::from(self.tiles[slot].group)];
        let last = group.present().end;
        group.left += 1;
        self.swap(last, slot);
        self.fill(self.spots[slot], slot as Slot);
        self.left += 1;
    }

    /// What `ask` answers while an empty cell is walled up.
    pub(crate) fn with_wall_at<T>(&mut self, at: Point, ask: impl FnOnce(&Self) -> T) -> T {
        self.fill(at, WALL);
        let answer = ask(self);
        self.fill(at, EMPTY);
        answer
    }

    /// Swaps two slots, and points the cell of the tile that lands in the first at it.
    fn swap(&mut self, slot: usize, other: usize) {
        self.tiles.swap(slot, other);
        self.spots.swap(slot, other);
        self.place(slot, self.spots[slot]);
    }

    fn place(&mut self, slot: usize, at: Point) {
        let index = self.index(at);
        (self.spots[slot], self.cells[index]) = (at, slot as Slot);
    }

    pub(super) fn fill(&mut self, at: Point, content: Slot) {
        let index = self.index(at);
        self.cells[index] = content;
        self.open.set(at, content == EMPTY).expect("a cell of the board");
    }

    pub(super) fn content(&self, at: Point) -> Slot {
        let on_board = (at.x as u32) < self.width && (at.y as u32) < self.height;
        if on_board { self.cells[self.index(at)] } else { EMPTY }
    }

    pub(crate) fn index(&self, at: Point) -> usize {
        at.y as usize * self.width as usize + at.x as usize
    }

    /// The higher slot goes first, as removing it leaves the lower in place.
    pub(crate) fn take_pair(&mut self, [one, other]: [usize; 2]) {
        self.take(one.max(other));
        self.take(one.min(other));
    }

    pub(crate) fn put_pair_back(&mut self, [one, other]: [usize; 2]) {
        self.put_back(one.min(other));
        self.put_back(one.max(other));
    }
}
