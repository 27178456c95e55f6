//! A player at a terminal of 80×24.

use std::path::Path;
use std::time::Duration;

use gridway_shisen::{Deal, Game, Move, Point, Rules};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::shisen::play::{App, Folder, Store, input, view};

pub struct Player {
    pub app: App,
    pub terminal: Terminal<TestBackend>,
}

impl Player {
    pub fn new(game: Game, folder: &Path) -> Self {
        let like = game.id().copied().unwrap_or(Deal::new(4, 4, 0));
        let app = App::new(game, like, None, Store::new(Folder::new(Some(folder.to_owned()))));
        let mut player = Self { app, terminal: Terminal::new(TestBackend::new(80, 24)).unwrap() };
        player.wait(0);
        player
    }

    pub fn dealt(id: &str, folder: &Path) -> Self {
        Self::new(Game::deal(&id.parse().unwrap()).unwrap(), folder)
    }

    pub fn on(board: &str, rules: Rules, folder: &Path) -> Self {
        Self::new(Game::new(&board.parse().unwrap(), rules), folder)
    }

    pub fn resumed(folder: &Path) -> Self {
        let mut player = Self::dealt("2x1-0", folder);
        player.app.resume();
        player.wait(0);
        player
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.app.advance(Duration::from_millis(milliseconds));
        self.terminal.draw(|frame| view::draw(&mut self.app, frame, false)).unwrap();
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.terminal.backend_mut().resize(width, height);
        self.wait(0);
    }

    pub fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            input::handle(&mut self.app, &Event::Key(key.into()));
            self.wait(0);
        }
    }

    pub fn types(&mut self, letters: &str) {
        self.press(&letters.chars().map(KeyCode::Char).collect::<Vec<_>>());
    }

    pub fn click(&mut self, at: Point) {
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        input::handle(
            &mut self.app,
            &Event::Mouse(MouseEvent { kind, column: at.x as u16, row: at.y as u16, modifiers }),
        );
        self.wait(0);
    }

    pub fn click_on(&mut self, words: &str) {
        self.click(self.places(words)[0]);
    }

    pub fn play(&mut self, tiles: Move) {
        tiles.into_iter().for_each(|at| self.click(self.app.table.unwrap().middle(at)));
    }

    pub fn rows(&self) -> Vec<String> {
        let buffer = self.terminal.backend().buffer();
        buffer
            .content
            .chunks(buffer.area.width.into())
            .map(|row| row.iter().map(|cell| cell.symbol()).collect())
            .collect()
    }

    pub fn places(&self, words: &str) -> Vec<Point> {
        let mut places = Vec::new();
        for (y, row) in (0..).zip(self.rows()) {
            places.extend(
                row.match_indices(words)
                    .map(|(x, _)| Point::new(row[..x].chars().count() as i32, y)),
            );
        }
        places
    }

    #[track_caller]
    pub fn sees(&self, words: &str) {
        assert!(!self.places(words).is_empty(), "no {words:?} in\n{}", self.rows().join("\n"));
    }

    #[track_caller]
    pub fn does_not_see(&self, words: &str) {
        assert!(self.places(words).is_empty(), "{words:?} in\n{}", self.rows().join("\n"));
    }

    /// The tiles as the screen shows them, at four columns and two rows to a cell.
    pub fn read_board(&self, width: usize, height: usize) -> String {
        let (rows, first) = (self.rows(), self.app.table.unwrap().middle(Point::new(0, 0)));
        let label = |x: usize, y: usize| -> String {
            let letters = rows[first.y as usize + 2 * y].chars().skip(first.x as usize - 1 + 4 * x);
            letters.take(3).map(|letter| if letter == ' ' { '_' } else { letter }).collect()
        };
        let row = |y| {
            (0..width).map(|x| label(x, y).replace("___", ".") + " ").collect::<String>() + "\n"
        };
        (0..height).map(row).collect()
    }
}
