//! Where straight runs must stop, so that a jump is one count of bits.

use crate::grid::bits::{spread_down, spread_up};
use crate::grid::{Direction, Directions, Lines, Point, Rect};
use crate::{BitGrid, Diagonals};

/// Where one straight direction keeps the bit of a cell: `base + x * per_x + y * per_y`.
#[derive(Clone, Copy, Default)]
struct Plane {
    base: isize,
    per_x: isize,
    per_y: isize,
}

impl Plane {
    #[inline]
    fn offset(self, by: Point) -> isize {
        by.x as isize * self.per_x + by.y as isize * self.per_y
    }

    #[inline]
    fn index(self, at: Point) -> usize {
        (self.base + self.offset(at)) as usize
    }
}

/// Two bits a cell for each straight direction, both decided by the line that the cell is on and
/// the two beside it.
///
/// A run *passes* every cell but closed ones and jump points: rough cells, and those where a
/// cheapest path may have to turn. West and north are stored mirrored, so every run goes toward
/// higher bits.
///
/// An *alert* says that the run from a cell ends at a jump point, or that a sweep may end at the
/// cell. Most runs end at a wall, and so are never made.
#[derive(Clone)]
pub(crate) struct Stops {
    passes: Lines,
    alerts: Lines,
    pass_planes: [Plane; 4],
    alert_planes: [Plane; 4],
    /// How many cells a run to the east passes.
    pub(super) passed: u32,
}

/// What decides the stops.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub open: &'a BitGrid,
    pub rough: &'a BitGrid,
    pub rule: Diagonals,
}

impl Stops {
    pub(super) fn new(ground: Ground) -> Self {
        let (mut pass_planes, mut alert_planes) = ([Plane::default(); 4], [Plane::default(); 4]);
        let mut bits = 0;
        for way in Directions::STRAIGHT {
            let lines = lines_along(ground.open, way);
            let stride = lines.stride() as isize;
            let (per_x, per_y) = if way.is_vertical() { (stride, 1) } else { (1, stride) };
            let (origin, length) = (lines.index(0, 0) as isize, lines.bit_count() as isize);
            let plain = Plane { base: bits + origin, per_x, per_y };
            let mirrored = Plane { base: bits + length - 1 - origin, per_x: -per_x, per_y: -per_y };
            alert_planes[way.index() / 2] = plain;
            pass_planes[way.index() / 2] = if is_backward(way) { mirrored } else { plain };
            bits += length;
        }
        let flat = || Lines::flat(bits as usize);
        let mut stops =
            Self { passes: flat(), alerts: flat(), pass_planes, alert_planes, passed: 0 };
        stops.refresh(ground, Rect::whole(ground.open.size));
        stops
    }

    /// How many steps lead from an open cell to the next one that is not passed.
    #[inline]
    pub fn run(&self, from: Point, way: Direction) -> i32 {
        let next = self.pass_planes[way.index() / 2].index(from) + 1;
        self.passes.ones_from(next, usize::MAX) as i32 + 1
    }

    /// The straight directions that have an alert at a cell.
    #[inline(always)]
    pub fn alerts(&self, at: Point) -> Directions {
        let [east, south, west, north] = self.alert_planes;
        let (along_row, along_column) =
            (Plane { per_x: 1, ..east }.offset(at), Plane { per_y: 1, ..south }.offset(at));
        let bit =
            |plane: Plane, offset: isize| u8::from(self.alerts.get((plane.base + offset) as usize));
        Directions(
            bit(east, along_row)
                | bit(south, along_column) << 2
                | bit(west, along_row) << 4
                | bit(north, along_column) << 6,
        )
    }

