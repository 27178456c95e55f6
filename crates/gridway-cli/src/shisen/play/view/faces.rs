//! How faces are written. They are plain ASCII, and differ in shape as well as in colour.

use std::collections::HashMap;

use gridway_shisen::{Board, Face};
use ratatui::text::Span;

/// A face's text, with its ink and paper in the 256-colour palette.
#[derive(Clone)]
pub struct Look {
    pub label: String,
    pub ink: u8,
    pub paper: u8,
}

/// The look of each of a board's faces, by number, in `room` columns: at least 2.
pub fn looks(board: &Board, room: usize) -> Vec<Look> {
    let names = (0..).map(|number| board.name(Face(number))).take_while(|name| !name.is_empty());
    let stems: Vec<_> = names.map(|name| name.split(':').next().unwrap_or(name)).collect();
    let fits = |stem: &&str| {
        mahjong(stem, room).is_some() || (1..=room).contains(&Span::raw(*stem).width())
    };
    let named = stems.iter().all(fits);

    let mut numbers = HashMap::new();
    let look = |stem| {
        mahjong(stem, room).unwrap_or_else(|| {
            let next = numbers.len();
            let number = *numbers.entry(stem).or_insert(next);
            let (ink, paper) = COLOURS[number % COLOURS.len()];
            Look { label: if named { stem.to_owned() } else { code(number) }, ink, paper }
        })
    };
    stems.into_iter().map(look).collect()
}

const BLUE: (u8, u8) = (19, 189);
const GREEN: (u8, u8) = (22, 194);
const RED: (u8, u8) = (124, 224);
const BLACK: (u8, u8) = (16, 231);
const PURPLE: (u8, u8) = (90, 219);
const BROWN: (u8, u8) = (94, 223);
const COLOURS: [(u8, u8); 6] = [BLUE, GREEN, RED, BLACK, PURPLE, BROWN];

fn mahjong(stem: &str, room: usize) -> Option<Look> {
    let suit = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let rank = &stem[suit.len()..];
    let (label, (ink, paper)) = match (suit, rank.len()) {
        ("dot", 1) => (format!("({rank})"), BLUE),
        ("bam", 1) => (format!("|{rank}|"), GREEN),
        ("char", 1) => (format!("={rank}="), RED),
        ("east", 0) => (">E>".into(), BLACK),
        ("south", 0) => ("vSv".into(), BLACK),
        ("west", 0) => ("<W<".into(), BLACK),
        ("north", 0) => ("^N^".into(), BLACK),
        ("red", 0) => ("RED".into(), (231, 160)),
        ("green", 0) => ("GRN".into(), (231, 28)),
        ("white", 0) => (if room > 2 { "[ ]" } else { "[]" }.into(), (19, 231)),
        ("flower", 0) => ("***".into(), PURPLE),
        ("season", 0) => ("~~~".into(), BROWN),
        _ => return None,
    };
    Some(Look { label: label[..room.min(3)].to_owned(), ink, paper })
}

/// Two characters that stand for a name too long for a tile.
fn code(number: usize) -> String {
    let character = |digit: usize| char::from(b'!' + ((digit + 32) % 94) as u8);
    [character(number % 26), character(number / 26 + 32)].iter().collect()
}
