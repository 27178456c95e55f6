//! Where straight runs must stop, so that a jump is one count of zeros.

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
/// A *stop* is a closed cell or a jump point: a rough cell, or one where a cheapest path may have
/// to turn. West and north are stored mirrored, so every run goes toward higher bits.
///
/// An *alert* tells a diagonal sweep to look closer: the cell is a stop, the next one is closed, or
/// the run from it ends at a jump point. A sweep passes all other cells without scanning from them.
#[derive(Clone)]
pub(crate) struct Stops {
    stops: Lines,
    alerts: Lines,
    stop_planes: [Plane; 4],
    alert_planes: [Plane; 4],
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
        let (mut stop_planes, mut alert_planes) = ([Plane::default(); 4], [Plane::default(); 4]);
        let mut bits = 0;
        for way in Directions::STRAIGHT {
            let lines = lines_along(ground.open, way);
            let stride = lines.stride() as isize;
            let (per_x, per_y) = if way.is_vertical() { (stride, 1) } else { (1, stride) };
            let (origin, length) = (lines.index(0, 0) as isize, lines.bit_count() as isize);
            let plain = Plane { base: bits + origin, per_x, per_y };
            let mirrored = Plane { base: bits + length - 1 - origin, per_x: -per_x, per_y: -per_y };
            alert_planes[way.index() / 2] = plain;
            stop_planes[way.index() / 2] = if is_backward(way) { mirrored } else { plain };
            bits += length;
        }
        let flat = || Lines::flat(bits as usize);
        let mut stops = Self { stops: flat(), alerts: flat(), stop_planes, alert_planes };
        stops.refresh(ground, Rect::whole(ground.open.size));
        stops
    }

    /// How many steps lead from an open cell to the next stop.
    #[inline]
    pub fn run(&self, from: Point, way: Direction) -> i32 {
        self.stops.zeros_from(self.stop_planes[way.index() / 2].index(from) + 1) as i32 + 1
    }

    /// How many steps, from 1 to `most`, lead to the next cell with an alert for either of `sides`.
    #[inline]
    pub fn sweep(&self, from: Point, way: Direction, sides: [Direction; 2], most: i32) -> i32 {
        let [a, b] = sides.map(|side| self.alert_planes[side.index() / 2]);
        let (step_a, step_b) = (a.offset(way.step()), b.offset(way.step()));
        let (mut a, mut b) = (a.index(from), b.index(from));
        let mut steps = 0;
        loop {
            (a, b) = (a.wrapping_add_signed(step_a), b.wrapping_add_signed(step_b));
            steps += 1;
            if self.alerts.get(a) | self.alerts.get(b) | (steps == most) {
                return steps;
            }
        }
    }

    /// Brings both bits up to date after the cells of `area` changed.
    pub(super) fn refresh(&mut self, ground: Ground, area: Rect) {
        // One cell further reaches the border, where every run and sweep ends.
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
        for line in area.min.y..=area.max.y {
            let [low, high] = [area.min.x, area.max.x].map(|along| open.index(line, along) / 64);
            let (mut word, last) = if BACKWARD { (low, high) } else { (high, low) };

            // Whether the run that leaves the first word ends at a jump point. Past a word whose
            // last cell is closed it does not matter, and that may be the margin, which has no stops.
            let exit = word * 64 + if BACKWARD { 0 } else { 63 };
            let mut live = open.get(exit) && {
                let run = self.stops.zeros_from(stored(word) * 64 + 64) + 1;
                open.get(if BACKWARD { exit - run } else { exit + run })
            };
            loop {
                let bits =
                    Word::<BACKWARD>::new(open, rough.word(word), ground.rule, word, &mut live);
                self.stops.set_word(
                    stored(word),
                    if BACKWARD { bits.stops.reverse_bits() } else { bits.stops },
                );
                let unchanged = self.alerts.word(first_word + word) == bits.alerts;
                self.alerts.set_word(first_word + word, bits.alerts);
                let past = if BACKWARD { word > last } else { word < last };
                // Alerts change only as far back as the stop behind the area.
                if past && (unchanged || bits.stops != 0) {
                    break;
                }
                word = if BACKWARD { word + 1 } else { word - 1 };
            }
        }
    }
}

/// The stops and alerts of 64 cells, for travel toward high bits or, `BACKWARD`, low ones.
struct Word<const BACKWARD: bool> {
    stops: u64,
    alerts: u64,
}

impl<const BACKWARD: bool> Word<BACKWARD> {
    /// `live` tells whether the run that leaves this word ends at a jump point, and is updated for the word behind.
    #[inline]
    fn new(open: &Lines, rough: u64, rule: Diagonals, word: usize, live: &mut bool) -> Self {
        let lower = |word: usize| open.word(word) << 1 | open.word(word - 1) >> 63;
        let higher = |word: usize| open.word(word) >> 1 | open.word(word + 1) << 63;
        let ahead = |word| if BACKWARD { lower(word) } else { higher(word) };
        let behind = |word| if BACKWARD { higher(word) } else { lower(word) };

        let forces = |side: usize| match rule {
            Diagonals::Never | Diagonals::Clear => open.word(side) & !behind(side),
            Diagonals::OneSide => !open.word(side) & ahead(side) & ahead(word),
            Diagonals::Always => !open.word(side) & ahead(side),
        };
        let here = open.word(word);
        let jump_points = here
            & (rough | forces(word - open.words_per_line()) | forces(word + open.words_per_line()));
        let stops = !here | jump_points;

        // The cells that have a jump point ahead and no stop between, and the jump points themselves.
        let carried = u64::from(*live) << if BACKWARD { 0 } else { 63 };
        let leading = if BACKWARD {
            spread_up((jump_points << 1 | carried) & !stops, !stops) | jump_points
        } else {
            spread_down(jump_points | carried & !stops, !stops)
        };
        *live = leading >> if BACKWARD { 63 } else { 0 } & 1 != 0;
        let hemmed = if rule == Diagonals::Never { 0 } else { !ahead(word) };
        Self { stops, alerts: stops | leading | hemmed }
    }
}

fn lines_along(grid: &BitGrid, way: Direction) -> &Lines {
    if way.is_vertical() { grid.columns() } else { grid.rows() }
}

fn is_backward(way: Direction) -> bool {
    way == Direction::WEST || way == Direction::NORTH
}
