use std::collections::VecDeque;

use super::graph::PieceId;
use super::tile::MAX_PIECES;
use crate::stamps::Stamped;

/// What a search takes in one step.
#[derive(Clone, Copy)]
pub(super) enum Node {
    Piece(PieceId),
    Group(u32),
}

/// Numbers for the nodes of a map.
#[derive(Clone, Copy, Default)]
pub(super) struct NodeKeys {
    pub tiles: usize,
    pub groups: usize,
}

impl NodeKeys {
    fn count(self) -> usize {
        self.groups + self.tiles * MAX_PIECES
    }

    /// Low piece numbers are the common ones, so they share pages.
    #[inline]
    fn of(self, node: Node) -> usize {
        match node {
            Node::Piece(piece) => piece.number() * self.tiles + piece.tile(),
            Node::Group(group) => self.tiles * MAX_PIECES + group as usize,
        }
    }
}

/// Finds out which parts of a graph were cut off from the rest.
///
/// A search starts from each node beside the cut, and all advance in turn. Those that meet become
/// one. When only one is still going, it has the rest, which is never walked to its end.
///
/// The caller knows the graph: it passes the neighbours of each [`Self::next`] to [`Self::reach`].
#[derive(Clone, Default)]
pub(super) struct Split {
    keys: NodeKeys,
    /// The search that reached each node.
    reached_by: Stamped,
    pieces: VecDeque<(PieceId, u32)>,
    groups: VecDeque<(u32, u32)>,
    searches: Vec<Search>,
    /// How many searches have neither ended nor joined another.
    going: usize,
    /// The search that has the turn.
    current: Option<u32>,
}

#[derive(Clone, Copy)]
struct Search {
    /// The search that this one became part of, or itself.
    leader: u32,
    /// How many of its nodes are queued, or having their turn.
    waiting: u32,
}

impl Split {
    pub fn start(&mut self, keys: NodeKeys, seeds: impl Iterator<Item = Node>) {
        self.keys = keys;
        self.reached_by.reset(keys.count(), keys.count() as u64);
        self.pieces.clear();
        self.groups.clear();
        self.searches.clear();
        for seed in seeds {
            if self.reached_by.get(keys.of(seed)).is_none() {
                let search = self.searches.len() as u32;
                self.searches.push(Search { leader: search, waiting: 0 });
                self.queue(seed, search);
            }
        }
        (self.going, self.current) = (self.searches.len(), None);
    }

    /// The next node to go on from, until the parts are known. No group comes while a piece waits.
    #[inline(always)]
    pub fn next(&mut self) -> Option<Node> {
        if let Some(search) = self.current.take() {
            let waiting = &mut self.searches[search as usize].waiting;
            *waiting -= 1;
            self.going -= usize::from(*waiting == 0);
        }
        if self.going <= 1 {
            for search in 0..self.searches.len() {
                self.searches[search].leader = self.leader(search as u32);
            }
            return None;
        }
        let (node, search) = match self.pieces.pop_front() {
            Some((piece, search)) => (Node::Piece(piece), search),
            None => self.groups.pop_front().map(|(group, search)| (Node::Group(group), search))?,
        };
        self.current = Some(self.leader(search));
        Some(node)
    }

    /// Tells it of a neighbour of the last node.
    #[inline(always)]
    pub fn reach(&mut self, node: Node) {
        let Some(search) = self.current else { return };
        let Some(other) = self.reached_by.get(self.keys.of(node)) else {
            return self.queue(node, search);
        };
        let other = self.leader(other as u32);
        if other != search {
            self.searches[other as usize].leader = search;
            self.searches[search as usize].waiting += self.searches[other as usize].waiting;
            self.going -= 1;
        }
    }

    /// Which of the parts that were cut off holds a node, if any does.
    pub fn part_of(&self, node: Node) -> Option<u32> {
        let leader = self.searches[self.reached_by.get(self.keys.of(node))? as usize].leader;
        (self.searches[leader as usize].waiting == 0).then_some(leader)
    }

    #[inline(always)]
    fn queue(&mut self, node: Node, search: u32) {
        self.reached_by.set(self.keys.of(node), search.into());
        self.searches[search as usize].waiting += 1;
        match node {
            Node::Piece(piece) => self.pieces.push_back((piece, search)),
            Node::Group(group) => self.groups.push_back((group, search)),
        }
    }

    /// The leader of a search, shortening the way there.
    #[inline]
    fn leader(&mut self, mut search: u32) -> u32 {
        loop {
            let leader = self.searches[search as usize].leader;
            if leader == search {
                return search;
            }
            self.searches[search as usize].leader = self.searches[leader as usize].leader;
            search = leader;
        }
    }
}
