use std::fmt;
use std::str::FromStr;

use super::Dealt;
use super::order::{Dealer, Style};
use crate::error::by_name;
use crate::position::Position;
use crate::{Error, Result};

/// How easy it is to go wrong. Every deal can be cleared, however hard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Careless play mostly wins, and more pairs lie side by side.
    Easy,
    /// Like a shuffle that happens to be winnable.
    #[default]
    Normal,
    /// Careless play mostly loses, and few pairs lie side by side.
    Hard,
}

/// The careless games that judge a board.
const TRIALS: u32 = 8;
/// The tiles of all the boards to choose among, so that a large board takes no longer.
const TILES_TO_JUDGE: usize = 6000;

impl Difficulty {
    /// Every level, from the easiest.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Normal, Self::Hard];

    /// Its name on the command line and in an id, which [`str::parse`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// Deals until careless play always has the wanted result, or else takes the nearest board.
    pub(super) fn choose(self, dealer: &mut Dealer) -> Result<Dealt> {
        let (style, wanted) = match self {
            Self::Easy => (Style { rarity: 8, digs: false }, true),
            Self::Normal => {
                return dealer.deal(Style { rarity: 8, digs: true });
            }
            Self::Hard => (Style { rarity: 64, digs: true }, false),
        };
        let mut best = dealer.deal(style)?;
        let boards = (TILES_TO_JUDGE / best.board.tiles_left()).min(40);
        let mut fewest = if boards > 1 { surprises(dealer, &best, wanted, TRIALS) } else { 0 };
        for _ in 1..boards {
            if fewest == 0 {
                break;
            }
            let Ok(dealt) = dealer.deal(style) else { break };
            let count = surprises(dealer, &dealt, wanted, fewest);
            if count < fewest {
                (best, fewest) = (dealt, count);
            }
        }
        Ok(best)
    }
}

/// How many careless games are not won, or lost, as `wanted`; counted no further than `most`.
fn surprises(dealer: &mut Dealer, dealt: &Dealt, wanted: bool, most: u32) -> u32 {
    let mut game = Position::new(dealt.board.clone(), dealer.rules());
    let groups = game.board.groups().len() as u32;
    let surprise = |_: &u32| {
        game.undo_to(0);
        while let Some(slots) =
            game.any_move(&mut dealer.linker, dealer.random.below(groups) as usize)
        {
            game.remove(slots);
        }
        (game.board.tiles_left() == 0) != wanted
    };
    (0..TRIALS).filter(surprise).take(most as usize).count() as u32
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name(Self::ALL, Self::name, name)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
