//! What earlier releases wrote, in `tests/released`. Never change those files: if a test here
//! fails, players have lost their games, or the ids that they shared name other boards.

use std::fmt::Write;
use std::time::Duration;

use gridway_shisen::{BestTimes, Deal, Game, Help, Rules};

fn released(name: &str) -> String {
    let path = format!("{}/tests/released/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// An id, and a hash of the board that it deals.
pub fn pinned(deal: &Deal) -> String {
    let text = deal.board().unwrap().to_string();
    let hash = text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    format!("{deal} {hash:08x}")
}

/// All that a game holds: how it stands, and every board from its last redo back to its first.
pub fn contents(mut game: Game) -> String {
    let Rules { max_bends, outside, gravity, .. } = game.rules();
    let Help { hints, undos, rewinds, shuffles, .. } = game.help();
    let mut text = format!(
        "id {:?}, bends {max_bends}, outside {outside}, gravity {gravity}\n\
         time {:?}, score {}, pairs {}, paused {}, ranked {}\n\
         hints {hints}, undos {undos}, rewinds {rewinds}, shuffles {shuffles}\n{}",
        game.id().map(Deal::to_string),
        game.elapsed(),
        game.score(),
        game.pairs_removed(),
        game.is_paused(),
        game.is_ranked(),
        game.board(),
    );
    game.set_paused(false);
    while game.redo().is_some() {
        write!(text, "redo\n{}", game.board()).unwrap();
    }
    while game.undo().is_some() {
        write!(text, "undo\n{}", game.board()).unwrap();
    }
    text
}

#[test]
fn an_id_deals_the_same_board_for_ever() {
    let ids = released("ids-1.txt");
    assert!(ids.lines().count() > 200);
    for line in ids.lines() {
        assert_eq!(pinned(&line.split(' ').next().unwrap().parse().unwrap()), line);
    }
}

#[test]
fn saved_games_open_with_all_that_they_held() {
    for name in ["game-1-dealt", "game-1-ranked", "game-1-layout", "game-1-own"] {
        let game = Game::load(&released(&format!("{name}.txt"))).unwrap();
        assert_eq!(contents(game), released(&format!("{name}.contents.txt")), "{name}");
    }
}

#[test]
fn best_times_open_with_all_that_they_held() {
    let times = BestTimes::load(&released("times-1.txt")).unwrap();
    let times: Vec<_> = times.iter().map(|(deal, time)| (deal.to_string(), time)).collect();
    let expected =
        [("18x8-42", 245_678), ("6x4-7-hard-middle-row-bends3-no-outside-faces5", 9_001)];
    assert_eq!(times, expected.map(|(id, time)| (id.to_owned(), Duration::from_millis(time))));
}
