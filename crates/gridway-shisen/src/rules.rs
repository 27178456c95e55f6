use std::fmt;
use std::str::FromStr;

use gridway::LinkRules;

use crate::error::by_name;
use crate::{Error, Result};

/// When two matching tiles may be removed, and what happens then.
///
/// ```
/// use gridway_shisen::{Gravity, Rules};
///
/// let rules = Rules::new().max_bends(3).gravity(Gravity::Down);
/// assert!(rules.outside);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// How often a link may turn.
    pub max_bends: u32,
    /// Whether a link may leave the board and go around it.
    pub outside: bool,
    /// Where tiles slide after each removal.
    pub gravity: Gravity,
}

impl Rules {
    /// The classic game: two bends, links around the outside, and no gravity.
    pub const fn new() -> Self {
        Self { max_bends: 2, outside: true, gravity: Gravity::None }
    }

    /// Sets how often a link may turn.
    #[must_use]
    pub const fn max_bends(self, max_bends: u32) -> Self {
        Self { max_bends, ..self }
    }

    /// Sets whether a link may leave the board.
    #[must_use]
    pub const fn outside(self, outside: bool) -> Self {
        Self { outside, ..self }
    }

    /// Sets where tiles slide.
    #[must_use]
    pub const fn gravity(self, gravity: Gravity) -> Self {
        Self { gravity, ..self }
    }

    pub(crate) const fn links(self) -> LinkRules {
        LinkRules::new().max_bends(self.max_bends).outside(self.outside)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}

/// Where every tile slides after each removal: as far as it can, stopping at walls and the edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gravity {
    /// Tiles stay where they are.
    #[default]
    None,
    /// Toward the last row.
    Down,
    /// Toward the first row.
    Up,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
    /// The upper half falls and the lower half rises. An odd middle row is in the upper half.
    MiddleRow,
    /// Both halves slide inward. An odd middle column is in the left half.
    MiddleColumn,
}

impl Gravity {
    /// Every kind, in the order of a menu.
    pub const ALL: &'static [Self] = &[
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::MiddleRow,
        Self::MiddleColumn,
    ];

    /// Its name on the command line and in an id, which [`str::parse`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
            Self::MiddleRow => "middle-row",
            Self::MiddleColumn => "middle-column",
        }
    }
}

impl FromStr for Gravity {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name(Self::ALL, Self::name, name)
    }
}

impl fmt::Display for Gravity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
