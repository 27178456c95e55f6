use std::fmt;

use crate::{Board, Game, Point};

/// The result of a call that may be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line describes its fields")]
pub enum Error {
    /// The text of a board has a fault on this line, counted from 1.
    Text { line: usize, problem: String },
    /// A side is 0 or longer than [`Board::MAX_SIDE`].
    BoardSize { width: u32, height: u32 },
    /// This many cells cannot be filled with pairs.
    OddCells(usize),
    /// This many faces are none, or more than the board has pairs.
    FaceCount { faces: u32, pairs: usize },
    /// The tiles that match this face are odd in number, so no shuffle of them can be cleared.
    OddFace(String),
    /// No order was found in which the cells can be cleared.
    CannotDeal,
    /// The game holds [`Game::MAX_SHUFFLES`] already.
    TooManyShuffles,
    /// Text is not a game id, because of this part.
    Id { part: String },
    /// A name is none of those expected.
    UnknownName { name: String, expected: String },
    /// Saved text is cut short, altered or something else altogether.
    Damaged,
    /// Saved text or an id is in this version of its format, which a later release wrote.
    Newer(u32),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, problem } => write!(f, "line {line}: {problem}"),
            Self::BoardSize { width, height } => {
                let most = Board::MAX_SIDE;
                write!(f, "a board cannot be {width}x{height}: each side is from 1 to {most} cells")
            }
            Self::OddCells(0) => {
                f.write_str("there is no cell to deal to: mark each with a letter")
            }
            Self::OddCells(1) => f.write_str("tiles come in pairs, so one cell is too few"),
            Self::OddCells(cells) => {
                write!(f, "tiles come in pairs, so {cells} cells cannot be filled: add or drop one")
            }
            Self::FaceCount { faces, pairs } => {
                write!(f, "this board takes from 1 to {pairs} faces, not {faces}")
            }
            Self::OddFace(face) => write!(f, "there is an odd number of {face:?} tiles"),
            Self::CannotDeal => f.write_str(
                "found no order in which these cells can be cleared: \
                 look for cells that walls shut in, or allow more bends",
            ),
            Self::TooManyShuffles => {
                write!(f, "a game holds at most {} shuffles: undo one first", Game::MAX_SHUFFLES)
            }
            Self::Id { part } => write!(
                f,
                "this is not a game id, because of {part:?}: an id looks like 18x8-42 or 24x12-7-hard-down"
            ),
            Self::UnknownName { name, expected } => write!(f, "{name:?} is not one of {expected}"),
            Self::Damaged => f.write_str("it is damaged, or was not saved by this game"),
            Self::Newer(version) => {
                write!(f, "it comes from a newer release (version {version}): upgrade to read it")
            }
        }
    }
}

impl std::error::Error for Error {}

/// Why two tiles cannot be removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// This cell is empty, a wall or off the board.
    NoTile(Point),
    /// Both are the same tile.
    SameTile,
    /// Their faces do not match.
    DifferentFaces,
    /// Their best link has this many bends, which is too many.
    TooManyBends(u32),
    /// No line at all joins them.
    NoLink,
    /// The game is paused.
    Paused,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoTile(at) => write!(f, "there is no tile at {at}"),
            Self::SameTile => f.write_str("a tile cannot pair with itself"),
            Self::DifferentFaces => f.write_str("those tiles do not match"),
            Self::TooManyBends(1) => f.write_str("a line between them needs a bend"),
            Self::TooManyBends(bends) => write!(f, "a line between them needs {bends} bends"),
            Self::NoLink => f.write_str("no line can get from one to the other"),
            Self::Paused => f.write_str("the game is paused"),
        }
    }
}

impl std::error::Error for Refusal {}

/// The one of `all` that has this name, in any letter case.
pub(crate) fn by_name<T: Copy>(all: &[T], name_of: fn(T) -> &'static str, name: &str) -> Result<T> {
    all.iter().copied().find(|&each| name_of(each).eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = all.iter().copied().map(name_of).collect();
        Error::UnknownName { name: name.to_owned(), expected: names.join(", ") }
    })
}
