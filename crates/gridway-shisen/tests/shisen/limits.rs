//! Each input just within its limit, and just past it.

use std::time::Duration;

use gridway_shisen::{Board, Deal, Error, Game, Rules};

use crate::board;

#[test]
fn a_board_has_up_to_100_rows_of_100_faces_of_32_characters() {
    let text = |width: usize, height: usize, letters: usize| {
        let face = |cell: usize| format!("{:字>letters$} ", cell / 2);
        let row = |y| (0..width).map(|x| face(y * width + x)).collect::<String>() + "\n";
        (0..height).map(row).collect::<String>()
    };
    let largest = Game::new(&board(&text(100, 100, 32)), Rules::new());
    assert_eq!(largest.board().tiles_left(), 10_000);
    assert_eq!(Game::load(&largest.save()).unwrap().board(), largest.board());
    for (over, words) in
        [(text(101, 1, 1), "100 cells"), (text(2, 101, 1), "100 rows"), (text(2, 1, 33), "32 char")]
    {
        assert!(over.parse::<Board>().unwrap_err().to_string().contains(words));
    }
}

#[test]
fn an_id_takes_the_largest_of_each_number() {
    let deal = |id: &str| id.parse::<Deal>()?.board().map(|board| board.tiles_left());
    assert_eq!(deal("100x100-18446744073709551615-bends4294967295-faces5000"), Ok(10_000));
    assert_eq!(deal("101x2-1"), Err(Error::BoardSize { width: 101, height: 2 }));
    assert_eq!(deal("2x101-1"), Err(Error::BoardSize { width: 2, height: 101 }));
    assert_eq!(deal("100x100-1-faces5001"), Err(Error::FaceCount { faces: 5001, pairs: 5000 }));
    for (id, part) in [("2x1-", "18446744073709551616"), ("2x1-1-", "bends4294967296")] {
        assert_eq!(deal(&format!("{id}{part}")), Err(Error::Id { part: part.to_owned() }));
    }
    assert_eq!(deal(&"9".repeat(1 << 20)), Err(Error::Id { part: "9".repeat(24) }));
}

#[test]
fn a_game_holds_100_shuffles() {
    let mut game = Game::deal(&Deal::new(4, 4, 1)).unwrap();
    for _ in 0..100 {
        assert_eq!(game.shuffle(), Ok(true));
    }
    let full = game.save();
    assert_eq!((game.shuffle(), game.save()), (Err(Error::TooManyShuffles), full.clone()));
    let mut loaded = Game::load(&full).unwrap();
    assert_eq!(loaded.board(), game.board());
    loaded.undo();
    assert_eq!(loaded.shuffle(), Ok(true));
}

#[test]
fn a_time_too_long_to_save_is_saved_as_the_longest() {
    let mut game = Game::new(&board("AA"), Rules::new());
    game.tick(Duration::MAX);
    game.tick(Duration::MAX);
    assert_eq!(Game::load(&game.save()).unwrap().elapsed(), Duration::from_millis(u64::MAX));
}
