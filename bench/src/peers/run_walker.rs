//! The usual test for a link of two bends: walk each run from one end, and try a corner from every cell.

use gridway::Point;

/// A byte for each cell, with the ring around the board and a wall around that.
#[derive(Clone)]
pub struct RunWalker {
    open: Vec<bool>,
    stride: i32,
}

impl RunWalker {
    pub fn new(width: u32, height: u32, is_open: impl Fn(Point) -> bool) -> Self {
        let (width, height) = (width as i32, height as i32);
        let open = |at: Point| {
            let within = |ring: i32| {
                (-ring..width + ring).contains(&at.x) && (-ring..height + ring).contains(&at.y)
            };
            if within(0) { is_open(at) } else { within(1) }
        };
        let rows = (-2..height + 2).map(|y| (-2..width + 2).map(move |x| open(Point::new(x, y))));
        Self { open: rows.flatten().collect(), stride: width + 4 }
    }

    pub fn set(&mut self, at: Point, open: bool) {
        let index = self.index(at);
        self.open[index] = open;
    }

    pub fn links(&self, a: Point, b: Point) -> bool {
        self.one_bend(a, b)
            || [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().any(|step| {
                let mut at = a + step.into();
                while self.is_open(at) {
                    if self.one_bend(at, b) {
                        return true;
                    }
                    at = at + step.into();
                }
                false
            })
    }

    fn one_bend(&self, a: Point, b: Point) -> bool {
        let turns_at =
            |corner| self.is_open(corner) && self.straight(a, corner) && self.straight(corner, b);
        if a.x == b.x || a.y == b.y {
            self.straight(a, b)
        } else {
            turns_at(Point::new(b.x, a.y)) || turns_at(Point::new(a.x, b.y))
        }
    }

    fn straight(&self, a: Point, b: Point) -> bool {
        if a.x == b.x {
            (a.y.min(b.y) + 1..a.y.max(b.y)).all(|y| self.is_open(Point::new(a.x, y)))
        } else {
            (a.x.min(b.x) + 1..a.x.max(b.x)).all(|x| self.is_open(Point::new(x, a.y)))
        }
    }

    fn is_open(&self, at: Point) -> bool {
        self.open[self.index(at)]
    }

    fn index(&self, at: Point) -> usize {
        ((at.y + 2) * self.stride + at.x + 2) as usize
    }
}
