//! What is known about winning from the positions of one line of play.

use super::mend::mended;
use crate::board::in_reading_order;
use crate::position::Position;
use crate::{Move, Solver, Verdict};

/// The steps spent on a position before it is left undecided: some seconds.
const PATIENCE: u64 = 1_000_000_000;
/// The solver's table grows in one go, and past this size that would hold up a frame.
const MEMORY: usize = 16 << 20;

/// Positions are named by their depth. If one can be won, so can all before it.
#[derive(Clone, Debug, Default)]
pub(super) struct Advice {
    /// The last position known to be winnable, and the way from there, with the next move last.
    winnable: Option<(usize, Vec<Move>)>,
    /// The first position known to be lost.
    lost: Option<usize>,
    undecided: Vec<usize>,
    /// The position being worked on.
    work: Option<(usize, Box<Solver>)>,
}

impl Advice {
    /// For a line whose first position these moves win.
    pub fn won_by(mut solution: Vec<Move>) -> Self {
        solution.reverse();
        Self { winnable: Some((0, solution)), ..Self::default() }
    }

    pub fn last_winnable(&self) -> Option<usize> {
        self.winnable.as_ref().map(|winnable| winnable.0)
    }

    pub fn winning_move(&self, depth: usize) -> Option<Move> {
        self.winnable.as_ref().filter(|winnable| winnable.0 == depth)?.1.last().copied()
    }

    pub fn is_lost(&self) -> bool {
        self.lost.is_some()
    }

    pub fn is_undecided(&self, depth: usize) -> bool {
        self.undecided.contains(&depth)
    }

    /// Notes a move from the position at `depth`.
    pub fn played(&mut self, depth: usize, tiles: Move) {
        if self.winning_move(depth) == Some(in_reading_order(tiles))
            && let Some((known, way)) = &mut self.winnable
        {
            way.pop();
            *known += 1;
        }
    }

    /// Notes that the move from the position at `depth` was taken back.
    pub fn undone(&mut self, depth: usize, tiles: Move) {
        if let Some((known, way)) = self.winnable.as_mut().filter(|winnable| winnable.0 > depth) {
            way.push(tiles);
            *known = depth;
        }
        self.lost = self.lost.filter(|&lost| lost <= depth);
        self.undecided.retain(|&undecided| undecided <= depth);
        self.work = self.work.take().filter(|work| work.0 <= depth);
    }

    /// Gives back the memory of unfinished work.
    pub fn rest(&mut self) {
        self.work = None;
    }

    /// The position to decide next: the current one, or if that is lost, one halfway between the
    /// last that is known to be winnable and the first that is not.
    pub fn question(&self, depth: usize) -> Option<usize> {
        let low = self.last_winnable().map_or(0, |known| known + 1);
        let Some(lost) = self.lost else {
            return (low <= depth && !self.is_undecided(depth)).then_some(depth);
        };
        let high = self.undecided.iter().copied().filter(|&at| at >= low).fold(lost, usize::min);
        (low < high).then(|| low.midpoint(high - 1))
    }

    /// A solver for the position at `depth`, unless the last known way can be mended to win it.
    fn begin(&mut self, position: &Position, depth: usize) -> Option<Box<Solver>> {
        let mut position = position.clone();
        position.undo_to(depth);
        let mend = |(known, way): &(usize, Vec<Move>)| {
            mended(&position, *known, way.iter().rev().copied())
        };
        match self.winnable.as_ref().and_then(mend) {
            Some(way) => self.wins(depth, way),
            None => {
                return Some(Box::new(Solver::with_memory(
                    &position.board,
                    position.rules,
                    MEMORY,
                )));
            }
        }
        None
    }

    fn wins(&mut self, depth: usize, mut way: Vec<Move>) {
        way.reverse();
        self.winnable = Some((depth, way));
    }

    /// Works on the open questions, and returns whether any are left.
    pub fn think(&mut self, position: &Position, mut steps: u64) -> bool {
        while let Some(depth) = self.question(position.depth()) {
            if steps == 0 {
                return true;
            }
            let resumed = self.work.take().filter(|work| work.0 == depth).map(|work| work.1);
            let Some(mut solver) = resumed.or_else(|| self.begin(position, depth)) else {
                steps = steps.saturating_sub(50 * position.board.tiles_left() as u64);
                continue;
            };
            let before = solver.steps();
            match solver.run(steps.min(PATIENCE - before)).clone() {
                Verdict::Solved(way) => self.wins(depth, way),
                Verdict::Unsolvable(_) => self.lost = Some(depth),
                Verdict::Unknown if solver.steps() >= PATIENCE => self.undecided.push(depth),
                Verdict::Unknown => {
                    self.work = Some((depth, solver));
                    return true;
                }
            }
            steps = steps.saturating_sub(solver.steps() - before);
        }
        false
    }
}
