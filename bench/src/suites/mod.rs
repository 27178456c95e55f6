//! A module for each suite.

mod bindings;
mod command;
mod costs;
mod flow;
mod links;
mod loading;
mod paths;
mod prepared;
mod reach;
mod requests;
mod shisen;
mod wide;

use crate::harness::{Options, Result};

/// A suite's name on the command line, and the function that prints its tables.
pub type Suite = (&'static str, fn(&Options) -> Result);

pub const SUITES: &[Suite] = &[
    // In the order of `docs/performance.md`.
    ("paths", paths::eight_way),
    ("four-way", paths::four_way),
    ("reach", reach::queries),
    ("edits", reach::edits),
    ("labelling", reach::labelling),
    ("costs", costs::run),
    ("options", requests::options),
    ("flow", flow::run),
    ("would-block", requests::would_block),
    ("batch", requests::batches),
    ("wide", wide::run),
    ("prepared", prepared::beside_peers),
    ("indexes", prepared::beside_editable),
    ("links", links::run),
    ("shisen", shisen::run),
    ("loading", loading::run),
    ("command", command::run),
    ("bindings", bindings::run),
];
