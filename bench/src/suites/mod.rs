//! A module for each suite.

mod command;

use crate::harness::{Options, Result};

/// A suite's name on the command line, and the function that prints its tables.
pub type Suite = (&'static str, fn(&Options) -> Result);

pub const SUITES: &[Suite] = &[
    // In the order of `docs/performance.md`.
    ("command", command::run),
];
