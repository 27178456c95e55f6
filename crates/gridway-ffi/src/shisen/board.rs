//! Boards.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use gridway_shisen::{Board, Cell, Face, Move};

use super::deal::{gw_deal, gw_rules};
use super::game::GAMES;
use crate::boundary::*;

static BOARDS: Table<Board> = Table::new(Kind::Board);

/// A cell of a board with nothing in it. A cell with a tile holds its face, which is 0 or more: the
/// first 42 are the mahjong set on every board, so a face can index a sheet of sprites.
pub const GW_CELL_EMPTY: i32 = -1;
/// A cell of a board that never moves and is never removed.
pub const GW_CELL_WALL: i32 = -2;

/// Tiles and walls on a grid.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_board {
    pub id: u64,
}

/// A board's size, and what is left on it.
#[repr(C)]
pub struct gw_board_facts {
    pub width: u32,
    pub height: u32,
    pub tiles_left: u32,
    pub reserved: [u64; 2],
}

/// Two tiles to remove, by where they are when the move is played.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gw_move {
    pub first: gw_point,
    pub second: gw_point,
}

impl From<Move> for gw_move {
    fn from([first, second]: Move) -> Self {
        Self { first: first.into(), second: second.into() }
    }
}

impl gw_board {
    fn new(board: Board) -> Result<Self> {
        Ok(Self { id: BOARDS.insert(board)? })
    }

    pub(super) fn with<T>(self, work: impl FnOnce(&Board) -> Result<T>) -> Result<T> {
        if Kind::GameBoard.owns(self.id) {
            GAMES.read(Kind::Game.relabel(self.id), |session| work(session.game.board()))
        } else {
            BOARDS.read(self.id, work)
        }
    }
}

fn cell_number(cell: Cell) -> i32 {
    match cell {
        Cell::Empty => GW_CELL_EMPTY,
        Cell::Wall => GW_CELL_WALL,
        Cell::Tile(face) => face.0.into(),
    }
}

/// Reads a board: one row a line, `.` empty, `#` a wall, and anything else a face.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_board_parse(
    rows: *const c_char,
    board: Option<&mut MaybeUninit<gw_board>>,
) -> gw_error {
    call(|| give(board, "board", || gw_board::new(unsafe { text(rows, "rows") }?.parse()?)))
}

/// Deals a board that can be cleared. If `layout` is not zero, its size, holes and walls are kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_board_deal(
    deal: Option<&gw_deal>,
    layout: gw_board,
    board: Option<&mut MaybeUninit<gw_board>>,
) -> gw_error {
    call(|| {
        let deal = unsafe { gw_deal::read(deal) }?;
        give(board, "board", || {
            gw_board::new(match layout.id {
                0 => deal.board()?,
                _ => layout.with(|layout| Ok(deal.board_on(layout)?))?,
            })
        })
    })
}

/// Makes a board of the same tiles on the same cells, rearranged so that they can be cleared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_board_shuffled(
    board: gw_board,
    seed: u64,
    rules: Option<&gw_rules>,
    shuffled: Option<&mut MaybeUninit<gw_board>>,
) -> gw_error {
    call(|| {
        let rules = unsafe { gw_rules::read(rules) }?;
        give(shuffled, "shuffled", || {
            gw_board::new(board.with(|board| Ok(board.shuffled(seed, rules)?))?)
        })
    })
}

/// Frees a board. It does nothing to a game's own.
#[unsafe(no_mangle)]
pub extern "C" fn gw_board_free(board: gw_board) -> gw_error {
    call(|| if Kind::GameBoard.owns(board.id) { Ok(()) } else { BOARDS.remove(board.id) })
}

/// Gives a board's size and its number of tiles.
#[unsafe(no_mangle)]
pub extern "C" fn gw_board_describe(
    board: gw_board,
    facts: Option<&mut MaybeUninit<gw_board_facts>>,
) -> gw_error {
    let describe = |board: &Board| {
        let tiles_left = board.tiles_left() as u32;
        Ok(gw_board_facts {
            width: board.width(),
            height: board.height(),
            tiles_left,
            reserved: [0; _],
        })
    };
    call(|| give(facts, "facts", || board.with(describe)))
}

/// Gives what is at a position: a face, GW_CELL_WALL, or GW_CELL_EMPTY, as is all that is off the
/// board.
#[unsafe(no_mangle)]
pub extern "C" fn gw_board_cell(
    board: gw_board,
    at: gw_point,
    cell: Option<&mut MaybeUninit<i32>>,
) -> gw_error {
    call(|| give(cell, "cell", || board.with(|board| Ok(cell_number(board.cell(at))))))
}

/// Gives a face's name in the board's text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_board_name(
    board: gw_board,
    face: i32,
    text: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(text, capacity, count, "text") }?;
        board.with(|board| match u16::try_from(face).map(|face| board.name(Face(face))) {
            Ok("") | Err(_) => Err(Fault::argument(format_args!("this board has no face {face}"))),
            Ok(name) => buffer.fill_text(name),
        })
    })
}

/// Gives the text that `gw_board_parse` reads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_board_text(
    board: gw_board,
    text: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(text, capacity, count, "text") }?;
        board.with(|board| buffer.fill_text(&board.to_string()))
    })
}

/// Gives the other tiles that match the one at a position, whether or not they link to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_board_matching(
    board: gw_board,
    at: gw_point,
    tiles: *mut gw_point,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(tiles, capacity, count, "tiles") }?;
        let tiles: Vec<_> = board.with(|board| Ok(board.matching(at).collect()))?;
        buffer.fill(tiles.into_iter())
    })
}

/// Gives every legal move, each pair once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_board_moves(
    board: gw_board,
    rules: Option<&gw_rules>,
    moves: *mut gw_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let (rules, buffer) =
            unsafe { (gw_rules::read(rules)?, Buffer::new(moves, capacity, count, "moves")?) };
        board.with(|board| buffer.fill(board.moves(rules).into_iter()))
    })
}
