//! Reachability, cheapest paths and links on game grids that change.

mod error;
pub mod generate;
mod grid;
mod link;

pub use error::{Error, Result};
pub use grid::{BitGrid, Diagonals, Grid, Point, Terrain};
pub use link::{Link, LinkRules, Linker};
