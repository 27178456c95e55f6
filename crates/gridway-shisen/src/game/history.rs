//! Going forward and back through a game.

use std::time::Duration;

use super::{Game, Round};
use crate::{Error, Move, Refusal, Removal, Result};

/// Something that can be undone.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Move(Move),
    Shuffle(u64),
}

/// What was undone or redone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// A move, described as it was played. After an undo, animate it backward.
    Removed(Removal),
    /// A shuffle: every face may have changed.
    Shuffled,
}

impl Game {
    /// Whether there is a move or a shuffle to take back.
    pub fn can_undo(&self) -> bool {
        self.round.position.depth() + self.earlier.len() > 0
    }

    /// Whether something has been taken back, and nothing else played since.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last move or shuffle. This counts as help.
    pub fn undo(&mut self) -> Option<Change> {
        if self.paused || !self.can_undo() {
            return None;
        }
        self.help.undos = self.help.undos.saturating_add(1);
        Some(match self.step_back()? {
            Step::Shuffle(_) => Change::Shuffled,
            Step::Move(tiles) => {
                Change::Removed(self.board().clone().play(tiles, self.rules()).ok()?)
            }
        })
    }

    /// Does again what was last taken back.
    pub fn redo(&mut self) -> Option<Change> {
        if self.paused {
            return None;
        }
        let step = self.undone.pop()?;
        self.step_forward(step)
    }

    /// Begins again from the first board, with the time at zero. Help already had still counts.
    pub fn restart(&mut self) {
        while self.step_back().is_some() {}
        self.undone.clear();
        (self.selected, self.elapsed, self.paused) = (None, Duration::ZERO, false);
    }

    pub(super) fn step_forward(&mut self, step: Step) -> Option<Change> {
        match step {
            Step::Move(tiles) => self.remove(tiles).ok().map(Change::Removed),
            Step::Shuffle(seed) => self.begin_round(seed).ok().map(|()| Change::Shuffled),
        }
    }

    pub(super) fn step_back(&mut self) -> Option<Step> {
        let last = self.round.position.history().next_back();
        let step = if let Some(tiles) = last {
            let round = &mut self.round;
            round.legal = round.position.undo();
            round.advice.undone(round.position.depth(), tiles);
            Step::Move(tiles)
        } else {
            let before = self.earlier.pop()?;
            Step::Shuffle(std::mem::replace(&mut self.round, before).seed)
        };
        self.undone.push(step);
        self.selected = None;
        Some(step)
    }

    pub(super) fn remove(&mut self, tiles: Move) -> Result<Removal, Refusal> {
        let round = &mut self.round;
        let removal = round.position.play(&mut self.linker, tiles)?;
        round.advice.played(round.position.depth() - 1, tiles);
        round.legal = round.position.any_move(&mut self.linker, 0);
        self.selected = None;
        Ok(removal)
    }

    pub(super) fn begin_round(&mut self, seed: u64) -> Result<()> {
        if self.earlier.len() >= Self::MAX_SHUFFLES {
            return Err(Error::TooManyShuffles);
        }
        let round =
            Round { seed, ..Round::dealt(self.board().redeal(self.rules(), seed)?, self.rules()) };
        self.round.advice.rest();
        self.earlier.push(std::mem::replace(&mut self.round, round));
        self.selected = None;
        Ok(())
    }
}
