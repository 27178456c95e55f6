//! A board as text: a row a line; `.` is empty, `#` a wall and anything else a face.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::{Board, Cell, Faces};
use crate::{Error, Result};

const MAX_SIDE: usize = Board::MAX_SIDE as usize;
const MAX_NAME: usize = 32;

/// What stands between the tiles of a row.
#[derive(Clone, Copy)]
enum Separator {
    Nothing,
    Spaces,
    /// As a spreadsheet saves a board.
    Mark(char),
}

impl Separator {
    fn of(lines: &[(usize, &str)]) -> Self {
        // A mark may also be a face, but then it does not cut every line into as many single words.
        // With no space beside it, it separates even so, and a face of two words is then refused.
        let spaced = lines.iter().any(|line| line.1.trim_end().contains(char::is_whitespace));
        let separates = |&mark: &char| {
            let words = |line: &str, counts: RangeInclusive<usize>| {
                line.split(mark).all(|field| counts.contains(&field.split_whitespace().count()))
            };
            let marks = lines[0].1.matches(mark).count();
            let is_even =
                marks > 0 && lines.iter().all(|line| line.1.matches(mark).count() == marks);
            let is_cut = lines.iter().all(|line| words(line.1, 0..=1));
            let is_no_accident = marks > 1 || lines.iter().any(|line| words(line.1, 1..=1));
            let joins_words = |line: &(_, &str)| {
                line.1.split(' ').any(|word| word.trim_matches(mark).contains(mark))
            };
            is_even && (is_cut && is_no_accident || spaced && lines.iter().any(joins_words))
        };
        let plain = if spaced { Self::Spaces } else { Self::Nothing };
        [',', ';', '\t'].into_iter().find(separates).map_or(plain, Self::Mark)
    }

    /// Whether a line that looks blank is a row of empty cells, like the row `other`.
    fn fills(self, blank: &str, other: &str) -> bool {
        matches!(self, Self::Mark(mark) if blank.matches(mark).count() == other.matches(mark).count())
    }

    /// The words of a row, or one more than a row may have.
    fn split(self, line: &str) -> Vec<&str> {
        let most = MAX_SIDE + 1;
        match self {
            Self::Nothing => characters(line.trim_end()).take(most).collect(),
            Self::Spaces => line.split_whitespace().take(most).collect(),
            Self::Mark(mark) => {
                let words = line.split(mark).map(|word| word.trim().trim_matches('"'));
                words.map(|word| if word.is_empty() { "." } else { word }).take(most).collect()
            }
        }
    }
}

/// The characters of a line as people count them: an emoji may be several code points, and so may
/// a letter with an accent.
fn characters(mut line: &str) -> impl Iterator<Item = &str> {
    const JOINER: char = '\u{200d}';
    let is_half_flag = |letter| matches!(letter, '\u{1f1e6}'..='\u{1f1ff}');
    let is_modifier = |letter| {
        matches!(letter, JOINER
            | '\u{300}'..='\u{36f}' // accents
            | '\u{20e3}' // the keycap
            | '\u{fe00}'..='\u{fe0f}' // variation selectors
            | '\u{1f3fb}'..='\u{1f3ff}' // skin tones
            | '\u{e0020}'..='\u{e007f}') // the tags of a flag
    };
    std::iter::from_fn(move || {
        let first = line.chars().next()?;
        let mut pairs = line.chars().zip(line.char_indices().skip(1));
        let next = pairs.find(|&(before, (at, letter))| {
            let ends_flag = at == first.len_utf8() && is_half_flag(first) && is_half_flag(letter);
            !(before == JOINER || is_modifier(letter) || ends_flag)
        });
        let character;
        (character, line) = line.split_at(next.map_or(line.len(), |(_, (at, _))| at));
        Some(character)
    })
}

