//! Rows of one character a cell, which text maps and Moving AI maps both are.

use gridway::Grid;

use crate::lines::Line;
use crate::{Error, Result};

pub const MAX_SIDE: usize = Grid::MAX_SIDE as usize;
/// The rows or columns that a file may have beyond the largest map's, for titles and margins.
pub const SPARE: usize = 64;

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

pub fn empty() -> Error {
    Error::new("there is no map here: it is empty")
}

pub fn too_large() -> Error {
    Error::new(format!("a map has at most {MAX_SIDE} rows of {MAX_SIDE} cells"))
}

/// How many lines are titles: they hold words, and stand above a row with no letters but those that
/// `is_cell` knows. A line that is just as long as that row may be a row with slips in it, so it is
/// a title only if white space parts its words, or a blank line parts it from the map.
pub fn titles<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    is_cell: impl Fn(char) -> bool,
) -> usize {
    let is_letter = |symbol: char| {
        symbol.is_alphabetic() && !matches!(symbol, 'S' | 'G' | 's' | 'g') && !is_cell(symbol)
    };
    let symbols = |line: &Line<'a>| line.text.trim_start().chars().take(MAX_SIDE + 1);
    let has_word = |line: &Line<'a>| symbols(line).filter(|&s| is_letter(s)).nth(1).is_some();
    let above: Vec<_> = lines.clone().take(SPARE).take_while(has_word).collect();
    let Some(last) = above.last() else { return 0 };
    let Some(row) = lines.clone().nth(above.len()) else { return 0 };
    let is_drawing = symbols(&row).any(char::is_whitespace);
    let could_be_row = |line: &Line<'a>| {
        symbols(line).count() == symbols(&row).count()
            && (is_drawing || !symbols(line).any(char::is_whitespace))
    };
    let is_apart = row.number > last.number + 1 || !above.iter().any(could_be_row);
    if is_apart && !symbols(&row).any(is_letter) { above.len() } else { 0 }
}
