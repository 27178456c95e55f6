//! The state of the terminal game, and what each of the player's actions does to it.

use std::time::Duration;

use gridway_shisen::{
    BestTimes, Board, Cell, Change, Deal, Game, Hint, Outlook, Point, Refusal, Removal, Selection,
};
use ratatui::layout::Rect;

use super::input::Button;
use super::menu::{Menu, Row};
use super::store::{Settings, Store};
use super::view::Table;
use crate::report::count;
use crate::shisen::options::any_seed;

/// How long a removed pair stays with its link, and how long the tiles then take to slide.
pub const LINGER: Duration = Duration::from_millis(260);
pub const SLIDE: Duration = Duration::from_millis(120);
/// The solver's steps between two looks at the input: a few milliseconds.
const THOUGHT: u64 = 500_000;
const REPLACES_SAVE: &str = "A move here replaces your saved game. Q keeps it.";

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
}

/// What covers the board. The game's time stands still under all but a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    Menu(Menu),
    Keys,
    Times,
    /// Something would be lost by this action.
    Question(Action),
    Problem(String),
}

pub struct App {
    pub game: Game,
    /// The settings for another game like this one, and its shape if that is not a rectangle.
    like: Deal,
    layout: Option<Board>,
    pub store: Store,
    pub settings: Settings,
    pub times: BestTimes,
    pub new_best: bool,
    /// Whether the game has taken the place of the one that was saved before.
    owns_save: bool,
    /// Whether that one is unfinished, so that nothing short of a move may replace it.
    spares_save: bool,
    problems_shown: usize,

    pub panel: Option<Panel>,
    pub cursor: Point,
    /// False while the mouse is in use.
    pub show_cursor: bool,
    pub hint: Option<Hint>,
    /// The last move, and how long ago it was made.
    pub animation: Option<(Removal, Duration)>,
    pub message: Option<String>,
    /// An action that waits for the solver.
    pub waiting: Option<Action>,
    thinking: bool,
    pub quit: bool,

    /// As last drawn: whether a panel fits, where the board is if that fits, and what else can be clicked.
    pub roomy: bool,
    pub table: Option<Table>,
    pub buttons: Vec<(Rect, Button)>,
}

impl App {
    pub fn new(game: Game, like: Deal, layout: Option<Board>, mut store: Store) -> Self {
        // A save that cannot be read has to be moved aside before any game is saved over it.
        let unfinished =
            store.game().is_some_and(|saved| saved.can_undo() && saved.outlook() != Outlook::Won);
        let mut app = Self {
            cursor: first_tile(&game),
            game,
            like,
            layout,
            settings: store.settings(),
            times: store.times(),
            store,
            new_best: false,
            owns_save: false,
            spares_save: unfinished,
            problems_shown: 0,
            panel: None,
            show_cursor: true,
            hint: None,
            animation: None,
            message: unfinished.then(|| REPLACES_SAVE.to_owned()),
            waiting: None,
            thinking: true,
            quit: false,
            roomy: true,
            table: None,
            buttons: Vec::new(),
        };
        app.advance(Duration::ZERO);
        app
    }

    /// Goes on with the saved game; if that was won, deals another like it.
    pub fn resume(&mut self) {
        let Some(saved) = self.store.game() else { return };
        self.like = saved.id().copied().unwrap_or(self.like.rules(saved.rules()));
        if saved.outlook() == Outlook::Won {
            return self.perform(Action::New);
        }
        (self.cursor, self.game, self.owns_save) = (first_tile(&saved), saved, true);
        self.spares_save = false;
        self.say("Welcome back. Your game is as you left it.");
    }

    /// Saves the time played, and returns the problems that there were with saving.
    pub fn close(&mut self) -> &[String] {
        // Another window may have played on since this one last saved.
        let overtaken = self.store.problems.is_empty()
            && self.store.game().is_some_and(|saved| saved.board() != self.game.board());
        if self.owns_save && !overtaken {
            self.store.save_game(&self.game);
        }
        &self.store.problems
    }

    /// How long nothing on the screen will change by itself.
    pub fn patience(&self) -> Duration {
        match (self.thinking, &self.animation) {
            (true, _) => Duration::ZERO,
            (_, Some(_)) => Duration::from_millis(15),
            _ => Duration::from_secs(1) - Duration::new(0, self.game.elapsed().subsec_nanos()),
        }
    }

