//! The steps that are worth taking after a step.
//!
//! A step is dropped if the cell before this one has a cheaper way to the same place, or an equally
//! cheap one that ends in a straight step (with no diagonals: in a horizontal one). Such a last
//! step is itself never dropped for a tie, so every cell is still reached at its least cost,
//! whichever of two equal arrivals a search keeps.

use crate::Diagonals;
use crate::grid::cost::{DIAGONAL, STRAIGHT};
use crate::grid::{Around, Direction, Directions, Point};
use crate::layer::Layer;

/// One rule's successors. Where all that is open costs the same, they are looked up.
#[derive(Clone, Copy)]
pub(super) struct Successors(&'static Table);

impl Successors {
    pub fn new(rule: Diagonals) -> Self {
        Self(uniform(rule))
    }

    /// Those of a position that was reached with `heading`; without one, every legal step.
    /// `WEIGHTED` may be false on a uniform map.
    #[inline(always)]
    pub fn of<const WEIGHTED: bool>(
        self,
        layer: &Layer,
        at: Point,
        heading: Option<Direction>,
        around: Around,
    ) -> Directions {
        match heading {
            None => around.moves(layer.rule),
            Some(heading) if WEIGHTED && layer.rough.rows().cell(at) => {
                let (here, weights) = layer.weights_around(at);
                weighted(layer.rule, heading, around, here, &weights)
            }
            Some(heading) => self.on_even_ground(heading, around),
        }
    }

    #[inline(always)]
    pub fn on_even_ground(self, heading: Direction, around: Around) -> Directions {
        self.0[heading.index()][around.index()]
    }
}

/// `weights` are those of the neighbours, by direction, and matter only where they are open.
#[inline]
const fn weighted(
    rule: Diagonals,
    heading: Direction,
    around: Around,
    here: u64,
    weights: &[u64; 8],
) -> Directions {
    const fn one_side(
        rule: Diagonals,
        heading: Direction,
        side: i8,
        around: Around,
        here: u64,
        weights: &[u64; 8],
    ) -> Directions {
        let (fore, beside, aft) =
            (heading.turn(side), heading.turn(2 * side), heading.turn(3 * side));
        let (w_fore, w_beside, w_aft) =
            (weights[fore.index()], weights[beside.index()], weights[aft.index()]);
        let (skip_fore, skip_beside) = if heading.is_diagonal() {
            let by_aft = around.is_open(aft);
            let fore_by_aft =
                STRAIGHT * w_aft + DIAGONAL * w_fore < DIAGONAL * here + STRAIGHT * w_fore;
            (
                by_aft & rule.allow(true, around.is_open(beside)) & fore_by_aft,
                by_aft & (STRAIGHT * (w_aft + w_beside) <= DIAGONAL * (here + w_beside)),
            )
        } else {
            let cuts = rule.allow(true, around.is_open(aft));
            let wins_ties = matches!(rule, Diagonals::Never) & !heading.is_vertical();
            let by_aft = around.is_open(aft) & (w_aft < here + wins_ties as u64);
            (
                cuts & around.is_open(beside)
                    & (DIAGONAL * w_beside + STRAIGHT * w_fore
                        <= STRAIGHT * here + DIAGONAL * w_fore),
                by_aft | cuts & (DIAGONAL * w_beside < STRAIGHT * (here + w_beside)),
            )
        };
        Directions::only_if(fore, !skip_fore).or(Directions::only_if(beside, !skip_beside))
    }
    let (left, right) = (
        one_side(rule, heading, -1, around, here, weights),
        one_side(rule, heading, 1, around, here, weights),
    );
    Directions::only_if(heading, true).or(left).or(right).and(around.moves(rule))
}

/// [`weighted`] where all that is open costs the same, by heading and neighbourhood.
type Table = [[Directions; Around::PATTERNS]; 8];

fn uniform(rule: Diagonals) -> &'static Table {
    const fn table(rule: Diagonals) -> Table {
        let mut table = [[Directions::NONE; Around::PATTERNS]; 8];
        let mut i = 0;
        while i < 8 * Around::PATTERNS {
            table[i % 8][i / 8] =
                weighted(rule, Direction::new(i), Around((i / 8) as u16), 1, &[1; 8]);
            i += 1;
        }
        table
    }
    static TABLES: [Table; 4] = [
        table(Diagonals::Never),
        table(Diagonals::Clear),
        table(Diagonals::OneSide),
        table(Diagonals::Always),
    ];
    &TABLES[rule as usize]
}

#[cfg(test)]
mod tests;
