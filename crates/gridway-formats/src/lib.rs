//! Map files and JSON requests for the [`gridway`] engine.
//!
//! Everything here works on bytes and opens no file, so it runs in a browser as it is.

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
pub mod query;
mod read;
mod rows;
pub mod text;

pub use error::{Error, Result};
pub use map_file::MapFile;
#[cfg(feature = "picture")]
pub use picture::Picture;
pub use read::{Choice, Contents, ReadOptions, check_start, contents, no_files, read};
