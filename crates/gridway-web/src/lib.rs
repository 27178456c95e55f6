//! The engine, the file readers and Shisen-Sho as WebAssembly, for `web/src/package` to wrap.
//!
//! Numbers come in as JavaScript has them and are checked here, since the glue would silently
//! truncate a fraction. The engine's answers go out on a sheet of numbers that is read in place;
//! the game's, which come at the pace of clicks, go out as JSON.

mod field;
mod files;
mod game;
mod map;
mod picture;
mod prepared;
mod question;
mod search;
mod sheet;
mod values;
