//! All that is kept about a map for one mover, behind one way to change it.

mod census;
mod mover;
mod rough;
mod stops;
mod tariff;

use census::Census;
pub use mover::{Mover, MoverId};
use stops::Ground;
pub(crate) use stops::Stops;
use tariff::CLOSED;
pub(crate) use tariff::Tariff;

use crate::grid::bits::pack;
use crate::grid::{Around, Direction, Point, Rect, Size, cost};
use crate::regions::{Regions, Touch};
use crate::{BitGrid, Diagonals, Grid, Terrain};

/// The positions at which a mover can stand, what they cost, and what follows from that.
/// Every part of it is a function of the terrain alone, but for the names of the regions.
#[derive(Clone)]
pub(crate) struct Layer {
    pub rule: Diagonals,
    pub tariff: Tariff,
    /// The grade of each open position, and 0 elsewhere. For the default mover this is the terrain.
    pub grades: Grid,
    pub open: BitGrid,
    pub rough: BitGrid,
    pub stops: Stops,
    pub regions: Regions,
    census: Census,
}

impl Layer {
    /// The default mover's layer, which holds the terrain.
    pub fn plain(terrain: Grid, rule: Diagonals) -> Self {
        let open = open_where(terrain.size, terrain.as_bytes(), Terrain::WALL.0);
        Self::from_parts(rule, Tariff::plain(), terrain, open)
    }

    pub fn new(terrain: &Grid, rule: Diagonals, tariff: Tariff) -> Self {
        let size = terrain.size;
        let grades = tariff.grades(terrain, Rect::whole(size));
        let open = open_where(size, &grades, CLOSED);
        let grades = grades.into_iter().map(|grade| u8::try_from(grade).unwrap_or(0)).collect();
        Self::from_parts(rule, tariff, Grid::sized(size, grades), open)
    }

    fn from_parts(rule: Diagonals, tariff: Tariff, grades: Grid, open: BitGrid) -> Self {
        let census = Census::new(&grades, &open);
        let rough = if census.is_uniform() {
            BitGrid::closed(open.size)
        } else {
            BitGrid::from_words(open.size, |x, y| {
                rough::along_row(&grades, &open, Point::new(x, y), 64)
            })
        };
        let stops = Stops::new(Ground { open: &open, rough: &rough, rule });
        let touch = if rule == Diagonals::Always { Touch::Corners } else { Touch::Sides };
        let regions = Regions::new(&open, touch);
        Self { rule, tariff, grades, open, rough, stops, regions, census }
    }

    /// Follows a change to the cells of `area` in `terrain`, which another layer holds.
    pub fn follow(&mut self, terrain: &Grid, area: Rect) {
        let area = self.positions_over(area);
        let grades = self.tariff.grades(terrain, area);
        self.regrade(area, grades.into_iter().map(|grade| u8::try_from(grade).ok()));
    }

    /// Gives the positions of `area`, row by row, new grades, or `None` to close them. Tells
    /// whether any changed.
    pub fn regrade(&mut self, area: Rect, grades: impl Iterator<Item = Option<u8>>) -> bool {
        let was_uniform = self.is_uniform();
        let mut changed = false;
        for (at, grade) in area.cells().zip(grades) {
            changed |= self.put(at, grade);
        }
        if !changed {
            return false;
        }
        if !(was_uniform && self.is_uniform()) {
            self.refresh_rough(area.grown(1).clipped(self.size()));
        }
        self.stops.refresh(Ground { open: &self.open, rough: &self.rough, rule: self.rule }, area);
        true
    }

    fn put(&mut self, at: Point, new: Option<u8>) -> bool {
        let old = self.open.is_open(at).then(|| self.grade(at));
        if old == new {
            return false;
        }
        self.grades.span_mut(at, 1)[0] = new.unwrap_or(0);
        self.open.put(at, new.is_some());
        match new {
            Some(grade) => self.census.add(grade, 1),
            None => self.regions.close(at),
        }
        match old {
            Some(grade) => self.census.add(grade, -1),
            None => self.regions.open(at),
        }
        true
    }

    fn refresh_rough(&mut self, area: Rect) {
        for y in area.min.y..=area.max.y {
            for x in (area.min.x..=area.max.x).step_by(64) {
                let length = (area.max.x + 1 - x).min(64);
                let rough = rough::along_row(&self.grades, &self.open, Point::new(x, y), length);
                (0..length).for_each(|i| self.rough.put(Point::new(x + i, y), rough >> i & 1 != 0));
            }
        }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.open.size
    }

    pub fn open_count(&self) -> u32 {
        self.census.total
    }

    /// How many cells stop a run to the east. The other directions have about as many.
    pub fn jump_points(&self) -> usize {
        (self.census.total - self.stops.passed) as usize
    }

    /// Whether every open position costs the same.
    pub fn is_uniform(&self) -> bool {
        self.census.is_uniform()
    }

    /// The weight of the cheapest open position.
    pub fn lightest(&self) -> u64 {
        self.tariff.weight(self.census.span.0).max(1)
    }

    /// The weight that a search by jumps leaves out of its costs: the only one, if there is only
    /// one.
    pub fn scale(&self) -> u64 {
        if self.is_uniform() { self.lightest() } else { 1 }
    }

    /// What users count for the cost of a search by jumps.
    #[inline]
    pub fn price(&self, cost: u64) -> f64 {
        self.tariff.price(cost * self.scale())
    }

    /// More than any search can add up, even with a last jump that is not part of a cheapest path.
    pub fn cost_ceiling(&self) -> u64 {
        let steps = u64::from(self.census.total) + 2 * u64::from(Grid::MAX_SIDE);
        steps * cost::DIAGONAL * self.tariff.weight(self.census.span.1).max(1)
    }

    #[inline]
    fn grade(&self, at: Point) -> u8 {
        self.grades.as_bytes()[self.size().index(at)]
    }

    /// The weight of an open position.
    #[inline]
    pub fn weight(&self, at: Point) -> u64 {
        self.tariff.weight(self.grade(at))
    }

    /// The weight of a position and, by direction, those of its open neighbours. The others are
    /// arbitrary.
    #[inline]
    pub fn weights_around(&self, at: Point) -> (u64, [u64; 8]) {
        let weight = |way| {
            let Point { x, y } = at + Direction::new(way).step();
            let index = y as isize * self.size().width as isize + x as isize;
            self.grades.as_bytes().get(index as usize).map_or(0, |&grade| self.tariff.weight(grade))
        };
        (self.weight(at), std::array::from_fn(weight))
    }

    /// The positions at which the mover covers any cell of `area`.
    pub fn positions_over(&self, area: Rect) -> Rect {
        area.covered_from(self.tariff.size).clipped(self.size())
    }

    #[inline]
    pub fn around(&self, at: Point) -> Around {
        Around::read(self.open.rows(), at)
    }
}

fn open_where<T: Copy + PartialEq>(size: Size, cells: &[T], closed: T) -> BitGrid {
    BitGrid::from_words(size, |x, y| {
        let cells =
            &cells[size.index(Point::new(x, y))..][..(size.width as usize - x as usize).min(64)];
        pack(cells, &[closed; 64], |cell, closed| cell != closed)
    })
}
