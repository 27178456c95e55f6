//! Clears a board of blank tiles under the real rules, and only then gives the pairs their faces.

use std::sync::Arc;

use gridway::{Linker, Random};

use super::Dealt;
use crate::board::Faces;
use crate::position::Position;
use crate::{Board, Cell, Error, Face, Point, Result, Rules};

/// Dead ends, and pairs tried after the first of them, before a layout is given up.
const MAX_STALLS: u32 = 1 << 14;
const MAX_RETRIED_PAIRS: u64 = 40_000_000;

/// How the next pair to clear is picked.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Two neighbours are this many times less likely than two other tiles that link. They always
    /// link, so left alone they would make up most pairs.
    pub rarity: u32,
    /// Whether to prefer a link that needs a gap of the last move. Each move then depends on the one
    /// before, so few are open at a time, as on a shuffled board.
    pub digs: bool,
}

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Columns,
}

impl Axis {
    /// Which of its lines a cell is on.
    fn line(self, at: Point) -> usize {
        (if matches!(self, Self::Rows) { at.y } else { at.x }) as usize
    }

    /// Whether each of its lines holds an even number of these cells.
    fn pairs_off(self, cells: &[Point]) -> bool {
        cells.iter().fold(0_u128, |odd, &at| odd ^ 1 << self.line(at)) == 0
    }
}

pub(super) struct Dealer {
    /// Every tile matches every other.
    blank: Position,
    /// By a blank tile's id, where it starts.
    homes: Vec<Point>,
    cells: Vec<Cell>,
    pairs: Vec<[Face; 2]>,
    /// The tiles beside the gaps that the last move made, each with its gap.
    uncovered: Vec<(usize, Point)>,
    pairs_tried: u64,
    /// Which links are left to choose from, once a free choice has failed.
    only: Option<Axis>,
    pub random: Random,
    pub linker: Linker,
}

impl Dealer {
    /// A dealer of `pairs` onto those of `cells` that hold a tile.
    pub fn new(
        width: u32,
        cells: &[Cell],
        faces: Arc<Faces>,
        pairs: Vec<[Face; 2]>,
        rules: Rules,
        random: Random,
    ) -> Self {
        let blank = |&cell| if let Cell::Tile(_) = cell { Cell::Tile(Face(0)) } else { cell };
        let cells: Vec<_> = cells.iter().map(blank).collect();
        let board = Board::new(width, &cells, faces);
        let (homes, blank) = (board.spots().to_vec(), Position::new(board, rules));
        Self {
            blank,
            homes,
            cells,
            pairs,
            uncovered: Vec::new(),
            pairs_tried: 0,
            only: None,
            random,
            linker: Linker::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.blank.rules
    }

    /// Deals a board.
    pub fn deal(&mut self, style: Style) -> Result<Dealt> {
        let order = self.clear(style).or_else(|error| {
            // With no bends, a large board nearly always ends in tiles that share no line. Links
            // along one axis leave every line even, so each tile keeps a partner.
            let axes = [Axis::Rows, Axis::Columns];
            let axis = axes.into_iter().find(|axis| axis.pairs_off(&self.homes));
            if self.rules().max_bends > 0 || self.only.is_some() || axis.is_none() {
                return Err(error);
            }
            self.only = axis;
            self.clear(style)
        })?;
        shuffle(&mut self.pairs, &mut self.random);
        let board = &self.blank.board;
        for (homes, faces) in order.iter().zip(&self.pairs) {
            for (&home, &face) in homes.iter().zip(faces) {
                self.cells[board.index(home)] = Cell::Tile(face);
            }
        }
        let board = Board::new(board.width(), &self.cells, board.faces().clone());
        Ok(Dealt { board, solution: self.blank.history().collect() })
    }

    /// Where the tiles of each move started, for some way of clearing the board.
    fn clear(&mut self, style: Style) -> Result<Vec<[Point; 2]>> {
        self.blank.undo_to(0);
        let (mut order, mut stalls) = (Vec::with_capacity(self.pairs.len()), 0_u32);
        while self.blank.board.tiles_left() > 0 {
            if style.digs {
                self.uncover();
            }
            if let Some(slots) = self.pick(style) {
                order.push(self.homes(slots));
                self.blank.remove(slots);
                continue;
            }
            if stalls == 0 {
                self.pairs_tried = 0;
            }
            stalls += 1;
            if order.is_empty() || stalls > MAX_STALLS || self.pairs_tried > MAX_RETRIED_PAIRS {
                return Err(Error::CannotDeal);
            }
            // Back up a little, and half as often twice as far.
            order.truncate(order.len().saturating_sub(4 << stalls.trailing_zeros()));
            self.blank.undo_to(order.len());
        }
        Ok(order)
    }

    fn homes(&self, slots: [usize; 2]) -> [Point; 2] {
        slots.map(|slot| self.homes[usize::from(self.blank.board.tile(slot).id)])
    }

    /// Two tiles that link, if there are any.
    fn pick(&mut self, style: Style) -> Option<[usize; 2]> {
        let (left, rules) = (self.blank.board.tiles_left() as u32, self.blank.rules);
        // Links of more bends are slow to find, and only needed where there are no others.
        let links = rules.links().max_bends(rules.max_bends.min(2));
        let mut passed_over = None;
        for trial in 0..5 * left {
            let digs = trial < left && !self.uncovered.is_empty();
            let (first, gap) = if digs {
                let place = self.random.below(self.uncovered.len() as u32) as usize;
                (self.uncovered[place].0, Some(self.uncovered[place].1))
            } else {
                (self.random.below(left) as usize, None)
            };
            let slots = [first, self.random.below(left) as usize];
            self.pairs_tried += 1;
            let board = &mut self.blank.board;
            let ends = slots.map(|slot| board.spots()[slot]);
            if self.only.is_some_and(|axis| axis.line(ends[0]) != axis.line(ends[1])) {
                continue;
            }
            // All best links have the same bends and length, so no tie can change a deal.
            let mut measure = |board: &Board| {
                board.link(&mut self.linker, ends, links).map(|link| (link.bends(), link.length()))
            };
            let Some(best) = measure(board) else { continue };
            if gap.is_some_and(|gap| board.with_wall_at(gap, measure) == Some(best)) {
                continue;
            }
            let [a, b] = self.homes(slots);
            if a.x.abs_diff(b.x) + a.y.abs_diff(b.y) > 1 || self.random.below(style.rarity) == 0 {
                return Some(slots);
            }
            passed_over = Some(slots);
        }
        passed_over.or_else(|| {
            self.pairs_tried += u64::from(left) * self.cells.len() as u64;
            let slots = self.blank.first_link(&mut self.linker, 0..left as usize)?;
            let [a, b] = slots.map(|slot| self.blank.board.spots()[slot]);
            self.only.is_none_or(|axis| axis.line(a) == axis.line(b)).then_some(slots)
        })
    }

    /// Lists the tiles beside the cells that the last move left empty.
    fn uncover(&mut self) {
        self.uncovered.clear();
        for gap in self.blank.gaps() {
            for step in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(Point::from) {
                self.uncovered.extend(self.blank.board.slot(gap - step).map(|slot| (slot, gap)));
            }
        }
    }
}

pub(super) fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last as u32 + 1) as usize);
    }
}
