use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::{Error, Grid, Result};

/// A column and a row, counted from 0 at the top left.
///
/// Calls that take a position also take `(x, y)` and `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The position in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The square of the distance from the origin.
    #[inline]
    pub(crate) fn squared(self) -> i32 {
        self.x * self.x + self.y * self.y
    }

    #[inline]
    pub(crate) fn abs(self) -> Self {
        Self::new(self.x.abs(), self.y.abs())
    }

    /// One step in this direction.
    #[inline]
    pub(crate) fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (i32, i32) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x.wrapping_add(other.x), self.y.wrapping_add(other.y))
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.x.wrapping_mul(times), self.y.wrapping_mul(times))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A width and a height that are within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub fn new(width: u32, height: u32) -> Result<Self> {
        let sides = 1..=Grid::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(Error::MapSize { width, height })
        }
    }

    pub fn cells(self) -> usize {
        self.width as usize * self.height as usize
    }

    #[inline]
    pub fn contains(self, at: Point) -> bool {
        (at.x as u32) < self.width && (at.y as u32) < self.height
    }

    #[inline]
    pub fn check(self, at: Point) -> Result<Point> {
        let Self { width, height } = self;
        if self.contains(at) { Ok(at) } else { Err(Error::OffMap { at, width, height }) }
    }

    /// Where a cell of the map is in an array of rows.
    #[inline]
    pub fn index(self, at: Point) -> usize {
        at.y as usize * self.width as usize + at.x as usize
    }
}
