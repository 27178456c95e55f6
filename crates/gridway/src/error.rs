use std::fmt;

use crate::{Grid, Point};

/// The result of a call that checks its arguments.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line describes its fields")]
pub enum Error {
    /// A side is 0 or longer than [`Grid::MAX_SIDE`].
    MapSize { width: u32, height: u32 },
    /// The cells given do not number width × height.
    CellCount { expected: usize, found: usize },
    /// A position lies outside a map of this width and height.
    OffMap { at: Point, width: u32, height: u32 },
    /// A generator's share of walls is not from 0 to 1.
    WallShare(f64),
    /// A name is none of those expected.
    UnknownName { name: String, expected: &'static str },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MapSize { width, height } => {
                let most = Grid::MAX_SIDE;
                write!(f, "a map cannot be {width}x{height}: each side is from 1 to {most} cells")
            }
            Self::CellCount { expected, found } => {
                write!(f, "a map of this size has {expected} cells, but {found} were given")
            }
            Self::OffMap { at, width, height } => {
                write!(f, "{at} is off the {width}x{height} map (positions count from 0,0)")
            }
            Self::WallShare(share) => write!(f, "a share of walls is from 0 to 1, not {share}"),
            Self::UnknownName { name, expected } => write!(f, "{name:?} is not one of {expected}"),
        }
    }
}

impl std::error::Error for Error {}
