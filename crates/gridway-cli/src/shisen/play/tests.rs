//! The game as a player meets it: keys and clicks go in, and only the screen is read.

use std::fs;
use std::path::Path;
use std::time::Duration;

use gridway_shisen::{Deal, Game, Gravity, Move, Point, Rules, Solver, Verdict};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Modifier;

use super::{App, Store, input, view};

struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
}

impl Player {
    fn new(game: Game, folder: &Path) -> Self {
        let like = game.id().copied().unwrap_or(Deal::new(4, 4, 0));
        let app = App::new(game, like, None, Store::new(Some(folder.to_owned())));
        let mut player = Self { app, terminal: Terminal::new(TestBackend::new(80, 24)).unwrap() };
        player.wait(0);
        player
    }

    fn dealt(id: &str, folder: &Path) -> Self {
        Self::new(Game::deal(&id.parse().unwrap()).unwrap(), folder)
    }

    fn on(board: &str, rules: Rules, folder: &Path) -> Self {
        Self::new(Game::new(&board.parse().unwrap(), rules), folder)
    }

    fn resumed(folder: &Path) -> Self {
        let mut player = Self::dealt("2x1-0", folder);
        player.app.resume();
        player.wait(0);
        player
    }

    fn wait(&mut self, milliseconds: u64) {
        self.app.advance(Duration::from_millis(milliseconds));
        self.terminal.draw(|frame| view::draw(&mut self.app, frame, false)).unwrap();
    }

    fn resize(&mut self, width: u16, height: u16) {
        self.terminal.backend_mut().resize(width, height);
        self.wait(0);
    }

    fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            input::handle(&mut self.app, &Event::Key(key.into()));
            self.wait(0);
        }
    }

    fn types(&mut self, letters: &str) {
        self.press(&letters.chars().map(KeyCode::Char).collect::<Vec<_>>());
    }

    fn click(&mut self, at: Point) {
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        input::handle(
            &mut self.app,
            &Event::Mouse(MouseEvent { kind, column: at.x as u16, row: at.y as u16, modifiers }),
        );
        self.wait(0);
    }

    fn click_on(&mut self, words: &str) {
        self.click(self.places(words)[0]);
    }

    fn play(&mut self, tiles: Move) {
        tiles.into_iter().for_each(|at| self.click(self.app.table.unwrap().middle(at)));
    }

    fn rows(&self) -> Vec<String> {
        let buffer = self.terminal.backend().buffer();
        buffer
            .content
            .chunks(buffer.area.width.into())
            .map(|row| row.iter().map(|cell| cell.symbol()).collect())
            .collect()
    }

    fn places(&self, words: &str) -> Vec<Point> {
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
    fn sees(&self, words: &str) {
        assert!(!self.places(words).is_empty(), "no {words:?} in\n{}", self.rows().join("\n"));
    }

    #[track_caller]
    fn does_not_see(&self, words: &str) {
        assert!(self.places(words).is_empty(), "{words:?} in\n{}", self.rows().join("\n"));
    }

    /// The tiles as the screen shows them, at four columns and two rows to a cell.
    fn read_board(&self, width: usize, height: usize) -> String {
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

fn solution(board: &str, rules: Rules) -> Vec<Move> {
    match Solver::new(&board.parse().unwrap(), rules).run(u64::MAX) {
        Verdict::Solved(moves) => moves.clone(),
        verdict => panic!("{verdict:?} for\n{board}"),
    }
}

#[test]
fn a_whole_game_is_won_by_clicks_across_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::dealt("18x8-42-down", folder.path());
    let moves = solution(&player.read_board(18, 8), Rules::new().gravity(Gravity::Down));
    for (number, tiles) in moves.into_iter().enumerate() {
        player.play(tiles);
        player.sees(&format!("Tiles {} ", 142 - 2 * number));
        player.wait(1000);
        if number == 30 {
            let before = player.read_board(18, 8);
            player = Player::resumed(folder.path());
            assert_eq!(player.read_board(18, 8), before);
        }
    }
    // The second after the last move, and the one before the crash, do not count.
    player.sees("Time 1:10    Score 1370");
    player.sees("A new best time!");

    let next = Player::resumed(folder.path());
    for words in ["Tiles 144", "-down", "Best 1:10"] {
        next.sees(words);
    }
}

#[test]
fn a_whole_game_is_won_by_keys_and_hints() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::dealt("8x4-1", folder.path());
    player.types("h");
    player.sees("will not count for a best time");
    player.types("n");
    assert!(player.app.game.is_ranked());
    player.types("hy");
    for _ in 0..16 {
        player.types("h");
        player.sees("This move leads to a win.");
        player.press(&[KeyCode::Enter, KeyCode::Tab, KeyCode::Enter]);
    }
    player.wait(1000);
    player.sees("With 16 hints.");
    player.types("b");
    player.sees("Win without help");
}

#[test]
fn marks_and_the_link_show_without_colour() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::on("XBX\nBZZ", Rules::new(), folder.path());
    player.types(" ");
    player.sees(">   X   <");
    let is_plain = |at: &Point| {
        player.terminal.backend().buffer()[(at.x as u16, at.y as u16)]
            .modifier
            .contains(Modifier::REVERSED)
    };
    assert!(!player.places("X").iter().any(is_plain) && player.places("Z").iter().all(is_plain));
    player.press(&[KeyCode::Left, KeyCode::Enter]);
    player.sees("┏━━━━━━━━━━━━━━━┓");
    player.wait(1000);
    player.does_not_see("┏");
    player.does_not_see("X");
}