/// What is wrong with a row, if anything, given how many cells those above it have.
fn fault(row: &[&str], above: Option<usize>) -> Option<String> {
    let unprintable = |letter: char| letter.is_control() || letter.is_whitespace();
    if let Some(letter) =
        row.iter().find_map(|word| word.chars().find(|&letter| unprintable(letter)))
    {
        let advice = if letter == ' ' { "make it one word" } else { "a board is plain text" };
        Some(format!("a face cannot hold {letter:?}: {advice}"))
    } else if row.len() > MAX_SIDE {
        Some(format!("a row has at most {MAX_SIDE} cells"))
    } else if row.iter().any(|word| word.chars().count() > MAX_NAME) {
        Some(format!("a face has at most {MAX_NAME} characters: put spaces between the tiles"))
    } else {
        let (found, above) = (row.len(), above.filter(|&above| above != row.len())?);
        let cells = if found == 1 { "cell" } else { "cells" };
        Some(format!(
            "this row has {found} {cells}, but the rows above have {above}: \
             write . for an empty cell, and nothing but rows"
        ))
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let (lines, is_blank) = ((1..).zip(lines), |line: &str| line.trim().is_empty());
        let filled = lines.clone().filter(|line| !is_blank(line.1));
        let filled: Vec<_> = filled.take(MAX_SIDE + 1).collect();
        let Some(&(_, first)) = filled.first() else {
            return Err(Error::Text { line: 1, problem: "there is no board here".to_owned() });
        };
        let separator = Separator::of(&filled);
        let lines = lines.filter(|line| !is_blank(line.1) || separator.fills(line.1, first));
        let lines: Vec<_> = lines.take(MAX_SIDE + 1).collect();
        if let Some(&(line, _)) = lines.get(MAX_SIDE) {
            return Err(Error::Text {
                line,
                problem: format!("a board has at most {MAX_SIDE} rows"),
            });
        }
        Self::of_rows(lines, separator)
    }
}

impl Board {
    /// Reads what [`fmt::Display`] wrote. Nothing is guessed, so a face may be a comma.
    pub(crate) fn read_back(text: &str) -> Option<Self> {
        let lines: Vec<_> = (1..).zip(text.lines()).take(MAX_SIDE + 1).collect();
        let fits = (1..=MAX_SIDE).contains(&lines.len()) && !lines[0].1.trim().is_empty();
        fits.then(|| Self::of_rows(lines, Separator::Spaces).ok())?
    }

    /// From 1 to `MAX_SIDE` numbered rows, of which the first is not empty.
    fn of_rows(lines: Vec<(usize, &str)>, separator: Separator) -> Result<Self> {
        let (mut words, mut width) = (Vec::new(), None);
        for (line, text) in lines {
            let row = separator.split(text);
            if let Some(problem) = fault(&row, width) {
                return Err(Error::Text { line, problem });
            }
            width = Some(row.len());
            words.extend(row);
        }

        let faces = Faces::new(words.iter().copied().filter(|word| !matches!(*word, "." | "#")));
        let cell = |&word: &&str| match word {
            "#" => Cell::Wall,
            _ => faces.find(word).map_or(Cell::Empty, Cell::Tile),
        };
        let cells: Vec<_> = words.iter().map(cell).collect();
        Ok(Self::new(width.unwrap_or(1) as u32, &cells, Arc::new(faces)))
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.cells().map(|(_, cell)| match cell {
            Cell::Empty => ".",
            Cell::Wall => "#",
            Cell::Tile(face) => self.name(face),
        })
    }
}

/// The text that [`str::parse`] reads, in aligned columns.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.words().collect();
        let longest = words.iter().map(|word| word.chars().count()).max().unwrap_or(1);
        // Without a space in it, a single column would be read a character at a time.
        let room = longest + usize::from(self.width == 1 && longest > 1);
        for row in words.chunks(self.width as usize) {
            let row: Vec<_> = row.iter().map(|word| format!("{word:>room$}")).collect();
            writeln!(f, "{}", row.join(" "))?;
        }
        Ok(())
    }
}
