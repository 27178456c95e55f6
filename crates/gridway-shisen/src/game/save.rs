//! A game as text: its settings, the steps taken, and the board that they start from.

use std::time::Duration;

use super::record::{self, Format, values};
use super::{Game, Help, Origin, Step};
use crate::{Board, Error, Point, Result, Rules};

const FORMAT: Format = Format { kind: "game", version: 1 };
const ON_LAYOUT: &str = " on a layout";

impl Game {
    /// Text from which [`Self::load`] restores all but the selection.
    pub fn save(&self) -> String {
        let mut done = Vec::new();
        for (number, round) in self.rounds().enumerate() {
            done.extend((number > 0).then_some(Step::Shuffle(round.seed)));
            done.extend(round.position.history().map(Step::Move));
        }
        let mut start = self.earlier.first().unwrap_or(&self.round).position.clone();
        start.undo_to(0);
        let Rules { max_bends, outside, gravity } = self.rules();
        let Help { hints, undos, rewinds, shuffles } = self.help;
        let lines = [
            match self.origin {
                Origin::Own => "deal none".to_owned(),
                Origin::Dealt(deal) => format!("deal {deal}"),
                Origin::DealtOnLayout(deal) => format!("deal {deal}{ON_LAYOUT}"),
            },
            format!("max-bends {max_bends}\noutside {outside}\ngravity {gravity}"),
            format!("milliseconds {}\npaused {}", record::milliseconds(self.elapsed), self.paused),
            format!("help {hints} {undos} {rewinds} {shuffles}"),
            format!("done{}", words(&done)),
            format!("undone{}", words(&self.undone)),
            start.board.to_string(),
        ];
        record::wrap(FORMAT, &lines.join("\n"))
    }

    /// Restores a saved game, checking every move. Fails with [`Error::Damaged`] or [`Error::Newer`].
    pub fn load(text: &str) -> Result<Self> {
        Self::read(record::unwrap(FORMAT, text)?).ok_or(Error::Damaged)
    }

    fn read(mut body: &str) -> Option<Self> {
        let mut field = |name: &str| {
            let line;
            (line, body) = body.split_once('\n')?;
            line.strip_prefix(name).map(str::trim)
        };
        let deal = field("deal")?;
        let origin = match deal.strip_suffix(ON_LAYOUT) {
            Some(id) => Origin::DealtOnLayout(id.parse().ok()?),
            None if deal == "none" => Origin::Own,
            None => Origin::Dealt(deal.parse().ok()?),
        };
        let rules = Rules {
            max_bends: field("max-bends")?.parse().ok()?,
            outside: field("outside")?.parse().ok()?,
            gravity: field("gravity")?.parse().ok()?,
        };
        let elapsed = Duration::from_millis(field("milliseconds")?.parse().ok()?);
        let paused = field("paused")?.parse().ok()?;
        let [hints, undos, rewinds, shuffles] = values(field("help")?, ' ')?;
        let (done, undone) = (steps(field("done")?)?, steps(field("undone")?)?);

        // Dealing again brings back the dealer's way to win.
        let board = Board::read_back(body)?;
        let dealt = match origin {
            Origin::Own => None,
            Origin::Dealt(deal) => Self::deal(&deal).ok(),
            Origin::DealtOnLayout(deal) => Self::deal_on(&deal, &board).ok(),
        };
        let same = |game: &Self| *game.board() == board && game.rules() == rules;
        let mut game = dealt.filter(same).unwrap_or_else(|| Self::new(&board, rules));
        for &step in done.iter().chain(undone.iter().rev()) {
            game.step_forward(step)?;
        }
        for _ in undone {
            game.step_back();
        }
        Some(Self {
            origin,
            elapsed,
            paused,
            help: Help { hints, undos, rewinds, shuffles },
            ..game
        })
    }
}

fn words(steps: &[Step]) -> String {
    let word = |step: &Step| match step {
        Step::Move([a, b]) => format!(" {a},{b}"),
        Step::Shuffle(seed) => format!(" shuffle:{seed}"),
    };
    steps.iter().map(word).collect()
}

fn steps(words: &str) -> Option<Vec<Step>> {
    let step = |word: &str| match word.strip_prefix("shuffle:") {
        Some(seed) => seed.parse().ok().map(Step::Shuffle),
        None => values(word, ',')
            .map(|[ax, ay, bx, by]| Step::Move([Point::new(ax, ay), Point::new(bx, by)])),
    };
    words.split_whitespace().map(step).collect()
}
