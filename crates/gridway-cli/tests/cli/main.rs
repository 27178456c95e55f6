//! The `gridway` command, run as a user runs it.

mod cases;
mod generate;
mod manual;
mod map_files;
mod prepare;
mod query;
mod questions;
mod run;
mod scen;
mod shisen;
mod writing;
