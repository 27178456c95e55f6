//! Pruned hub labelling (Akiba, Iwata and Yoshida, 2013) of the graph of corners.
//!
//! Corners become hubs one by one. A corner's label holds a hub unless a cheapest way between
//! them passes an earlier one. So any two corners share the first hub that lies between them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::corners::Graph;
use super::legs::Legs;
use super::sample::Sample;
use super::{FAR, MOST_COST, Packed, Tagged};
use crate::Random;
use crate::grid::Directions;
use crate::layer::Layer;
use crate::prepared::budget::Meter;

/// The ways that a round samples, for each corner. Four times as many save only 3% of the labels.
const SAMPLE: usize = 8;
/// About the least that an index takes for each label of a corner, and a sample for each way.
const BYTES: u64 = 16;

/// The cheapest way from a corner to one of its hubs.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Label {
    /// The cost, tagged with the hub.
    pub hub: Tagged,
    /// The corner that the way's first leg ends at, and the directions of its first edge.
    pub next: Packed,
}

pub(super) struct Hubs {
    /// The corner of each hub.
    pub corners: Vec<u32>,
    /// Each corner's label, by hub. The last is the corner itself.
    pub labels: Vec<Vec<Label>>,
    /// The length of all labels together.
    total: u64,
}

/// A corner of a tree of cheapest ways.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub corner: u32,
    /// An earlier branch, or 0 at the root.
    pub parent: u32,
    pub cost: u64,
    /// The directions of the edge to the parent.
    ways: Directions,
}

impl Hubs {
    /// Each round samples the ways that no hub lies on yet, and makes hubs of the corners on the
    /// most (after Delling, Goldberg, Pajor and Werneck, 2014).
    pub fn new(layer: &Layer, legs: &Legs, graph: &Graph, meter: &mut Meter) -> Option<Self> {
        let count = graph.corners.len();
        meter.hold((SAMPLE * count) as u64 * BYTES)?;
        let mut hubs = Self { corners: Vec::new(), labels: vec![Vec::new(); count], total: 0 };
        let mut grower = Grower::new(count);
        let (mut waiting, mut random): (Vec<_>, _) = ((0..count as u32).collect(), Random::new(0));
        let (mut nexts, mut sample) = (Vec::new(), Sample::default());
        let mut forecast = Forecast::new(meter);
        while !waiting.is_empty() {
            sample.clear(count);
            let mut roots = 0;
            while roots < waiting.len() && sample.len() < SAMPLE * count {
                let pick = roots + random.below((waiting.len() - roots) as u32) as usize;
                waiting.swap(roots, pick);
                sample.add(grower.grow(graph, &hubs, waiting[roots], meter)?);
                roots += 1;
            }
            meter.spend(40 * sample.len() as u64)?;
            forecast.revise(sample.len() / roots, waiting.len(), hubs.total, meter)?;

            let rest = if roots == waiting.len() { 0 } else { sample.len() / 3 };
            for corner in sample.cover(rest) {
                let tree = grower.grow(graph, &hubs, corner, meter)?;
                hubs.total += tree.len() as u64;
                meter.spend(40 * tree.len() as u64)?;
                meter.hold(hubs.total * BYTES)?;
                hubs.add(layer, legs, graph, tree, &mut nexts);
            }
            waiting.retain(|&corner| !hubs.is_hub(corner as usize));
        }
        Some(hubs)
    }

    /// A corner's number as a hub.
    pub fn rank(&self, corner: usize) -> usize {
        let label = &self.labels[corner];
        label[label.len() - 1].hub.tag()
    }

    fn is_hub(&self, corner: usize) -> bool {
        self.labels[corner].last().is_some_and(|label| label.hub.cost() == 0)
    }

    /// Makes a hub of a tree's root. `nexts` is scratch.
    fn add(
        &mut self,
        layer: &Layer,
        legs: &Legs,
        graph: &Graph,
        tree: &[Branch],
        nexts: &mut Vec<u32>,
    ) {
        let hub = self.corners.len();
        self.corners.push(tree[0].corner);
        nexts.clear();
        for branch in tree {
            // Where one leg does for two, paths have fewer bends and are quicker to write out.
            let further = nexts.get(branch.parent as usize).copied().filter(|&further| {
                let further = &tree[further as usize];
                let [from, to] = [branch, further].map(|end| graph.corners[end.corner as usize]);
                legs.cost(from, to) == branch.cost - further.cost && legs.is_open(layer, from, to)
            });
            let next = further.unwrap_or(branch.parent);
            nexts.push(next);

            let label = &mut self.labels[branch.corner as usize];
            if label.len() == label.capacity() {
                // Doubling would waste a third of what is most of the memory.
                label.reserve_exact(4 + label.len() / 4);
            }
            let next = Packed::new(tree[next as usize].corner, branch.ways);
            label.push(Label { hub: Tagged::new(branch.cost, hub), next });
        }
    }

