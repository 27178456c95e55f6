//! Bounds that keep the memory for an editor's file in proportion to its size.

use crate::lines::quote;
use crate::read::contents::MOST_LAYERS;
use crate::{Error, Result};

/// A group's or class's name is copied into that of everything inside it.
const MOST_NAME: usize = 255;

/// `outer`, `separator` and `name`; or `name` alone, if nothing is around it.
pub fn full_name(outer: Option<&str>, separator: char, name: &str) -> Result<String> {
    let full = outer.map_or_else(|| name.to_owned(), |outer| format!("{outer}{separator}{name}"));
    match full.chars().nth(MOST_NAME) {
        None => Ok(full),
        Some(_) => {
            Err(Error::new(format!("the name {} has over {MOST_NAME} characters", quote(&full))))
        }
    }
}

/// Refuses too many layers or tilesets.
pub fn check_count(count: usize, things: &str) -> Result<()> {
    match count {
        0..=MOST_LAYERS => Ok(()),
        _ => Err(Error::new(format!("a map has at most {MOST_LAYERS} {things}"))),
    }
}
