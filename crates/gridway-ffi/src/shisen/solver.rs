//! The solver.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use gridway_shisen::{Solver, Verdict};

use super::board::{gw_board, gw_move};
use super::deal::gw_rules;
use crate::boundary::*;

static SOLVERS: Table<Solver> = Table::new(Kind::Solver);

/// Decides whether a board can be cleared, a slice at a time.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_solver {
    pub id: u64,
}

/// What a solver has found. It never guesses.
#[repr(u32)]
pub enum gw_verdict {
    /// The steps ran out first. Running it again goes on from here.
    Unknown,
    /// The board can be cleared.
    Solved,
    /// It cannot.
    Unsolvable,
}

/// Makes a solver for the board as it is now. It may take `memory` bytes; 0 means 64 MiB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_solver_new(
    board: gw_board,
    rules: Option<&gw_rules>,
    memory: usize,
    solver: Option<&mut MaybeUninit<gw_solver>>,
) -> gw_error {
    call(|| {
        let rules = unsafe { gw_rules::read(rules) }?;
        let memory = if memory == 0 { Solver::DEFAULT_MEMORY } else { memory };
        give(solver, "solver", || {
            let solver = board.with(|board| Ok(Solver::with_memory(board, rules, memory)))?;
            Ok(gw_solver { id: SOLVERS.insert(solver)? })
        })
    })
}

/// Frees a solver.
#[unsafe(no_mangle)]
pub extern "C" fn gw_solver_free(solver: gw_solver) -> gw_error {
    call(|| SOLVERS.remove(solver.id))
}

/// Works for about this many more steps. A step is the test of one link, or as much other work.
#[unsafe(no_mangle)]
pub extern "C" fn gw_solver_run(
    solver: gw_solver,
    steps: u64,
    verdict: Option<&mut MaybeUninit<gw_verdict>>,
) -> gw_error {
    let run = |solver: &mut Solver| {
        Ok(match solver.run(steps) {
            Verdict::Solved(_) => gw_verdict::Solved,
            Verdict::Unsolvable(_) => gw_verdict::Unsolvable,
            Verdict::Unknown => gw_verdict::Unknown,
        })
    };
    call(|| give(verdict, "verdict", || SOLVERS.write(solver.id, run)))
}

/// Gives the moves that clear the board: none unless it is solved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_solver_moves(
    solver: gw_solver,
    moves: *mut gw_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(moves, capacity, count, "moves") }?;
        SOLVERS.write(solver.id, |solver| {
            let moves = if let Verdict::Solved(moves) = solver.run(0) { &moves[..] } else { &[] };
            buffer.fill(moves.iter().copied())
        })
    })
}

/// Gives the reason why the board cannot be cleared: empty unless it is unsolvable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_solver_reason(
    solver: gw_solver,
    text: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(text, capacity, count, "text") }?;
        SOLVERS.write(solver.id, |solver| match solver.run(0) {
            Verdict::Unsolvable(reason) => buffer.fill_text(&reason.to_string()),
            _ => buffer.fill_text(""),
        })
    })
}
