//! The game as a player meets it: keys and clicks go in, and only the screen is read.

mod player;
mod saves;

use gridway_shisen::{Gravity, Move, Point, Rules, Solver, Verdict};
use player::Player;
use ratatui::crossterm::event::KeyCode;
use ratatui::style::Modifier;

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
            drop(player);
            player = Player::resumed(folder.path());
            assert_eq!(player.read_board(18, 8), before);
        }
    }
    // The second after the last move, and the one before the crash, do not count.
    player.sees("Time 1:10    Score 1370");
    player.sees("A new best time!");

    drop(player);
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
