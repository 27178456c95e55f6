//! What a cheapest path can do at a cell, judged by the eight cells around it.

use crate::Diagonals;
use crate::grid::{Around, Direction, Directions};

#[derive(Clone, Copy)]
pub(super) struct Turns {
    /// By the direction that the path came *from*: the steps that can follow with no shortcut.
    onward: [Directions; 8],
    /// Whether some such pair of steps cannot be taken in the other order.
    ///
    /// If no cheapest path between two cells passes such a corner, they all use the same one or
    /// two directions, and every order of their steps is legal.
    pub is_corner: bool,
}

impl Turns {
    pub fn new(around: Around, rule: Diagonals) -> Self {
        let moves = around.moves(rule);
        let mut turns = Self { onward: [Directions::NONE; 8], is_corner: false };
        for back in moves {
            let heading = back.turn(4);
            for angle in (-2..=2).filter(|&angle| moves.has(heading.turn(angle))) {
                let (is_taut, swaps) = judge(around, rule, heading, angle);
                let onward = &mut turns.onward[back.index()];
                *onward = onward.or(Directions::only_if(heading.turn(angle), is_taut));
                turns.is_corner |= is_taut && !swaps;
            }
        }
        turns
    }

    /// The steps that can follow a leg from these directions, whichever of its steps comes last.
    pub fn after(&self, from: Directions) -> Directions {
        from.fold(Directions::ALL, |all, back| all.and(self.onward[back.index()]))
    }
}

/// For two legal steps that turn by `angle` eighths: whether nothing shorter joins their ends, and
/// whether they can be swapped.
fn judge(around: Around, rule: Diagonals, heading: Direction, angle: i8) -> (bool, bool) {
    let inside = |eighths: i8| around.is_open(heading.turn(eighths * angle.signum()));
    match (angle.abs(), heading.is_diagonal()) {
        (0, _) => (true, true),
        (1, false) => (true, inside(2) && rule.allow(true, inside(3))),
        (1, true) => (true, inside(3) && rule.allow(true, inside(2))),
        (_, false) if rule == Diagonals::Never => (true, inside(3)),
        (_, false) => (!rule.allow(true, inside(3)), false),
        (_, true) => (!inside(3), false),
    }
}
