//! The arguments that the Shisen-Sho commands share.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueHint};
use encoding_rs::UTF_8;
use gridway_shisen::{Board, Deal, Difficulty, Error, Gravity, Rules};

use crate::{load, values};

/// Far more than the largest board takes.
const MAX_BOARD_BYTES: u64 = 16 << 20;

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// How often a link may turn [default: 2]
    #[arg(long, value_name = "N")]
    max_bends: Option<u32>,
    /// Keep links from leaving the board
    #[arg(long)]
    no_outside: bool,
    /// Where tiles slide after each removal [default: none]
    #[arg(long, value_name = "WAY", ignore_case = true)]
    #[arg(value_parser = values::one_of::<Gravity>(Gravity::ALL.iter().map(|way| way.name())))]
    gravity: Option<Gravity>,
}

impl RuleArgs {
    pub fn rules(&self) -> Rules {
        let rules =
            Rules::new().outside(!self.no_outside).gravity(self.gravity.unwrap_or_default());
        rules.max_bends(self.max_bends.unwrap_or(rules.max_bends))
    }
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "The deal")]
pub struct DealArgs {
    /// Columns and rows, each up to 100 [default: 18x8]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<(u32, u32)>,
    /// The same seed deals the same board everywhere [default: at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How easy it is to go wrong [default: normal]
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = values::one_of::<Difficulty>(Difficulty::ALL.iter().map(|level| level.name())))]
    difficulty: Option<Difficulty>,
    /// How many kinds of tile [default: four of each, up to 36]
    #[arg(long, value_name = "N")]
    faces: Option<u32>,
    /// Deal onto the tiles of this board, keeping its holes and walls
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "size")]
    layout: Option<PathBuf>,
    /// A game's id, such as 18x8-42-hard, in place of the deal and the rules
    #[arg(long, conflicts_with = "RuleArgs")]
    #[arg(conflicts_with_all = ["size", "seed", "difficulty", "faces", "layout"])]
    id: Option<Deal>,
}

impl DealArgs {
    pub fn deal(&self, rules: Rules) -> Deal {
        let mut deal = Deal::default().rules(rules);
        (deal.width, deal.height) = self.size.unwrap_or((deal.width, deal.height));
        deal.seed = self.seed.unwrap_or_else(any_seed);
        (deal.difficulty, deal.faces) = (self.difficulty.unwrap_or_default(), self.faces);
        self.id.unwrap_or(deal)
    }

    /// Whether the seed is left to chance.
    pub fn is_random(&self) -> bool {
        self.seed.is_none() && self.id.is_none()
    }

    /// The deal on the layout, if there is a layout.
    pub fn shaped(&self, deal: &Deal) -> Result<Option<Board>> {
        let shape =
            |path: &Path| deal.board_on(&read_board(path)?).with_context(|| load::name(path));
        self.layout.as_deref().map(shape).transpose()
    }
}

/// Short enough to read out.
pub fn any_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

pub fn read_board(path: &Path) -> Result<Board> {
    let name = load::name(path);
    let bytes = load::checked_bytes(path, MAX_BOARD_BYTES, |start| {
        let is_text = !UTF_8.decode(start).0.contains('\0');
        ensure!(is_text, "{name}: this is binary data, not a board: save it as text or CSV");
        Ok(())
    })?;
    UTF_8.decode(&bytes).0.parse().map_err(|error| match error {
        Error::Text { line, problem } => anyhow!("{name}:{line}: {problem}"),
        error => anyhow!("{name}: {error}"),
    })
}
