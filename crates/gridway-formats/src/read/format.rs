//! Telling formats apart by content, as a name may be missing (a pipe) or say little (`.json`).

use super::ReadOptions;
use crate::lines::lines;
use crate::moving_ai;
use crate::rows::SPARE;

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    MovingAi,
    Png,
    Table(Syntax),
    Tiled,
    Ldtk,
}

/// How a table's cells are set apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Separator(u8),
    Spaces,
    Characters,
    JsonArray,
    JsonObject,
}

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

impl Format {
    pub fn of_text(text: &str, options: &ReadOptions) -> Self {
        let text = text.trim_start();
        let has = |key: &str| memchr::memmem::find(text.as_bytes(), key.as_bytes()).is_some();
        // `[Level 1]` is a title. JSON below a comment is still JSON, for its parser to refuse.
        let is_array = |text: &str| {
            text.strip_prefix('[').is_some_and(|s| !s.trim_start().starts_with(char::is_alphabetic))
        };
        let mut top = lines(text).take(3).map(|line| line.text.trim_start());
        let json = top.find(|line| line.starts_with('{') || is_array(line));
        match json {
            _ if text.starts_with('<') => Self::Tiled,
            None => Self::of_lines(text, options),
            Some(line) if is_array(line) => Self::Table(Syntax::JsonArray),
            _ if has("\"layerInstances\"") || has("\"jsonVersion\"") => Self::Ldtk,
            _ if has("\"tilewidth\"") || has("\"layers\"") => Self::Tiled,
            _ => Self::Table(Syntax::JsonObject),
        }
    }

    fn of_lines(text: &str, options: &ReadOptions) -> Self {
        // A line well below any title, and above a last line that is a remark or is cut off.
        let count = lines(text).take(SAMPLED_LINES).count();
        let sample = lines(text).nth(count * 2 / 3).map_or("", |line| line.text.trim_start());
        let is_wall = |mark: u8| options.walls.iter().any(|wall| wall.as_bytes() == [mark]);
        let separator = SEPARATORS.iter().find(|&&m| sample.as_bytes().contains(&m) && !is_wall(m));
        let by_value = !options.walls.is_empty() || options.costs;
        // A text map has no 0. Digits that hold one do not say what it means.
        let is_digits =
            |row: &str| row.trim_start().bytes().all(|b| b"0123456789SGsg".contains(&b));
        let has_zero = || lines(text).any(|line| line.text.contains('0') && is_digits(line.text));
        match separator {
            Some(&mark) => Self::Table(Syntax::Separator(mark)),
            _ if moving_ai::is_map(text) => Self::MovingAi,
            _ if is_spaced(sample, by_value) => Self::Table(Syntax::Spaces),
            _ if by_value || has_zero() => Self::Table(Syntax::Characters),
            _ => Self::Text,
        }
    }

    /// For use in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "a text map",
            Self::MovingAi => "a Moving AI map",
            Self::Png => "a PNG",
            Self::Table(_) => "a table of values",
            Self::Tiled => "a Tiled map",
            Self::Ldtk => "an LDtk file",
        }
    }

    /// The options that apply to it.
    pub fn options(self) -> &'static [&'static str] {
        match self {
            Self::Text | Self::MovingAi | Self::Png => &[],
            Self::Table(Syntax::JsonObject) => &["`layers`", "`walls`", "`costs`"],
            Self::Table(_) => &["`walls`", "`costs`"],
            Self::Tiled => &["`layers`", "`properties`", "`cost_property`"],
            Self::Ldtk => &["`level`", "`layers`", "`walls`", "`costs`"],
        }
    }
}

/// A row with several kinds is parted by the first.
pub const SEPARATORS: &[u8] = b"\t;,|";
/// Two thirds of the way down these is below the most titles that a map may have.
const SAMPLED_LINES: usize = 2 * SPARE;

/// Whether spaces part the cells of a row, and are not strays or the floor of a drawing.
fn is_spaced(row: &str, by_value: bool) -> bool {
    let is_value = |word: &str| {
        word.trim_matches('"').parse::<f64>().is_ok()
            || (word.len() == 1 && !row.contains("  "))
            || (by_value && word.len() > 1 && word.chars().all(char::is_alphanumeric))
    };
    row.contains(' ')
        && row.split_whitespace().all(|word| is_value(word) || word == "S" || word == "G")
}
