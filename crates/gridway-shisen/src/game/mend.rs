//! Adapts a way to win after the player has strayed from it.
//!
//! Mostly they have made its moves in another order, or swapped partners within a face. Trying
//! that is cheap, and keeps hints proved on boards that the solver would need long for.

use gridway::Linker;

use crate::Move;
use crate::board::Tile;
use crate::position::Position;

/// How often moves that do not link yet are come back to.
const PASSES: usize = 12;

/// Moves that clear `position`, made from the `way` that cleared it at an earlier `depth`.
pub(super) fn mended(
    position: &Position,
    depth: usize,
    way: impl Iterator<Item = Move>,
) -> Option<Vec<Move>> {
    let mut trial = position.clone();
    let mut waiting = repaired(position, planned(position, depth, way)?);
    let (mut linker, links) = (Linker::new(), position.rules.links());
    for _ in 0..PASSES {
        let before = waiting.len();
        waiting.retain(|&[a, b]| {
            let board = &trial.board;
            let slots = board.find(a).zip(board.find(b)).map(<[usize; 2]>::from);
            let linked = |slots: &[usize; 2]| {
                board.link(&mut linker, slots.map(|slot| board.spots()[slot]), links).is_some()
            };
            slots.filter(linked).map(|slots| trial.remove(slots)).is_none()
        });
        if waiting.len() == before {
            break;
        }
    }
    (trial.board.tiles_left() == 0).then(|| trial.history().skip(position.depth()).collect())
}

/// The tiles that each move of the way removes.
fn planned(
    position: &Position,
    depth: usize,
    way: impl Iterator<Item = Move>,
) -> Option<Vec<[Tile; 2]>> {
    let mut earlier = position.clone();
    earlier.undo_to(depth);
    let play = |[a, b]: Move| {
        let slots = [earlier.board.slot(a)?, earlier.board.slot(b)?];
        let tiles = slots.map(|slot| earlier.board.tile(slot));
        earlier.remove(slots);
        Some(tiles)
    };
    way.map(play).collect()
}

/// The pairs that are still whole, and new pairs of the tiles that have lost their partners.
fn repaired(position: &Position, plan: Vec<[Tile; 2]>) -> Vec<[Tile; 2]> {
    let mut widows = vec![None; position.board.groups().len()];
    let repair = |pair: [Tile; 2]| match pair.map(|tile| position.board.find(tile).map(|_| tile)) {
        [Some(_), Some(_)] => Some(pair),
        [None, None] => None,
        [Some(tile), None] | [None, Some(tile)] => {
            let widow = &mut widows[usize::from(tile.group)];
            let other = widow.take();
            *widow = other.is_none().then_some(tile);
            Some([other?, tile])
        }
    };
    plan.into_iter().filter_map(repair).collect()
}
