//! A step that is kept in vain changes no cost, so no test of paths can notice it.

use crate::grid::cost::{DIAGONAL, STRAIGHT};
use crate::grid::{Around, Direction};
use crate::{Diagonals, Point, Random};

const CENTRE: Point = Point::new(0, 0);

/// The nine cells around [`CENTRE`], row by row. A wall has weight 0.
#[derive(Debug)]
struct Patch {
    rule: Diagonals,
    weights: [u64; 9],
}

impl Patch {
    fn weight(&self, at: Point) -> u64 {
        self.weights[(3 * at.y + at.x + 4) as usize]
    }

    /// The cost of one step, if it is allowed.
    fn step(&self, from: Point, to: Point) -> Option<u64> {
        let open = |x, y| self.weight(Point::new(x, y)) != 0;
        let length = match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
            (0, 1) | (1, 0) => STRAIGHT,
            (1, 1) if self.rule.allow(open(from.x, to.y), open(to.x, from.y)) => DIAGONAL,
            _ => return None,
        };
        (open(from.x, from.y) && open(to.x, to.y)).then(|| length * self.weight(to))
    }

    /// Orders the ways that end in a step, by cost and then by which wins a tie.
    fn rank(&self, cost_so_far: u64, from: Point, to: Point) -> Option<(u64, bool)> {
        let loses_ties = from.y != to.y && (from.x != to.x || self.rule == Diagonals::Never);
        Some((cost_so_far + self.step(from, to)?, loses_ties))
    }

    fn is_worth_taking(&self, before: Point, to: Point) -> bool {
        let arrival = self.step(before, CENTRE).unwrap();
        let Some(rank) = self.rank(arrival, CENTRE, to) else { return false };
        let by = |at| self.rank(self.step(before, at)?, at, to);
        let rivals = ways().map(|way| by(way.step())).chain([self.rank(0, before, to)]);
        to == CENTRE - before || to != before && rivals.flatten().all(|rival| rival >= rank)
    }
}

fn ways() -> impl Iterator<Item = Direction> {
    (0..8).map(Direction::new)
}

#[test]
fn a_step_is_dropped_just_when_a_way_of_two_steps_beats_it() {
    let mut random = Random::new(1);
    for rule in Diagonals::ALL {
        for heaviest in [1, 2, 2, 3, 3, 5, 9, 30] {
            for around in (0..Around::PATTERNS as u16).map(Around) {
                let weight =
                    |cell| u64::from(around.0 >> cell & 1) * u64::from(1 + random.below(heaviest));
                let patch = Patch { rule, weights: std::array::from_fn(weight) };
                let weights = std::array::from_fn(|way| patch.weight(Direction::new(way).step()));
                for heading in
                    ways().filter(|way| patch.step(CENTRE - way.step(), CENTRE).is_some())
                {
                    let found = match heaviest {
                        1 => super::uniform(rule)[heading.index()][around.index()],
                        _ => super::weighted(rule, heading, around, patch.weight(CENTRE), &weights),
                    };
                    for way in ways() {
                        let expected = patch.is_worth_taking(CENTRE - heading.step(), way.step());
                        assert_eq!(
                            found.has(way),
                            expected,
                            "{heading:?} then {way:?} in {patch:?}"
                        );
                    }
                }
            }
        }
    }
}
