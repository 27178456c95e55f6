use std::time::Duration;

use gridway::Random;
use gridway_shisen::{
    BestTimes, Change, Deal, Error, Game, Gravity, Outlook, Point, Refusal, Rules, Selection,
    Slide, Solver, Verdict,
};

use crate::board;

fn point(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

/// Wins without help, by the moves of a solver.
pub fn win(game: &mut Game) {
    let Verdict::Solved(moves) = Solver::new(game.board(), game.rules()).run(u64::MAX).clone()
    else {
        panic!("not winnable")
    };
    for [a, b] in moves {
        game.play([a, b]).unwrap();
    }
}

#[test]
fn clicks_select_refuse_and_remove() {
    let mut game = Game::new(&board("ABA#\nBCC."), Rules::new().gravity(Gravity::Down));
    assert_eq!(game.select((0, 0)), Selection::Selected);
    assert_eq!(game.select((0, 0)), Selection::Deselected);
    for nothing in [point(3, 0), point(3, 1), point(-1, i32::MAX)] {
        assert_eq!(game.select(nothing), Selection::Refused(Refusal::NoTile(nothing)));
    }
    game.select((0, 0));
    assert_eq!(game.select((1, 0)), Selection::Refused(Refusal::DifferentFaces));
    assert_eq!(game.selected(), Some(point(1, 0)));
    assert_eq!(game.select((0, 1)), Selection::Refused(Refusal::TooManyBends(3)));
    assert_eq!(game.play([(1, 1), (1, 1)]), Err(Refusal::SameTile));
    assert_eq!(*game.board(), board("ABA#\nBCC."));

    game.select((2, 1));
    let Selection::Removed(removal) = game.select((1, 1)) else { panic!("a legal move") };
    assert_eq!(removal.link.corners(), [point(2, 1), point(1, 1)]);
    assert_eq!(removal.slides, [1, 2].map(|x| Slide { from: point(x, 0), to: point(x, 1) }));
    assert_eq!((game.board(), game.selected()), (&board("A..#\nBBA."), None));

    let Some(Change::Removed(undone)) = game.undo() else { panic!("a move to undo") };
    assert_eq!(undone.slides, removal.slides);
    assert_eq!((game.can_undo(), game.redo()), (false, Some(Change::Removed(undone))));
    assert_eq!(game.redo(), None);
}

#[test]
fn a_pause_stops_time_and_play() {
    let mut game = Game::new(&board("AABB"), Rules::new());
    game.tick(Duration::from_secs(3));
    game.play([(0, 0), (1, 0)]).unwrap();
    game.set_paused(true);
    let before = game.save();
    game.tick(Duration::from_secs(50));
    assert_eq!(game.select((2, 0)), Selection::Refused(Refusal::Paused));
    assert_eq!(game.play([(2, 0), (3, 0)]), Err(Refusal::Paused));
    assert_eq!((game.hint(), game.undo(), game.shuffle()), (None, None, Ok(false)));
    assert_eq!(game.save(), before);

    game.set_paused(false);
    game.play([(2, 0), (3, 0)]).unwrap();
    game.tick(Duration::from_secs(50));
    assert_eq!((game.elapsed().as_secs(), game.score()), (3, 20 + 17));
    game.undo();
    game.redo();
    assert_eq!(game.score(), 27);
}

/// Careless play, with the odd undo, checked at every turn against a solver of its own.
#[test]
fn a_lost_game_is_noticed_and_rewound() {
    let (mut random, mut rewinds, mut noticed) = (Random::new(1), 0, 0);
    for seed in 0..120 {
        let rules = Rules::new()
            .gravity([Gravity::None, Gravity::Down][seed as usize % 2])
            .outside(seed % 3 == 0);
        let mut game = Game::deal(&Deal::new(8, 5, seed).rules(rules)).unwrap();
        let winnable = |game: &Game| {
            matches!(Solver::new(game.board(), rules).run(u64::MAX), Verdict::Solved(_))
        };
        while let moves @ [_, ..] = &game.board().moves(rules)[..] {
            let [a, b] = moves[random.below(moves.len() as u32) as usize];
            game.play([b, a]).unwrap();
            if random.chance(0.2) {
                game.undo();
            }
            if random.chance(0.5) {
                game.think(50);
                continue;
            }
            while game.think(100) {}
            let expected = match (winnable(&game), game.board().moves(rules).is_empty()) {
                (true, true) => Outlook::Won,
                (true, false) => Outlook::Winnable,
                (false, true) => Outlook::Stuck,
                (false, false) => Outlook::Lost,
            };
            assert_eq!(game.outlook(), expected);
            assert_eq!(game.hint().is_some_and(|hint| hint.wins), expected == Outlook::Winnable);
            noticed += usize::from(expected == Outlook::Lost);
        }
        while game.think(100) {}
        let pairs = game.pairs_removed();
        assert_eq!(game.rewind_distance().is_some(), game.outlook() == Outlook::Stuck);
        if let Some(distance) = game.rewind() {
            assert_eq!(
                (game.pairs_removed(), game.outlook()),
                (pairs - distance, Outlook::Winnable)
            );
            assert!(winnable(&game));
            game.redo().unwrap();
            assert!(!winnable(&game), "went back too far");
            rewinds += 1;
        }
    }
    assert!(rewinds > 15 && noticed > 15, "{rewinds} rewinds, {noticed} notices");
}

/// The solver gets one step, but the dealer's way to win only has to be reordered.
#[test]
fn a_dealt_game_stays_proved_when_the_player_takes_another_order() {
    let mut game = Game::deal(&"30x16-1-faces120".parse().unwrap()).unwrap();
    let mut ahead = game.clone();
    let mut reordered = 0;
    while let Some(hint) = ahead.hint() {
        ahead.play(hint.tiles).unwrap();
        let is_next = game.hint().unwrap().tiles == hint.tiles;
        if !is_next && game.play(hint.tiles).is_ok() {
            game = Game::load(&game.save()).unwrap();
            game.think(1);
            assert_eq!(game.outlook(), Outlook::Winnable);
            reordered += 1;
        }
    }
    assert!(reordered > 0);
}

#[test]
fn a_shuffle_can_be_won_and_undone() {
    let mut game = Game::new(&board("AB\nBA"), Rules::new());
    while game.think(100) {}
    assert_eq!((game.outlook(), game.rewind(), game.hint()), (Outlook::Stuck, None, None));
    game.shuffle().unwrap();
    let shuffled = game.board().clone();
    assert_eq!(game.outlook(), Outlook::Winnable);
    assert_eq!((game.undo(), game.board()), (Some(Change::Shuffled), &board("AB\nBA")));
    assert_eq!((game.redo(), game.board()), (Some(Change::Shuffled), &shuffled));
    win(&mut game);
    game.restart();
    assert_eq!((game.board(), game.can_redo(), game.help().shuffles), (&board("AB\nBA"), false, 1));

    let mut hopeless = Game::new(&board("A.\n.A"), Rules::new().max_bends(0));
    let before = hopeless.save();
    assert_eq!((hopeless.shuffle(), hopeless.save()), (Err(Error::CannotDeal), before));
}

#[test]
fn best_times_count_only_unaided_wins() {
    let mut times = BestTimes::default();
    let mut enter = |deal: Deal, seconds, hint: bool| {
        let mut game = Game::deal(&deal).unwrap();
        game.tick(Duration::from_secs(seconds));
        assert!(!times.record(&game));
        if hint {
            game.hint();
        }
        win(&mut game);
        times.record(&game)
    };
    assert!(enter(Deal::new(4, 4, 1), 30, false));
    assert!(!enter(Deal::new(4, 4, 2), 40, false));
    assert!(!enter(Deal::new(4, 4, 3), 10, true));
    assert!(enter(Deal::new(4, 4, 4), 20, false));
    assert!(enter(Deal::new(4, 4, 4).rules(Rules::new().max_bends(3)), 90, false));
    assert_eq!(times.get(&Deal::new(4, 4, 99)), Some(Duration::from_secs(20)));
    assert_eq!(times.iter().count(), 2);
    assert_eq!(BestTimes::load(&times.save()), Ok(times));
    assert_eq!(BestTimes::load(&BestTimes::default().save()), Ok(BestTimes::default()));
}
