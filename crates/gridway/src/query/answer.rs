use std::fmt;

use crate::{Path, Range};

/// How a request ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// There is a path to a goal, or a range.
    Found,
    /// No goal is in reach, and the path leads as near to one as the mover can get.
    Closest,
    /// No goal is in reach.
    Unreachable,
    /// The mover cannot stand at the start. This is checked first.
    StartBlocked,
    /// The mover cannot stand at the one goal of a request without `within` or `closest`.
    GoalBlocked,
}

impl Status {
    /// `found`, `closest`, `unreachable`, `start_blocked` or `goal_blocked`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Found => "found",
            Self::Closest => "closest",
            Self::Unreachable => "unreachable",
            Self::StartBlocked => "start_blocked",
            Self::GoalBlocked => "goal_blocked",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a search found. It borrows the searcher, so clone a path or a range to keep it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Answer<'a> {
    pub(super) status: Status,
    pub(super) path: Option<&'a Path>,
    pub(super) range: Option<&'a Range>,
}

impl<'a> Answer<'a> {
    /// How the request ended.
    pub fn status(self) -> Status {
        self.status
    }

    /// The path, if one was asked for and the status is `Found` or `Closest`.
    pub fn path(self) -> Option<&'a Path> {
        self.path
    }

    /// The range, if one was asked for and the status is `Found`.
    pub fn range(self) -> Option<&'a Range> {
        self.range
    }
}
