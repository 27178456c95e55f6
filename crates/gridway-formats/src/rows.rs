//! Rows of one character a cell, which text maps and Moving AI maps both are.

use crate::lines::Line;
use crate::{Error, Result};

/// What a translation gives for a character that it leaves to its caller.
pub const OTHER: u8 = u8::MAX;

/// Appends the terrain of each character of a row, and returns whether any was [`OTHER`].
///
/// `terrain` must be made of comparisons and not of a table, so that this loop is vectorised.
#[inline]
pub fn translate(row: &str, cells: &mut Vec<u8>, terrain: impl Fn(u8) -> u8) -> bool {
    let start = cells.len();
    cells.extend(row.bytes().map(terrain));
    cells[start..].iter().fold(0, |most, &cell| cell.max(most)) == OTHER
}

/// The error for the character that starts at byte `column` of a row.
pub fn unknown_character(row: Line<'_>, column: usize, advice: &str) -> Error {
    let x = column + 1;
    match row.text[column..].chars().next() {
        Some('\0' | char::REPLACEMENT_CHARACTER) | None => {
            row.error(format!("character {x} is not text: save the map as UTF-8"))
        }
        Some(found) => row.error(format!("character {x} is {found:?}, but {advice}")),
    }
}

/// Refuses a row that is not `width` cells long. `source` says who expects that width.
pub fn check_width(row: Line<'_>, width: usize, source: &str) -> Result<()> {
    match row.text.len() {
        found if found == width => Ok(()),
        1 => Err(row.error(format!("this row has 1 cell, but {source} {width}"))),
        found => Err(row.error(format!("this row has {found} cells, but {source} {width}"))),
    }
}
