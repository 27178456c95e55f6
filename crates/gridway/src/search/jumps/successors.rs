//! The steps that are worth taking after a step.
//!
//! A step is dropped if the cell before this one has a cheaper way to the same place, or an equally
//! cheap one that ends in a straight step (with no diagonals: in a horizontal one). Such a last
//! step is itself never dropped for a tie, so every cell is still reached at its least cost,
//! whichever of two equal arrivals a search keeps.

use crate::Diagonals;
use crate::grid::cost::{DIAGONAL, STRAIGHT};
use crate::grid::{Around, Direction, Directions};

/// `weights` are those of the neighbours, by direction, and matter only where they are open.
#[inline]
pub(super) const fn weighted(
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
pub(super) type Table = [[Directions; Around::PATTERNS]; 8];

pub(super) fn uniform(rule: Diagonals) -> &'static Table {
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
