//! Maps made from a seed, for trying the engine out, for tests and for benchmarks.
//!
//! A kind, a size and a seed give the same map on every platform.
//!
//! ```
//! use gridway::Terrain;
//! use gridway::generate::{Kind, generate};
//!
//! let (grid, start, goal) = generate(Kind::Maze, 41, 21, 7)?;
//! assert_eq!(grid.get(start), Some(Terrain::OPEN));
//! assert_ne!(start, goal);
//! # Ok::<(), gridway::Error>(())
//! ```

mod caves;
mod ends;
mod maze;
mod random;
mod rooms;

use std::fmt;
use std::str::FromStr;

pub use random::Random;

use crate::{Error, Grid, Point, Result, Terrain};

/// What a generated map looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Corridors one cell wide, with one way between any two cells.
    Maze,
    /// Rounded caverns, some of them sealed off.
    Caves,
    /// Rectangular rooms, all joined by corridors.
    Rooms,
    /// Walls scattered over 30% of the cells.
    Noise,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Maze, Self::Caves, Self::Rooms, Self::Noise];

    /// The name that [`str::parse`] reads: `maze`, `caves`, `rooms` or `noise`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Caves => "caves",
            Self::Rooms => "rooms",
            Self::Noise => "noise",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let kind = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        let expected = "maze, caves, rooms, noise";
        kind.ok_or_else(|| Error::UnknownName { name: name.to_owned(), expected })
    }
}

/// A grid of walls and open cells, with a start and a goal at opposite ends of its largest region.
///
/// The two are joined under every diagonal rule, and differ unless the grid is 1×1.
pub fn generate(kind: Kind, width: u32, height: u32, seed: u64) -> Result<(Grid, Point, Point)> {
    let grid = match kind {
        Kind::Maze => maze::maze(width, height, seed),
        Kind::Caves => caves::caves(width, height, seed),
        Kind::Rooms => rooms::rooms(width, height, seed),
        Kind::Noise => noise(width, height, 0.3, seed),
    };
    ends::place(grid?)
}

/// A grid in which each cell is a wall with the probability `wall_share`, from 0 to 1.
pub fn noise(width: u32, height: u32, wall_share: f64, seed: u64) -> Result<Grid> {
    if !(0.0..=1.0).contains(&wall_share) {
        return Err(Error::WallShare(wall_share));
    }
    let mut random = Random::new(seed);
    Grid::from_fn(width, height, |_| Terrain(u8::from(!random.chance(wall_share))))
}

const SIDES: [Point; 4] =
    [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)];

/// The thickness of the outer wall across a side of this length. A narrow map has no room for one.
fn border(side: u32) -> u32 {
    u32::from(side >= 5)
}

#[cfg(test)]
mod tests;
