//! A game's id: the size and the seed, then a word for each setting that is not the default.

use std::fmt;
use std::str::FromStr;

use crate::{Board, Deal, Difficulty, Error, Gravity, Result, Rules};

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}-{}", self.width, self.height, self.seed)?;
        let Rules { max_bends, outside, gravity } = self.rules;
        let words = [
            (self.difficulty != Difficulty::Normal).then(|| self.difficulty.to_string()),
            // A dash would split the word.
            (gravity != Gravity::None).then(|| gravity.name().replace('-', "_")),
            (max_bends != Rules::new().max_bends).then(|| format!("bends{max_bends}")),
            (!outside).then(|| "inside".to_owned()),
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
        let mut parts = id.split('-');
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
            } else if let Ok(gravity) = part.replace('_', "-").parse() {
                (setting, deal.rules.gravity) = (1, gravity);
            } else if let Some(bends) = number("bends") {
                (setting, deal.rules.max_bends) = (2, bends);
            } else if part == "inside" {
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
