//! The library, through its public interface.

mod deals;
mod games;
mod limits;
mod oracle;
mod released;
mod rules;
mod saves;
mod solving;
mod text;

use gridway_shisen::{Board, Gravity, Move, Rules};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn every_rule_set() -> Vec<Rules> {
    let mut all = Vec::new();
    for &gravity in Gravity::ALL {
        for bends in [0, 1, 2, 3, u32::MAX] {
            let rules = Rules::new().gravity(gravity).max_bends(bends);
            all.extend([rules, rules.outside(false)]);
        }
    }
    all
}

fn assert_clears(board: &Board, moves: &[Move], rules: Rules) {
    let mut board = board.clone();
    for &tiles in moves {
        board.play(tiles, rules).unwrap();
    }
    assert_eq!(board.tiles_left(), 0);
}
