use gridway::Grid;

use crate::lines::{Line, lines, quote};
use crate::rows::{self, OTHER, SPARE};
use crate::{Error, Result};

/// Whether a text has a header. One line of it alone may be a title, such as `Type 2 cave`.
pub fn is_map(text: &str) -> bool {
    let top = || lines(text).take(SPARE);
    top().filter(is_header).count() >= top().count().clamp(1, 2)
}

fn is_header(line: &Line<'_>) -> bool {
    let start = line.text.trim_start().as_bytes();
    let word = start[..start.len().min(7)].split(u8::is_ascii_whitespace).next();
    let is = |key: &str| word.is_some_and(|word| word.eq_ignore_ascii_case(key.as_bytes()));
    ["type", "height", "width"].into_iter().any(is)
}

/// Reads a `.map` file: `.`, `G` and `S` are open, and `@`, `O`, `T` and `W` are walls.
pub fn read(text: &str) -> Result<Grid> {
    let mut lines = lines(text).skip_while(|line| !is_header(line));
    let (width, height, mut last) = header(&mut lines)?;
    let size = Grid::check_size(width, height).map_err(|error| last.error(error))?;

    // The header may promise far more than the file holds.
    let mut cells = Vec::with_capacity(size.min(text.len()));
    for y in 0..height {
        last = lines.next().ok_or_else(|| {
            last.error(format!(
                "the file ends after {y} of the {height} rows that its header gives"
            ))
        })?;
        let row = Line { text: last.text.trim_start(), ..last };
        if row.text.is_ascii() {
            rows::check_width(row, width as usize, "the header gives")?;
        }
        if rows::translate(row.text, &mut cells, terrain) {
            let column = row.text.bytes().take_while(|&symbol| terrain(symbol) != OTHER).count();
            let advice = "a Moving AI map holds only . G S (open) and @ O T W (walls)";
            return Err(rows::unknown_character(row, column, advice));
        }
    }
    match lines.next() {
        Some(extra) => {
            Err(extra.error(format!("this row is past the header's height of {height}")))
        }
        None => Ok(Grid::from_bytes(width, height, cells)?),
    }
}

/// The width, the height, and the line that ends the header.
fn header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<(u32, u32, Line<'a>)> {
    let (mut width, mut height, mut last) = (None, None, 1);
    for line in lines {
        let entry = line.text.trim_start();
        let (key, value) = entry.split_once(char::is_whitespace).unwrap_or((entry, ""));
        let is = |name: &str| key.eq_ignore_ascii_case(name);
        if is("width") {
            width = Some(side(line, value.trim())?);
        } else if is("height") {
            height = Some(side(line, value.trim())?);
        } else if is("map") {
            let missing = |name| line.error(format!("the header gives no {name}"));
            return Ok((
                width.ok_or_else(|| missing("width"))?,
                height.ok_or_else(|| missing("height"))?,
                line,
            ));
        } else if !is("type") {
            let found = quote(key);
            return Err(line.error(format!("expected type, height, width or map, not {found}")));
        }
        last = line.number;
    }
    Err(Error::new("the file ends in its header, before the line \"map\"").at_line(last))
}

fn side(line: Line<'_>, value: &str) -> Result<u32> {
    let most = Grid::MAX_SIDE;
    let side = value.parse().ok().filter(|side| (1..=most).contains(side));
    side.ok_or_else(|| {
        line.error(format!("a side is from 1 to {most} cells, not {}", quote(value)))
    })
}

#[inline]
fn terrain(symbol: u8) -> u8 {
    // Each letter has its own step, as a `match` would be compiled to a table.
    let letter = symbol & !0x20;
    let one_of = |found: u8, wanted: u8, terrain: u8| if found == wanted { terrain } else { OTHER };
    one_of(symbol, b'.', 1)
        & one_of(letter, b'G', 1)
        & one_of(letter, b'S', 1)
        & one_of(symbol, b'@', 0)
        & one_of(letter, b'O', 0)
        & one_of(letter, b'T', 0)
        & one_of(letter, b'W', 0)
}
