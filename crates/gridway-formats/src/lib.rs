//! Map files and JSON requests for the [`gridway`] engine.
//!
//! [`open`] reads a map from a file in any format: text, Moving AI, Tiled, LDtk, PNG, CSV or JSON.
//! [`read`] does the same from bytes, as a browser must. Where a file does not say what a wall is,
//! [`ReadOptions`] must, and [`contents`] lists what there is to choose from.
//!
//! The features `tiled`, `ldtk`, `png`, `table`, `picture` and `query` are all on by default. Text
//! and Moving AI maps need none.

// Each format uses only a part of what they share.
#![cfg_attr(
    not(all(feature = "ldtk", feature = "table", feature = "tiled")),
    allow(dead_code, unused_imports, unused_variables)
)]

mod error;
mod lines;
mod map_file;
pub mod moving_ai;
#[cfg(feature = "picture")]
mod picture;
#[cfg(feature = "query")]
pub mod query;
mod read;
mod rows;
pub mod text;

pub use error::{Error, Result};
pub use map_file::MapFile;
#[cfg(feature = "picture")]
pub use picture::Picture;
pub use read::{
    Choice, Contents, MAX_FILE_BYTES, ReadOptions, check_start, contents, files_beside, no_files,
    open, open_contents, read,
};
