use std::collections::VecDeque;

use super::SIDES;
use crate::{Grid, Point, Result, Terrain};

/// Picks the cells of the largest 4-way region that are nearest the top left and the bottom right.
pub fn place(mut grid: Grid) -> Result<(Grid, Point, Point)> {
    let mut unseen = grid.clone();
    let mut queue = VecDeque::new();
    let mut largest = (0, Point::default(), Point::default());
    let along = |at: &Point| (at.x + at.y, at.y);
    for y in 0..grid.height() as i32 {
        for x in 0..grid.width() as i32 {
            let mut region = (0, Point::new(x, y), Point::new(x, y));
            if unseen.set(region.1, Terrain::WALL) == Ok(Terrain::OPEN) {
                queue.push_back(region.1);
            }
            while let Some(at) = queue.pop_front() {
                region.0 += 1;
                region.1 = std::cmp::min_by_key(region.1, at, along);
                region.2 = std::cmp::max_by_key(region.2, at, along);
                let around = SIDES.into_iter().map(|side| at + side);
                queue.extend(
                    around.filter(|&at| unseen.set(at, Terrain::WALL) == Ok(Terrain::OPEN)),
                );
            }
            if region.0 > largest.0 {
                largest = region;
            }
        }
    }
    let (_, mut start, mut goal) = largest;
    if start == goal {
        // Chance left a tiny map without two open neighbours.
        grid = Grid::filled(grid.width(), grid.height(), Terrain::OPEN)?;
        (start, goal) =
            (Point::new(0, 0), Point::new(grid.width() as i32 - 1, grid.height() as i32 - 1));
    }
    Ok((grid, start, goal))
}
