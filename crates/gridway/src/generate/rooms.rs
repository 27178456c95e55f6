use std::ops::Range;

use super::{Random, border};
use crate::{Grid, Point, Result, Terrain};

/// The least width and height of the plot that holds one room, on a map that is large enough.
const PLOT: (u32, u32) = (13, 9);
const LOOP_CHANCE: f64 = 0.3;

/// Puts a room in each plot, and joins it to the one on its left, the one above it, or both.
pub fn rooms(width: u32, height: u32, seed: u64) -> Result<Grid> {
    let mut grid = Grid::filled(width, height, Terrain::WALL)?;
    let mut random = Random::new(seed);
    let mut doors_above: Vec<Point> = Vec::new();
    for rows in plots(height, PLOT.1) {
        let mut doors: Vec<Point> = Vec::new();
        for columns in plots(width, PLOT.0) {
            let (left, x, right) = span(&columns, &mut random);
            let (top, y, bottom) = span(&rows, &mut random);
            dig(&mut grid, Point::new(left, top), Point::new(right, bottom))?;

            let door = Point::new(x, y);
            let mut neighbours = [doors.last(), doors_above.get(doors.len())];
            if neighbours.iter().all(Option::is_some) && !random.chance(LOOP_CHANCE) {
                neighbours[random.below(2) as usize] = None;
            }
            for &other in neighbours.into_iter().flatten() {
                let bend = Point::new(other.x, door.y);
                dig(&mut grid, door, bend)?;
                dig(&mut grid, bend, other)?;
            }
            doors.push(door);
        }
        doors_above = doors;
    }
    Ok(grid)
}

/// Divides a side into stretches of about `plot` cells, with a wall between each two.
fn plots(side: u32, plot: u32) -> impl Iterator<Item = Range<u32>> {
    let (count, wall) = ((side / plot).max(1), border(side));
    let edge = move |i| i * (side - wall) / count;
    (0..count).map(move |i| edge(i) + wall..edge(i + 1))
}

/// A room's first cell, any one of its cells, and its last cell, along one side of its plot.
fn span(plot: &Range<u32>, random: &mut Random) -> (i32, i32, i32) {
    let room = plot.end - plot.start;
    let length = room - random.below(room * 2 / 3);
    let first = plot.start + random.below(room - length + 1);
    (first as i32, (first + random.below(length)) as i32, (first + length - 1) as i32)
}

/// Opens the rectangle between two opposite corners.
fn dig(grid: &mut Grid, a: Point, b: Point) -> Result<()> {
    for y in a.y.min(b.y)..=a.y.max(b.y) {
        for x in a.x.min(b.x)..=a.x.max(b.x) {
            grid.set((x, y), Terrain::OPEN)?;
        }
    }
    Ok(())
}
