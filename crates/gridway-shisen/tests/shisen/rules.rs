//! What the other tests take on trust: the oracle reads a `Rules`, and boards are compared by `==`.

use gridway_shisen::{Gravity, Refusal, Rules};

use crate::board;

#[test]
fn each_setter_changes_its_own_rule() {
    let parts = |rules: Rules| (rules.max_bends, rules.outside, rules.gravity);
    assert_eq!(parts(Rules::default()), (2, true, Gravity::None));
    let other = Rules::new().max_bends(5).outside(false).gravity(Gravity::Up);
    assert_eq!(parts(other), (5, false, Gravity::Up));
    assert_eq!(parts(other.max_bends(0)), (0, false, Gravity::Up));
    assert_eq!(parts(other.outside(true)), (5, true, Gravity::Up));
}

#[test]
fn crossed_pairs_need_the_outside_and_three_bends() {
    let (mut crossed, tiles) = (board("AB\nBA"), [(0, 0), (1, 1)]);
    let generous = Rules::new().max_bends(3);
    assert_eq!(crossed.play(tiles, Rules::new()), Err(Refusal::TooManyBends(3)));
    assert_eq!(crossed.play(tiles, generous.outside(false)), Err(Refusal::NoLink));
    let moves = [2, 3].map(|bends| crossed.moves(generous.max_bends(bends)).len());
    assert_eq!(moves, [0, 2]);
}

#[test]
fn boards_differ_by_any_cell_or_by_shape() {
    let texts = ["AA.B", "AA\n.B", "AA#B", "AA.C", "AAB.", "AA.B\n....", "A\nA\n.\nB"];
    for one in texts {
        for other in texts {
            assert_eq!(board(one) == board(other), one == other, "{one:?} and {other:?}");
        }
    }
}

#[test]
fn a_board_tells_its_size_and_shows_itself() {
    let board = board("AB.\n#BA");
    assert_eq!((board.width(), board.height(), board.tiles_left()), (3, 2, 4));
    assert_eq!(format!("{board:?}"), "\nA B .\n# B A\n");
}
