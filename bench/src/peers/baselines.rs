//! What a careful programmer would write for a 4-way grid without a library.

use gridway::{Grid, Point};

use super::Padded;
use crate::inputs::Pair;

/// Breadth-first search and A*, over flat arrays that are kept between queries.
pub struct FourWay {
    grid: Padded,
    /// For each cell, a search's stamp, with the side that it was entered from in the low two bits.
    marks: Vec<u32>,
    stamp: u32,
    /// The flood that clears needs only a byte a cell.
    seen: Vec<bool>,
    queue: Vec<u32>,
    /// A*'s entries (position, side) whose estimate is the lowest, and those two steps above it.
    stacks: [Vec<(Point, u32)>; 2],
    path: Vec<usize>,
}

impl FourWay {
    pub fn new(grid: &Grid) -> Self {
        let grid = Padded::new(grid);
        let (marks, seen) = (vec![0; grid.cells.len()], vec![false; grid.cells.len()]);
        let (queue, stacks, path) = Default::default();
        Self { grid, marks, stamp: 0, seen, queue, stacks, path }
    }

    /// Whether the pair is joined, by a flood that first clears its array.
    pub fn clear_and_flood(&mut self, pair: Pair) -> bool {
        let Self { grid, seen, queue, .. } = self;
        seen.fill(false);
        flood(grid, queue, pair, |at, _| !std::mem::replace(&mut seen[at], true))
    }

    /// Whether the pair is joined, by a flood that tells visits apart by their stamp.
    pub fn stamp_and_flood(&mut self, pair: Pair) -> bool {
        self.stamp += 4;
        let Self { grid, marks, stamp, queue, .. } = self;
        flood(grid, queue, pair, |at, side| {
            let is_new = marks[at] < *stamp;
            if is_new {
                marks[at] = *stamp | side;
            }
            is_new
        })
    }

    /// The length of a shortest path, by breadth-first search.
    pub fn breadth_first(&mut self, pair: Pair) -> f64 {
        assert!(self.stamp_and_flood(pair));
        self.trace(pair)
    }

    /// The length of a shortest path, by A*. A step leaves the estimate as it is or raises it by
    /// two, so two stacks do for a queue.
    pub fn a_star(&mut self, (from, to): Pair) -> f64 {
        self.stamp += 4;
        let Self { grid, marks, stamp, stacks, .. } = self;
        stacks.iter_mut().for_each(Vec::clear);
        stacks[0].push((from, 0));
        while marks[grid.index(to)] < *stamp {
            if stacks[0].is_empty() {
                stacks.swap(0, 1);
            }
            let (at, side) = stacks[0].pop().expect("the pair is joined");
            let index = grid.index(at);
            if marks[index] >= *stamp {
                continue;
            }
            marks[index] = *stamp | side;
            let away = [at.x >= to.x, at.y >= to.y, at.x <= to.x, at.y <= to.y];
            for (side, step) in [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().enumerate() {
                let next = grid.sides(index)[side];
                if grid.cells[next] != 0 && marks[next] < *stamp {
                    stacks[usize::from(away[side])].push((at + step.into(), side as u32));
                }
            }
        }
        self.trace((from, to))
    }

    fn trace(&mut self, (from, to): Pair) -> f64 {
        self.path.clear();
        let mut at = self.grid.index(to);
        while at != self.grid.index(from) {
            self.path.push(at);
            at = self.grid.sides(at)[(self.marks[at] as usize + 2) % 4];
        }
        self.path.len() as f64
    }
}

/// `visit` marks a cell, entered by a side, and says whether it is new.
fn flood(
    grid: &Padded,
    queue: &mut Vec<u32>,
    (from, to): Pair,
    mut visit: impl FnMut(usize, u32) -> bool,
) -> bool {
    let (from, to) = (grid.index(from), grid.index(to));
    queue.clear();
    queue.push(from as u32);
    visit(from, 0);
    let mut head = 0;
    while let Some(&at) = queue.get(head) {
        if at as usize == to {
            return true;
        }
        head += 1;
        for (side, next) in (0..).zip(grid.sides(at as usize)) {
            if grid.cells[next] != 0 && visit(next, side) {
                queue.push(next as u32);
            }
        }
    }
    false
}
