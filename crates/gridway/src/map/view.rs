use std::fmt;

use super::sight;
use crate::layer::Layer;
use crate::{Point, Region};

/// A map as one mover sees it, from [`Map::view`](crate::Map::view).
///
/// To a view, a position off the map is one where the mover cannot stand.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(super) &'a Layer);

impl View<'_> {
    /// Whether the mover can stand at a position.
    #[inline]
    pub fn can_stand(self, at: impl Into<Point>) -> bool {
        self.0.open.is_open(at)
    }

    /// Whether it can walk from one position to another. Constant time, and right after any edit.
    #[inline]
    pub fn reachable(self, from: impl Into<Point>, to: impl Into<Point>) -> bool {
        self.0.regions.joins(from.into(), to.into())
    }

    /// The region of a position, or `None` where the mover cannot stand.
    #[inline]
    pub fn region(self, at: impl Into<Point>) -> Option<Region> {
        self.0.regions.region(at.into())
    }

    /// How many positions it can reach from this one, itself included: 0 where it cannot stand.
    pub fn region_size(self, at: impl Into<Point>) -> u32 {
        self.0.regions.region_size(at.into())
    }

    /// The number of regions.
    pub fn region_count(self) -> u32 {
        self.0.regions.count()
    }

    /// Whether it can stand all along the straight line between two cells' centres. The ends may be
    /// walls, such as a tower and a door.
    ///
    /// A line exactly through a corner needs both cells beside it open under the rules `never` and
    /// `clear`, and one under the others: no line slips between two walls that touch.
    pub fn line_of_sight(self, from: impl Into<Point>, to: impl Into<Point>) -> bool {
        let (from, to) = (from.into(), to.into());
        let open = |at| self.can_stand(at);
        self.0.size().contains(from)
            && self.0.size().contains(to)
            && sight::is_clear(from, to, self.0.rule, open, |at| at == to || open(at))
    }

    /// Checks a path after edits: the index of the first of its cells that the mover cannot step
    /// to from the one before, or stand at. `None` means that it can still be walked.
    ///
    /// ```
    /// use gridway::{Map, Searcher, Terrain};
    ///
    /// let mut map = Map::from_fn(9, 1, |_| Terrain::OPEN)?;
    /// let path = Searcher::new().path(&map, (0, 0), (8, 0))?.cloned().unwrap();
    /// map.set((5, 0), Terrain::WALL)?;
    /// assert_eq!(map.first_blocked(path.cells()), Some(5));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn first_blocked(self, cells: impl IntoIterator<Item = Point>) -> Option<usize> {
        let mut last = None;
        cells.into_iter().position(|at| match last.replace(at) {
            Some(last) if last != at => {
                !self.0.around(last).moves(self.0.rule).any(|way| last + way.step() == at)
            }
            _ => !self.can_stand(at),
        })
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").finish_non_exhaustive()
    }
}
