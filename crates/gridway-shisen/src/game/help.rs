//! Hints, and ways out of a lost game.

use super::Game;
use crate::board::in_reading_order;
use crate::{Link, Move, Result};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    /// The board is clear.
    Won,
    /// A way to win is known.
    Winnable,
    /// Not known yet: [`Game::think`] has more to do.
    Thinking,
    /// The solver gave up on this position.
    Undecided,
    /// There are moves, but none of them can lead to a win.
    Lost,
    /// There are tiles, but no moves.
    Stuck,
}

/// A move to show the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The two tiles.
    pub tiles: Move,
    /// The line between them.
    pub link: Link,
    /// Whether it is known to lead to a win. If not it is only legal; [`Game::outlook`] says why.
    pub wins: bool,
}

/// How often the player has had each kind of help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each counts the calls of the method of its name")]
pub struct Help {
    pub hints: u32,
    pub undos: u32,
    pub rewinds: u32,
    pub shuffles: u32,
}

impl Game {
    /// The most shuffles that a game holds. Each keeps a board in memory, and takes a deal to load.
    pub const MAX_SHUFFLES: usize = 100;

    /// Spends about this many [solver steps](crate::Solver::run) on the outlook, the hint and how
    /// far to rewind. Returns whether there is more to do; when there is not, it costs nothing.
    pub fn think(&mut self, steps: u64) -> bool {
        self.round.advice.think(&self.round.position, steps)
    }

    /// How the game stands, as far as [`Self::think`] has found out.
    pub fn outlook(&self) -> Outlook {
        let (advice, depth) = (&self.round.advice, self.round.position.depth());
        match self.round.legal {
            None if self.board().tiles_left() == 0 => Outlook::Won,
            None => Outlook::Stuck,
            _ if advice.last_winnable() == Some(depth) => Outlook::Winnable,
            _ if advice.is_lost() => Outlook::Lost,
            _ if advice.is_undecided(depth) => Outlook::Undecided,
            _ => Outlook::Thinking,
        }
    }

    /// The best move known, if there is any move. This counts as help.
    ///
    /// It does no solving: for a hint that wins, wait until the outlook is not `Thinking`.
    pub fn hint(&mut self) -> Option<Hint> {
        let (board, links) = (&self.round.position.board, self.rules().links());
        let legal = self.round.legal.filter(|_| !self.paused)?.map(|slot| board.spots()[slot]);
        let winning = self.round.advice.winning_move(self.round.position.depth());
        let tiles = winning.unwrap_or(in_reading_order(legal));
        let link = board.link(&mut self.linker, tiles, links)?.clone();
        self.help.hints = self.help.hints.saturating_add(1);
        Some(Hint { tiles, link, wins: winning.is_some() })
    }

    /// How many moves [`Self::rewind`] would take back. `None` if the game is not lost, if it
    /// never could be won, or while [`Self::think`] has more to do.
    pub fn rewind_distance(&self) -> Option<usize> {
        let (advice, depth) = (&self.round.advice, self.round.position.depth());
        let settled = advice.is_lost() && advice.question(depth).is_none();
        advice.last_winnable().filter(|_| settled).map(|winnable| depth - winnable)
    }

    /// Goes back to the last position that could be won, and returns how many moves that took
    /// back. They can be redone. This counts as help.
    pub fn rewind(&mut self) -> Option<usize> {
        let distance = self.rewind_distance().filter(|_| !self.paused)?;
        for _ in 0..distance {
            self.step_back();
        }
        self.help.rewinds = self.help.rewinds.saturating_add(1);
        Some(distance)
    }

    /// Rearranges the tiles that are left, on the same cells, so that they can be cleared. This
    /// counts as help. Returns false, and does nothing, if the game is paused or won.
    pub fn shuffle(&mut self) -> Result<bool> {
        if self.paused || self.board().tiles_left() == 0 {
            return Ok(false);
        }
        self.begin_round(self.help.shuffles.into())?;
        self.help.shuffles = self.help.shuffles.saturating_add(1);
        self.undone.clear();
        Ok(true)
    }

    /// The help had so far.
    pub fn help(&self) -> Help {
        self.help
    }

    /// Whether a win would count for a best time: the game has an id, and has had no help.
    /// While it is true, warn the player before giving any.
    pub fn is_ranked(&self) -> bool {
        self.id().is_some() && self.help == Help::default()
    }
}
