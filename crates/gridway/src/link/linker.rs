use std::hint::select_unpredictable;

use super::flood::Flood;
use super::rays::Rays;
use super::word::Words;
use super::{Link, LinkRules, bridge};
use crate::grid::Rect;
use crate::{BitGrid, Point, Result};

/// Finds links on a [`BitGrid`]. It holds only scratch space, so one serves any number of grids.
///
/// ```
/// use gridway::{BitGrid, LinkRules, Linker, Point};
///
/// let full = BitGrid::new(3, 1)?;
/// let mut linker = Linker::new();
/// assert!(linker.link(&full, (0, 0), (2, 0), LinkRules::new())?.is_none());
///
/// let around = linker.link(&full, (0, 0), (2, 0), LinkRules::new().outside(true))?.unwrap();
/// assert_eq!(around.corners(), [(0, 0), (0, -1), (2, -1), (2, 0)].map(Point::from));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Linker {
    link: Link,
    pub(super) rays: Rays,
    /// The run along its row and along its column, for each cell given to [`Self::pairs`].
    pub(super) runs: Vec<[u64; 2]>,
    /// The same on a larger grid, as the box around both runs.
    pub(super) spans: Vec<Rect>,
}

impl Default for Linker {
    fn default() -> Self {
        Self::new()
    }
}

impl Linker {
    /// A linker that has allocated nothing yet.
    pub fn new() -> Self {
        Self {
            link: Link { corners: Vec::new() },
            rays: Rays::default(),
            runs: Vec::new(),
            spans: Vec::new(),
        }
    }

    /// The link between two cells with the fewest bends, and the shortest of those.
    ///
    /// The ends may be closed cells. No cell links to itself. Swapping the ends gives the same
    /// line, backward. The only error is an end that is off the grid.
    #[inline]
    pub fn link(
        &mut self,
        grid: &BitGrid,
        from: impl Into<Point>,
        to: impl Into<Point>,
        rules: LinkRules,
    ) -> Result<Option<&Link>> {
        let (a, b) = (grid.size.check(from.into())?, grid.size.check(to.into())?);
        Ok(self.find(grid, a, b, rules).then_some(&self.link))
    }

    #[inline]
    pub(super) fn find(&mut self, grid: &BitGrid, a: Point, b: Point, rules: LinkRules) -> bool {
        let corners = &mut self.link.corners;
        // A bridge is the same from either end.
        if let Some([near, far]) = bridge::best(grid, a, b, rules.outside) {
            corners.clear();
            corners.extend(select_unpredictable(near == a, [a, far, b, b], [a, near, far, b]));
            corners.truncate(4 - usize::from(near == a) - usize::from(far == b));
            return self.link.bends() <= rules.max_bends;
        }
        rules.max_bends > 2 && a != b && self.search(grid, a, b, rules)
    }

    #[inline(never)]
    fn search(&mut self, grid: &BitGrid, a: Point, b: Point, rules: LinkRules) -> bool {
        // A flood cannot draw a link, but it is far quicker to tell that there is none.
        let floods = |words| Flood::new(words, a, rules.max_bends).links(b);
        Words::of(grid, rules.outside).is_none_or(floods)
            && self.rays.link(grid, [a, b], rules, &mut self.link.corners)
    }
}
