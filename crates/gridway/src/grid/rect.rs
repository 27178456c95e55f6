use super::{Point, Size};

/// The cells between two corners, both included. Empty if they are the wrong way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn cell(at: Point) -> Self {
        Self { min: at, max: at }
    }

    pub fn between(a: Point, b: Point) -> Self {
        Self {
            min: Point::new(a.x.min(b.x), a.y.min(b.y)),
            max: Point::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn whole(size: Size) -> Self {
        Self {
            min: Point::new(0, 0),
            max: Point::new(size.width as i32 - 1, size.height as i32 - 1),
        }
    }

    pub fn width(self) -> usize {
        (self.max.x - self.min.x + 1) as usize
    }

    pub fn height(self) -> usize {
        (self.max.y - self.min.y + 1) as usize
    }

    #[inline]
    pub fn contains(self, at: Point) -> bool {
        self.gap(at) == Point::new(0, 0)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// How many columns and rows lie between a position and the nearest cell.
    #[inline]
    pub fn gap(self, at: Point) -> Point {
        let along = |min: i32, max: i32, at: i32| (min - at).max(at - max).max(0);
        Point::new(along(self.min.x, self.max.x, at.x), along(self.min.y, self.max.y, at.y))
    }

    pub fn including(self, at: Point) -> Self {
        Self { min: Self::between(self.min, at).min, max: Self::between(self.max, at).max }
    }

    pub fn grown(self, by: i32) -> Self {
        Self { min: self.min - Point::new(by, by), max: self.max + Point::new(by, by) }
    }

    /// The positions at which a mover of this size covers any of the cells.
    pub fn covered_from(self, size: u32) -> Self {
        Self { min: self.min - Point::new(1, 1) * (size as i32 - 1), ..self }
    }

    pub fn clipped(self, size: Size) -> Self {
        let last = Self::whole(size).max;
        Self {
            min: Point::new(self.min.x.max(0), self.min.y.max(0)),
            max: Point::new(self.max.x.min(last.x), self.max.y.min(last.y)),
        }
    }

    pub fn transposed(self) -> Self {
        Self { min: Point::new(self.min.y, self.min.x), max: Point::new(self.max.y, self.max.x) }
    }

    /// The cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Point> {
        let Self { min, max } = self;
        (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| Point::new(x, y)))
    }
}
