use std::path::Path;

use gridway::Random;
use gridway_shisen::{Board, Deal, Gravity, Reason, Rules, Solver, Verdict};

use crate::oracle::Plain;
use crate::{assert_clears, board, every_rule_set};

/// Faces of two, four or six copies among a few holes and walls.
fn shuffle(random: &mut Random, width: usize, height: usize) -> Plain {
    let mut cells: Vec<_> =
        (0..random.below(4)).map(|_| ['.', '.', '#'][random.below(3) as usize]).collect();
    for face in 'A'..='z' {
        let room = (width * height - cells.len()) / 2;
        let pairs = [1, 2, 2, 2, 3][random.below(5) as usize];
        cells.extend(std::iter::repeat_n(face, 2 * room.min(pairs)));
    }
    cells.resize(width * height, '.');
    cells.sort_by_cached_key(|_| random.bits());
    Plain(cells.chunks(width).map(<[char]>::to_vec).collect())
}

fn is_solved(board: &Board, rules: Rules, mut solver: Solver) -> bool {
    match solver.run(2_000_000_000) {
        Verdict::Solved(moves) => assert_clears(board, moves, rules),
        Verdict::Unsolvable(_) => return false,
        Verdict::Unknown => panic!("undecided: {board:?}"),
    }
    true
}

#[test]
fn moves_and_slides_equal_the_oracles() {
    let mut random = Random::new(1);
    for rules in every_rule_set() {
        for (width, height) in [(6, 5), (5, 6), (7, 3), (1, 9), (64, 1)] {
            let mut plain = shuffle(&mut random, width, height);
            let mut ours = board(&plain.text());
            loop {
                let (mut found, mut expected) = (ours.moves(rules), plain.moves(rules));
                found.sort();
                expected.sort();
                assert_eq!(found, expected, "{ours:?} under {rules:?}");
                let Some(&[a, b]) = found.get(random.below(found.len() as u32) as usize) else {
                    break;
                };

                let mut slid = plain.after([a, b], rules.gravity(Gravity::None));
                for slide in ours.play([b, a], rules).unwrap().slides {
                    let face = std::mem::replace(
                        &mut slid.0[slide.from.y as usize][slide.from.x as usize],
                        '.',
                    );
                    assert_eq!(
                        std::mem::replace(
                            &mut slid.0[slide.to.y as usize][slide.to.x as usize],
                            face
                        ),
                        '.'
                    );
                }
                plain = plain.after([a, b], rules);
                assert_eq!((&ours, slid.text()), (&board(&plain.text()), plain.text()));
            }
        }
    }
}

#[test]
fn verdicts_equal_the_oracles() {
    let (mut random, mut counts) = (Random::new(2), [0; 2]);
    let classic = [Rules::new(), Rules::new().outside(false), Rules::new().max_bends(1)];
    let small = every_rule_set().repeat(25).into_iter().map(|rules| (rules, 4, 4));
    for (rules, width, height) in
        small.chain(classic.repeat(400).into_iter().map(|rules| (rules, 5, 4)))
    {
        let plain = shuffle(&mut random, width, height);
        let (ours, expected) = (board(&plain.text()), plain.can_be_cleared(rules));
        for bytes in [0, Solver::DEFAULT_MEMORY] {
            let solved = is_solved(&ours, rules, Solver::with_memory(&ours, rules, bytes));
            assert_eq!(solved, expected, "{ours:?} under {rules:?}");
        }
        counts[usize::from(expected)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 250), "too one-sided to prove much: {counts:?}");
}

/// Boards too large for the oracle, where the search has much to learn: each is known to be winnable.
#[test]
fn no_deal_is_called_unsolvable() {
    for seed in 0..600 {
        let rules = Rules::new().outside(seed % 2 == 0).max_bends(1 + u32::from(seed % 5 > 0));
        let dealt = Deal::new(12, 8, seed)
            .rules(rules)
            .faces([24, 16, 20][seed as usize % 3])
            .board()
            .unwrap();
        let bytes = if seed % 7 == 0 { 0 } else { Solver::DEFAULT_MEMORY };
        assert!(is_solved(&dealt, rules, Solver::with_memory(&dealt, rules, bytes)), "{dealt:?}");
    }
}

fn read(path: impl AsRef<Path>) -> Board {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/boards");
    board(&std::fs::read_to_string(folder.join(path)).unwrap())
}

#[test]
fn hard_boards_get_their_verdicts() {
    for (folder, count, gravity, expected) in [
        ("solvable", 10, Gravity::None, true),
        ("unsolvable", 10, Gravity::None, false),
        ("gravity-solvable", 5, Gravity::Down, true),
    ] {
        for number in 1..=count {
            let (board, rules) =
                (read(format!("{folder}/{number:02}.txt")), Rules::new().gravity(gravity));
            assert_eq!(
                is_solved(&board, rules, Solver::new(&board, rules)),
                expected,
                "{folder} {number}"
            );
        }
    }
}

#[test]
fn moves_are_found_among_many_copies() {
    assert_eq!(read("many-copies.txt").moves(Rules::new()).len(), 2);
}

#[test]
fn slices_change_nothing() {
    for (file, gravity) in
        [("solvable/01.txt", Gravity::None), ("gravity-solvable/01.txt", Gravity::Down)]
    {
        let mut whole = Solver::new(&read(file), Rules::new().gravity(gravity));
        let (mut sliced, mut slices) = (whole.clone(), 0);
        assert_eq!(*sliced.run(0), Verdict::Unknown);
        while *sliced.run(10) == Verdict::Unknown {
            slices += 1;
        }
        assert!(slices > 100);
        assert_eq!(sliced.run(0), whole.run(u64::MAX));
        assert_eq!(sliced.steps(), whole.steps());
    }
}

#[test]
fn an_odd_face_is_the_reason() {
    let mut solver = Solver::new(&board("a flower:1 a\nflower:2 flower:3 ."), Rules::new());
    assert_eq!(*solver.run(0), Verdict::Unsolvable(Reason::OddFace("flower".to_owned())));
}

#[test]
fn an_empty_board_is_solved() {
    for &gravity in Gravity::ALL {
        let mut solver = Solver::new(&board(".#"), Rules::new().gravity(gravity));
        assert_eq!(*solver.run(1), Verdict::Solved(Vec::new()));
    }
}
