//! What a player's action did, in one shape.

use gridway::Link;
use gridway_shisen::{Change, Hint, Refusal, Removal, Selection, Slide};

use super::board::gw_move;
use crate::boundary::*;

/// What came of a click or an action.
#[repr(u32)]
#[derive(Clone, Copy, Default)]
pub enum gw_outcome {
    /// There is nothing to show: there was no move to undo, say.
    #[default]
    None,
    /// The tile is now the selected one.
    Selected,
    /// No tile is selected any more.
    Deselected,
    /// Two tiles were removed, and others may have slid.
    Removed,
    /// Nothing was removed. After a click on a tile, that is now the selected one.
    Refused,
    /// A move was taken back. It is described as it was played, so animate it backward.
    Restored,
    /// The tiles and the link are a hint.
    Hint,
    /// Any cell may have changed: draw the board again.
    Rearranged,
}

/// Why two tiles cannot be removed.
#[repr(u32)]
#[derive(Clone, Copy, Default)]
pub enum gw_refusal {
    /// Nothing was refused.
    #[default]
    None,
    /// A cell is empty, a wall or off the board.
    NoTile,
    /// Both are the same tile.
    SameTile,
    /// Their faces do not match.
    DifferentFaces,
    /// Their best link has too many bends.
    TooManyBends,
    /// No line at all joins them.
    NoLink,
    /// The game is paused.
    Paused,
}

/// A tile that gravity moved.
#[repr(C)]
pub struct gw_slide {
    pub from: gw_point,
    pub to: gw_point,
}

/// All that a front end needs to show a click or an action, with `gw_game_link` and `gw_game_slides`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gw_game_event {
    pub outcome: gw_outcome,
    pub refusal: gw_refusal,
    /// The two tiles that were removed, restored or hinted at.
    pub tiles: gw_move,
    /// What the tiles that were removed or restored show.
    pub first_face: i32,
    pub second_face: i32,
    /// The bends of the link, or of the one that had too many.
    pub bends: u32,
    /// Whether a hint is known to lead to a win. If not, it is only legal.
    pub wins: bool,
    pub reserved: [u64; 3],
}

/// An event with its lists, which the caller fetches afterwards.
#[derive(Default)]
pub(super) struct Event {
    pub summary: gw_game_event,
    pub link: Option<Link>,
    pub slides: Vec<Slide>,
}

impl Event {
    pub fn of_change(change: Change, outcome: gw_outcome) -> Self {
        match change {
            Change::Removed(removal) => Self::of_removal(removal, outcome),
            _ => gw_outcome::Rearranged.into(),
        }
    }

    pub fn of_removal(removal: Removal, outcome: gw_outcome) -> Self {
        let mut event = Self::of_link(outcome, removal.tiles.into(), removal.link);
        [event.summary.first_face, event.summary.second_face] =
            removal.faces.map(|face| face.0.into());
        Self { slides: removal.slides, ..event }
    }

    fn of_link(outcome: gw_outcome, tiles: gw_move, link: Link) -> Self {
        let summary =
            gw_game_event { outcome, tiles, bends: link.bends(), ..gw_game_event::default() };
        Self { summary, link: Some(link), slides: Vec::new() }
    }
}

impl From<gw_outcome> for Event {
    fn from(outcome: gw_outcome) -> Self {
        Self { summary: gw_game_event { outcome, ..gw_game_event::default() }, ..Self::default() }
    }
}

impl From<Hint> for Event {
    fn from(hint: Hint) -> Self {
        let mut event = Self::of_link(gw_outcome::Hint, hint.tiles.into(), hint.link);
        event.summary.wins = hint.wins;
        event
    }
}

impl From<Refusal> for Event {
    fn from(refusal: Refusal) -> Self {
        let mut event = Self::from(gw_outcome::Refused);
        (event.summary.refusal, event.summary.bends) = match refusal {
            Refusal::NoTile(_) => (gw_refusal::NoTile, 0),
            Refusal::SameTile => (gw_refusal::SameTile, 0),
            Refusal::DifferentFaces => (gw_refusal::DifferentFaces, 0),
            Refusal::TooManyBends(bends) => (gw_refusal::TooManyBends, bends),
            Refusal::Paused => (gw_refusal::Paused, 0),
            _ => (gw_refusal::NoLink, 0),
        };
        event
    }
}

impl From<Selection> for Event {
    fn from(selection: Selection) -> Self {
        match selection {
            Selection::Selected => gw_outcome::Selected.into(),
            Selection::Deselected => gw_outcome::Deselected.into(),
            Selection::Removed(removal) => Self::of_removal(removal, gw_outcome::Removed),
            Selection::Refused(refusal) => refusal.into(),
            _ => gw_outcome::Rearranged.into(),
        }
    }
}
