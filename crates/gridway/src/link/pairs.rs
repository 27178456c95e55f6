//! Every link among several cells.

use std::ops::ControlFlow;

use super::flood::Flood;
use super::word::{self, Places, Words};
use super::{LinkRules, Linker, steps};
use crate::grid::Rect;
use crate::{BitGrid, Grid, Point, Result};

impl Linker {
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
        each: impl FnMut(usize, usize) -> ControlFlow<T>,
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
            Some(words) => self.flooded_pairs(words, cells, bends, each),
            None if cells.len() <= 2 => {
                pairs_where(cells, |i, j| self.find(grid, cells[i], cells[j], rules), each)
            }
            None if bends <= 2 => self.spanned_pairs(grid, cells, rules, each),
            None => self.searched_pairs(grid, cells, rules, each),
        };
        Ok(flow.break_value())
    }

    #[inline]
    fn bridged_pairs<T>(
        &mut self,
        words: Words,
        cells: &[Point],
        max_bends: u32,
        each: impl FnMut(usize, usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let runs = self.runs_from(words, cells);
        let links = |i: usize, j: usize| {
            let shared = [0, 1].map(|axis| runs[i][axis] & runs[j][axis]);
            shared != [0, 0] && words.link(cells[i], cells[j], shared.map(Places::of), max_bends)
        };
        pairs_where(cells, links, each)
    }

    /// One flood from a cell answers for all the others.
    fn flooded_pairs<T>(
        &mut self,
        words: Words,
        cells: &[Point],
        max_bends: u32,
        each: impl FnMut(usize, usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let (runs, mut flood) = (self.runs_from(words, cells), None);
        let links = |i: usize, j: usize| {
            if j == i + 1 {
                flood = None;
            }
            if word::is_shut_in(runs[i]) || word::is_shut_in(runs[j]) {
                return steps(cells[i], cells[j]) == 1;
            }
            flood.get_or_insert_with(|| Flood::new(words, cells[i], max_bends)).links(cells[j])
        };
        pairs_where(cells, links, each)
    }

    /// A bridge lies on a line that the runs from both cells cover, and few pairs share one.
    fn spanned_pairs<T>(
        &mut self,
        grid: &BitGrid,
        cells: &[Point],
        rules: LinkRules,
        each: impl FnMut(usize, usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        self.span(grid, cells, rules.outside);
        let links = |i: usize, j: usize| {
            let (a, b) = (self.spans[i], self.spans[j]);
            let shares_column = (a.min.x <= b.max.x) & (b.min.x <= a.max.x);
            let shares_row = (a.min.y <= b.max.y) & (b.min.y <= a.max.y);
            shares_column | shares_row && self.find(grid, cells[i], cells[j], rules)
        };
        pairs_where(cells, links, each)
    }

    /// One search from a cell answers for all the others.
    fn searched_pairs<T>(
        &mut self,
        grid: &BitGrid,
        cells: &[Point],
        rules: LinkRules,
        each: impl FnMut(usize, usize) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        self.span(grid, cells, rules.outside);
        self.rays.lay(grid, cells, Grid::MAX_SIDE as i32, rules);
        let mut source = None;
        let links = |i: usize, j: usize| {
            if [i, j].iter().any(|&cell| self.spans[cell].min == self.spans[cell].max) {
                return steps(cells[i], cells[j]) == 1;
            }
            if source.replace(i) != Some(i) {
                self.rays.spread(grid, cells[i], None, rules);
            }
            cells[i] != cells[j] && self.rays.reaches(cells[j])
        };
        pairs_where(cells, links, each)
    }

    fn span(&mut self, grid: &BitGrid, cells: &[Point], outside: bool) {
        let span = |&at: &Point| {
            let [row, column] = grid.cross(Rect::cell(at));
            let span = row.including(column.min).including(column.max);
            // A cell on the edge is not shut in if it may leave.
            let leaves = outside && span.grown(1) != span.grown(1).clipped(grid.size);
            span.grown(leaves.into())
        };
        self.spans.clear();
        self.spans.extend(cells.iter().map(span));
    }

    /// As plain bits, which pays where each cell is in many pairs.
    #[inline]
    fn runs_from(&mut self, words: Words, cells: &[Point]) -> &[[u64; 2]] {
        self.runs.clear();
        self.runs.extend(cells.iter().map(|&at| words.runs(at).map(Places::bits)));
        &self.runs[..cells.len()]
    }
}

#[inline(always)]
fn pairs_where<T>(
    cells: &[Point],
    mut links: impl FnMut(usize, usize) -> bool,
    mut each: impl FnMut(usize, usize) -> ControlFlow<T>,
) -> ControlFlow<T> {
    for i in 0..cells.len() {
        for j in i + 1..cells.len() {
            if links(i, j) {
                each(i, j)?;
            }
        }
    }
    ControlFlow::Continue(())
}

const PAIRS_OF_FOUR: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];

/// Links of up to two bends among the usual numbers of cells. What a processor cannot predict is
/// gathered into a mask, in place of a branch for each pair.
#[inline(always)]
fn few_pairs<const CELLS: usize, const PAIRS: usize, T>(
    words: Words,
    cells: [Point; CELLS],
    pairs: [(usize, usize); PAIRS],
    max_bends: u32,
    mut each: impl FnMut(usize, usize) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let runs = cells.map(
        #[inline(always)]
        |at| words.runs(at),
    );
    let mut likely = 0_u32;
    for &(i, j) in pairs.iter().rev() {
        likely = 2 * likely + u32::from(word::any(word::shared(runs[i], runs[j])));
    }
    while likely != 0 {
        let (i, j) = pairs[likely.trailing_zeros() as usize];
        likely &= likely - 1;
        if words.link(cells[i], cells[j], word::shared(runs[i], runs[j]), max_bends) {
            each(i, j)?;
        }
    }
    ControlFlow::Continue(())
}
