//! What is kept between games, and between windows.

use std::fs;
use std::path::Path;

use gridway_shisen::{Game, Move, Point, Rules};

use super::Player;

/// The tiles of the `number`th pair along the top row.
fn pair(number: i32) -> Move {
    [Point::new(2 * number, 0), Point::new(2 * number + 1, 0)]
}

fn after_one_move(board: &str, folder: &Path) -> Player {
    let mut player = Player::on(board, Rules::new(), folder);
    player.play(pair(0));
    player
}

#[test]
fn another_game_leaves_the_saved_one_waiting() {
    let folder = tempfile::tempdir().unwrap();
    after_one_move("XXZZ", folder.path());
    let mut other = after_one_move("XXZZVV", folder.path());
    for tiles in ["Tiles 2", "Tiles 4"] {
        other.types("o");
        other.sees(tiles);
    }
    other.play(pair(1));
    other.play(pair(2));
    drop(other);

    let mut next = Player::resumed(folder.path());
    next.sees("Score 10");
    next.types("o");
    next.sees("No other game");
}

#[test]
fn two_windows_keep_both_their_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = after_one_move("XXZZVV", folder.path());
    Player::resumed(folder.path()).sees("open in another window");
    let mut second = after_one_move("XXZZVVWWYY", folder.path());
    first.play(pair(1));
    second.play(pair(1));
    first.app.close();
    drop((first, second));

    let both = [(); 2].map(|()| Player::resumed(folder.path()));
    let mut left = both.map(|player| player.app.game.board().tiles_left());
    left.sort_unstable();
    assert_eq!(left, [2, 6]);
}

#[test]
fn two_windows_keep_both_their_best_times() {
    let folder = tempfile::tempdir().unwrap();
    for mut player in ["2x1-1", "2x1-1-down"].map(|id| Player::dealt(id, folder.path())) {
        player.play(pair(0));
    }
    assert_eq!(Player::resumed(folder.path()).app.times.iter().count(), 2);
}

#[test]
fn a_file_that_cannot_be_read_is_kept() {
    for (name, text, words) in [
        ("shisen-game-1.txt", "gridway-shisen game 1\nid", "damaged"),
        ("shisen-game-1.txt", "gridway-shisen game 2\n?", "newer"),
        ("shisen-times.txt", "", "damaged"),
        ("shisen-times.txt", "gridway-shisen times 2", "newer"),
        ("shisen-settings.json", r#"{"version":1}"#, "damaged"),
        ("shisen-settings.json", r#"{"version":2}"#, "newer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        for number in [1, 2] {
            // It is written while the game is running, as another release's window would.
            let mut player = Player::dealt("2x1-1", folder.path());
            fs::write(&path, text).unwrap();
            player.app.game.play(pair(0)).unwrap();
            player.app.changed(None);
            player.app.store.set_lost_notice(false);
            player.wait(0);
            player.sees(words);
            let aside = path.with_added_extension(format!("kept-{number}"));
            assert_eq!(fs::read_to_string(aside).unwrap(), text);
            assert_ne!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}

/// Never change these files: they are a player's folder, as the first release left it.
#[test]
fn the_folder_of_the_first_release_opens() {
    let folder = tempfile::tempdir().unwrap();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/shisen-folder");
    for file in fs::read_dir(released).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let mut player = Player::resumed(folder.path());
    for words in ["Welcome back", "18x8-42", "Tiles 138", "Score 30", "Time 0:12", "Best 4:05"] {
        player.sees(words);
    }
    assert!(!player.app.settings.lost_notice);
    player.types("uyuu");
    assert_eq!(player.app.game.board(), Game::deal(player.app.game.id().unwrap()).unwrap().board());
}

#[test]
fn a_failure_to_save_is_told_once_and_the_game_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::on("XXZZ", Rules::new(), file.path());
    player.play(pair(0));
    player.sees("Cannot save in");
    player.types("c");
    player.play(pair(1));
    player.wait(1000);
    player.sees("You won");
}
