use super::Point;

/// One of the eight ways to step, numbered clockwise from east, so that straight ones are even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction(u8);

impl Direction {
    pub const EAST: Self = Self(0);
    pub const SOUTH: Self = Self(2);
    pub const WEST: Self = Self(4);
    pub const NORTH: Self = Self(6);

    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(index as u8 & 7)
    }

    #[inline]
    pub const fn index(self) -> usize {
        (self.0 & 7) as usize
    }

    /// Turned clockwise by eighths of a circle.
    #[inline]
    pub const fn turn(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) & 7)
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline]
    pub const fn is_vertical(self) -> bool {
        self.0 & 3 == 2
    }

    #[inline]
    pub const fn step(self) -> Point {
        const STEPS: [Point; 8] = {
            let p = Point::new;
            [p(1, 0), p(1, 1), p(0, 1), p(-1, 1), p(-1, 0), p(-1, -1), p(0, -1), p(1, -1)]
        };
        STEPS[self.index()]
    }
}

/// A set of directions, which iterates clockwise from east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Directions(pub u8);

impl Directions {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0xff);
    pub const STRAIGHT: Self = Self(0x55);
    pub const HORIZONTAL: Self = Self(0x11);

    #[inline]
    pub const fn of(direction: Direction) -> Self {
        Self::only_if(direction, true)
    }

    /// The set of `direction` if `condition` holds, else the empty one.
    #[inline]
    pub const fn only_if(direction: Direction, condition: bool) -> Self {
        Self((condition as u8) << direction.index())
    }

    /// Both ways along each axis that is asked for.
    #[inline]
    pub const fn axes(horizontal: bool, vertical: bool) -> Self {
        Self(Self::HORIZONTAL.0 * (horizontal as u8 | (vertical as u8) << 2))
    }

    #[inline]
    pub const fn has(self, direction: Direction) -> bool {
        self.0 >> direction.index() & 1 != 0
    }

    #[inline]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = (self.0 != 0).then(|| Direction(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
