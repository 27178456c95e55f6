//! Every reader, on files as people save them and on files that are wrong.

mod disk;
mod ldtk;
mod limits;
mod loading;
mod moving_ai;
mod picture;
mod png;
mod public;
mod saved;
mod table;
mod text;
mod tiled;
mod tiled_objects;
mod writers;
