use std::fmt;
use std::str::FromStr;

use crate::{Error, Point};

/// When a unit may step diagonally, judged by the two cells beside the step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Diagonals {
    /// Never: units move in four directions.
    Never,
    /// When both are open, so that no corner is cut.
    #[default]
    Clear,
    /// When at least one is open.
    OneSide,
    /// Even between two walls.
    Always,
}

impl Diagonals {
    /// Every rule, strictest first.
    pub const ALL: [Self; 4] = [Self::Never, Self::Clear, Self::OneSide, Self::Always];

    /// The name that [`str::parse`] reads: `never`, `clear`, `one-side` or `always`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::Clear => "clear",
            Self::OneSide => "one-side",
            Self::Always => "always",
        }
    }

    /// Where the shortest way over open ground turns, if it goes diagonally and then straight or,
    /// with no diagonals, vertically and then horizontally.
    #[inline]
    pub(crate) fn bend(self, from: Point, to: Point) -> Point {
        let (span, step) = ((to - from).abs(), (to - from).signum());
        if self == Self::Never {
            Point::new(from.x, to.y)
        } else {
            from + step * span.x.min(span.y)
        }
    }

    /// Whether a diagonal step may pass between two cells, given which of them are open.
    #[inline]
    pub(crate) const fn allow(self, left: bool, right: bool) -> bool {
        match self {
            Self::Never => false,
            Self::Clear => left & right,
            Self::OneSide => left | right,
            Self::Always => true,
        }
    }
}

impl fmt::Display for Diagonals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Diagonals {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let rule = Self::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name));
        let expected = "never, clear, one-side, always";
        rule.ok_or_else(|| Error::UnknownName { name: name.to_owned(), expected })
    }
}
