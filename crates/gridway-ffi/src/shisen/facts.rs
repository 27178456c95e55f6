//! How a game stands.

use std::mem::MaybeUninit;

use gridway_shisen::{Game, Outlook};

use super::deal::gw_rules;
use super::game::{GAMES, gw_game};
use crate::boundary::*;

/// How a game stands.
#[repr(u32)]
pub enum gw_outlook {
    /// Not known yet: thinking has more to do.
    Thinking,
    /// A way to win is known.
    Winnable,
    /// The board is clear.
    Won,
    /// There are moves, but none of them can lead to a win.
    Lost,
    /// There are tiles, but no moves.
    Stuck,
    /// The solver gave up on this position.
    Undecided,
}

/// What to show beside the board.
#[repr(C)]
pub struct gw_game_facts {
    pub outlook: gw_outlook,
    pub rules: gw_rules,
    /// The selected tile, or -1,-1.
    pub selected: gw_point,
    /// The seconds played.
    pub elapsed: f64,
    pub score: u32,
    pub pairs_removed: u32,
    /// How many moves a rewind would take back: 0 unless one is possible.
    pub rewind_distance: u32,
    /// How often the player has had each kind of help.
    pub hints: u32,
    pub undos: u32,
    pub rewinds: u32,
    pub shuffles: u32,
    pub paused: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether a win would count for a best time: the game was dealt, and has had no help.
    pub ranked: bool,
    pub reserved: [u64; 8],
}

impl From<&Game> for gw_game_facts {
    fn from(game: &Game) -> Self {
        let help = game.help();
        Self {
            outlook: match game.outlook() {
                Outlook::Thinking => gw_outlook::Thinking,
                Outlook::Winnable => gw_outlook::Winnable,
                Outlook::Won => gw_outlook::Won,
                Outlook::Lost => gw_outlook::Lost,
                Outlook::Stuck => gw_outlook::Stuck,
                _ => gw_outlook::Undecided,
            },
            rules: game.rules().into(),
            selected: gw_point::or_none(game.selected()),
            elapsed: game.elapsed().as_secs_f64(),
            score: game.score(),
            pairs_removed: game.pairs_removed() as u32,
            rewind_distance: game.rewind_distance().unwrap_or(0) as u32,
            hints: help.hints,
            undos: help.undos,
            rewinds: help.rewinds,
            shuffles: help.shuffles,
            paused: game.is_paused(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            ranked: game.is_ranked(),
            reserved: [0; _],
        }
    }
}

/// Gives the outlook, the score, the time and the like.
#[unsafe(no_mangle)]
pub extern "C" fn gw_game_describe(
    game: gw_game,
    facts: Option<&mut MaybeUninit<gw_game_facts>>,
) -> gw_error {
    call(|| give(facts, "facts", || GAMES.read(game.id, |session| Ok((&session.game).into()))))
}
