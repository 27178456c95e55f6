//! The search without gravity.
//!
//! A removal then never hinders another, so the order of moves does not matter, only which tiles
//! pair up. The search plays whatever it may until it is stuck. Then it finds the few choices to
//! blame, records that they cannot all stand, and takes the latest of them back.
//!
//! Blame is found by a relaxed game, in which a tile may leave alone if it links to the cell of any
//! tile that it is allowed to pair with, present or not. That removes all that real play could. So
//! if it sticks with some choices left out, real play sticks too, and those are not to blame.

use std::ops::{ControlFlow, Range};

use gridway::Linker;

use super::Progress;
use super::nogoods::{Nogoods, Pair};
use super::restarts::Restarts;
use crate::board::{Board, Group};
use crate::position::Position;

#[derive(Clone, Debug)]
pub(super) struct Pairing {
    pub position: Position,
    nogoods: Nogoods,
    linker: Linker,
    stage: Stage,
    restarts: Restarts,
    /// The groups, those blamed most recently first.
    order: Vec<u16>,
    /// The place in `order` to look at next, and how many in a row have had nothing to remove.
    turn: usize,
    idle: usize,
    /// The slots that the relaxed game has emptied.
    relaxed: Vec<usize>,
}

/// What is being looked for. A stage ends when no group has it.
#[derive(Clone, Copy, Debug)]
enum Stage {
    /// Moves that cannot be mistakes.
    Safe,
    /// One move of any kind.
    Risky,
    /// Removals in the relaxed game, now that `choice` is left out too (at first, one past the
    /// last), and after `removed` before that.
    Inquiry { choice: usize, removed: usize },
}

fn ids(board: &Board, [a, b]: [usize; 2]) -> Pair {
    [board.tile(a).id, board.tile(b).id]
}

impl Pairing {
    pub fn new(position: Position, bytes: usize) -> Self {
        Self {
            nogoods: Nogoods::new(position.board.tiles_left(), bytes),
            linker: Linker::new(),
            stage: Stage::Safe,
            restarts: Restarts::every(2),
            order: (0..position.board.groups().len() as u16).collect(),
            turn: 0,
            idle: 0,
            relaxed: Vec::new(),
            position,
        }
    }

    pub fn advance(&mut self) -> Progress {
        let cleared = self.position.board.tiles_left() == 0;
        if !cleared && self.idle < self.order.len() {
            return Progress::Spent(self.look_at_group());
        }
        match self.stage {
            Stage::Safe | Stage::Risky if cleared => Progress::Cleared,
            Stage::Safe => self.enter(Stage::Risky),
            Stage::Risky => self.inquire(self.nogoods.choices.len()),
            Stage::Inquiry { choice, removed } => {
                if cleared {
                    self.nogoods.choices[choice].binds = true;
                    self.unrelax(removed);
                }
                self.leave_out_one_before(choice)
            }
        }
    }

    fn enter(&mut self, stage: Stage) -> Progress {
        (self.stage, self.turn, self.idle) = (stage, 0, 0);
        Progress::Spent(1)
    }

    /// Makes one removal from the group whose turn it is, or else moves on to the next.
    fn look_at_group(&mut self) -> u64 {
        let group = self.position.board.groups()[usize::from(self.order[self.turn])];
        let (present, mut looked_at) = (group.present(), group.present().len());
        let removed = match self.stage {
            _ if present.is_empty() => false,
            Stage::Safe if present.len() > 4 => {
                looked_at = 0;
                false
            }
            Stage::Safe => self.play_safely(group),
            Stage::Risky => {
                self.allowed_link(present, group).map(|slots| self.play(slots)).is_some()
            }
            Stage::Inquiry { .. } => {
                looked_at = group.all().len();
                self.allowed_link(group.all(), group).map(|[slot, _]| self.relax(slot)).is_some()
            }
        };
        if !removed {
            self.idle += 1;
            self.turn = if self.turn + 1 == self.order.len() { 0 } else { self.turn + 1 };
        } else if let Stage::Risky = self.stage {
            self.enter(Stage::Safe);
        } else {
            self.idle = 0;
        }
        self.position.steps_to_link(looked_at) + std::mem::take(&mut self.nogoods.steps)
    }

    /// The first two of `slots` that link and may pair, of which the first is on the board.
    fn allowed_link(&mut self, slots: Range<usize>, group: Group) -> Option<[usize; 2]> {
        let Position { board, rules, .. } = &self.position;
        let usable = |slots: [usize; 2]| match group.present().contains(&slots[0]) {
            true if !self.nogoods.allows(ids(board, slots)) => ControlFlow::Continue(()),
            present => ControlFlow::Break(present.then_some(slots)),
        };
        board.linked(&mut self.linker, slots, *rules, usable).flatten()
    }

    /// Plays a move after which the rest of the group can go at once. That cannot be a mistake.
    fn play_safely(&mut self, group: Group) -> bool {
        let Position { board, rules, .. } = &self.position;
        let (present, mut pairings) = (group.present(), 0_u8);
        let completes = |[a, b]: [usize; 2]| {
            // Of four tiles, two pairs that share none have the same exclusive or.
            let pairing = 1 << ((a - present.start) ^ (b - present.start));
            let complete = present.len() == 2 || pairings & pairing != 0;
            pairings |= pairing;
            let safe = complete && self.nogoods.allows(ids(board, [a, b]));
            if safe { ControlFlow::Break([a, b]) } else { ControlFlow::Continue(()) }
        };
        let found = board.linked(&mut self.linker, present.clone(), *rules, completes);
        found.map(|slots| self.play(slots)).is_some()
    }

    fn play(&mut self, slots: [usize; 2]) {
        let board = &self.position.board;
        let mut others = board.group_of(slots[0]).all().filter(|slot| !slots.contains(slot));
        let rest = others.next().zip(others.next()).filter(|_| others.next().is_none());
        let rest = rest.map(|rest| ids(board, rest.into()));
        self.nogoods.choose(
            ids(board, slots),
            rest,
            self.position.depth(),
            board.tile(slots[0]).group,
        );
        self.position.remove(slots);
    }

    fn relax(&mut self, slot: usize) {
        self.position.board.take(slot);
        self.relaxed.push(slot);
    }

    fn inquire(&mut self, choice: usize) -> Progress {
        self.enter(Stage::Inquiry { choice, removed: self.relaxed.len() })
    }

    /// Goes on to the next choice that is in the way of anything, or else concludes.
    fn leave_out_one_before(&mut self, end: usize) -> Progress {
        for (number, choice) in self.nogoods.choices[..end].iter_mut().enumerate().rev() {
            choice.binds = false;
            if choice.blocks {
                return self.inquire(number);
            }
        }
        self.unrelax(0);
        for choice in self.nogoods.choices.iter().filter(|choice| choice.binds) {
            let place = self.order.iter().position(|&group| group == choice.group);
            self.order[..=place.expect("every group is in the order")].rotate_right(1);
        }
        let restart = self.restarts.is_due();
        let Some(depth) = self.nogoods.learn(restart) else { return Progress::Exhausted };
        let undone = self.position.depth() - depth;
        self.position.undo_to(depth);
        self.enter(Stage::Safe);
        Progress::Spent(4 * undone as u64)
    }

    fn unrelax(&mut self, keep: usize) {
        for slot in self.relaxed.drain(keep..).rev() {
            self.position.board.put_back(slot);
        }
    }
}
