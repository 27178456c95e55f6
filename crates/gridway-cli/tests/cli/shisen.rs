//! `gridway shisen`, but for the game's screen, which is tested beside its code.

use gridway_shisen::{Board, Gravity, Rules};
use serde_json::json;

use crate::run::{Ran, gridway};

fn shisen(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    gridway(&["shisen"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), input)
}

#[test]
fn a_deal_is_solved_under_its_rules() {
    let dealt =
        shisen("deal --size 10x6 --seed 3 --gravity left --no-outside --max-bends 3", "").out;
    assert_eq!(shisen("deal --id 10x6-3-left-bends3-no-outside", "").out, dealt);
    let solved = shisen("solve - --json --gravity left --no-outside --max-bends 3", &dealt);
    assert_eq!((solved.status, &solved.json()["status"]), (0, &json!("solved")));

    let rules = Rules::new().gravity(Gravity::Left).outside(false).max_bends(3);
    let mut board: Board = dealt.parse().unwrap();
    for [a, b] in
        serde_json::from_value::<Vec<[[i32; 2]; 2]>>(solved.json()["moves"].take()).unwrap()
    {
        board.play([a, b], rules).unwrap();
    }
    assert_eq!(board.tiles_left(), 0);
}

#[test]
fn a_deal_at_random_says_how_to_deal_it_again() {
    for deal in ["deal", "deal --layout -"] {
        let first = shisen(deal, "xxxx\nx..x\nxxxx");
        let option = first.err.trim_end().strip_prefix("dealt with ").unwrap();
        let second = shisen(&format!("{deal} {option}"), "xxxx\nx..x\nxxxx");
        assert_eq!((second.out, &*second.err), (first.out, ""));
    }
}

#[test]
fn each_verdict_has_its_exit_status() {
    for (arguments, board, status, answer) in [
        (
            "solve - --json",
            "AB\nBA",
            1,
            json!({"status": "unsolvable", "reason": "every way of playing gets stuck"}),
        ),
        (
            "solve - --json",
            "AAB",
            1,
            json!({"status": "unsolvable", "reason": "there is an odd number of \"B\" tiles"}),
        ),
        ("solve - --json --seconds 0", "AA", 3, json!({"status": "unknown"})),
        ("moves - --json", "ABA", 0, json!({"moves": [[[0, 0], [2, 0]]]})),
        ("moves - --json --no-outside", "ABA", 0, json!({"moves": []})),
    ] {
        let ran = shisen(arguments, board);
        assert_eq!((ran.status, ran.json()), (status, answer), "{arguments}");
    }
}

#[test]
fn a_board_saved_by_notepad_is_read() {
    let utf16: Vec<_> = "\u{feff}中 B 中\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(shisen("moves -", utf16).out, "0,0 2,0 中\n");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, input, words) in [
        ("moves -", "AB\nABC", "stdin:2: this row has 3 cells"),
        ("solve -", "", "no board"),
        ("solve docs/images/link.png", "", "link.png: this is binary data, not a board"),
        ("solve missing.txt", "", "missing.txt: cannot read it"),
        ("solve - --seconds nan", "AA", "a number of seconds"),
        ("deal --size 3x3", "", "9 cells cannot be filled"),
        ("deal --size 5000x5000", "", "from 1 to 100"),
        ("deal --id 18x8-soon", "", "not a game id"),
        ("deal --id 18x8-1 --gravity up", "", "cannot be used with"),
        ("deal --layout - --no-outside", "x#x", "stdin: found no order"),
        ("play", "", "needs a terminal"),
        ("play - --seed 1", "AA", "cannot be used with"),
    ] {
        shisen(arguments, input).assert_refused(words);
    }
}
