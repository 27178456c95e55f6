use gridway_shisen::{Board, Cell, Error, Face, Rules};

use crate::board;

#[test]
fn a_board_is_the_same_however_it_was_saved() {
    let clean = board("A . B\n# B A\n");
    for text in [
        "A.B\n#BA",
        "A.B  \r\n#BA\r\n",
        "A.B\r#BA\r",
        "\u{feff}\n\n  A  .  B \n\n  #  B  A\n\n",
        "A\t.\tB\n#\tB\tA",
        "A,,B\n#,B,A",
        "A\t\tB\n#\tB\tA",
        "A.B\t\n#BA\t",
        "A, ., B\n#, B, A",
        "\"A\";\".\";\"B\"\n\"#\";\"B\";\"A\"",
    ] {
        assert_eq!(board(text), clean, "{text:?}");
    }
}

#[test]
fn a_spreadsheet_may_have_a_hole_in_every_row() {
    for text in ["A,,A\nB,B,", "A\t\tA\nB\tB\t"] {
        assert_eq!(board(text), board("A.A\nBB."));
    }
}

#[test]
fn a_spreadsheet_keeps_its_empty_rows() {
    for text in ["A,B\n,\nB,A\n,\n\n", "A\tB\r\n\t\r\nB\tA\r\n\t\r\n\r\n"] {
        assert_eq!(board(text), board("AB\n..\nBA\n.."), "{text:?}");
    }
}

#[test]
fn an_emoji_or_an_accented_letter_is_one_tile() {
    for face in ["🍎", "❤\u{fe0f}", "👍🏽", "🇰🇷", "1\u{fe0f}\u{20e3}", "🧑\u{200d}🚀", "e\u{301}"]
    {
        let (close, apart) =
            (format!("{face}{face}.\nA#{face}"), format!("{face} {face} .\nA # {face}"));
        assert_eq!(board(&close), board(&apart), "{face}");
    }
}

#[test]
fn punctuation_may_be_a_face() {
    assert_eq!(board(",,;\n;!!").to_string(), ", , ;\n; ! !\n");
    assert_eq!(board(", a\na ,").tiles_left(), 4);
}

#[test]
fn what_is_written_is_read_back() {
    for text in [" ab\n ab", "a\na", "一 二\n二 一", "flower:1 . #\n10 9 x:y"] {
        assert_eq!(board(&board(text).to_string()), board(text));
    }
    assert_eq!(board(" ab\n ab").width(), 1);
}

#[test]
fn faces_match_up_to_a_colon() {
    let board = board("flower:1 flower:3 flower season:1 flowers");
    assert_eq!(board.matching((0, 0)).count(), 2);
    assert_eq!(board.moves(Rules::new()).len(), 3);
    assert_eq!(board.cell((1, 0)), Cell::Tile(Face(36)));
    assert_eq!((board.name(Face(42)), board.name(Face(999))), ("flower", ""));
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (text, expected, words) in [
        (" \n".to_owned(), 1, "no board"),
        ("\nA B\nA B C".to_owned(), 3, "3 cells, but the rows above have 2"),
        ("AA\nB\u{1b}".to_owned(), 2, "plain text"),
        ("A".repeat(5_000_000), 1, "at most 100 cells"),
        ("A\n".repeat(1_000_000), 101, "at most 100 rows"),
        (format!("A {}", "B".repeat(33)), 1, "at most 32 characters"),
    ] {
        let Err(Error::Text { line, problem }) = text.parse::<Board>() else { panic!("{words}") };
        assert!(line == expected && problem.contains(words), "{line}: {problem}");
    }
}

#[test]
fn a_face_of_two_words_in_a_spreadsheet_is_named_as_the_fault() {
    for text in [
        "red dragon,a\nred dragon,a\n",
        "red dragon;a;b\nc;a;b\n",
        "red dragon\ta\nred dragon\ta\n",
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert_eq!(error, "line 1: a face cannot hold ' ': make it one word");
    }
}
