//! The search with gravity, where the order of moves matters.
//!
//! It is depth first, and restarts with ever more patience so that one bad opening cannot hold
//! it. Tiles never pass each other, so the set removed fixes the position; sets that have proved
//! lost are remembered across restarts.

use std::ops::ControlFlow;

use gridway::{Linker, Random};

use super::Progress;
use super::lost::Lost;
use super::restarts::Restarts;
use crate::position::Position;

/// The most moves of a position that are listed at once.
const BATCH: usize = 32;
/// The steps after which listing pauses, so that a slice ends soon after its budget.
const BATCH_STEPS: u64 = 50_000;

#[derive(Clone, Debug)]
pub(super) struct Falling {
    pub position: Position,
    removed: Vec<u64>,
    lost: Lost,
    /// One for the current position, and one for each before it.
    frames: Vec<Frame>,
    /// The moves that wait in all frames, with their merit; in each, the best is last.
    waiting: Vec<(u32, [u16; 2])>,
    restarts: Restarts,
    linker: Linker,
    random: Random,
}

/// How far the listing of a position's moves has got.
#[derive(Clone, Debug)]
struct Frame {
    first_waiting: usize,
    first_group: usize,
    groups_done: usize,
    /// The moves of the next group that have been listed already.
    moves_done: usize,
}

impl Falling {
    pub fn new(position: Position, bytes: usize) -> Self {
        let words = position.board.tiles_left() / 64 + 1;
        let mut search = Self {
            position,
            removed: vec![0; words],
            lost: Lost::new(words, bytes),
            frames: Vec::new(),
            waiting: Vec::new(),
            restarts: Restarts::every(32),
            linker: Linker::new(),
            random: Random::new(0),
        };
        search.open_frame();
        search
    }

    pub fn advance(&mut self) -> Progress {
        if self.position.board.tiles_left() == 0 {
            return Progress::Cleared;
        }
        let Some(frame) = self.frames.last() else { return Progress::Exhausted };
        if self.waiting.len() > frame.first_waiting {
            self.try_move();
        } else if frame.groups_done < self.position.board.groups().len() {
            return Progress::Spent(self.list_moves());
        } else {
            self.give_up_position();
        }
        Progress::Spent(16)
    }

    fn open_frame(&mut self) {
        let first_group = self.random.below(self.position.board.groups().len() as u32) as usize;
        let first_waiting = self.waiting.len();
        self.frames.push(Frame { first_waiting, first_group, groups_done: 0, moves_done: 0 });
    }

    /// Lists the next batch of moves.
    fn list_moves(&mut self) -> u64 {
        let Self { position, frames, waiting, linker, random, .. } = self;
        let (board, mut steps) = (&position.board, 0);
        let frame = frames.last_mut().expect("a position is being searched");
        let (before, after) = board.groups().split_at(frame.first_group);
        for group in after.iter().chain(before).skip(frame.groups_done) {
            let slots = group.present();
            let (left, mut seen) = (slots.len(), 0);
            let list = |slots: [usize; 2]| {
                seen += 1;
                if seen > frame.moves_done {
                    // A last pair cannot be the wrong pairing, so it goes first.
                    let merit = random.below(1 << 16) | u32::from(left == 2) << 16;
                    waiting.push((merit, slots.map(|slot| slot as u16)));
                }
                if waiting.len() - frame.first_waiting < BATCH {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(slots)
                }
            };
            let until =
                if left > 0 { board.linked(linker, slots, position.rules, list) } else { None };
            steps += position.steps_to_link(group.present(), until);
            if until.is_some() {
                frame.moves_done = seen;
                break;
            }
            (frame.groups_done, frame.moves_done) = (frame.groups_done + 1, 0);
            if steps > BATCH_STEPS {
                break;
            }
        }
        waiting[frame.first_waiting..].sort_unstable();
        steps
    }

    fn try_move(&mut self) {
        let Some((_, slots)) = self.waiting.pop() else { return };
        let slots = slots.map(usize::from);
        self.toggle(slots);
        if self.lost.contains(&self.removed) {
            self.toggle(slots);
        } else {
            self.position.remove(slots);
            self.open_frame();
        }
    }

    fn give_up_position(&mut self) {
        self.lost.insert(&self.removed);
        self.back_up();
        if !self.frames.is_empty() && self.restarts.is_due() {
            while !self.frames.is_empty() {
                self.back_up();
            }
            self.open_frame();
        }
    }

    fn back_up(&mut self) {
        if let Some(frame) = self.frames.pop() {
            self.waiting.truncate(frame.first_waiting);
        }
        if let Some(slots) = self.position.undo() {
            self.toggle(slots);
        }
    }

    fn toggle(&mut self, slots: [usize; 2]) {
        for id in slots.map(|slot| usize::from(self.position.board.tile(slot).id)) {
            self.removed[id / 64] ^= 1 << (id % 64);
        }
    }
}
