//! Links of any number of bends: a breadth-first search in which one move is a straight ray.

use super::lattice::Lattice;
use super::steps;
use crate::{BitGrid, LinkRules, Point};

/// What is known of a node: its length, then its level and whether each axis has been swept.
///
/// A plain array, because a vector of zeroed arrays takes up no memory until it is touched.
type Mark = [u32; 2];

/// The low bits of a mark's second word are one flag for each axis.
const FLAGS: u32 = 2;

/// One more than the rays that it takes to get there; 0 for a node not reached.
fn level(mark: Mark) -> u32 {
    mark[1] >> FLAGS
}

#[derive(Clone, Debug, Default)]
pub(super) struct Rays {
    lattice: Lattice,
    marks: Vec<Mark>,
    /// Every marked node, by level: the queue, and later the list of what to clear.
    reached: Vec<[u16; 2]>,
    source: [usize; 2],
}

impl Rays {
    /// Puts the corners of the best link in `corners`, from `a` to `b`, if there is one.
    pub fn link(
        &mut self,
        grid: &BitGrid,
        [a, b]: [Point; 2],
        rules: LinkRules,
        corners: &mut Vec<Point>,
    ) -> bool {
        // Always searching from the same end gives the same line.
        let (goal, from) = (a.min(b), a.max(b));
        let mut margin = 16;
        loop {
            self.lay(grid, &[a, b], margin, rules);
            self.spread(grid, from, Some(goal), rules);
            if !self.reaches(goal) {
                return false;
            }
            self.trace(grid, goal, corners);
            if goal == b {
                corners.reverse();
            }
            if !corners.iter().any(|&at| self.lattice.is_assumed(grid, at)) {
                return true;
            }
            margin *= 4;
        }
    }

    /// Prepares for searches among `ends`.
    pub fn lay(&mut self, grid: &BitGrid, ends: &[Point], margin: i32, rules: LinkRules) {
        self.clear();
        self.lattice.lay(grid, ends, margin, rules.outside);
        let nodes = self.lattice.lines(0).len() * self.lattice.lines(1).len();
        if self.marks.len() < nodes {
            self.marks = vec![[0; 2]; nodes];
        }
    }

    fn clear(&mut self) {
        for node in self.reached.drain(..) {
            self.marks[self.lattice.index(node.map(usize::from))] = [0; 2];
        }
    }

    /// Marks all that `from` links to, stopping early at the level that holds `goal`.
    pub fn spread(&mut self, grid: &BitGrid, from: Point, goal: Option<Point>, rules: LinkRules) {
        self.clear();
        self.source = self.lattice.node(from);
        self.offer(self.source, 1, 0);
        let mut done = 0;
        for bends in 0..=rules.max_bends {
            let frontier = done..self.reached.len();
            if frontier.is_empty() || goal.is_some_and(|goal| self.reaches(goal)) {
                break;
            }
            done = frontier.end;
            for place in frontier {
                let node = self.reached[place].map(usize::from);
                for axis in 0..2 {
                    if self.mark(node)[1] & 1 << axis == 0 && self.passes(grid, node) {
                        self.sweep(grid, node, axis, bends + 1);
                    }
                }
            }
        }
    }

    /// Whether the last search got to this end.
    pub fn reaches(&self, end: Point) -> bool {
        level(self.mark(self.lattice.node(end))) != 0
    }

    fn mark(&self, node: [usize; 2]) -> Mark {
        self.marks[self.lattice.index(node)]
    }

    fn passes(&self, grid: &BitGrid, node: [usize; 2]) -> bool {
        node == self.source || self.lattice.is_open(grid, node)
    }

    fn neighbour(&self, mut node: [usize; 2], axis: usize, step: isize) -> Option<[usize; 2]> {
        node[axis] = node[axis].wrapping_add_signed(step);
        (node[axis] < self.lattice.lines(axis).len()).then_some(node)
    }

    /// Extends the nodes of level `from` along the whole run through `node`, and onto the closed
    /// cells that end it. A run may hold many such nodes, so the least length is carried each way.
    fn sweep(&mut self, grid: &BitGrid, mut node: [usize; 2], axis: usize, from: u32) {
        // The first pass only finds an end of the run; what it offers is improved by the others.
        for step in [-1, 1, -1] {
            let mut length = u32::MAX;
            loop {
                let mark = &mut self.marks[self.lattice.index(node)];
                mark[1] |= 1 << axis;
                if level(*mark) == from {
                    length = length.min(mark[0]);
                }
                let Some(next) = self.neighbour(node, axis, step) else { break };
                let lines = self.lattice.lines(axis);
                length = length.saturating_add(lines[node[axis]].abs_diff(lines[next[axis]]));
                self.offer(next, from + 1, length);
                if !self.passes(grid, next) {
                    break;
                }
                node = next;
            }
        }
    }

    /// Only the first level to reach a node counts, but its length may improve within that level.
    fn offer(&mut self, node: [usize; 2], at_level: u32, length: u32) {
        let mark = &mut self.marks[self.lattice.index(node)];
        if level(*mark) == 0 {
            *mark = [length, at_level << FLAGS];
            self.reached.push(node.map(|line| line as u16));
        } else if level(*mark) == at_level {
            mark[0] = mark[0].min(length);
        }
    }

    /// Lists the corners from a reached end back to the source.
    fn trace(&self, grid: &BitGrid, end: Point, corners: &mut Vec<Point>) {
        let earlier = |&node: &[usize; 2]| {
            let (mark, at) = (self.mark(node), self.lattice.point(node));
            let ray = |(axis, step)| {
                let next = move |&node: &[usize; 2]| self.neighbour(node, axis, step);
                std::iter::successors(next(&node), next).take_while(|&node| self.passes(grid, node))
            };
            let leads_here = |&before: &[usize; 2]| {
                let (known, gap) = (self.mark(before), steps(at, self.lattice.point(before)));
                level(known) + 1 == level(mark) && known[0] + gap == mark[0]
            };
            [(0, -1), (0, 1), (1, -1), (1, 1)].into_iter().flat_map(ray).find(leads_here)
        };
        let nodes = std::iter::successors(Some(self.lattice.node(end)), earlier);
        corners.clear();
        corners.extend(nodes.map(|node| self.lattice.point(node)));
    }
}