    /// A walk from an open cell that watches the alerts for two straight directions.
    #[inline]
    pub fn sweep(&self, from: Point, way: Direction, sides: [Direction; 2]) -> Sweep<'_> {
        let [a, b] = sides.map(|side| self.alert_planes[side.index() / 2]);
        let steps = [a.offset(way.step()), b.offset(way.step())];
        Sweep { alerts: &self.alerts, indexes: [a.index(from), b.index(from)], steps, sides }
    }

    /// Brings both bits up to date after the cells of `area` changed.
    pub(super) fn refresh(&mut self, ground: Ground, area: Rect) {
        // One cell further reaches the border, where every sweep ends.
        let area = area.grown(1);
        self.refresh_way::<false>(ground, Direction::EAST, area);
        self.refresh_way::<true>(ground, Direction::WEST, area);
        self.refresh_way::<false>(ground, Direction::SOUTH, area.transposed());
        self.refresh_way::<true>(ground, Direction::NORTH, area.transposed());
    }

    /// `area` has its lines in `y`. Words go against the way of travel, as alerts come from ahead.
    fn refresh_way<const BACKWARD: bool>(&mut self, ground: Ground, way: Direction, area: Rect) {
        let (open, rough) = (lines_along(ground.open, way), lines_along(ground.rough, way));
        let first_word = (self.alert_planes[way.index() / 2].base as usize - open.index(0, 0)) / 64;
        let stored = |word: usize| {
            first_word + if BACKWARD { open.bit_count() / 64 - 1 - word } else { word }
        };
        // The cells of a line's last word that lie behind the area.
        let behind = if BACKWARD { !1 << (area.max.x & 63) } else { !(!0 << (area.min.x & 63)) };
        for line in area.min.y..=area.max.y {
            let [low, high] = [area.min.x, area.max.x].map(|along| open.index(line, along) / 64);
            let (mut word, last) = if BACKWARD { (low, high) } else { (high, low) };

            let run = self.passes.ones_from(stored(word) * 64 + 64, usize::MAX) + 1;
            let mut live = open.get(if BACKWARD { word * 64 - run } else { word * 64 + 63 + run });
            loop {
                let bits =
                    Word::<BACKWARD>::new(open, rough.word(word), ground.rule, word, &mut live);
                if way == Direction::EAST {
                    self.passed += bits.passes.count_ones();
                    self.passed -= self.passes.word(stored(word)).count_ones();
                }
                self.passes.set_word(
                    stored(word),
                    if BACKWARD { bits.passes.reverse_bits() } else { bits.passes },
                );
                let unchanged = self.alerts.word(first_word + word) == bits.alerts;
                self.alerts.set_word(first_word + word, bits.alerts);
                let past = if BACKWARD { word > last } else { word < last };
                // Alerts change only as far back as the stop behind the area.
                let stops = !bits.passes;
                if past && (unchanged || stops != 0) || word == last && stops & behind != 0 {
                    break;
                }
                word = if BACKWARD { word + 1 } else { word - 1 };
            }
        }
    }
}

pub(crate) struct Sweep<'a> {
    alerts: &'a Lines,
    indexes: [usize; 2],
    steps: [isize; 2],
    sides: [Direction; 2],
}

impl Sweep<'_> {
    /// Takes from 1 to `most` steps, to the next alert. Returns their number, and the alerts there.
    #[inline]
    pub fn next_alert(&mut self, most: i32) -> (i32, Directions) {
        let mut steps = 0;
        loop {
            self.indexes =
                [0, 1].map(|side| self.indexes[side].wrapping_add_signed(self.steps[side]));
            steps += 1;
            let [a, b] = [self.alerts.get(self.indexes[0]), self.alerts.get(self.indexes[1])];
            if a | b || steps == most {
                return (
                    steps,
                    Directions::only_if(self.sides[0], a).or(Directions::only_if(self.sides[1], b)),
                );
            }
        }
    }
}

/// The bits of 64 cells, for travel toward high bits or, `BACKWARD`, low ones.
struct Word<const BACKWARD: bool> {
    passes: u64,
    alerts: u64,
}

impl<const BACKWARD: bool> Word<BACKWARD> {
    /// `live` tells whether the run that leaves this word ends at a jump point, and is updated for
    /// the word behind.
    #[inline(always)]
    fn new(open: &Lines, rough: u64, rule: Diagonals, word: usize, live: &mut bool) -> Self {
        // A line's word, and the same moved one cell ahead and one behind.
        let line = |word: usize| {
            let [before, here, after] = open.words(word - 1);
            let (lower, higher) = (here << 1 | before >> 63, here >> 1 | after << 63);
            if BACKWARD { [here, lower, higher] } else { [here, higher, lower] }
        };
        let [here, ahead, behind] = line(word);
        let forces = |[side, side_ahead, side_behind]: [u64; 3]| match rule {
            Diagonals::Never | Diagonals::Clear => side & !side_behind,
            Diagonals::OneSide => !side & side_ahead & ahead,
            Diagonals::Always => !side & side_ahead,
        };
        let forced =
            forces(line(word - open.words_per_line())) | forces(line(word + open.words_per_line()));
        // No run gets to a cell that has a wall behind it.
        let jump_points = here & behind & (rough | forced);
        let passes = here & !jump_points;

        // The jump points, and the cells that a run passes on its way to one.
        let carried = u64::from(*live) << if BACKWARD { 0 } else { 63 };
        let (leads, starts) = if BACKWARD {
            let leads = spread_up((jump_points << 1 | carried) & passes, passes) | jump_points;
            (leads, leads << 1 | carried)
        } else {
            let leads = spread_down(jump_points | carried & passes, passes);
            (leads, leads >> 1 | carried)
        };
        *live = leads >> if BACKWARD { 63 } else { 0 } & 1 != 0;
        let ends_sweep = match rule {
            Diagonals::Never => !here | rough,
            Diagonals::Clear => !here | rough | !ahead,
            Diagonals::OneSide | Diagonals::Always => !here | rough | !ahead | forced,
        };
        Self { passes, alerts: starts | ends_sweep }
    }
}

fn lines_along(grid: &BitGrid, way: Direction) -> &Lines {
    if way.is_vertical() { grid.columns() } else { grid.rows() }
}

fn is_backward(way: Direction) -> bool {
    way == Direction::WEST || way == Direction::NORTH
}
