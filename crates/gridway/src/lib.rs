//! Reachability, cheapest paths and links on game grids that change.
//!
//! A [`Map`] holds the terrain, and knows after every edit who can reach what. A [`Searcher`] is
//! one thread's scratch for finding the way.
//!
//! ```
//! use gridway::{Map, Searcher, Terrain};
//!
//! let mut map = Map::from_fn(64, 64, |_| Terrain::OPEN)?;
//! map.fill((10, 0), (10, 40), Terrain::WALL)?;
//! assert!(map.reachable((0, 0), (20, 0)));
//!
//! let mut searcher = Searcher::new();
//! if let Some(path) = searcher.path(&map, (0, 0), (20, 0))? {
//!     println!("{} steps, by {:?}", path.length(), path.corners());
//! }
//! # Ok::<(), gridway::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | walk to the nearest of many goals, touch one, or keep out of other units' way | [`Request`] |
//! | have large units, or ones with their own costs | [`Mover`], [`View`] |
//! | show where a unit can move this turn | [`Range`] |
//! | move a crowd | [`FlowField`] |
//! | test a building before it is placed | [`Searcher::would_block`] |
//! | spread a search over frames | [`Searcher::begin`] |
//! | answer in a microsecond on a level that no longer changes | [`Map::prepare`] |
//! | join two tiles with few bends | [`Searcher::link`] |
//!
//! The feature `rayon` adds `Map::search_all`, which answers a batch on several threads.

mod error;
mod generate;
mod grid;
mod layer;
mod link;
mod map;
mod prepared;
mod query;
mod regions;
mod search;
mod stamps;

pub use error::{Error, Result};
pub use generate::{Generated, MapKind, Random, generate, generate_noise};
pub use grid::{BitGrid, Diagonals, Grid, Point, Terrain};
pub use layer::{Mover, MoverId};
pub use link::{Link, LinkRules, Linker};
pub use map::{Map, View};
pub use prepared::{IndexBudget, IndexFault, IndexKind, Prepared, RefusedIndex};
pub use query::{Answer, Flow, FlowField, Path, Range, Request, Searcher, Status};
pub use regions::Region;
