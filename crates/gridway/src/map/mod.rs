//! The map, and the questions that need no search.

mod edit;
mod journal;
pub(crate) mod sight;
mod view;

use std::fmt;

pub(crate) use journal::{Journal, Version};
pub use view::View;

use crate::layer::{Layer, Tariff};
use crate::prepared::Index;
use crate::{
    BitGrid, Diagonals, Error, Grid, Mover, MoverId, Point, Region, Request, Result, Status,
    Terrain,
};

/// Terrain that can be edited, and that always knows who can reach what.
///
/// Searches only read a map, so threads can share one, each with its own
/// [`Searcher`](crate::Searcher).
///
/// ```
/// use gridway::{Map, Terrain};
///
/// let mut map = Map::from_fn(2048, 2048, |_| Terrain::OPEN)?;
/// map.fill((1000, 0), (1000, 2047), Terrain::WALL)?;
/// assert!(!map.reachable((0, 0), (2047, 0)));
///
/// map.set((1000, 512), Terrain::OPEN)?;
/// assert!(map.reachable((0, 0), (2047, 0)));
/// # Ok::<(), gridway::Error>(())
/// ```
pub struct Map {
    /// The default mover's layer, which also holds the terrain.
    plain: Layer,
    added: Vec<Layer>,
    pub(crate) journal: Journal,
    /// Empty, except inside a [`Prepared`](crate::Prepared), which never lends its map for editing.
    pub(crate) index: Index,
}

impl Map {
    /// The most movers that a map can have, the default one included.
    pub const MAX_MOVERS: u32 = 64;

    /// A map of this terrain, whose default mover follows this rule.
    pub fn new(grid: Grid, diagonals: Diagonals) -> Self {
        let journal = Journal::new(grid.size);
        let plain = Layer::plain(grid, diagonals);
        Self { plain, added: Vec::new(), journal, index: Index::Empty }
    }

    /// A map that asks `terrain_at` for each cell, with the rule [`Diagonals::Clear`].
    pub fn from_fn(
        width: u32,
        height: u32,
        terrain_at: impl FnMut(Point) -> Terrain,
    ) -> Result<Self> {
        Ok(Self::new(Grid::from_fn(width, height, terrain_at)?, Diagonals::Clear))
    }

    /// The terrain.
    pub fn grid(&self) -> &Grid {
        &self.plain.grades
    }

    /// Whether a position is on the map.
    #[inline]
    pub fn contains(&self, at: impl Into<Point>) -> bool {
        self.plain.size().contains(at.into())
    }

    /// The terrain of a cell, or `None` off the map.
    #[inline]
    pub fn get(&self, at: impl Into<Point>) -> Option<Terrain> {
        self.grid().get(at)
    }

    /// The cells that are not walls, for a [`Linker`](crate::Linker).
    pub fn bits(&self) -> &BitGrid {
        &self.plain.open
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.grid().width()
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.grid().height()
    }

    /// The default mover's rule for diagonal steps.
    pub fn diagonals(&self) -> Diagonals {
        self.plain.rule
    }

    /// The number of cells that are not walls.
    pub fn open_cells(&self) -> u32 {
        self.plain.open_count()
    }

    /// [`View::can_stand`] for the default mover.
    #[inline]
    pub fn can_stand(&self, at: impl Into<Point>) -> bool {
        View(&self.plain).can_stand(at)
    }

    /// [`View::reachable`] for the default mover: constant time, and right after any edit.
    #[inline]
    pub fn reachable(&self, from: impl Into<Point>, to: impl Into<Point>) -> bool {
        View(&self.plain).reachable(from, to)
    }

    /// [`View::region`] for the default mover.
    #[inline]
    pub fn region(&self, at: impl Into<Point>) -> Option<Region> {
        View(&self.plain).region(at)
    }

    /// [`View::region_size`] for the default mover.
    pub fn region_size(&self, at: impl Into<Point>) -> u32 {
        View(&self.plain).region_size(at)
    }

    /// [`View::region_count`] for the default mover.
    pub fn region_count(&self) -> u32 {
        View(&self.plain).region_count()
    }

    /// [`View::line_of_sight`] for the default mover.
    pub fn line_of_sight(&self, from: impl Into<Point>, to: impl Into<Point>) -> bool {
        View(&self.plain).line_of_sight(from, to)
    }

    /// [`View::first_blocked`] for the default mover.
    pub fn first_blocked(&self, cells: impl IntoIterator<Item = Point>) -> Option<usize> {
        View(&self.plain).first_blocked(cells)
    }

    /// The status that a search for this request would end with, without the search.
    ///
    /// Cells to avoid, a limit on bends and ranges do need one, and are refused.
    #[inline]
    pub fn reach(&self, request: &Request) -> Result<Status> {
        let layer = request.check(self)?;
        request.refuse_searching_parts("reach")?;
        let home = layer.regions.region(request.from);
        Ok(if home.is_none() {
            Status::StartBlocked
        } else if request.is_satisfied(layer, |at| layer.regions.region(at) == home) {
            Status::Found
        } else {
            request.failure(|at| layer.open.is_open(at))
        })
    }

    /// Adds a kind of unit. Every edit from now on keeps its reachability right too.
    pub fn add_mover(&mut self, mover: &Mover) -> Result<MoverId> {
        let index = self.added.len() as u32 + 1;
        if index == Self::MAX_MOVERS {
            return Err(Error::TooManyMovers);
        }
        self.added.push(self.layer_for(mover)?);
        Ok(MoverId::from_index(index))
    }

    /// Changes a mover that was added. To searches and flow fields, this is an edit.
    pub fn replace_mover(&mut self, id: MoverId, mover: &Mover) -> Result<()> {
        self.layer(id)?;
        let index = id.index().checked_sub(1).ok_or(Error::DefaultMover)?;
        self.added[index as usize] = self.layer_for(mover)?;
        self.journal.record_all();
        Ok(())
    }

    /// The map as one mover sees it.
    #[inline]
    pub fn view(&self, mover: MoverId) -> Result<View<'_>> {
        self.layer(mover).map(View)
    }

    /// The default mover's layer.
    #[inline]
    pub(crate) fn plain(&self) -> &Layer {
        &self.plain
    }

    #[inline]
    pub(crate) fn layer(&self, mover: MoverId) -> Result<&Layer> {
        match mover.index().checked_sub(1) {
            None => Ok(&self.plain),
            Some(index) => self.added.get(index as usize).ok_or(Error::UnknownMover(mover)),
        }
    }

    fn layer_for(&self, mover: &Mover) -> Result<Layer> {
        Ok(Layer::new(
            self.grid(),
            mover.diagonals.unwrap_or(self.diagonals()),
            Tariff::new(mover)?,
        ))
    }
}

/// A copy can be edited, so that of a prepared map has no index.
impl Clone for Map {
    fn clone(&self) -> Self {
        let (plain, added, journal) =
            (self.plain.clone(), self.added.clone(), self.journal.clone());
        Self { plain, added, journal, index: Index::Empty }
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Map({}x{}, {})", self.width(), self.height(), self.diagonals())
    }
}
