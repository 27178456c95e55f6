//! Maps made from a seed, for trying the engine out, for tests and for benchmarks.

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
pub enum MapKind {
    /// Corridors one cell wide, with one way between any two cells.
    Maze,
    /// Rounded caverns, some of them sealed off.
    Caves,
    /// Rectangular rooms, all joined by corridors.
    Rooms,
    /// Walls scattered over 30% of the cells.
    Noise,
}

impl MapKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Maze, Self::Caves, Self::Rooms, Self::Noise];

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

impl fmt::Display for MapKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for MapKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let kind = Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name));
        let expected = "maze, caves, rooms, noise";
        kind.ok_or_else(|| Error::UnknownName { name: name.to_owned(), expected })
    }
}

/// A map from [`generate`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Walls and open cells.
    pub grid: Grid,
    /// One end of the largest region.
    pub start: Point,
    /// The other end. It is joined to the start under every diagonal rule, and differs from it
    /// unless the grid is 1×1.
    pub goal: Point,
}

/// Makes up a map. A kind, a size and a seed give the same one on every platform.
///
/// ```
/// use gridway::{MapKind, Terrain, generate};
///
/// let maze = generate(MapKind::Maze, 41, 21, 7)?;
/// assert_eq!(maze.grid.get(maze.start), Some(Terrain::OPEN));
/// # Ok::<(), gridway::Error>(())
/// ```
pub fn generate(kind: MapKind, width: u32, height: u32, seed: u64) -> Result<Generated> {
    let grid = match kind {
        MapKind::Maze => maze::maze(width, height, seed),
        MapKind::Caves => caves::caves(width, height, seed),
        MapKind::Rooms => rooms::rooms(width, height, seed),
        MapKind::Noise => generate_noise(width, height, 0.3, seed),
    };
    ends::place(grid?).map(|(grid, start, goal)| Generated { grid, start, goal })
}

/// A grid in which each cell is a wall with the probability `wall_share`, from 0 to 1.
pub fn generate_noise(width: u32, height: u32, wall_share: f64, seed: u64) -> Result<Grid> {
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
