//! The `gridway` command, run as a user runs it.

mod generate;
mod run;
