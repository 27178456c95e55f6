use std::ops::{ControlFlow, Range};

use gridway::Linker;

use crate::board::in_reading_order;
use crate::{Board, Move, Point, Refusal, Removal, Rules, Slide};

/// A board under rules, with the moves that led to it, so that they can be taken back.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub board: Board,
    pub rules: Rules,
    played: Vec<Played>,
    slides: Vec<Slide>,
}

#[derive(Clone, Debug)]
struct Played {
    tiles: Move,
    slots: [usize; 2],
    first_slide: usize,
}

impl Position {
    pub fn new(board: Board, rules: Rules) -> Self {
        Self { board, rules, played: Vec::new(), slides: Vec::new() }
    }

    /// How many moves have been played.
    pub fn depth(&self) -> usize {
        self.played.len()
    }

    pub fn history(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.played.iter().map(|played| played.tiles)
    }

    /// The cells that the last move left empty.
    pub fn gaps(&self) -> impl Iterator<Item = Point> {
        let vacated = self.played.last().into_iter().flat_map(|played| {
            played
                .tiles
                .into_iter()
                .chain(self.slides[played.first_slide..].iter().map(|slide| slide.from))
        });
        vacated.filter(|&at| self.board.slot(at).is_none())
    }

    /// Plays a move if it is legal.
    pub fn play(&mut self, linker: &mut Linker, tiles: Move) -> Result<Removal, Refusal> {
        let (slots, mut removal) = self.board.check(linker, tiles, self.rules)?;
        let first_slide = self.slides.len();
        self.remove(slots);
        removal.slides.extend(&self.slides[first_slide..]);
        Ok(removal)
    }

    /// Plays a move that is known to be legal.
    pub fn remove(&mut self, slots: [usize; 2]) {
        let tiles = in_reading_order(slots.map(|slot| self.board.spots()[slot]));
        // A board may start with tiles in mid-air.
        let gaps = (!self.played.is_empty()).then_some(tiles);
        self.played.push(Played { tiles, slots, first_slide: self.slides.len() });
        self.board.take_pair(slots);
        self.board.settle(self.rules.gravity, gaps, &mut self.slides);
    }

    /// Takes the last move back, and returns the slots that its tiles are in again.
    pub fn undo(&mut self) -> Option<[usize; 2]> {
        let played = self.played.pop()?;
        for slide in self.slides.drain(played.first_slide..).rev() {
            self.board.shift(slide.to, slide.from);
        }
        self.board.put_pair_back(played.slots);
        Some(played.slots)
    }

    pub fn undo_to(&mut self, depth: usize) {
        while self.depth() > depth {
            self.undo();
        }
    }

    /// About how many tests of a link it costs to look for links among `slots`, if the looking
    /// ends at the pair `until`.
    pub fn steps_to_link(&self, slots: Range<usize>, until: Option<[usize; 2]>) -> u64 {
        let (width, height) = (self.board.width(), self.board.height());
        let tried = until.map_or(slots.len(), |pair| pair[0] - slots.start + 1) as u64;
        let tests = slots.len() as u64 / 2 + 1;
        let flood = match self.rules.max_bends {
            ..=2 => 0,
            // The engine floods whole rows at once on boards up to this size.
            _ if width.max(height) <= 62 => height,
            _ => width * height / 2,
        };
        1 + tried * (tests + u64::from(flood))
    }

    /// The first two of `slots` that link.
    pub fn first_link(&self, linker: &mut Linker, slots: Range<usize>) -> Option<[usize; 2]> {
        self.board.linked(linker, slots, self.rules, ControlFlow::Break)
    }

    /// A legal move, from the first group that has one, counting round from `first_group`.
    pub fn any_move(&self, linker: &mut Linker, first_group: usize) -> Option<[usize; 2]> {
        let (before, after) = self.board.groups().split_at(first_group);
        after.iter().chain(before).find_map(|group| self.first_link(linker, group.present()))
    }
}
