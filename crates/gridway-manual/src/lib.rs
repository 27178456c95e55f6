//! One test for each page that has Rust examples. `build.rs` writes them.

#![cfg(test)]
#![allow(unused, reason = "an example may show a value and do nothing with it")]

include!(concat!(env!("OUT_DIR"), "/pages.rs"));
