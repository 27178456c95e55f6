use std::collections::BTreeMap;

use gridway::Random;
use gridway_shisen::{Board, Cell, Deal, Difficulty, Error, Game, Gravity, Outlook, Point, Rules};

use crate::{board, every_rule_set};

/// Follows the hints to an empty board, then undoes them all.
fn assert_winnable(mut game: Game) {
    let start = game.board().clone();
    assert!(!game.think(u64::MAX));
    while let Some(hint) = game.hint() {
        assert!(hint.wins);
        game.play(hint.tiles).unwrap();
    }
    assert_eq!(game.outlook(), Outlook::Won);
    while game.undo().is_some() {}
    assert_eq!(*game.board(), start);
}

fn copies(board: &Board) -> BTreeMap<&str, usize> {
    let mut copies = BTreeMap::new();
    for (_, cell) in board.cells() {
        if let Cell::Tile(face) = cell {
            *copies.entry(board.name(face)).or_default() += 1;
        }
    }
    copies
}

#[test]
fn thousands_of_deals_are_won_and_undone() {
    for (seed, rules) in (0..).zip(every_rule_set().repeat(30)) {
        let (width, height) =
            [(8, 5), (14, 6), (3, 4), (2, 1), (7, 6), (18, 8), (1, 6), (5, 4), (6, 3)]
                [seed as usize % 9];
        let difficulty = if seed % 11 < 2 {
            [Difficulty::Easy, Difficulty::Hard][seed as usize % 11]
        } else {
            Difficulty::Normal
        };
        assert_winnable(
            Game::deal(&Deal::new(width, height, seed).rules(rules).difficulty(difficulty))
                .unwrap(),
        );
    }
}

#[test]
fn every_size_is_dealt() {
    for (width, height) in [Deal::SIZES, &[(60, 60), (100, 3)]].concat() {
        for rules in [Rules::new(), Rules::new().gravity(Gravity::MiddleRow).outside(false)] {
            assert_winnable(Game::deal(&Deal::new(width, height, 1).rules(rules)).unwrap());
        }
    }
}

#[test]
fn a_large_board_is_dealt_without_bends() {
    for (width, height) in [(60, 60), (61, 60)] {
        let deal = Deal::new(width, height, 1).rules(Rules::new().max_bends(0));
        assert_winnable(Game::deal(&deal).unwrap());
    }
}

#[test]
fn a_layout_keeps_its_holes_and_walls() {
    let layout = board("..xxxx..\n.xx##xx.\nxxx..xxx\n.xxxx#xx");
    let shape = |board: &Board| -> Vec<_> {
        board
            .cells()
            .map(|(_, cell)| Some(cell).filter(|cell| !matches!(cell, Cell::Tile(_))))
            .collect()
    };
    for (seed, rules) in (0..).zip(every_rule_set()) {
        let dealt = Deal::new(0, 0, seed).rules(rules).board_on(&layout).unwrap();
        assert_eq!(shape(&dealt), shape(&layout));
        assert_winnable(Game::new(&dealt, rules));
        let game = Game::deal_on(&Deal::new(0, 0, seed).rules(rules), &layout).unwrap();
        assert_eq!((game.board(), game.outlook(), game.id()), (&dealt, Outlook::Winnable, None));
    }
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    let deal = Deal::new(4, 4, 0);
    assert_eq!(Deal::new(3, 3, 0).board(), Err(Error::OddCells(9)));
    assert_eq!(Deal::new(0, 4, 0).board(), Err(Error::BoardSize { width: 0, height: 4 }));
    assert!(matches!(Deal::new(u32::MAX, u32::MAX, 0).board(), Err(Error::BoardSize { .. })));
    assert_eq!(deal.faces(9).board(), Err(Error::FaceCount { faces: 9, pairs: 8 }));
    assert_eq!(deal.faces(0).board(), Err(Error::FaceCount { faces: 0, pairs: 8 }));
    assert_eq!(deal.board_on(&board(".#")), Err(Error::OddCells(0)));
    assert_eq!(deal.board_on(&board("x#xx\n#x#x\nx#xx")), Err(Error::CannotDeal));
    assert_eq!(board("AAAB").shuffled(0, Rules::new()), Err(Error::OddFace("A".to_owned())));
}

