//! A game in progress.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::time::Duration;

use gridway_shisen::Game;

use super::board::gw_board;
use super::deal::{gw_deal, gw_rules};
use super::event::Event;
use crate::boundary::*;

pub(super) static GAMES: Table<Session> = Table::new(Kind::Game);

pub(super) struct Session {
    pub game: Game,
    pub last: Event,
}

/// A game of Shisen-Sho: all but the drawing.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_game {
    pub id: u64,
}

impl gw_game {
    fn start(
        place: Option<&mut MaybeUninit<Self>>,
        game: impl FnOnce() -> Result<Game>,
    ) -> gw_error {
        let session = || game().map(|game| Session { game, last: Event::default() });
        call(|| give(place, "game", || Ok(Self { id: GAMES.insert(session()?)? })))
    }
}

/// Starts a newly dealt game, which can be won. `layout` is as for `gw_board_deal`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_game_deal(
    deal: Option<&gw_deal>,
    layout: gw_board,
    game: Option<&mut MaybeUninit<gw_game>>,
) -> gw_error {
    gw_game::start(game, || {
        let deal = unsafe { gw_deal::read(deal) }?;
        match layout.id {
            0 => Ok(Game::deal(&deal)?),
            _ => layout.with(|layout| Ok(Game::deal_on(&deal, layout)?)),
        }
    })
}

/// Starts a game on a copy of a board, which need not be winnable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_game_new(
    board: gw_board,
    rules: Option<&gw_rules>,
    game: Option<&mut MaybeUninit<gw_game>>,
) -> gw_error {
    gw_game::start(game, || {
        board.with(|board| Ok(Game::new(board, unsafe { gw_rules::read(rules) }?)))
    })
}

/// Restores a game from the text of `gw_game_save`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_game_load(
    saved: *const c_char,
    game: Option<&mut MaybeUninit<gw_game>>,
) -> gw_error {
    gw_game::start(game, || Ok(Game::load(unsafe { text(saved, "saved") }?)?))
}

/// Frees a game.
#[unsafe(no_mangle)]
pub extern "C" fn gw_game_free(game: gw_game) -> gw_error {
    call(|| GAMES.remove(game.id))
}

/// Gives text that holds all of a game but the selection.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_game_save(
    game: gw_game,
    text: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(text, capacity, count, "text") }?;
        GAMES.read(game.id, |session| buffer.fill_text(&session.game.save()))
    })
}

/// Gives the id of the game's deal: empty for a board of your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_game_id(
    game: gw_game,
    text: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let id = GAMES.read(game.id, |session| Ok(session.game.id().map(ToString::to_string)))?;
        unsafe { Buffer::new(text, capacity, count, "text") }?.fill_text(&id.unwrap_or_default())
    })
}

/// Gives the game's own board, which follows the play and is freed with the game.
#[unsafe(no_mangle)]
pub extern "C" fn gw_game_board(
    game: gw_game,
    board: Option<&mut MaybeUninit<gw_board>>,
) -> gw_error {
    call(|| {
        give(board, "board", || {
            GAMES.read(game.id, |_| Ok(gw_board { id: Kind::GameBoard.relabel(game.id) }))
        })
    })
}

/// Adds to the time played, unless the game is paused or won. Call it each frame.
#[unsafe(no_mangle)]
pub extern "C" fn gw_game_tick(game: gw_game, seconds: f64) -> gw_error {
    call(|| {
        let time = Duration::try_from_secs_f64(seconds)
            .map_err(|_| Fault::argument(format_args!("{seconds:?} seconds cannot pass")))?;
        GAMES.write(game.id, |session| {
            session.game.tick(time);
            Ok(())
        })
    })
}

/// Spends about this many solver steps on the outlook, the hint and how far to rewind, and tells
/// whether there is more to do. Call it each frame; when there is not, it costs nothing.
#[unsafe(no_mangle)]
pub extern "C" fn gw_game_think(
    game: gw_game,
    steps: u64,
    more: Option<&mut MaybeUninit<bool>>,
) -> gw_error {
    call(|| give(more, "more", || GAMES.write(game.id, |session| Ok(session.game.think(steps)))))
}