    /// Whether the faces are kept from the player, as the time is not running.
    pub fn is_covered(&self) -> bool {
        self.game.is_paused() || !matches!(self.panel, None | Some(Panel::Question(_)))
    }

    /// Lets time pass, and the solver work a little.
    pub fn advance(&mut self, time: Duration) {
        if !self.is_covered() && self.table.is_some() {
            self.game.tick(time);
        }
        let animation = self.animation.take().map(|(removal, age)| (removal, age + time));
        self.animation = animation
            .filter(|(removal, age)| *age < LINGER + SLIDE * u32::from(!removal.slides.is_empty()));
        self.thinking = self.game.think(THOUGHT);
        if let Some(action) = self.waiting.take() {
            self.perform(action);
        }
        if self.panel.is_none() && self.problems_shown < self.store.problems.len() {
            self.panel =
                Some(Panel::Problem(self.store.problems[self.problems_shown..].join("\n\n")));
            self.problems_shown = self.store.problems.len();
        }
    }

    pub fn select(&mut self, at: Point) {
        (self.message, self.animation) = (None, None);
        if self.game.board().cell(at) != Cell::Empty {
            self.cursor = at;
        }
        match self.game.select(at) {
            Selection::Removed(removal) => self.changed(Some(removal)),
            Selection::Refused(Refusal::TooManyBends(bends)) => {
                let most = self.game.rules().max_bends;
                self.say(format!(
                    "No link: {}, and the limit is {most}.",
                    Refusal::TooManyBends(bends)
                ));
            }
            Selection::Refused(Refusal::NoLink) => {
                self.say(format!("No link: {}.", Refusal::NoLink))
            }
            // A tile of another face is just a change of mind.
            _ => {}
        }
    }

    pub fn toggle_pause(&mut self) {
        self.game.set_paused(!self.game.is_paused() && self.game.outlook() != Outlook::Won);
        (self.message, self.waiting) = (None, None);
    }

    pub fn open_menu(&mut self) {
        self.panel = Some(Panel::Menu(Menu { row: Row::Size, deal: self.like }));
    }

    /// Performs an action, after asking if it would cost the player a game or a best time.
    pub fn request(&mut self, action: Action) {
        let playing = self.game.outlook() != Outlook::Won;
        let costs = match action {
            Action::New | Action::Start(_) | Action::Restart => playing && self.game.can_undo(),
            Action::Redo => false,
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
                Err(_) => self.say("No shuffle of these tiles can be cleared under these rules."),
            },
            Action::Restart => {
                self.game.restart();
                self.changed(None);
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
        let on_layout = |layout| deal.board_on(layout).map(|board| Game::new(&board, deal.rules));
        match self.layout.as_ref().map_or_else(|| Game::deal(&deal), on_layout) {
            Ok(game) => {
                (self.cursor, self.game, self.like) = (first_tile(&game), game, deal);
                self.changed(None);
            }
            Err(error) => self.panel = Some(Panel::Problem(format!("Cannot deal: {error}."))),
        }
    }

    /// Follows up any change to the game.
    fn changed(&mut self, removal: Option<Removal>) {
        self.spares_save &= removal.is_none();
        self.animation = removal.map(|removal| (removal, Duration::ZERO));
        (self.hint, self.waiting, self.thinking, self.new_best) = (None, None, true, false);
        if self.game.outlook() == Outlook::Won {
            // Another window may have set a time since they were read.
            self.times = self.store.times();
            self.new_best = self.times.record(&self.game);
            if self.new_best {
                self.store.save_times(&self.times);
            }
        }
        if self.spares_save {
            return self.say(REPLACES_SAVE);
        }
        self.store.save_game(&self.game);
        self.owns_save = true;
    }

    fn say(&mut self, message: impl Into<String>) {
        self.message = Some(message.into());
    }
}

fn first_tile(game: &Game) -> Point {
    let tile = game.board().cells().find(|(_, cell)| matches!(cell, Cell::Tile(_)));
    tile.map_or(Point::default(), |(at, _)| at)
}
