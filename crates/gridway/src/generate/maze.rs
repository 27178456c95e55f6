use super::{Random, SIDES, border};
use crate::{Grid, Point, Result, Terrain};

/// Digs depth first between junctions two cells apart, which gives long, winding corridors.
pub fn maze(width: u32, height: u32, seed: u64) -> Result<Grid> {
    let mut grid = Grid::filled(width, height, Terrain::WALL)?;
    let mut random = Random::new(seed);
    let first = Point::new(border(width) as i32, border(height) as i32);
    let columns = first.x..width as i32 - first.x;
    let rows = first.y..height as i32 - first.y;

    let mut at = first;
    let mut way_back: Vec<u8> = Vec::new();
    grid.set(at, Terrain::OPEN)?;
    loop {
        let mut undug = [0; 4];
        let mut count = 0;
        for (side, step) in (0..).zip(SIDES) {
            let next = at + step * 2;
            let inside = columns.contains(&next.x) && rows.contains(&next.y);
            undug[count] = side;
            count += usize::from(inside && grid.get(next) == Some(Terrain::WALL));
        }
        if count > 0 {
            let side = undug[random.below(count as u32) as usize];
            for _ in 0..2 {
                at = at + SIDES[usize::from(side)];
                grid.set(at, Terrain::OPEN)?;
            }
            way_back.push(side);
        } else if let Some(side) = way_back.pop() {
            at = at - SIDES[usize::from(side)] * 2;
        } else {
            return Ok(grid);
        }
    }
}
