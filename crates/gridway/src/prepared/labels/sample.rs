//! A sample of cheapest ways, and the corners that lie on the most of them.

use std::collections::BinaryHeap;

use super::hubs::Branch;

const NONE: u32 = u32::MAX;

/// Trees of cheapest ways from a few roots. Each node stands for the way that ends there.
#[derive(Default)]
pub(super) struct Sample {
    /// Each node is followed by all that lie beyond it.
    nodes: Vec<Node>,
    corners: Vec<Tally>,
    /// Scratch: for each branch of a tree, its size, and then the place for its next child.
    places: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    corner: u32,
    parent: u32,
    /// The nodes that lie beyond it, itself included.
    size: u32,
    /// How many of their ways no chosen corner lies on.
    ways: u32,
    /// The corner's node in an earlier tree.
    earlier: u32,
}

#[derive(Clone, Copy)]
struct Tally {
    ways: u32,
    trees: u32,
    latest: u32,
}

impl Sample {
    pub fn clear(&mut self, corners: usize) {
        self.nodes.clear();
        self.corners.clear();
        self.corners.resize(corners, Tally { ways: 0, trees: 0, latest: NONE });
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn add(&mut self, tree: &[Branch]) {
        let (first, places) = (self.nodes.len() as u32, &mut self.places);
        places.clear();
        places.resize(tree.len(), (1, 0));
        for (number, branch) in tree.iter().enumerate().skip(1).rev() {
            places[branch.parent as usize].0 += places[number].0;
        }
        self.nodes.resize(self.nodes.len() + tree.len(), Node::default());
        for (number, &Branch { corner, parent, .. }) in tree.iter().enumerate() {
            let size = places[number].0;
            let (parent, place) = if number == 0 { (NONE, first) } else { places[parent as usize] };
            places[tree[number].parent as usize].1 = place + size;
            places[number] = (place, place + 1);

            let tally = &mut self.corners[corner as usize];
            let earlier = std::mem::replace(&mut tally.latest, place);
            tally.ways += size;
            tally.trees += 1;
            self.nodes[place as usize] = Node { corner, parent, size, ways: size, earlier };
        }
    }

    /// Chooses corners, each on the most ways that are left, until no more than `rest` are.
    pub fn cover(&mut self, rest: usize) -> Vec<u32> {
        let bias = 1000.0_f64 as f32;
        let score = |t: &Tally| (t.ways as f32 / (t.trees as f32 + bias)).to_bits();
        let mut queue: BinaryHeap<_> = self.corners.iter().map(score).zip(0..).collect();
        let (mut left, mut chosen) = (self.len(), Vec::new());
        while left > rest
            && let Some((queued, corner)) = queue.pop()
        {
            let tally = self.corners[corner as usize];
            if score(&tally) < queued {
                queue.push((score(&tally), corner));
                continue;
            }
            left -= tally.ways as usize;
            chosen.push(corner);
            let mut place = tally.latest;
            while let Some(&node) = self.nodes.get(place as usize) {
                self.cut(place as usize);
                place = node.earlier;
            }
        }
        chosen
    }

    /// Takes away the ways that pass a node.
    fn cut(&mut self, mut place: usize) {
        let Node { mut parent, size, ways, .. } = self.nodes[place];
        while ways > 0
            && let Some(node) = self.nodes.get_mut(parent as usize)
        {
            node.ways -= ways;
            self.corners[node.corner as usize].ways -= ways;
            parent = node.parent;
        }
        let end = place + size as usize;
        while place < end {
            let node = &mut self.nodes[place];
            place += if node.ways == 0 { node.size as usize } else { 1 };
            self.corners[node.corner as usize].trees -= u32::from(node.ways != 0);
            self.corners[node.corner as usize].ways -= std::mem::take(&mut node.ways);
        }
    }
}
