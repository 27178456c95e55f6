//! Shisen-Sho, all but the drawing: remove matching tiles that a line of two bends can join.
//!
//! A [`Deal`] makes a [`Board`] that can be cleared, a [`Game`] plays it, and a [`Solver`] decides
//! any board. Nothing here reads a file or a clock, or starts a thread.
//!
//! ```
//! use gridway_shisen::{Deal, Game, Outlook};
//!
//! let mut game = Game::deal(&Deal::new(18, 8, 42))?;
//! while let Some(hint) = game.hint() {
//!     game.play(hint.tiles)?;
//! }
//! assert_eq!(game.outlook(), Outlook::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod deal;
mod error;
mod game;
mod position;
mod rules;
mod solver;

pub use board::{Board, Cell, Face, Move, Removal, Slide};
pub use deal::{Deal, Difficulty};
pub use error::{Error, Refusal, Result};
pub use game::{BestTimes, Change, Game, Help, Hint, Outlook, Selection};
pub use gridway::{Link, Point};
pub use rules::{Gravity, Rules};
pub use solver::{Reason, Solver, Verdict};
