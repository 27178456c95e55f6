//! What the player does.

use std::mem::MaybeUninit;

use gridway_shisen::Game;

use super::board::gw_move;
use super::event::{Event, gw_game_event, gw_outcome, gw_slide};
use super::game::{GAMES, Session, gw_game};
use crate::boundary::*;
use crate::engine::found::{Found, gw_form};

/// What a player can do besides clicking. Undo, hint, rewind and shuffle count as help.
#[repr(u32)]
#[derive(Clone, Copy, Debug)]
pub enum gw_action {
    /// Leaves no tile selected.
    Deselect,
    /// Takes back the last move or shuffle.
    Undo,
    /// Does again what was last taken back.
    Redo,
    /// Shows the best move known. For one that wins, wait until the game has done thinking.
    Hint,
    /// Takes a lost game back to the last position that could be won.
    Rewind,
    /// Rearranges the tiles that are left so that they can be cleared.
    Shuffle,
    /// Stops the time. A paused game refuses moves and help; hide its faces.
    Pause,
    /// Ends a pause.
    Resume,
    /// Begins again from the first board, with the time at zero. Help already had still counts.
    Restart,
}

impl Choice for gw_action {
    const ALL: &[Self] = &[
        Self::Deselect,
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Rewind,
        Self::Shuffle,
        Self::Pause,
        Self::Resume,
        Self::Restart,
    ];
}

impl gw_game {
    /// Lets the player do something, and keeps what came of it.
    fn turn(
        self,
        event: Option<&mut MaybeUninit<gw_game_event>>,
        play: impl FnOnce(&mut Game) -> Result<Event>,
    ) -> gw_error {
        let turn = |session: &mut Session| {
            session.last = play(&mut session.game)?;
            Ok(session.last.summary)
        };
        call(|| give(event, "event", || GAMES.write(self.id, turn)))
    }
}

/// Handles a click on a cell. A refused move is an outcome, not an error.
#[unsafe(no_mangle)]
pub extern "C" fn gw_game_select(
    game: gw_game,
    at: gw_point,
    event: Option<&mut MaybeUninit<gw_game_event>>,
) -> gw_error {
    game.turn(event, |game| Ok(game.select(at).into()))
}

/// Removes two tiles, if the rules allow it.
#[unsafe(no_mangle)]
pub extern "C" fn gw_game_play(
    game: gw_game,
    tiles: gw_move,
    event: Option<&mut MaybeUninit<gw_game_event>>,
) -> gw_error {
    game.turn(event, |game| {
        let played = game.play([tiles.first, tiles.second]);
        Ok(played
            .map_or_else(Event::from, |removal| Event::of_removal(removal, gw_outcome::Removed)))
    })
}

/// Does an action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_game_act(
    game: gw_game,
    action: MaybeUninit<gw_action>,
    event: Option<&mut MaybeUninit<gw_game_event>>,
) -> gw_error {
    game.turn(
        event,
        |game| Ok(act(game, unsafe { choice(action, "action") }?)?.unwrap_or_default()),
    )
}

fn act(game: &mut Game, action: gw_action) -> Result<Option<Event>> {
    Ok(match action {
        gw_action::Deselect => {
            game.deselect();
            Some(gw_outcome::Deselected.into())
        }
        gw_action::Undo => game.undo().map(|change| Event::of_change(change, gw_outcome::Restored)),
        gw_action::Redo => game.redo().map(|change| Event::of_change(change, gw_outcome::Removed)),
        gw_action::Hint => game.hint().map(Event::from),
        gw_action::Rewind => game.rewind().map(|_| gw_outcome::Rearranged.into()),
        gw_action::Shuffle => game.shuffle()?.then(|| gw_outcome::Rearranged.into()),
        gw_action::Restart => {
            game.restart();
            Some(gw_outcome::Rearranged.into())
        }
        gw_action::Pause | gw_action::Resume => {
            game.set_paused(matches!(action, gw_action::Pause));
            None
        }
    })
}

/// Gives the cells or the corners of the last event's link, which may lie just off the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_game_link(
    game: gw_game,
    form: MaybeUninit<gw_form>,
    points: *mut gw_point,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let form = unsafe { choice(form, "form") }?;
        let buffer = unsafe { Buffer::new(points, capacity, count, "points") }?;
        GAMES.read(game.id, |session| {
            session.last.link.as_ref().map_or(Found::Nothing, Found::Link).give(form, buffer)
        })
    })
}

/// Gives the last event's slides. Applied in this order, each goes to an empty cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_game_slides(
    game: gw_game,
    slides: *mut gw_slide,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(slides, capacity, count, "slides") }?;
        GAMES.read(game.id, |session| {
            let slides = session.last.slides.iter();
            buffer.fill(slides.map(|it| gw_slide { from: it.from.into(), to: it.to.into() }))
        })
    })
}
