//! A game in progress.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::time::Duration;

use gridway_shisen::{Game, Outlook};

use super::board::{gw_board, gw_move};
use super::deal::{gw_deal, gw_rules};
use super::event::{Event, gw_event, gw_outcome, gw_slide};
use crate::boundary::*;

pub(super) static GAMES: Table<Session> = Table::new(Kind::Game);

pub(super) struct Session {
    pub game: Game,
    last: Event,
}

/// A game of Shisen-Sho: all but the drawing.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_game {
    pub id: u64,
}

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
            selected: game.selected().map_or(gw_point { x: -1, y: -1 }, Into::into),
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
        }
    }
}

impl gw_game {
    fn start(
        place: Option<&mut MaybeUninit<Self>>,
        game: impl FnOnce() -> Result<Game>,
    ) -> gw_error {
        let session = || game().map(|game| Session { game, last: Event::default() });
        call(|| give(place, "game", || Ok(Self { id: GAMES.insert(session()?)? })))
    }

    /// Lets the player do something, and keeps what came of it.
    fn turn(
        self,
        event: Option<&mut MaybeUninit<gw_event>>,
        play: impl FnOnce(&mut Game) -> Result<Event>,
    ) -> gw_error {
        let turn = |session: &mut Session| {
            session.last = play(&mut session.game)?;
            Ok(session.last.summary)
        };
        call(|| give(event, "event", || GAMES.write(self.id, turn)))
    }
}

/// Starts a newly dealt game, which can be won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_game_deal(
    deal: Option<&gw_deal>,
    game: Option<&mut MaybeUninit<gw_game>>,
) -> gw_error {
    gw_game::start(game, || Ok(Game::deal(&unsafe { gw_deal::read(deal) }?)?))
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
        let buffer = unsafe { Buffer::new(text, capacity, "text") }?;
        GAMES.read(game.id, |session| buffer.fill_text(count, &session.game.save()))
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
        unsafe { Buffer::new(text, capacity, "text") }?.fill_text(count, &id.unwrap_or_default())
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

/// Gives the outlook, the score, the time and the like.
#[unsafe(no_mangle)]
pub extern "C" fn gw_game_describe(
    game: gw_game,
    facts: Option<&mut MaybeUninit<gw_game_facts>>,
) -> gw_error {
    call(|| give(facts, "facts", || GAMES.read(game.id, |session| Ok((&session.game).into()))))
}

/// Handles a click on a cell. A refused move is an outcome, not an error.
#[unsafe(no_mangle)]
pub extern "C" fn gw_game_select(
    game: gw_game,
    at: gw_point,
    event: Option<&mut MaybeUninit<gw_event>>,
) -> gw_error {
    game.turn(event, |game| Ok(game.select(at).into()))
}

/// Removes two tiles, if the rules allow it.
#[unsafe(no_mangle)]
pub extern "C" fn gw_game_play(
    game: gw_game,
    tiles: gw_move,
    event: Option<&mut MaybeUninit<gw_event>>,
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
    event: Option<&mut MaybeUninit<gw_event>>,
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

/// Gives the corners of the last event's link, which may lie just off the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_game_link(
    game: gw_game,
    corners: *mut gw_point,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(corners, capacity, "corners") }?;
        GAMES.read(game.id, |session| {
            buffer.fill_counting(count, session.last.link.iter().map(|&at| at.into()))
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
        let buffer = unsafe { Buffer::new(slides, capacity, "slides") }?;
        GAMES.read(game.id, |session| {
            let slides = session.last.slides.iter();
            buffer.fill_counting(
                count,
                slides.map(|it| gw_slide { from: it.from.into(), to: it.to.into() }),
            )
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
