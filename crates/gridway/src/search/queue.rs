use std::hint::select_unpredictable;

use super::Node;
use crate::grid::bits::ones;
use crate::grid::{Point, cost};

const BUCKETS: usize = 2048;
/// In place of a bucket: what is left of the current one, which is taken whole.
const TAKEN: usize = BUCKETS;
/// While the detour is less than this many buckets, very many ways cost the same, and it pays to
/// follow one to its end. After that a node waits for the rest of its bucket: the next node out
/// then does not depend on the last one in, and the processor works on both at once.
const DIVE: u64 = 40;
/// Ends a list. The node with this number is never used.
const END: u32 = 0;

/// Nodes by their bound, in a ring of buckets that are narrower than any step.
#[derive(Clone)]
pub(crate) struct Queue {
    nodes: Vec<Node>,
    /// The first of the nodes that have left the queue.
    spare: u32,
    /// The first node of each bucket, and of [`TAKEN`].
    heads: Box<[u32; BUCKETS + 1]>,
    /// A bit for each bucket that is not empty.
    filled: [u64; BUCKETS / 64 + 1],
    /// Below this bucket, a node that ties with the last one out is the next out.
    dive_until: u64,
    /// The lowest bucket that may hold a node, counted from bound 0 without wrapping.
    current: u64,
    /// A bucket is `1 << shift` wide.
    shift: u32,
}

impl Default for Queue {
    fn default() -> Self {
        let (nodes, heads) =
            (vec![Node::new(Point::default(), 0, 0)], Box::new([END; BUCKETS + 1]));
        Self {
            nodes,
            spare: END,
            dive_until: 0,
            heads,
            filled: [0; BUCKETS / 64 + 1],
            current: 0,
            shift: 0,
        }
    }
}

impl Queue {
    pub fn reset(&mut self, least: u64, lightest: u64) {
        for (heads, filled) in self.heads.as_chunks_mut::<64>().0.iter_mut().zip(&mut self.filled) {
            ones(std::mem::take(filled)).for_each(|bucket| heads[bucket] = END);
        }
        self.nodes.truncate(1);
        (self.spare, self.heads[TAKEN]) = (END, END);
        self.shift = (lightest * cost::STRAIGHT).ilog2();
        self.current = least >> self.shift;
        self.dive_until = self.current + DIVE;
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        self.push_if(true, node);
    }

    /// Takes no branch on `wanted`, which a processor could not foresee.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, node: Node) {
        // A node beyond the ring waits in its last bucket, and is queued again from there.
        let ahead = (node.bound >> self.shift).saturating_sub(self.current).min(BUCKETS as u64 - 1);
        let follow = (ahead == 0) & (self.current < self.dive_until);
        let bucket = select_unpredictable(follow, TAKEN, (self.current + ahead) as usize % BUCKETS);
        if self.spare == END {
            self.spare = self.nodes.len() as u32;
            self.nodes.push(Node { next: END, ..node });
        }
        let number = self.spare;
        let slot = &mut self.nodes[number as usize];
        let (head, spare) = (self.heads[bucket], slot.next);
        *slot = Node { next: select_unpredictable(wanted, head, spare), ..node };
        self.heads[bucket] = select_unpredictable(wanted, number, head);
        self.spare = select_unpredictable(wanted, spare, number);
        self.filled[bucket / 64] |= u64::from(wanted) << (bucket % 64);
    }

    /// Takes a node from the lowest bucket, unless every bound is at least `limit`.
    #[inline(always)]
    pub fn pop(&mut self, limit: u64) -> Option<Node> {
        loop {
            if self.heads[TAKEN] == END {
                let bucket = self.advance()?;
                if self.current << self.shift >= limit {
                    return None;
                }
                self.heads[TAKEN] = std::mem::replace(&mut self.heads[bucket], END);
                self.filled[bucket / 64] ^= 1 << (bucket % 64);
            }
            let number = self.heads[TAKEN];
            let node = self.nodes[number as usize];
            self.nodes[number as usize].next = std::mem::replace(&mut self.spare, number);
            self.heads[TAKEN] = node.next;
            if node.bound >> self.shift <= self.current {
                return Some(node);
            }
            self.push(node);
        }
    }

    /// Moves on to the first bucket that holds a node.
    #[inline]
    fn advance(&mut self) -> Option<usize> {
        let mut current = self.current;
        for _ in 0..=BUCKETS / 64 {
            let filled = self.filled[current as usize % BUCKETS / 64] >> (current % 64);
            if filled != 0 {
                self.current = current + u64::from(filled.trailing_zeros());
                return Some(self.current as usize % BUCKETS);
            }
            current = (current | 63) + 1;
        }
        None
    }
}
