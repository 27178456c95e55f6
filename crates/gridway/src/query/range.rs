use crate::search::Trail;
use crate::{Diagonals, Path, Point};

/// The positions that a mover can reach within a budget, from
/// [`Request::range`](crate::Request::range).
///
/// ```
/// use gridway::{Map, Request, Searcher, Terrain};
///
/// let map = Map::from_fn(9, 1, |_| Terrain::OPEN)?;
/// let mut searcher = Searcher::new();
/// let range = searcher.search(&map, &Request::range((4, 0), 2.0))?.range().unwrap();
/// assert_eq!(range.cells().len(), 5);
/// assert_eq!(range.cost((6, 0)), Some(2.0));
/// assert_eq!(range.path_to((7, 0)), None);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Range {
    /// In order of their keys.
    cells: Vec<Cell>,
    trail: Trail,
    rule: Diagonals,
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    key: u32,
    /// Its entry in the trail.
    number: u32,
    cost: f64,
}

impl Range {
    pub(super) fn blank() -> Self {
        Self { cells: Vec::new(), trail: Trail::default(), rule: Diagonals::default() }
    }

    /// Keeps the cheapest of the `ways` to each cell, which are entries of the trail with their
    /// costs.
    pub(super) fn fill(
        &mut self,
        trail: &Trail,
        rule: Diagonals,
        ways: impl Iterator<Item = (u32, f64)>,
    ) {
        self.rule = rule;
        self.trail.copy_from(trail);
        self.cells.clear();
        self.cells.extend(ways.map(|(number, cost)| Cell {
            key: key(trail.at(number)),
            number,
            cost,
        }));
        self.cells.sort_unstable_by_key(|cell| u64::from(cell.key) << 32 | u64::from(cell.number));
        self.cells.dedup_by(|next, kept| {
            if next.key == kept.key && next.cost < kept.cost {
                *kept = *next;
            }
            next.key == kept.key
        });
    }

    /// Each position with its cost, row by row. The start is one of them.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (Point, f64)> + Clone {
        self.cells.iter().map(|cell| (self.trail.at(cell.number), cell.cost))
    }

    /// What a position costs to reach, if it is in range.
    pub fn cost(&self, at: impl Into<Point>) -> Option<f64> {
        self.find(at.into()).map(|cell| cell.cost)
    }

    /// The cheapest path to a position, if it is in range.
    pub fn path_to(&self, at: impl Into<Point>) -> Option<Path> {
        let at = at.into();
        let cell = self.find(at)?;
        let mut path = Path { cost: cell.cost, ..Path::blank() };
        self.trail.corners(at, cell.number, self.rule, &mut path.corners);
        Some(path)
    }

    fn find(&self, at: Point) -> Option<Cell> {
        let cell = self.cells[self.cells.binary_search_by_key(&key(at), |cell| cell.key).ok()?];
        (self.trail.at(cell.number) == at).then_some(cell)
    }
}

fn key(at: Point) -> u32 {
    (at.y as u32) << 16 | at.x as u32
}
