//! Which pieces go in which group.
//!
//! A group's pieces are joined to each other without leaving it. It has a few dozen, so that a walk
//! within a group and a walk over all the groups are both short.

use super::Regions;
use super::graph::{Graph, PieceId};
use super::groups::Bulk;

/// A group that touches another has at least this many pieces.
pub(super) const FEWEST: i32 = 8;
/// Groups are made of at least this many, and as few more as the pieces allow.
const USUAL: i32 = 48;
/// A group of more than this is divided.
const MOST: i32 = 192;

/// The group of a piece of a new tile.
pub(super) const UNGROUPED: u32 = u32::MAX;
/// The group of a piece that is about to be given one.
const GATHERED: u32 = u32::MAX - 1;

/// A piece in a tree that spans those to be divided.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    piece: PieceId,
    parent: u32,
    /// The pieces that will share its group because they hang from it, itself included.
    load: i32,
}

impl Regions {
    /// Merges a piece's group with a neighbour if it is too small, and divides it if too large.
    pub(super) fn balance(&mut self, piece: PieceId) {
        let mut group = self.tiles.group_of(piece);
        while self.groups.bulk(group).pieces < FEWEST
            && let Some(other) =
                self.groups.neighbours(group).min_by_key(|&other| self.groups.bulk(other).pieces)
        {
            self.regroup(piece, other);
            group = other;
        }
        let bulk = self.groups.bulk(group);
        if bulk.pieces > MOST {
            self.divide(piece, self.groups.region(group), &mut Vec::new());
            self.groups.shrink(group, bulk);
        }
    }

    /// Moves a piece, and all that is joined to it within its group, to another of its region.
    ///
    /// The contacts between the two groups are not kept: either there are none, or the old group
    /// ends, and its borders with it.
    pub(super) fn regroup(&mut self, first: PieceId, to: u32) {
        let (from, mut moved) = (self.tiles.group_of(first), Bulk::default());
        self.stack.push(first);
        while let Some(piece) = self.stack.pop() {
            if self.tiles.group_of(piece) == to {
                continue;
            }
            self.tiles.set_group(piece, to);
            moved += self.tiles.bulk(piece);
            self.tiles.for_neighbours(piece, |neighbour, contacts| {
                let group = self.tiles.group_of(neighbour);
                if group == from {
                    self.stack.push(neighbour);
                } else if group != to {
                    self.groups.add_contacts(from, group, -contacts);
                    self.groups.add_contacts(to, group, contacts);
                }
            });
        }
        self.groups.grow(to, moved);
        self.groups.shrink(from, moved);
    }

    /// Makes new groups in `region` of a piece and all that is joined to it within its group.
    pub(super) fn divide(&mut self, first: PieceId, region: u32, tree: &mut Vec<Branch>) {
        self.gather(first, tree);
        // From the leaves up, a branch is cut off as soon as it is large enough.
        let mut last_cut = 0;
        for index in (1..tree.len()).rev() {
            match tree[index] {
                Branch { load: USUAL.., .. } => last_cut = index,
                Branch { load, parent, .. } => tree[parent as usize].load += load,
            }
        }
        // What is left at the root may be too little, and then keeps the nearest branch.
        if tree[0].load < USUAL {
            tree[last_cut].load = 0;
        }
        tree[0].load = USUAL;

        for &Branch { piece, parent, load } in &*tree {
            let group = match load {
                USUAL.. => self.groups.add(region),
                _ => self.tiles.group_of(tree[parent as usize].piece),
            };
            self.tiles.set_group(piece, group);
            self.groups.grow(group, self.tiles.bulk(piece));
            // So few pieces are a whole region, which touches no other group.
            if tree.len() > USUAL as usize {
                self.tiles.for_neighbours(piece, |neighbour, contacts| {
                    let other = self.tiles.group_of(neighbour);
                    if other != GATHERED {
                        self.groups.add_contacts(group, other, contacts);
                    }
                });
            }
        }
    }

    /// Lists, breadth first, a piece and all that is joined to it within its group.
    fn gather(&mut self, first: PieceId, tree: &mut Vec<Branch>) {
        let group = self.tiles.group_of(first);
        tree.clear();
        tree.push(Branch { piece: first, parent: 0, load: 1 });
        self.tiles.set_group(first, GATHERED);
        let mut parent = 0;
        while let Some(&Branch { piece, .. }) = tree.get(parent as usize) {
            self.tiles.for_neighbours(piece, |neighbour, _| {
                if self.tiles.group_of(neighbour) == group {
                    self.stack.push(neighbour);
                }
            });
            while let Some(piece) = self.stack.pop() {
                if self.tiles.group_of(piece) == group {
                    self.tiles.set_group(piece, GATHERED);
                    tree.push(Branch { piece, parent, load: 1 });
                }
            }
            parent += 1;
        }
    }
}
