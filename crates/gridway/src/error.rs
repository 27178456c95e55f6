use std::fmt;

use crate::{Grid, IndexFault, Map, Mover, MoverId, Point, Request, Terrain};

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
    /// The map has no such mover.
    UnknownMover(MoverId),
    /// The map has [`Map::MAX_MOVERS`] already.
    TooManyMovers,
    /// The default mover cannot be replaced.
    DefaultMover,
    /// A mover's size is 0 or above [`Mover::MAX_SIZE`].
    MoverSize(u32),
    /// A mover's cost for a terrain is none that [`Mover::cost`] allows.
    TerrainCost { terrain: Terrain, cost: f64 },
    /// The cost of a bend is not from 0 to [`Request::MAX_BEND_COST`].
    BendCost(f64),
    /// The budget of a range is negative or not finite.
    Budget(f64),
    /// The list of goals is empty.
    NoGoals,
    /// A request has a part that this call cannot honour.
    DoesNotApply { part: &'static str, call: &'static str },
    /// There is no search to resume.
    NoSearch,
    /// The map was edited after the search began.
    MapChanged,
    /// A search or a flow field was given another map than the one it began with.
    OtherMap,
    /// Bytes are not an index for the map.
    Index(IndexFault),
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
            Self::UnknownMover(mover) => write!(f, "this map has no mover {}", mover.index()),
            Self::TooManyMovers => {
                write!(f, "a map has at most {} movers, counting the default one", Map::MAX_MOVERS)
            }
            Self::DefaultMover => write!(f, "the default mover cannot be replaced: add another"),
            Self::MoverSize(size) => {
                write!(f, "a mover's size is from 1 to {}, not {size}", Mover::MAX_SIZE)
            }
            Self::TerrainCost { terrain: Terrain(terrain), cost } => write!(
                f,
                "terrain {terrain} cannot cost {cost:?}: a cost is 0 (cannot enter) or from 0.01 to {}; round a mover's costs to three decimals, unless they have a common denominator up to 1000",
                Mover::MAX_COST
            ),
            Self::BendCost(cost) => {
                write!(f, "a bend costs from 0 to {}, not {cost:?}", Request::MAX_BEND_COST)
            }
            Self::Budget(budget) => {
                write!(f, "a budget is a finite number, 0 or more, not {budget:?}")
            }
            Self::NoGoals => write!(f, "there are no goals: give at least one"),
            Self::DoesNotApply { part, call } => write!(f, "{part} does not apply to {call}"),
            Self::NoSearch => write!(f, "there is no search to resume: begin one first"),
            Self::MapChanged => {
                write!(f, "the map was edited after this search began: begin it again")
            }
            Self::OtherMap => write!(f, "this search or flow field belongs to another map"),
            Self::Index(fault @ IndexFault::OtherRule(_)) => {
                write!(f, "{fault}: use that rule, or prepare the map again")
            }
            Self::Index(fault) => write!(f, "{fault}: prepare the map again"),
        }
    }
}

impl std::error::Error for Error {}
