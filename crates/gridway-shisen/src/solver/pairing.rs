//! The search without gravity.
//!
//! A removal then never hinders another, so the order of moves does not matter, only which tiles
//! pair up. The search plays whatever it may until it is stuck. Then it finds the few choices to
//! blame, records that they cannot all stand, and takes the latest of them back.
//!
//! Blame is found by a relaxed game, in which a tile may leave alone if it links to the cell of any
//! tile that it is allowed to pair with, present or not. That removes all that real play could. So
//! if it sticks with some choices left out, real play sticks too, and those are not to blame.

use std::ops::ControlFlow;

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
    /// Groups of the choices found to blame. The relaxed game cleared the board once each of them
    /// was free, so it need not be played on when one has gone.
    keystones: Vec<u16>,
}

/// A stage ends when the board is clear, or no group has anything to remove.
#[derive(Clone, Copy, Debug)]
enum Stage {
    Playing,
    /// The relaxed game, now that `choice` is left out too (at first, one past the last). It had
    /// removed `removed` tiles before that.
    Inquiry {
        choice: usize,
        removed: usize,
    },
}

fn ids(board: &Board, [a, b]: [usize; 2]) -> Pair {
    [board.tile(a).id, board.tile(b).id]
}

impl Pairing {
    pub fn new(position: Position, bytes: usize) -> Self {
        Self {
            nogoods: Nogoods::new(position.board.tiles_left(), bytes),
            linker: Linker::new(),
            stage: Stage::Playing,
            restarts: Restarts::every(6),
            order: (0..position.board.groups().len() as u16).collect(),
            turn: 0,
            idle: 0,
            relaxed: Vec::new(),
            keystones: Vec::new(),
            position,
        }
    }

    pub fn advance(&mut self) -> Progress {
        let board = &self.position.board;
        let is_gone = |&group: &u16| board.groups()[usize::from(group)].present().is_empty();
        let cleared =
            board.tiles_left() == 0 || self.idle == 0 && self.keystones.iter().any(is_gone);
        if !cleared && self.idle < self.order.len() {
            return Progress::Spent(self.look_at_group());
        }
        match self.stage {
            Stage::Playing if cleared => Progress::Cleared,
            Stage::Playing => self.inquire(self.nogoods.choices.len()),
            Stage::Inquiry { choice, removed } => {
                if cleared {
                    self.nogoods.choices[choice].binds = true;
                    self.unrelax(removed);
                    let group = self.nogoods.choices[choice].group;
                    if !self.position.board.groups()[usize::from(group)].present().is_empty() {
                        self.keystones.push(group);
                    }
                }
                self.leave_out_one_before(choice)
            }
        }
    }

    fn enter(&mut self, stage: Stage) -> Progress {
        (self.stage, self.turn, self.idle) = (stage, 0, 0);
        Progress::Spent(1)
    }

    /// Removes what it can from the group whose turn it is.
    fn look_at_group(&mut self) -> u64 {
        let turn = self.turn;
        let group = self.position.board.groups()[usize::from(self.order[turn])];
        self.turn = if turn + 1 == self.order.len() { 0 } else { turn + 1 };
        self.idle += 1;
        let (slots, until) = match self.stage {
            _ if group.present().is_empty() => (0..0, None),
            Stage::Playing => (group.present(), self.play(group, turn)),
            Stage::Inquiry { .. } => (group.all(), self.relax(group)),
        };
        self.position.steps_to_link(slots, until) + std::mem::take(&mut self.nogoods.steps)
    }

    /// Plays the group's first move that is allowed, if there is one.
    fn play(&mut self, group: Group, turn: usize) -> Option<[usize; 2]> {
        let Position { board, rules, .. } = &self.position;
        let allowed = |slots| match self.nogoods.allows(ids(board, slots)) {
            true => ControlFlow::Break(slots),
            false => ControlFlow::Continue(()),
        };
        let slots = board.linked(&mut self.linker, group.present(), *rules, allowed)?;
        let mut others = group.all().filter(|slot| !slots.contains(slot));
        let rest = others.next().zip(others.next()).filter(|_| others.next().is_none());
        let rest = rest.map(|rest| ids(board, rest.into()));
        self.nogoods.choose(
            ids(board, slots),
            rest,
            self.position.depth(),
            board.tile(slots[0]).group,
        );
        self.position.remove(slots);
        // Starting from the front settles the troublesome groups as early as can be. Large groups
        // are seldom trouble, and cost too much to look through again after every move.
        self.idle = 0;
        self.turn = if group.present().len() > 8 { turn } else { 0 };
        Some(slots)
    }

    /// Removes every tile of the group that the relaxed game lets go. Returns the pair at which
    /// there was no need to look further.
    fn relax(&mut self, group: Group) -> Option<[usize; 2]> {
        let Self { position: Position { board, rules, .. }, nogoods, relaxed, linker, .. } = self;
        let (present, before) = (group.present(), relaxed.len());
        let until = board.linked(linker, group.all(), *rules, |slots| {
            if !present.contains(&slots[0]) {
                return ControlFlow::Break(slots);
            }
            let is_new = |slot: &usize| present.contains(slot) && !relaxed[before..].contains(slot);
            let new = [is_new(&slots[0]), is_new(&slots[1])];
            if new != [false; 2] && nogoods.allows(ids(board, slots)) {
                relaxed.extend((0..2).filter(|&end| new[end]).map(|end| slots[end]));
            }
            ControlFlow::Continue(())
        });
        // From the highest slot down, so that none is disturbed before its turn.
        relaxed[before..].sort_unstable_by(|a, b| b.cmp(a));
        for &slot in &relaxed[before..] {
            board.take(slot);
            self.idle = 0;
        }
        until
    }

    fn unrelax(&mut self, keep: usize) {
        for slot in self.relaxed.drain(keep..).rev() {
            self.position.board.put_back(slot);
        }
    }

    fn inquire(&mut self, choice: usize) -> Progress {
        self.enter(Stage::Inquiry { choice, removed: self.relaxed.len() })
    }

    /// Goes on to the next choice that is in the way of anything, if there is one.
    fn leave_out_one_before(&mut self, end: usize) -> Progress {
        for (number, choice) in self.nogoods.choices[..end].iter_mut().enumerate().rev() {
            choice.binds = false;
            if choice.blocks {
                return self.inquire(number);
            }
        }
        self.learn()
    }

    fn learn(&mut self) -> Progress {
        for choice in self.nogoods.choices.iter().filter(|choice| choice.binds) {
            let place = self.order.iter().position(|&group| group == choice.group);
            self.order[..=place.expect("every group is in the order")].rotate_right(1);
        }
        let Some(depth) = self.nogoods.learn(self.restarts.is_due()) else {
            return Progress::Exhausted;
        };
        self.unrelax(0);
        self.keystones.clear();
        self.position.undo_to(depth);
        self.enter(Stage::Playing)
    }
}
