use super::{Board, EMPTY, WALL};
use crate::{Gravity, Point};

/// A tile that gravity moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Where it was.
    pub from: Point,
    /// Where it came to rest.
    pub to: Point,
}

impl Board {
    /// Lets tiles slide, and lists those that did. If the board was at rest before `gaps` were
    /// made in it, only their lines are looked at.
    pub(crate) fn settle(
        &mut self,
        gravity: Gravity,
        gaps: Option<[Point; 2]>,
        slides: &mut Vec<Slide>,
    ) {
        let (width, height) = (self.width as i32, self.height as i32);
        // Cells before `floor` slide forward to it, and the others slide back.
        let (upright, floor) = match gravity {
            Gravity::None => return,
            Gravity::Down => (true, height),
            Gravity::Up => (true, 0),
            Gravity::MiddleRow => (true, (height + 1) / 2),
            Gravity::Right => (false, width),
            Gravity::Left => (false, 0),
            Gravity::MiddleColumn => (false, (width + 1) / 2),
        };
        let (lines, length) = if upright { (width, height) } else { (height, width) };
        let mut settle_line = |line| {
            let cell =
                |along| if upright { Point::new(line, along) } else { Point::new(along, line) };
            let forward = cell(1) - cell(0);
            self.compact(cell(floor - 1), forward * -1, floor, slides);
            self.compact(cell(floor), forward, length - floor, slides);
        };
        match gaps {
            Some(gaps) => {
                gaps.into_iter().for_each(|at| settle_line(if upright { at.x } else { at.y }))
            }
            None => (0..lines).for_each(settle_line),
        }
    }

    /// Packs the tiles of `count` cells toward the first of them.
    #[inline]
    fn compact(&mut self, first: Point, step: Point, count: i32, slides: &mut Vec<Slide>) {
        let (mut from, mut to) = (first, first);
        for _ in 0..count {
            match self.cells[self.index(from)] {
                EMPTY => {}
                WALL => to = from + step,
                _ => {
                    if from != to {
                        self.shift(from, to);
                        slides.push(Slide { from, to });
                    }
                    to = to + step;
                }
            }
            from = from + step;
        }
    }

    /// Moves a tile to an empty cell.
    #[inline]
    pub(crate) fn shift(&mut self, from: Point, to: Point) {
        let slot = self.cells[self.index(from)];
        self.spots[usize::from(slot)] = to;
        self.fill(from, EMPTY);
        self.fill(to, slot);
    }
}
