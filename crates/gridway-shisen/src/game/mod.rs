//! A game in progress: all that a front end needs but the drawing.

mod advice;
mod best_times;
mod help;
mod history;
mod mend;
mod record;
mod save;

use std::time::Duration;

use advice::Advice;
pub use best_times::BestTimes;
use gridway::Linker;
pub use help::{Help, Hint, Outlook};
pub use history::Change;
use history::Step;

use crate::deal::Dealt;
use crate::position::Position;
use crate::{Board, Deal, Move, Point, Refusal, Removal, Result, Rules};

/// A game of Shisen-Sho.
///
/// Each frame, call [`tick`](Self::tick) and [`think`](Self::think) and draw the
/// [`board`](Self::board). Pass clicks to [`select`](Self::select).
#[derive(Clone, Debug)]
pub struct Game {
    origin: Origin,
    round: Round,
    /// The rounds that ended in a shuffle.
    earlier: Vec<Round>,
    /// What has been taken back; the next to redo is last.
    undone: Vec<Step>,
    selected: Option<Point>,
    elapsed: Duration,
    paused: bool,
    help: Help,
    linker: Linker,
}

/// Where the first board came from.
#[derive(Clone, Copy, Debug)]
enum Origin {
    Own,
    Dealt(Deal),
    DealtOnLayout(Deal),
}

/// The play since the deal, or since a shuffle.
#[derive(Clone, Debug)]
struct Round {
    /// What it was shuffled with, unless it is the first.
    seed: u64,
    position: Position,
    advice: Advice,
    /// A legal move, if there is one.
    legal: Option<[usize; 2]>,
}

impl Round {
    fn new(board: Board, rules: Rules, advice: Advice) -> Self {
        let position = Position::new(board, rules);
        Self { seed: 0, legal: position.any_move(&mut Linker::new(), 0), position, advice }
    }

    fn dealt(dealt: Dealt, rules: Rules) -> Self {
        Self::new(dealt.board, rules, Advice::won_by(dealt.solution))
    }
}

/// What came of picking a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// Its tile is now the selected one.
    Selected,
    /// Its tile was the selected one, and now none is.
    Deselected,
    /// Its tile and the selected one were removed.
    Removed(Removal),
    /// Nothing was removed. If the cell holds a tile, that is now the selected one.
    Refused(Refusal),
}

impl Game {
    /// A game on a board of your own, which need not be winnable.
    pub fn new(board: &Board, rules: Rules) -> Self {
        Self::starting(Origin::Own, Round::new(board.afresh(), rules, Advice::default()))
    }

    /// A newly dealt game, which can be won.
    pub fn deal(deal: &Deal) -> Result<Self> {
        Ok(Self::starting(Origin::Dealt(*deal), Round::dealt(deal.rectangle()?, deal.rules)))
    }

    /// A game dealt onto a shape, as by [`Deal::board_on`]. It can be won, but has no id.
    pub fn deal_on(deal: &Deal, layout: &Board) -> Result<Self> {
        let deal = Deal { width: layout.width(), height: layout.height(), ..*deal };
        let round = Round::dealt(deal.on_layout(layout)?, deal.rules);
        Ok(Self::starting(Origin::DealtOnLayout(deal), round))
    }

    fn starting(origin: Origin, round: Round) -> Self {
        Self {
            origin,
            round,
            earlier: Vec::new(),
            undone: Vec::new(),
            selected: None,
            elapsed: Duration::ZERO,
            paused: false,
            help: Help::default(),
            linker: Linker::new(),
        }
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        &self.round.position.board
    }

    /// The rules being played.
    pub fn rules(&self) -> Rules {
        self.round.position.rules
    }

    /// Every move that this game's rules allow, each pair once.
    pub fn moves(&self) -> Vec<Move> {
        self.board().moves(self.rules())
    }

    /// The deal that the game began with, whose text is its id. `None` for a layout, or a board of
    /// your own.
    pub fn id(&self) -> Option<&Deal> {
        if let Origin::Dealt(deal) = &self.origin { Some(deal) } else { None }
    }

    /// The selected tile. [`Board::matching`] gives the others to mark.
    pub fn selected(&self) -> Option<Point> {
        self.selected
    }

    /// Handles a click on a cell.
    pub fn select(&mut self, at: impl Into<Point>) -> Selection {
        let at = at.into();
        if self.paused {
            return Selection::Refused(Refusal::Paused);
        }
        let first = self.selected.take();
        if self.board().slot(at).is_none() {
            return Selection::Refused(Refusal::NoTile(at));
        }
        if first == Some(at) {
            return Selection::Deselected;
        }
        self.selected = Some(at);
        match first {
            Some(first) => {
                self.play([first, at]).map_or_else(Selection::Refused, Selection::Removed)
            }
            None => Selection::Selected,
        }
    }

    /// Leaves no tile selected.
    pub fn deselect(&mut self) {
        self.selected = None;
    }

    /// Removes two tiles, or says why not and changes nothing.
    pub fn play(&mut self, tiles: [impl Into<Point>; 2]) -> Result<Removal, Refusal> {
        if self.paused {
            return Err(Refusal::Paused);
        }
        let removal = self.remove(tiles.map(Into::into))?;
        self.undone.clear();
        Ok(removal)
    }

    /// Adds to the time played, unless the game is paused or won.
    pub fn tick(&mut self, time: Duration) {
        if !self.paused && self.board().tiles_left() > 0 {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    /// The time played.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Stops or restarts the time. A paused game refuses moves and help; hide its faces.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// How many pairs have been removed.
    pub fn pairs_removed(&self) -> usize {
        self.rounds().map(|round| round.position.depth()).sum()
    }

    /// Ten points a pair. A win adds a point for each second under ten a pair. An undo costs 10, a
    /// hint 20, a rewind 50 and a shuffle 100, down to no less than 0.
    pub fn score(&self) -> u32 {
        let for_pairs = 10 * self.pairs_removed() as u64;
        let won = self.board().tiles_left() == 0;
        let for_speed = if won { for_pairs.saturating_sub(self.elapsed.as_secs()) } else { 0 };
        let Help { undos, hints, rewinds, shuffles } = self.help;
        let prices = [(undos, 10), (hints, 20), (rewinds, 50), (shuffles, 100)];
        let for_help = prices.into_iter().map(|(count, price)| u64::from(count) * price).sum();
        (for_pairs + for_speed).saturating_sub(for_help) as u32
    }

    fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }
}
