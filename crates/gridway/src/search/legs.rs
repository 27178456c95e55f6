//! The fewest straight legs between some seeds and each position. It takes time in proportion to
//! the cells, where the cheapest way with a limit on bends takes that for each number of bends.

use super::{Place, Target};
use crate::Point;
use crate::grid::Size;
use crate::layer::Layer;
use crate::stamps::{CellKeys, Stamped};

#[derive(Clone, Default)]
pub(crate) struct Legs {
    counts: Stamped,
    /// In order of their counts.
    reached: Vec<Place>,
    /// How many of them have cast their rays.
    cast: usize,
    most: u64,
}

impl Legs {
    pub fn clear(&mut self) {
        self.reached.clear();
        self.cast = 0;
    }

    pub fn is_begun(&self) -> bool {
        !self.reached.is_empty()
    }

    pub fn begin(&mut self, size: Size, max_bends: u32, seeds: impl Iterator<Item = Point>) {
        let keys = CellKeys::new(size);
        self.clear();
        self.most = u64::from(max_bends) + 1;
        self.counts.reset(keys.count, self.most + 1);
        for at in seeds {
            self.counts.set(keys.of(at), 0);
            self.reached.push(at.into());
        }
    }

    /// Casts the rays of one more position, and tells whether there was one.
    pub fn spread(&mut self, layer: &Layer, target: &impl Target) -> bool {
        let keys = CellKeys::new(layer.size());
        let Some(from) = self.reached.get(self.cast).map(|at| at.point()) else { return false };
        let Some(count) = self.of(keys, from).filter(|&count| count < self.most) else {
            return false;
        };
        self.cast += 1;
        let moves = |at| target.narrow(at, layer.around(at)).moves(layer.rule);
        for way in moves(from) {
            let mut at = from + way.step();
            // A position with no more legs casts the rest of this ray itself.
            while self.of(keys, at).is_none_or(|other| other > count) {
                if self.counts.lower(keys.of(at), count + 1) {
                    self.reached.push(at.into());
                }
                if !moves(at).has(way) {
                    break;
                }
                at = at + way.step();
            }
        }
        true
    }

    /// `None` if it takes more bends than the limit.
    #[inline]
    pub fn of(&self, keys: CellKeys, at: Point) -> Option<u64> {
        self.counts.get(keys.of(at))
    }

    pub fn reached(&self) -> impl Iterator<Item = Point> + Clone {
        self.reached.iter().map(|at| at.point())
    }
}
