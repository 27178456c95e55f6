//! To a mover that can enter walls, building can only open a way: by covering terrain that it
//! cannot enter.

use super::job::Job;
use crate::grid::{Directions, Rect};
use crate::{Diagonals, Point};

/// Scratch for a walk over the positions that a building would open, and the regions beside them.
#[derive(Clone, Default)]
pub(super) struct Openings {
    built: Vec<Point>,
    opened: Vec<Point>,
    /// From, to, and whether the walk has got to the first.
    joins: Vec<(Ground, Ground, bool)>,
    stack: Vec<Ground>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ground {
    Region(u32),
    Opened(Point),
}

impl Openings {
    /// Whether a goal would be in reach if `cells` were walls.
    pub fn satisfy(&mut self, job @ Job { request, layer, .. }: Job, cells: &[Point]) -> bool {
        self.open(job, cells);
        let Self { opened, joins, stack, .. } = self;
        let ground = |at| match layer.regions.region(at) {
            Some(region) => Some(Ground::Region(region.id())),
            None => opened.binary_search(&at).is_ok().then_some(Ground::Opened(at)),
        };
        let Some(home) = ground(request.from) else { return false };

        let ways =
            if layer.rule == Diagonals::Always { Directions::ALL } else { Directions::STRAIGHT };
        joins.clear();
        for &at in opened.iter() {
            for beside in ways.filter_map(|way| ground(at + way.step())) {
                let here = Ground::Opened(at);
                joins.extend([(here, beside, false), (beside, here, false)]);
            }
        }
        joins.sort_unstable();
        stack.push(home);
        while let Some(from) = stack.pop() {
            let first = joins.partition_point(|join| join.0 < from);
            for join in joins[first..].iter_mut().take_while(|join| join.0 == from && !join.2) {
                join.2 = true;
                stack.push(join.1);
            }
        }
        let is_reached =
            |to| joins.binary_search_by_key(&to, |join| join.0).is_ok_and(|found| joins[found].2);
        request.is_satisfied(layer, |at| ground(at).is_some_and(|to| to == home || is_reached(to)))
    }

    fn open(&mut self, Job { map, layer, .. }: Job, cells: &[Point]) {
        let can_enter = |at| map.get(at).is_some_and(|terrain| layer.tariff.can_enter(terrain));
        let Self { built, opened, .. } = self;
        built.clear();
        built.extend(cells.iter().filter(|&&at| !can_enter(at)));
        built.sort_unstable();
        opened.clear();
        opened.extend(built.iter().flat_map(|&at| layer.positions_over(Rect::cell(at)).cells()));
        opened.sort_unstable();
        opened.dedup();
        let reach = Point::new(1, 1) * (layer.tariff.size as i32 - 1);
        opened.retain(|&at| {
            let mut covered = Rect { min: at, max: at + reach }.cells();
            covered.all(|cell| can_enter(cell) || built.binary_search(&cell).is_ok())
        });
    }
}
