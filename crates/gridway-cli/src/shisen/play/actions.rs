//! What the player can ask for besides picking a tile.

use gridway_shisen::{Change, Deal, Error, Game, Outlook};

use super::app::{App, Panel};
use super::store::is_under_way;
use crate::shisen::options::any_seed;
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hint,
    Undo,
    Redo,
    Rewind,
    Shuffle,
    Restart,
    /// Another game like this one.
    New,
    Start(Deal),
    /// Keeps this game, and goes on with another that was saved.
    Open,
}

impl App {
    /// Performs an action, after asking if it would cost the player a game or a best time.
    pub fn request(&mut self, action: Action) {
        let playing = self.game.outlook() != Outlook::Won;
        let costs = match action {
            Action::New | Action::Start(_) | Action::Restart => is_under_way(&self.game),
            Action::Redo | Action::Open => false,
            _ if !playing || self.game.is_paused() => return,
            Action::Hint => self.game.is_ranked() && self.game.outlook() != Outlook::Stuck,
            Action::Undo => self.game.is_ranked() && self.game.can_undo(),
            Action::Rewind => self.game.is_ranked() && self.game.outlook() != Outlook::Winnable,
            Action::Shuffle => self.game.is_ranked(),
        };
        self.panel = costs.then_some(Panel::Question(action));
        if !costs {
            self.perform(action);
        }
    }

    pub fn perform(&mut self, action: Action) {
        self.message = None;
        match action {
            Action::Hint if self.game.outlook() == Outlook::Thinking => self.waiting = Some(action),
            Action::Hint => self.show_hint(),
            Action::Undo => match self.game.undo() {
                Some(_) => self.changed(None),
                None => self.say("There is nothing to undo."),
            },
            Action::Redo => match self.game.redo() {
                Some(Change::Removed(removal)) => self.changed(Some(removal)),
                Some(_) => self.changed(None),
                None => self.say("There is nothing to redo."),
            },
            Action::Rewind if self.game.think(0) => self.waiting = Some(action),
            Action::Rewind => self.rewind(),
            Action::Shuffle => match self.game.shuffle() {
                Ok(_) => {
                    self.changed(None);
                    self.say("Shuffled. This board can be cleared.");
                }
                Err(error @ Error::TooManyShuffles) => self.say(format!("Sorry, {error}.")),
                Err(_) => self.say("No shuffle of these tiles can be cleared under these rules."),
            },
            Action::Restart => {
                self.game.restart();
                self.changed(None);
            }
            Action::Open => {
                self.store.save_game(&self.game);
                match self.store.open_another() {
                    Some(saved) => self.go_on_with(saved),
                    None => self.say("No other game is waiting."),
                }
            }
            Action::New => self.start(self.like),
            Action::Start(deal) => {
                self.layout = None;
                self.start(deal);
            }
        }
    }

    fn show_hint(&mut self) {
        // Asking again for the hint on show is not more help.
        let Some(hint) = self.hint.take().or_else(|| self.game.hint()) else { return };
        self.game.deselect();
        self.changed(None);
        self.say(match self.game.outlook() {
            _ if hint.wins => "This move leads to a win.",
            Outlook::Lost => "This move is legal, but no move can win now. W rewinds.",
            _ => "This move is legal, but it could not be proved to win.",
        });
        (self.cursor, self.hint) = (hint.tiles[0], Some(hint));
    }

    fn rewind(&mut self) {
        match (self.game.rewind(), self.game.outlook()) {
            (Some(moves), _) => {
                self.changed(None);
                self.say(format!(
                    "Back {}, to where the game could still be won.",
                    count(moves, "move")
                ));
            }
            (None, Outlook::Winnable) => {
                self.say("There is no need to rewind: this game can still be won.")
            }
            (None, _) => self.say("No earlier position is known to be winnable. S shuffles."),
        }
    }

    fn start(&mut self, mut deal: Deal) {
        deal.seed = any_seed();
        let on_layout = |layout| Game::deal_on(&deal, layout);
        match self.layout.as_ref().map_or_else(|| Game::deal(&deal), on_layout) {
            Ok(game) => {
                self.like = deal;
                self.begin(game);
            }
            Err(error) => self.panel = Some(Panel::Problem(format!("Cannot deal: {error}."))),
        }
    }
}
