use std::ops::ControlFlow;

use super::rays::Rays;
use super::word::{self, Places, Words};
use super::{Link, LinkRules, bridge};
use crate::{BitGrid, Grid, Point, Result};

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
    rays: Rays,
    /// The run along its row and along its column, for each cell given to [`Self::pairs`].
    runs: Vec<Places>,
}

impl Default for Linker {
    fn default() -> Self {
        Self::new()
    }
}

impl Linker {
    /// A linker that has allocated nothing yet.
    pub fn new() -> Self {
        Self { link: Link { corners: Vec::new() }, rays: Rays::default(), runs: Vec::new() }
    }

    /// The link from `a` to `b` with the fewest bends, and the shortest of those.
    ///
    /// The ends may be closed cells. No cell links to itself. Swapping the ends gives the same
    /// line, backward. The only error is an end that is off the grid.
    #[inline]
    pub fn link(
        &mut self,
        grid: &BitGrid,
        a: impl Into<Point>,
        b: impl Into<Point>,
        rules: LinkRules,
    ) -> Result<Option<&Link>> {
        let (a, b) = (grid.size.check(a.into())?, grid.size.check(b.into())?);
        Ok(self.find(grid, a, b, rules).then_some(&self.link))
    }

    #[inline]
    fn find(&mut self, grid: &BitGrid, a: Point, b: Point, rules: LinkRules) -> bool {
        let corners = &mut self.link.corners;
        // A bridge is the same from either end.
        if let Some([near, far]) = bridge::best(grid, a, b, rules.outside) {
            corners.clear();
            corners.extend([a, near, far, b]);
            corners.dedup();
            return self.link.bends() <= rules.max_bends;
        }
        rules.max_bends > 2 && a != b && self.rays.link(grid, [a, b], rules, corners)
    }

    /// Calls `each(i, j)` for every two of `cells` that link, in order and with `i < j`, until it
    /// breaks. Much quicker than asking for each link, as what is learnt about a cell is shared.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use gridway::{BitGrid, LinkRules, Linker, Point};
    ///
    /// let tiles = [(0, 0), (3, 0), (4, 0)].map(Point::from);
    /// let first = Linker::new()
    ///     .pairs(&BitGrid::new(5, 1)?, &tiles, LinkRules::new(), |i, j| ControlFlow::Break((i, j)))?;
    /// assert_eq!(first, Some((1, 2)));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    #[inline]
    pub fn pairs<T>(
        &mut self,
        grid: &BitGrid,
        cells: &[Point],
        rules: LinkRules,
        mut each: impl FnMut(usize, usize) -> ControlFlow<T>,
    ) -> Result<Option<T>> {
        for &at in cells {
            grid.size.check(at)?;
        }
        let bends = rules.max_bends;
        let flow = match Words::of(grid, rules.outside) {
            Some(words) if bends <= 2 => match *cells {
                [a, b] => few_pairs(words, [a, b], [(0, 1)], bends, each),
                [a, b, c, d] => few_pairs(words, [a, b, c, d], PAIRS_OF_FOUR, bends, each),
                _ => self.bridged_pairs(words, cells, bends, each),
            },
            _ => self.any_pairs(grid, cells, rules, &mut each),
        };
        Ok(flow.break_value())
    }

    #[inline]
    fn bridged_pairs<T>(
        &mut self,
        words: Words,
        cells: &[Point],
        max_bends: u32,
        mut each: impl FnMut(usize, usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        self.runs.clear();
        self.runs.extend(cells.iter().map(|&at| words.runs(at)));
        let runs = &self.runs[..cells.len()];
        for i in 0..cells.len() {
            for j in i + 1..cells.len() {
                let shared = word::shared(runs[i], runs[j]);
                if shared != [0, 0] && words.link(cells[i], cells[j], shared, max_bends) {
                    each(i, j)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn any_pairs<T>(
        &mut self,
        grid: &BitGrid,
        cells: &[Point],
        rules: LinkRules,
        each: &mut impl FnMut(usize, usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        // One search from a cell answers for all the others.
        let spreads = rules.max_bends > 2 && cells.len() > 2;
        if spreads {
            self.rays.lay(grid, cells, Grid::MAX_SIDE as i32, rules);
        }
        for (i, &a) in cells.iter().enumerate() {
            if spreads && i + 1 < cells.len() {
                self.rays.spread(grid, a, None, rules);
            }
            for (j, &b) in cells.iter().enumerate().skip(i + 1) {
                let linked = if spreads {
                    a != b && self.rays.reaches(b)
                } else {
                    self.find(grid, a, b, rules)
                };
                if linked {
                    each(i, j)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

const PAIRS_OF_FOUR: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];

/// [`Linker::bridged_pairs`] for the usual numbers of cells. What a processor cannot predict is
/// gathered into a mask, in place of a branch for each pair.
#[inline(always)]
fn few_pairs<const CELLS: usize, const PAIRS: usize, T>(
    words: Words,
    cells: [Point; CELLS],
    pairs: [(usize, usize); PAIRS],
    max_bends: u32,
    mut each: impl FnMut(usize, usize) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let (mut xs, mut ys) = ([0; CELLS], [0; CELLS]);
    for cell in 0..CELLS {
        [xs[cell], ys[cell]] = words.runs(cells[cell]);
    }
    let mut likely = 0_u32;
    for &(i, j) in pairs.iter().rev() {
        likely = 2 * likely + u32::from(xs[i] & xs[j] | ys[i] & ys[j] != 0);
    }
    while likely != 0 {
        let (i, j) = pairs[likely.trailing_zeros() as usize];
        likely &= likely - 1;
        if words.link(cells[i], cells[j], [xs[i] & xs[j], ys[i] & ys[j]], max_bends) {
            each(i, j)?;
        }
    }
    ControlFlow::Continue(())
}
