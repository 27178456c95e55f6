//! `pathfinding` and `grid_pathfinding`, from crates.io.

use grid_pathfinding::PathingGrid;
use grid_util::ValueGrid;
use gridway::{Grid, Point};

use super::Padded;
use crate::inputs::Pair;

const STRAIGHT: u64 = 13_860;
const DIAGONAL: u64 = 19_601;

/// The cost of a cheapest 8-way path that cuts no corner, by `pathfinding`'s A*.
pub fn a_star(grid: &Padded, (from, to): Pair) -> f64 {
    let (goal, stride) = (grid.index(to) as u32, grid.stride as u32);
    let successors = |&at: &u32| {
        let (mut steps, mut count) = ([(0, 0); 8], 0);
        let mut offer = |next: usize, length: u64| {
            steps[count] = (next as u32, length * u64::from(grid.cells[next]));
            count += usize::from(grid.cells[next] != 0);
        };
        let sides = grid.sides(at as usize);
        for (side, beside) in (0..4).map(|side| (sides[side], sides[(side + 1) % 4])) {
            offer(side, STRAIGHT);
            if grid.cells[side] != 0 && grid.cells[beside] != 0 {
                offer(side + beside - at as usize, DIAGONAL);
            }
        }
        steps.into_iter().take(count)
    };
    let (goal_x, goal_y) = (goal % stride, goal / stride);
    let octile = |&at: &u32| {
        let (across, down) = ((at % stride).abs_diff(goal_x), (at / stride).abs_diff(goal_y));
        u64::from(across.max(down)) * STRAIGHT + u64::from(across.min(down)) * (DIAGONAL - STRAIGHT)
    };
    let start = grid.index(from) as u32;
    let path = pathfinding::prelude::astar(&start, successors, octile, |&at| at == goal);
    path.expect("the pair is joined").1 as f64 / STRAIGHT as f64
}

/// `grid_pathfinding`, 4-way, for its regions.
pub struct GridPathfinding(PathingGrid);

impl GridPathfinding {
    pub fn new(grid: &Grid) -> Self {
        let mut theirs = PathingGrid::new(grid.width() as usize, grid.height() as usize, false);
        theirs.allow_diagonal_move = false;
        for (y, row) in (0..).zip(grid.as_bytes().chunks(grid.width() as usize)) {
            (0..).zip(row).for_each(|(x, &terrain)| theirs.grid.set(x, y, terrain == 0));
        }
        theirs.initialize();
        theirs.generate_components();
        Self(theirs)
    }

    pub fn reachable(&self, (from, to): Pair) -> bool {
        self.0.reachable(&point(from), &point(to))
    }

    /// Edits a cell, and makes `reachable` right again.
    pub fn set(&mut self, at: Point, is_wall: bool) {
        self.0.set(at.x, at.y, is_wall);
        self.0.update();
    }
}

fn point(at: Point) -> grid_util::Point {
    grid_util::Point::new(at.x, at.y)
}
