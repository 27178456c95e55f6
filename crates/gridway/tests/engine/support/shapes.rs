//! Maps drawn by hand or by rule.

use gridway::{Grid, Point, Terrain};

/// A grid that is open wherever `is_open` says, and wall elsewhere.
pub fn walled(width: u32, height: u32, mut is_open: impl FnMut(Point) -> bool) -> Grid {
    Grid::from_fn(width, height, |at| Terrain(is_open(at).into())).unwrap()
}

pub fn open(width: u32, height: u32) -> Grid {
    Grid::filled(width, height, Terrain::OPEN).unwrap()
}

/// As many regions as a map can have, or one if corners may be cut.
pub fn checkerboard(side: u32) -> Grid {
    walled(side, side, |at| (at.x + at.y) % 2 == 0)
}

/// One corridor that winds from the top left corner to the middle.
pub fn spiral(side: u32) -> Grid {
    let last = side as i32 - 1;
    walled(side, side, |Point { x, y }| {
        let ring = x.min(y).min(last - x).min(last - y);
        // Each ring is cut below its top left corner; where a wall is cut, that is a door.
        let cut = x == ring && y == ring + 1 && y < last - ring;
        (ring % 2 == 0) != cut
    })
}

/// The grid as a text map, with `+` for a terrain above 9.
pub fn draw(grid: &Grid) -> String {
    let letter = |&terrain: &u8| *b"#.23456789".get(usize::from(terrain)).unwrap_or(&b'+') as char;
    let rows = grid.as_bytes().chunks(grid.width() as usize);
    rows.flat_map(|row| row.iter().map(letter).chain(['\n'])).collect()
}