#[test]
fn the_classic_board_holds_the_mahjong_set() {
    let dealt = Deal::new(18, 8, 0).board().unwrap();
    let copies = copies(&dealt);
    assert_eq!(copies.len(), 42);
    assert!(copies.iter().all(|(name, &count)| count == if name.contains(':') { 1 } else { 4 }));
}

#[test]
fn any_number_of_faces() {
    let dealt = Deal::new(20, 10, 0).faces(100).board().unwrap();
    assert_eq!((copies(&dealt)["100"], copies(&dealt)["dot1"]), (2, 2));
    assert_eq!(board(&dealt.to_string()), dealt);
    assert_eq!(Deal::new(6, 4, 3).faces(1).board().unwrap().matching((0, 0)).count(), 23);

    let own = board("a a a a a a\nb b c:1 c:2 . #");
    assert_eq!(copies(&own.shuffled(5, Rules::new()).unwrap()), copies(&own));
}

#[test]
fn a_deal_looks_like_a_shuffle() {
    for gravity in [Gravity::None, Gravity::Down] {
        for &difficulty in Difficulty::ALL {
            let neighbours = |seed| {
                let deal = Deal::new(18, 8, seed)
                    .difficulty(difficulty)
                    .rules(Rules::new().gravity(gravity));
                let dealt = deal.board().unwrap();
                let after = |at: Point| {
                    dealt.matching(at).filter(move |&other| {
                        matches!(other - at, Point { x: 1, y: 0 } | Point { x: 0, y: 1 })
                    })
                };
                dealt.cells().flat_map(|(at, _)| after(at)).count()
            };
            let mean = (0..100).map(neighbours).sum::<usize>() as f64 / 100.0;
            assert!((3.0..=8.0).contains(&mean), "{mean} when {difficulty} with gravity {gravity}");
        }
    }
}

#[test]
fn random_play_tells_the_difficulties_apart() {
    let (mut random, rules) = (Random::new(1), Rules::new());
    let [easy, normal, hard] =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            let won = |&seed: &u64| {
                let mut board = Deal::new(18, 8, seed).difficulty(difficulty).board().unwrap();
                while let moves @ [_, ..] = &board.moves(rules)[..] {
                    let [a, b] = moves[random.below(moves.len() as u32) as usize];
                    board.play([a, b], rules).unwrap();
                }
                board.tiles_left() == 0
            };
            (0..200).filter(won).count()
        });
    assert!(easy > normal + 20 && normal > hard + 30, "{easy}, {normal} and {hard} of 200");
}

#[test]
fn ids_are_read_as_written() {
    for (seed, rules) in (u64::MAX - 70..u64::MAX).zip(every_rule_set()) {
        let deal =
            Deal::new(30, 16, seed).rules(rules).difficulty(Difficulty::ALL[(seed % 3) as usize]);
        for deal in [deal, deal.faces(7)] {
            assert_eq!(deal.to_string().parse(), Ok(deal));
        }
    }
    assert_eq!(" 18X8-42-Down-HARD\n".parse::<Deal>().unwrap().to_string(), "18x8-42-hard-down");
    for (id, part) in [
        ("", ""),
        ("42", "42"),
        ("18-42", "18"),
        ("18x8-x", "x"),
        ("18x8-1-odd", "odd"),
        ("18x8-1-up-down", "down"),
        ("18x8-1-", ""),
        ("18x8-1-middle", "middle"),
        ("18x8-1-no-inside-hard", "no-inside"),
    ] {
        assert_eq!(id.parse::<Deal>(), Err(Error::Id { part: part.to_owned() }));
    }
    assert_eq!("18x8x2-1-new-v2".parse::<Deal>(), Err(Error::Newer(2)));
}
