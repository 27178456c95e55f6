//! Positions, terrain, and cells as bits.

mod bit_grid;
mod diagonals;
mod lines;
mod point;
mod terrain;

pub use bit_grid::BitGrid;
pub use diagonals::Diagonals;
pub(crate) use lines::Lines;
pub use point::Point;
pub(crate) use point::Size;
pub use terrain::{Grid, Terrain};
