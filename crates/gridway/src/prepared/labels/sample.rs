//! A sample of cheapest ways, and the corners that lie on the most of them.
//!
//! Every way of a tree passes near its root, so plain counts would favour the corners there. A way
//! therefore counts for a corner by how far along it that lies, from 0 to 1. The same way from its
//! other end would make up the rest, so no place is favoured.

use std::collections::BinaryHeap;

use super::hubs::Branch;

const NONE: u32 = u32::MAX;

/// Trees of cheapest ways from a few roots. Each node stands for the way that ends there.
#[derive(Default)]
pub(super) struct Sample {
    /// Each node is followed by all that lie beyond it.
    nodes: Vec<Node>,
    corners: Vec<Tally>,
    /// Scratch: for each branch of a tree, its size, and then its place and that for its next child.
    places: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    corner: u32,
    parent: u32,
    /// The corner's node in an earlier tree.
    earlier: u32,
    /// The nodes that lie beyond it, itself included.
    size: u32,
    /// The cost from the root, or 0 once a chosen corner lies on the way.
    depth: f32,
    /// The sum of 1 / `depth` over those nodes.
    weight: f32,
}

#[derive(Clone, Copy)]
struct Tally {
    /// The sum of `depth` × `weight` over the corner's nodes.
    ways: f32,
    /// How many nodes it has: a measure of how many labels it would be added to.
    nodes: u32,
    latest: u32,
}

impl Tally {
    /// Ways covered for each label added, as bits that sort as the number does.
    fn worth(&self) -> u32 {
        (self.ways.max(0.0) / (self.nodes as f32 + 4.0)).to_bits()
    }
}

impl Sample {
    pub fn clear(&mut self, corners: usize) {
        self.nodes.clear();
        self.corners.clear();
        self.corners.resize(corners, Tally { ways: 0.0, nodes: 0, latest: NONE });
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn add(&mut self, tree: &[Branch]) {
        let (first, places) = (self.nodes.len(), &mut self.places);
        places.clear();
        places.resize(tree.len(), (1, 0));
        for (number, branch) in tree.iter().enumerate().skip(1).rev() {
            places[branch.parent as usize].0 += places[number].0;
        }
        self.nodes.resize(first + tree.len(), Node::default());
        for (number, branch) in tree.iter().enumerate() {
            let (size, depth) = (places[number].0, (branch.cost + 1) as f32);
            let (parent, place) =
                if number == 0 { (NONE, first as u32) } else { places[branch.parent as usize] };
            places[branch.parent as usize].1 = place + size;
            places[number] = (place, place + 1);
            let corner = branch.corner;
            let earlier = std::mem::replace(&mut self.corners[corner as usize].latest, place);
            self.nodes[place as usize] =
                Node { corner, parent, earlier, size, depth, weight: depth.recip() };
        }
        for place in (first..self.nodes.len()).rev() {
            let Node { corner, parent, depth, weight, .. } = self.nodes[place];
            self.corners[corner as usize].ways += depth * weight;
            self.corners[corner as usize].nodes += 1;
            self.nodes.get_mut(parent as usize).into_iter().for_each(|node| node.weight += weight);
        }
    }

    /// Chooses corners, the worthiest first, until all but `rest` of the ways pass one.
    pub fn cover(&mut self, rest: usize) -> Vec<u32> {
        let mut queue: BinaryHeap<_> = self.corners.iter().map(Tally::worth).zip(0..).collect();
        let (mut left, mut chosen) = (self.len(), Vec::new());
        while left > rest
            && let Some((queued, corner)) = queue.pop()
        {
            let tally = self.corners[corner as usize];
            if tally.worth() < queued {
                queue.push((tally.worth(), corner));
            } else if tally.nodes > 0 {
                chosen.push(corner);
                let mut place = tally.latest;
                while let Some(&node) = self.nodes.get(place as usize) {
                    left -= self.cut(place as usize);
                    place = node.earlier;
                }
            }
        }
        chosen
    }

    /// Takes away the ways that pass a node, and counts them.
    fn cut(&mut self, mut place: usize) -> usize {
        let Node { mut parent, size, depth, weight, .. } = self.nodes[place];
        while depth != 0.0
            && let Some(node) = self.nodes.get_mut(parent as usize)
        {
            node.weight -= weight;
            self.corners[node.corner as usize].ways -= node.depth * weight;
            parent = node.parent;
        }
        let (end, mut count) = (place + size as usize, 0);
        while place < end {
            let node = &mut self.nodes[place];
            if node.depth == 0.0 {
                place += node.size as usize;
                continue;
            }
            let tally = &mut self.corners[node.corner as usize];
            tally.ways -= std::mem::take(&mut node.depth) * node.weight;
            tally.nodes -= 1;
            (place, count) = (place + 1, count + 1);
        }
        count
    }
}
