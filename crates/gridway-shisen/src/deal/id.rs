//! A game's id: the size and the seed, then a word for each setting that is not the default.
//!
//! The version is such a word too: a later dealer will add `v2`, and leave these ids as they are.

use std::fmt;
use std::str::FromStr;

use crate::{Board, Deal, Difficulty, Error, Gravity, Result, Rules};

const VERSION: u32 = 1;
const NO_OUTSIDE: &str = "no-outside";

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}-{}", self.width, self.height, self.seed)?;
        let Rules { max_bends, outside, gravity } = self.rules;
        let words = [
            (self.difficulty != Difficulty::Normal).then(|| self.difficulty.to_string()),
            (gravity != Gravity::None).then(|| gravity.to_string()),
            (max_bends != Rules::new().max_bends).then(|| format!("bends{max_bends}")),
            (!outside).then(|| NO_OUTSIDE.to_owned()),
            self.faces.map(|faces| format!("faces{faces}")),
        ];
        words.into_iter().flatten().try_for_each(|word| write!(f, "-{word}"))
    }
}

impl FromStr for Deal {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        let id = id.trim().to_lowercase();
        let unknown = |part: &str| Error::Id { part: part.chars().take(24).collect() };
        let mut versions = words(&id).filter_map(|word| word.strip_prefix('v')?.parse().ok());
        if let Some(version) = versions.find(|&version| version > VERSION) {
            return Err(Error::Newer(version));
        }
        let mut parts = words(&id);
        let (size, seed) = parts.next().zip(parts.next()).ok_or_else(|| unknown(&id))?;
        let sides =
            size.split_once(['x', '×']).and_then(|(w, h)| w.parse().ok().zip(h.parse().ok()));
        let (width, height) = sides.ok_or_else(|| unknown(size))?;
        Board::check_size(width, height)?;

        let mut deal = Self::new(width, height, seed.parse().map_err(|_| unknown(seed))?);
        let mut given = [false; 5];
        for part in parts {
            let number = |word| part.strip_prefix(word).and_then(|number| number.parse().ok());
            let setting;
            if let Ok(difficulty) = part.parse() {
                (setting, deal.difficulty) = (0, difficulty);
            } else if let Ok(gravity) = part.parse() {
                (setting, deal.rules.gravity) = (1, gravity);
            } else if let Some(bends) = number("bends") {
                (setting, deal.rules.max_bends) = (2, bends);
            } else if part == NO_OUTSIDE {
                (setting, deal.rules.outside) = (3, false);
            } else {
                (setting, deal.faces) = (4, Some(number("faces").ok_or_else(|| unknown(part))?));
            }
            if std::mem::replace(&mut given[setting], true) {
                return Err(unknown(part));
            }
        }
        Ok(deal)
    }
}

/// The parts between the dashes, but for those within a name such as `middle-row`.
fn words(id: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(id);
    std::iter::from_fn(move || {
        let text = rest?;
        let start = ["middle-", "no-"].into_iter().find(|start| text.starts_with(start));
        let mut dashes = text.match_indices('-').map(|(place, _)| place);
        let end = dashes.nth(start.is_some().into());
        rest = end.map(|end| &text[end + 1..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}
