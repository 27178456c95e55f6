use std::time::Duration;

use gridway_shisen::{BestTimes, Deal, Error, Game, Gravity, Outlook, Rules};

use crate::board;

/// A game with moves, a shuffle, more moves, and some of all that taken back.
fn eventful(mut game: Game, undos: usize) -> Game {
    for turn in 0..6 {
        game.think(u64::MAX);
        match game.hint() {
            Some(hint) if turn != 3 => drop(game.play([hint.tiles[1], hint.tiles[0]]).unwrap()),
            _ => assert!(game.shuffle().unwrap()),
        }
    }
    for _ in 0..undos {
        game.undo().unwrap();
    }
    game.tick(Duration::from_millis(61_500));
    game
}

#[test]
fn a_loaded_game_goes_on_as_the_saved_one_would() {
    let rules = Rules::new().gravity(Gravity::MiddleColumn).max_bends(3);
    let dealt = Game::deal(&Deal::new(12, 8, 5).rules(rules).faces(45)).unwrap();
    let own =
        Game::new(&board("check 中 a:1 . b b\n中 check a:2 # 中 中\nc d c d e e"), Rules::new());
    for (game, undos) in [(&dealt, 0), (&dealt, 4), (&own, 1), (&own, 6)] {
        let mut saved = eventful(game.clone(), undos);
        let windows = format!("\u{feff}{}\r\n", saved.save().replace('\n', "\r\n"));
        let mut loaded = Game::load(&windows).unwrap();
        assert_eq!(
            (loaded.id(), loaded.elapsed(), loaded.help()),
            (saved.id(), saved.elapsed(), saved.help())
        );
        for step in [Game::redo, Game::undo] {
            while step(&mut saved).is_some() {
                step(&mut loaded).unwrap();
                assert_eq!(loaded.board(), saved.board());
            }
            assert_eq!(step(&mut loaded), None);
        }
        assert_eq!(loaded.board(), game.board());
    }
}

#[test]
fn any_cut_or_changed_digit_is_noticed() {
    let text = eventful(Game::deal(&Deal::new(4, 4, 1)).unwrap(), 1).save();
    let body = text.find('\n').unwrap();
    for end in 0..text.len() - 1 {
        assert_eq!(Game::load(&text[..end]).err(), Some(Error::Damaged));
    }
    for (place, digit) in text.match_indices(char::is_numeric).filter(|found| found.0 > body) {
        let changed =
            [&text[..place], if digit == "1" { "2" } else { "1" }, &text[place + 1..]].concat();
        assert_eq!(Game::load(&changed).err(), Some(Error::Damaged));
    }
    assert_eq!(BestTimes::load(&text), Err(Error::Damaged));
    assert_eq!(Game::load(&text.replacen("game 1", "game 2", 1)).err(), Some(Error::Newer(2)));
}

#[test]
fn a_board_that_looks_like_a_spreadsheet_is_saved_as_it_is() {
    let game = Game::new(&board("a;,;b\nb;,;a"), Rules::new());
    assert_eq!(Game::load(&game.save()).unwrap().board(), game.board());
}

#[test]
fn a_shuffle_does_not_depend_on_tiles_removed_before_the_game() {
    let mut start = board("a:1 a:1 bb:1 bb:1 a:100 a:100 cc cc");
    start.play([(0, 0), (1, 0)], Rules::new()).unwrap();
    let mut game = Game::new(&start, Rules::new());
    game.shuffle().unwrap();
    assert_eq!(Game::load(&game.save()).unwrap().board(), game.board());
}

#[test]
fn a_game_on_a_layout_keeps_its_way_to_win() {
    let layout = board(&"xxxx#.xxxx\n".repeat(6));
    let game = Game::deal_on(&Deal::new(0, 0, 3).faces(20), &layout).unwrap();
    assert_eq!(Game::load(&game.save()).unwrap().outlook(), Outlook::Winnable);
}
