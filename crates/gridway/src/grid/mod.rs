//! Positions, directions, terrain, costs, and cells as bits.

mod around;
mod bit_grid;
pub(crate) mod bits;
pub(crate) mod corners;
pub(crate) mod cost;
mod diagonals;
mod direction;
mod lines;
mod point;
mod rect;
mod terrain;

pub(crate) use around::Around;
pub use bit_grid::BitGrid;
pub use diagonals::Diagonals;
pub(crate) use direction::{Direction, Directions};
pub(crate) use lines::Lines;
pub use point::Point;
pub(crate) use point::Size;
pub(crate) use rect::Rect;
pub use terrain::{Grid, Terrain};
