//! Whether a board can be cleared.

mod falling;
mod lost;
mod nogoods;
mod pairing;
mod restarts;

use std::fmt;

use falling::Falling;
use pairing::Pairing;

use crate::position::Position;
use crate::{Board, Error, Gravity, Move, Rules};

/// What a [`Solver`] has found. It never guesses, and there will be no other verdicts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves clear the board.
    Solved(Vec<Move>),
    /// No moves do.
    Unsolvable(Reason),
    /// The steps ran out first. [`Solver::run`] goes on from here.
    Unknown,
}

/// Why a board cannot be cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The tiles that match this face are odd in number.
    OddFace(String),
    /// Every way of playing has been ruled out.
    Exhausted,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OddFace(face) => Error::OddFace(face.clone()).fmt(f),
            Self::Exhausted => f.write_str("every way of playing gets stuck"),
        }
    }
}

/// Decides a board, a slice at a time. The verdict does not depend on how the work is sliced.
///
/// ```
/// use gridway_shisen::{Reason, Rules, Solver, Verdict};
///
/// let mut solver = Solver::new(&"AB\nBA".parse()?, Rules::new());
/// while *solver.run(100_000) == Verdict::Unknown {
///     // Draw a frame.
/// }
/// assert_eq!(*solver.run(0), Verdict::Unsolvable(Reason::Exhausted));
/// # Ok::<(), gridway_shisen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    search: Search,
    verdict: Verdict,
    steps: u64,
}

#[derive(Clone, Debug)]
enum Search {
    Pairing(Pairing),
    Falling(Falling),
}

/// How a search stands after one small piece of work.
enum Progress {
    /// It took this many steps, and there is more to do.
    Spent(u64),
    Cleared,
    Exhausted,
}

impl Solver {
    /// The bytes that [`Self::new`] allows for remembering dead ends.
    pub const DEFAULT_MEMORY: usize = 64 << 20;

    /// A solver that has not started.
    pub fn new(board: &Board, rules: Rules) -> Self {
        Self::with_memory(board, rules, Self::DEFAULT_MEMORY)
    }

    /// A solver that takes, as it needs them, up to `bytes` for remembering dead ends.
    /// With less it may be slower, but comes to the same conclusion.
    pub fn with_memory(board: &Board, rules: Rules, bytes: usize) -> Self {
        let position = Position::new(board.afresh(), rules);
        let search = match rules.gravity {
            Gravity::None => Search::Pairing(Pairing::new(position, bytes)),
            _ => Search::Falling(Falling::new(position, bytes)),
        };
        let odd = board.odd_face().map(Reason::OddFace);
        Self { search, verdict: odd.map_or(Verdict::Unknown, Verdict::Unsolvable), steps: 0 }
    }

    /// Works for about this many more steps. A step is the test of one link, or as much other work:
    /// 100,000 take about half a millisecond.
    pub fn run(&mut self, steps: u64) -> &Verdict {
        let end = self.steps.saturating_add(steps);
        while self.steps < end && matches!(self.verdict, Verdict::Unknown) {
            let (progress, position) = match &mut self.search {
                Search::Pairing(search) => (search.advance(), &search.position),
                Search::Falling(search) => (search.advance(), &search.position),
            };
            match progress {
                Progress::Spent(steps) => self.steps += steps,
                Progress::Cleared => self.verdict = Verdict::Solved(position.history().collect()),
                Progress::Exhausted => self.verdict = Verdict::Unsolvable(Reason::Exhausted),
            }
        }
        &self.verdict
    }

    /// The steps taken so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}