#[test]
fn the_arrows_reach_tiles_that_share_no_line() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::on("X.X.\n.Z.Z\nX.X.", Rules::new(), folder.path());
    player.press(&[KeyCode::Down, KeyCode::Right, KeyCode::Enter, KeyCode::Right, KeyCode::Enter]);
    player.sees("Tiles 4");
}

#[test]
fn another_game_replaces_the_saved_one_only_at_its_first_move() {
    let folder = tempfile::tempdir().unwrap();
    Player::on("XXZZ", Rules::new(), folder.path()).play([Point::new(0, 0), Point::new(1, 0)]);
    let mut other = Player::dealt("18x8-1", folder.path());
    other.sees("replaces your saved game");
    // Another deal, a hint and a shuffle are not moves.
    other.types("n");
    other.sees("replaces your saved game");
    other.types("hys");
    other.sees("Shuffled");
    other.app.close();
    Player::resumed(folder.path()).sees("Score 10");

    other.play(other.app.game.board().moves(Rules::new())[0]);
    Player::resumed(folder.path()).sees("Tiles 142");
}

#[test]
fn closing_an_idle_window_keeps_the_moves_of_another() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Player::on("XXZZVV", Rules::new(), folder.path());
    first.play([Point::new(0, 0), Point::new(1, 0)]);
    Player::resumed(folder.path()).play([Point::new(2, 0), Point::new(3, 0)]);
    first.app.close();
    Player::resumed(folder.path()).sees("Score 20");
}

#[test]
fn a_click_in_mid_animation_picks_the_tile_that_is_seen() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::on("XZ\nZX\nVV", Rules::new().gravity(Gravity::Down), folder.path());
    player.play([Point::new(0, 2), Point::new(1, 2)]);
    player.click(player.places("Z")[1]);
    assert_eq!(player.app.game.selected(), Some(Point::new(0, 2)));
}

#[test]
fn a_lost_game_is_told_unless_that_is_turned_off() {
    let folder = tempfile::tempdir().unwrap();
    let lose = || {
        let mut player = Player::on("XZ.VV\nZXX.X", Rules::new().outside(false), folder.path());
        player.play([Point::new(2, 1), Point::new(4, 1)]);
        player
    };
    let mut player = lose();
    player.sees("This game can no longer be won. W rewinds 1 move");
    player.types("w");
    player.sees("Back 1 move");
    player.click_on("Menu");
    player.click_on("Warn of");

    let mut player = lose();
    player.does_not_see("no longer");
    player.play([Point::new(3, 0), Point::new(4, 0)]);
    player.sees("No moves are left. W rewinds 2 moves");
    player.types("s");
    player.sees("Shuffled.");
}

#[test]
fn the_menu_starts_another_game_once_the_player_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::dealt("18x8-1", folder.path());
    player.play(player.app.game.board().moves(Rules::new())[0]);
    player.types("m");
    player.press(&[KeyCode::Right, KeyCode::Down, KeyCode::Left, KeyCode::Enter]);
    player.sees("The game in progress will be lost.");
    player.click_on("Yes");
    for words in ["24x12-", "-easy", "Tiles 288"] {
        player.sees(words);
    }
}

#[test]
fn time_stands_still_while_the_faces_cannot_be_seen() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::dealt("18x8-1", folder.path());
    for key in ["p", "m", "?"] {
        player.types(key);
        player.wait(5000);
        player.does_not_see("(5)");
        player.types(key);
    }
    player.resize(50, 20);
    player.sees("too small");
    player.wait(5000);
    player.resize(80, 24);
    player.wait(2000);
    player.sees("(5)");
    player.sees("Time 0:02");
}

#[test]
fn every_screen_draws_in_any_window() {
    let folder = tempfile::tempdir().unwrap();
    for keys in ["", "m", "?", "b", "p", "h", "hy"] {
        let mut player = Player::dealt("16x9-3", folder.path());
        player.types(keys);
        for (width, height) in
            [(0, 0), (1, 1), (200, 2), (48, 17), (49, 17), (65, 23), (97, 32), (200, 60)]
        {
            player.resize(width, height);
        }
        player.sees("Tiles 144");
    }
}

#[test]
fn a_save_that_cannot_be_read_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shisen-game.txt");
    for (number, text, words) in
        [(1, "gridway-shisen game 1\nid", "damaged"), (2, "gridway-shisen game 7\n?", "newer")]
    {
        fs::write(&path, text).unwrap();
        let mut player = Player::on("XX", Rules::new(), folder.path());
        player.sees(words);
        player.types("c");
        player.play([Point::new(0, 0), Point::new(1, 0)]);
        assert_eq!(
            fs::read_to_string(path.with_added_extension(format!("kept-{number}"))).unwrap(),
            text
        );
        assert!(Game::load(&fs::read_to_string(&path).unwrap()).is_ok());
    }
}

#[test]
fn a_failure_to_save_is_told_once_and_the_game_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::on("XXZZ", Rules::new(), file.path());
    player.play([Point::new(0, 0), Point::new(1, 0)]);
    player.sees("Cannot save in");
    player.types("c");
    player.play([Point::new(2, 0), Point::new(3, 0)]);
    player.wait(1000);
    player.sees("You won");
}
