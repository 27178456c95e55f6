//! Lines of horizontal and vertical segments, with a limit on bends.
//!
//! Up to two bends need no search (`bridge`). More are found by `rays`, on a `lattice`. On a grid
//! whose lines each fit a `word`, a `flood` tells whether there is a link to find.

mod bridge;
mod flood;
mod lattice;
mod linker;
mod pairs;
mod rays;
#[cfg(test)]
mod tests;
mod word;

pub use linker::Linker;

use crate::Point;
use crate::grid::corners;

/// What a link may do.
///
/// ```
/// let onet = gridway::LinkRules::new().outside(true);
/// assert_eq!(onet.max_bends, 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LinkRules {
    /// How often the link may turn.
    pub max_bends: u32,
    /// Whether it may use a ring of open cells around the map.
    pub outside: bool,
}

impl LinkRules {
    /// Two bends, within the map.
    pub const fn new() -> Self {
        Self { max_bends: 2, outside: false }
    }

    /// Sets how often the link may turn. `u32::MAX` is no limit.
    #[must_use]
    pub const fn max_bends(self, max_bends: u32) -> Self {
        Self { max_bends, ..self }
    }

    /// Lets the link use the columns -1 and width, and the rows -1 and height.
    #[must_use]
    pub const fn outside(self, outside: bool) -> Self {
        Self { outside, ..self }
    }
}

impl Default for LinkRules {
    fn default() -> Self {
        Self::new()
    }
}

/// A line between two cells: it has the fewest bends, and is the shortest of those.
#[derive(Debug, PartialEq, Eq)]
pub struct Link {
    corners: Vec<Point>,
}

/// `clone_from` keeps a link without allocating.
impl Clone for Link {
    fn clone(&self) -> Self {
        Self { corners: self.corners.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.corners.clone_from(&source.corners);
    }
}

impl Link {
    /// The points to draw: one end, each bend, and the other end.
    #[inline]
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    /// Every cell, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Point> + Clone {
        corners::cells(&self.corners)
    }

    /// How often it turns.
    #[inline]
    pub fn bends(&self) -> u32 {
        self.corners.len() as u32 - 2
    }

    /// The steps from one end to the other.
    #[inline]
    pub fn length(&self) -> u32 {
        self.corners.windows(2).map(|ends| steps(ends[0], ends[1])).sum()
    }
}

#[inline]
fn steps(a: Point, b: Point) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

/// The same cell with rows and columns swapped, so that code written for rows serves columns.
#[inline]
fn flipped(at: Point) -> Point {
    Point::new(at.y, at.x)
}
