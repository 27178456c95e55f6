use super::graph::{Graph, PieceId};
use super::tile::MAX_PIECES;
use crate::stamps::Stamped;

/// Finds out which pieces of a region were cut off from the rest.
///
/// A search starts from each piece beside the cut, and all advance in turn. Those that meet become
/// one. When only one is still going, it has the rest, which is never walked to its end.
#[derive(Clone, Default)]
pub(super) struct Split {
    /// The search that reached each piece.
    reached_by: Stamped,
    tiles: usize,
    queue: Vec<(PieceId, u32)>,
    searches: Vec<Search>,
}

#[derive(Clone, Copy)]
struct Search {
    /// The search that this one became part of, or itself.
    leader: u32,
    /// How many of its pieces are queued.
    waiting: u32,
}

impl Split {
    pub fn run(&mut self, graph: &impl Graph, seeds: impl IntoIterator<Item = PieceId>) {
        self.tiles = graph.tiling().count;
        self.reached_by.reset(self.tiles * MAX_PIECES, (self.tiles * MAX_PIECES) as u64);
        self.queue.clear();
        self.searches.clear();
        for seed in seeds {
            let search = self.searches.len() as u32;
            if self.reached_by.lower(self.key(seed), search.into()) {
                self.searches.push(Search { leader: search, waiting: 1 });
                self.queue.push((seed, search));
            }
        }

        let (mut going, mut next) = (self.searches.len(), 0);
        while going > 1 {
            let (piece, search) = self.queue[next];
            next += 1;
            let search = self.leader(search);
            let mut waiting = self.searches[search as usize].waiting - 1;
            graph.for_neighbours(piece, |neighbour| {
                match self.reached_by.get(self.key(neighbour)) {
                    None => {
                        self.reached_by.set(self.key(neighbour), search.into());
                        self.queue.push((neighbour, search));
                        waiting += 1;
                    }
                    Some(other) => {
                        let other = self.leader(other as u32);
                        if other != search {
                            self.searches[other as usize].leader = search;
                            waiting += self.searches[other as usize].waiting;
                            going -= 1;
                        }
                    }
                }
            });
            self.searches[search as usize].waiting = waiting;
            going -= usize::from(waiting == 0);
        }
        for search in 0..self.searches.len() {
            self.searches[search].leader = self.leader(search as u32);
        }
    }

    /// Which of the parts that were cut off holds a piece, if any does. Parts are numbered below
    /// the number of seeds.
    pub fn part_of(&self, piece: PieceId) -> Option<u32> {
        self.part(self.reached_by.get(self.key(piece))? as u32)
    }

    /// The pieces that were cut off, each with its part.
    pub fn cut_off(&self) -> impl Iterator<Item = (PieceId, u32)> {
        self.queue.iter().filter_map(|&(piece, search)| Some((piece, self.part(search)?)))
    }

    fn part(&self, search: u32) -> Option<u32> {
        let leader = self.searches[search as usize].leader;
        (self.searches[leader as usize].waiting == 0).then_some(leader)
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

    /// Low piece numbers are the common ones, so they share pages.
    #[inline]
    fn key(&self, piece: PieceId) -> usize {
        piece.number() * self.tiles + piece.tile()
    }
}
