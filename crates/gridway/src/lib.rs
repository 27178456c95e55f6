//! Reachability, cheapest paths and links on game grids that change.

mod error;
pub mod generate;
mod grid;

pub use error::{Error, Result};
pub use grid::{BitGrid, Diagonals, Grid, Point, Terrain};
