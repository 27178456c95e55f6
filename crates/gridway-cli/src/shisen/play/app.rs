//! The state of the terminal game.

use std::time::Duration;

use gridway_shisen::{
    BestTimes, Board, Cell, Deal, Game, Hint, Outlook, Point, Refusal, Removal, Selection,
};
use ratatui::layout::Rect;

use super::actions::Action;
use super::input::Button;
use super::menu::{Menu, Row};
use super::store::{Settings, Store};
use super::view::Table;

/// How long a removed pair stays with its link, and how long the tiles then take to slide.
pub const LINGER: Duration = Duration::from_millis(260);
pub const SLIDE: Duration = Duration::from_millis(120);
/// The solver's steps between two looks at the input: a few milliseconds.
const THOUGHT: u64 = 500_000;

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
    pub like: Deal,
    pub layout: Option<Board>,
    pub store: Store,
    pub settings: Settings,
    pub times: BestTimes,
    pub new_best: bool,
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
        let mut app = Self {
            cursor: first_tile(&game),
            game,
            like,
            layout,
            settings: store.settings(),
            times: store.times(),
            store,
            new_best: false,
            problems_shown: 0,
            panel: None,
            show_cursor: true,
            hint: None,
            animation: None,
            message: None,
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

    /// Goes on with the last game; if that was won, deals another like it.
    pub fn resume(&mut self) {
        match self.store.open_latest() {
            Some(saved) => self.go_on_with(saved),
            None if self.store.is_shared() => {
                self.say("Your last game is open in another window, so this is a new one.")
            }
            None => {}
        }
    }

    pub fn go_on_with(&mut self, saved: Game) {
        let like = saved.id().copied().unwrap_or(self.like.rules(saved.rules()));
        (self.like, self.layout) = (like, None);
        if saved.outlook() == Outlook::Won {
            return self.perform(Action::New);
        }
        self.begin(saved);
        self.say("Welcome back. Your game is as you left it.");
    }

    pub fn begin(&mut self, game: Game) {
        (self.cursor, self.game) = (first_tile(&game), game);
        self.changed(None);
    }

    /// Saves the time played, and returns the problems that there were with saving.
    pub fn close(&mut self) -> &[String] {
        self.store.save_game(&self.game);
        self.store.problems()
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
        if self.panel.is_none() && self.problems_shown < self.store.problems().len() {
            self.panel =
                Some(Panel::Problem(self.store.problems()[self.problems_shown..].join("\n\n")));
            self.problems_shown = self.store.problems().len();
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

    /// Follows up any change to the game.
    pub fn changed(&mut self, removal: Option<Removal>) {
        self.animation = removal.map(|removal| (removal, Duration::ZERO));
        (self.hint, self.waiting, self.thinking, self.new_best) = (None, None, true, false);
        if self.game.outlook() == Outlook::Won {
            (self.times, self.new_best) = self.store.record(&self.game);
        }
        self.store.save_game(&self.game);
    }

    pub fn say(&mut self, message: impl Into<String>) {
        self.message = Some(message.into());
    }
}

fn first_tile(game: &Game) -> Point {
    let tile = game.board().cells().find(|(_, cell)| matches!(cell, Cell::Tile(_)));
    tile.map_or(Point::default(), |(at, _)| at)
}
