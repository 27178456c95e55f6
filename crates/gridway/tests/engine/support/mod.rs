//! The oracle, the random inputs, and the checks that compare the engine with the oracle.

pub mod check;
pub mod oracle;
pub mod question;
pub mod random;
pub mod shapes;
pub mod world;

use gridway::{Grid, Point};

/// Every cell of a grid, row by row.
pub fn cells(grid: &Grid) -> impl Iterator<Item = Point> + use<> {
    let (width, height) = (grid.width() as i32, grid.height() as i32);
    (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
}

/// Whether two costs agree as closely as the engine promises.
pub fn close(a: f64, b: f64) -> bool {
    a == b || (a - b).abs() <= 1e-8 * a.abs().min(b.abs())
}