    /// The corner after `corner` on the way to one of its hubs, unless it is that hub.
    pub fn next(&self, corner: usize, hub: usize) -> Option<usize> {
        let label = &self.labels[corner];
        let next = label[label.partition_point(|label| label.hub.tag() < hub)].next.number();
        (next != corner).then_some(next)
    }
}

/// Gives up early on labels that will not fit the budget, and reports progress on those that will.
struct Forecast {
    steps_at_first: u64,
    rounds: u64,
    all_pairs: Option<f64>,
}

impl Forecast {
    fn new(meter: &Meter) -> Self {
        Self { steps_at_first: meter.steps_left(), rounds: 0, all_pairs: None }
    }

    /// Called once a round, when `waiting` corners each have about `ways` that no hub lies on.
    fn revise(
        &mut self,
        ways: usize,
        waiting: usize,
        labels: u64,
        meter: &mut Meter,
    ) -> Option<()> {
        // On a plane, the share of labels still to come shrinks about as the root of the pairs left.
        let pairs = ways as f64 * waiting as f64;
        let share = (pairs / *self.all_pairs.get_or_insert(pairs)).sqrt().min(0.75);
        meter.hold((labels as f64 / (1.0 - share)) as u64 * BYTES)?;

        // A round about halves the ways. Those to come, with the merging after them, take no less
        // each than those so far.
        self.rounds += 1;
        let (spent, to_come) = (self.steps_at_first - meter.steps_left(), u64::from(ways.ilog2()));
        meter.report(self.rounds as f64 / (self.rounds + to_come) as f64);
        meter.afford(spent / self.rounds * to_come)
    }
}

/// Dijkstra's search, which goes no further where the hubs so far give a way as cheap.
struct Grower {
    /// The root's cost to each hub.
    to_hubs: Vec<u64>,
    costs: Vec<u64>,
    /// Each reached corner's parent in the tree, and the directions to it.
    parents: Vec<Packed>,
    reached: Vec<u32>,
    queue: BinaryHeap<Reverse<Tagged>>,
    tree: Vec<Branch>,
}

impl Grower {
    fn new(count: usize) -> Self {
        let (reached, queue, tree) = Default::default();
        let parents = vec![Packed::new(0, Directions::NONE); count];
        Self { to_hubs: vec![FAR; count], costs: vec![FAR; count], parents, reached, queue, tree }
    }

    fn grow(
        &mut self,
        graph: &Graph,
        hubs: &Hubs,
        root: u32,
        meter: &mut Meter,
    ) -> Option<&[Branch]> {
        let own = &hubs.labels[root as usize];
        own.iter().for_each(|label| self.to_hubs[label.hub.tag()] = label.hub.cost());
        self.tree.clear();
        self.offer(root as usize, 0, Packed::new(0, Directions::NONE));
        let mut steps = 0;
        while let Some(Reverse(first)) = self.queue.pop() {
            let (corner, cost) = (first.tag(), first.cost());
            if cost > self.costs[corner] {
                continue;
            } else if cost >= MOST_COST {
                return None;
            }
            let label = &hubs.labels[corner];
            // The wider the front of the search, the less of it is in the caches.
            steps += 30 + (self.queue.len() as u64 / 8).min(200) + label.len() as u64;
            // Later hubs are nearer, and likelier to be on the way.
            if label.iter().rev().any(|l| self.to_hubs[l.hub.tag()] + l.hub.cost() <= cost) {
                continue;
            }
            let (number, parent) = (self.tree.len() as u32, self.parents[corner]);
            let (parent, ways) = (parent.number() as u32, parent.ways());
            self.tree.push(Branch { corner: corner as u32, parent, cost, ways });
            steps += 3 * graph.edges(corner).len() as u64;
            for edge in graph.edges(corner) {
                let cost = cost + u64::from(edge.cost);
                self.offer(edge.to.number(), cost, Packed::new(number, edge.to.ways()));
            }
        }
        own.iter().for_each(|label| self.to_hubs[label.hub.tag()] = FAR);
        self.reached.drain(..).for_each(|corner| self.costs[corner as usize] = FAR);
        // Labels that have outgrown the caches take up to three times as long to read.
        meter.spend(steps * (1 + hubs.total / 1_500_000).min(3)).map(|()| &self.tree[..])
    }

    #[inline]
    fn offer(&mut self, corner: usize, cost: u64, parent: Packed) {
        if cost < self.costs[corner] {
            (self.costs[corner], self.parents[corner]) = (cost, parent);
            self.reached.push(corner as u32);
            self.queue.push(Reverse(Tagged::new(cost, corner)));
        }
    }
}
