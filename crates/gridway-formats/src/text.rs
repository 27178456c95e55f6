//! Text maps: one row a line, with `.` open, `#` a wall, `1` to `9` that terrain, and `S` and `G`
//! the open cells of a start and a goal.
//!
//! ```
//! use gridway::{Point, Terrain};
//! use gridway_formats::text;
//!
//! let file = text::read("S.#\n.5G\n")?;
//! assert_eq!(file.grid.get((1, 1)), Some(Terrain(5)));
//! assert_eq!(file.goal, Some(Point::new(2, 1)));
//! assert_eq!(text::write(&file.grid, file.start, file.goal)?, "S.#\n.5G\n");
//! # Ok::<(), gridway_formats::Error>(())
//! ```

use gridway::{Grid, Point, Terrain};

use crate::lines::{Line, lines};
use crate::rows::{self, MAX_SIDE, OTHER};
use crate::{Error, MapFile, Result};

/// Reads a text map. Titles above it, blank lines around it, an even indent and spaces after a row
/// are ignored.
pub fn read(text: &str) -> Result<MapFile> {
    let lines = lines(text).skip(rows::titles(lines(text), |_| false));
    let first = lines.clone().next().ok_or_else(rows::empty)?;
    let indent = &first.text[..first.text.len() - first.text.trim_start().len()];
    let width = first.text.len() - indent.len();

    let most = width.min(MAX_SIDE) * MAX_SIDE;
    // Only a text this long can have too many rows, and they are counted before any is stored.
    if text.len() > most
        && let Some(extra) = lines.clone().nth(MAX_SIDE)
    {
        return Err(rows::too_large().at_line(extra.number));
    }

    let mut cells = Vec::with_capacity(text.len().min(most));
    let mut marks = Marks::default();
    for (y, line) in lines.enumerate() {
        if line.number != first.number + y {
            let cause = "this line is blank, but the map goes on below it: remove the line";
            return Err(Error::new(cause).at_line(first.number + y));
        }
        let row = Line { text: line.text.strip_prefix(indent).unwrap_or(line.text), ..line };
        if row.text.len() > MAX_SIDE {
            return Err(rows::too_large().at_line(row.number));
        }
        if rows::translate(row.text, &mut cells, terrain) {
            marks.find(row, y, &mut cells[y * width..])?;
        }
        rows::check_width(row, width, "the rows above have")?;
    }
    let grid = Grid::from_bytes(width as u32, (cells.len() / width) as u32, cells)?;
    Ok(MapFile { start: marks.start, goal: marks.goal, ..grid.into() })
}

/// Writes a text map, which cannot hold terrain above 9. Where both marks share a cell, it is `S`.
pub fn write(grid: &Grid, start: Option<Point>, goal: Option<Point>) -> Result<String> {
    let dearest = grid.as_bytes().iter().copied().max().unwrap_or(0);
    if symbol(Terrain(dearest)).is_none() {
        return Err(Error::new(format!("a text map holds terrain up to 9, not {dearest}")));
    }
    let width = grid.width() as usize;
    let mut text = Vec::with_capacity((width + 1) * grid.height() as usize);
    for row in grid.as_bytes().chunks(width) {
        text.extend(row.iter().map(|&cell| symbol(Terrain(cell)).unwrap_or_default() as u8));
        text.push(b'\n');
    }
    for (mark, at) in [(b'G', goal), (b'S', start)] {
        let Some(at) = at else { continue };
        if grid.get(at) != Some(Terrain::OPEN) {
            let mark = char::from(mark);
            return Err(Error::new(format!("{mark} stands for terrain 1, which {at} is not")));
        }
        text[at.y as usize * (width + 1) + at.x as usize] = mark;
    }
    String::from_utf8(text).map_err(Error::new)
}

/// The character that stands for a terrain, if there is one.
#[inline]
pub fn symbol(terrain: Terrain) -> Option<char> {
    match terrain.0 {
        0 => Some('#'),
        1 => Some('.'),
        digit @ 2..=9 => Some(char::from(b'0' + digit)),
        _ => None,
    }
}

#[inline]
fn terrain(symbol: u8) -> u8 {
    let digit = if symbol.wrapping_sub(b'1') < 9 { symbol.wrapping_sub(b'0') } else { OTHER };
    let open = if symbol == b'.' { 1 } else { OTHER };
    let wall = if symbol == b'#' { 0 } else { OTHER };
    digit & open & wall
}

#[derive(Default)]
struct Marks {
    start: Option<Point>,
    goal: Option<Point>,
}

impl Marks {
    /// Settles the cells of a row that are not plain terrain.
    fn find(&mut self, row: Line<'_>, y: usize, cells: &mut [u8]) -> Result<()> {
        for (x, cell) in cells.iter_mut().enumerate().filter(|(_, cell)| **cell == OTHER) {
            let (name, mark) = match row.text.as_bytes()[x] {
                b'S' | b's' => ('S', &mut self.start),
                b'G' | b'g' => ('G', &mut self.goal),
                _ => {
                    let advice = "a text map holds only . (open), # (wall), 1 to 9, S and G";
                    let title = if y == 0 { "; put a blank line under any title" } else { "" };
                    return Err(rows::unknown_character(row, x, &[advice, title].concat()));
                }
            };
            if let Some(other) = mark.replace(Point::new(x as i32, y as i32)) {
                return Err(row.error(format!("{name} is at both {other} and {x},{y}: keep one")));
            }
            *cell = Terrain::OPEN.0;
        }
        Ok(())
    }
}
