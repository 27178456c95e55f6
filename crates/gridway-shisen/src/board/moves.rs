//! The rule of the game: which tiles may be removed.

use std::ops::{ControlFlow, Range};

use gridway::{LinkRules, Linker};

use super::{Board, Face, Slide};
use crate::{Link, Point, Refusal, Rules};

/// Two tiles to remove, by where they are when the move is played.
pub type Move = [Point; 2];

/// All that a move did, for a front end to animate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Removal {
    /// Where the two tiles were.
    pub tiles: Move,
    /// What they showed.
    pub faces: [Face; 2],
    /// The line from the first to the second. It may use the cells just off the board.
    pub link: Link,
    /// The tiles that then slid, each once. Applied in this order, each goes to an empty cell.
    pub slides: Vec<Slide>,
}

pub(crate) fn in_reading_order([a, b]: Move) -> Move {
    let rank = |at: Point| i64::from(at.y) << 32 | i64::from(at.x);
    std::hint::select_unpredictable(rank(a) <= rank(b), [a, b], [b, a])
}

impl Board {
    /// Every legal move, each pair once, with the tile that is read first in front.
    pub fn moves(&self, rules: Rules) -> Vec<Move> {
        let (mut linker, mut moves) = (Linker::new(), Vec::with_capacity(32));
        for group in self.groups.iter().filter(|group| group.present().len() > 1) {
            self.linked(&mut linker, group.present(), rules, |[a, b]| {
                moves.push(in_reading_order([self.spots[a], self.spots[b]]));
                ControlFlow::<()>::Continue(())
            });
        }
        moves
    }

    /// Removes two tiles and lets the rest slide, or says why not and changes nothing.
    pub fn play(&mut self, tiles: [impl Into<Point>; 2], rules: Rules) -> Result<Removal, Refusal> {
        let (slots, mut removal) = self.check(&mut Linker::new(), tiles.map(Into::into), rules)?;
        self.take_pair(slots);
        self.settle(rules.gravity, None, &mut removal.slides);
        Ok(removal)
    }

    /// The slots of a legal move, and all but the slides of what it would do.
    pub(crate) fn check(
        &self,
        linker: &mut Linker,
        tiles: Move,
        rules: Rules,
    ) -> Result<([usize; 2], Removal), Refusal> {
        let slot = |at| self.slot(at).ok_or(Refusal::NoTile(at));
        let slots = [slot(tiles[0])?, slot(tiles[1])?];
        let [one, other] = slots.map(|slot| self.tiles[slot]);
        if one.id == other.id {
            return Err(Refusal::SameTile);
        }
        if one.group != other.group {
            return Err(Refusal::DifferentFaces);
        }
        let link =
            self.link(linker, tiles, rules.links().max_bends(u32::MAX)).ok_or(Refusal::NoLink)?;
        if link.bends() > rules.max_bends {
            return Err(Refusal::TooManyBends(link.bends()));
        }
        let faces = [Face(one.face), Face(other.face)];
        Ok((slots, Removal { tiles, faces, link: link.clone(), slides: Vec::new() }))
    }

    #[inline]
    pub(crate) fn link<'a>(
        &self,
        linker: &'a mut Linker,
        [a, b]: Move,
        rules: LinkRules,
    ) -> Option<&'a Link> {
        linker.link(&self.open, a, b, rules).expect("tiles are on the board")
    }

    /// Calls `each` with every two of `slots` whose cells link, the lower first, until it breaks.
    #[inline]
    pub(crate) fn linked<T>(
        &self,
        linker: &mut Linker,
        slots: Range<usize>,
        rules: Rules,
        mut each: impl FnMut([usize; 2]) -> ControlFlow<T>,
    ) -> Option<T> {
        let first = slots.start;
        linker
            .pairs(&self.open, &self.spots[slots], rules.links(), |i, j| {
                each([first + i, first + j])
            })
            .expect("tiles are on the board")
    }
}
