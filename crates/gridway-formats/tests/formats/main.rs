//! Every reader, on files as people save them and on files that are wrong.

mod moving_ai;
mod saved;
mod text;
