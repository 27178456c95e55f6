//! An index for a map that no longer changes.
//!
//! Where all open cells cost the same, the index is hub [`labels`], which answer with no search.
//! Where costs vary, or labels would pass the [`budget`], it is [`landmarks`], which guide one.

mod budget;
mod bytes;
mod file;
mod labels;
mod landmarks;

use std::fmt;

pub use budget::Budget;
use budget::Meter;
pub use file::{IndexFault, Refused};
use labels::Labels;
pub(crate) use labels::Meeting;
use landmarks::Landmarks;

use crate::layer::Layer;
use crate::{Answer, Map, Mover, MoverId, Point, Request, Result, Searcher, Status};

/// A map with an index that speeds up its default mover's paths.
///
/// It owns the map and never lends it for editing, so the index cannot go stale. Costs are those
/// that the map gives without an index; among equally cheap paths it may pick another.
///
/// ```
/// use gridway::{Map, Prepared, Searcher, Terrain};
///
/// let mut map = Map::from_fn(64, 64, |_| Terrain::OPEN)?;
/// map.fill((10, 0), (10, 40), Terrain::WALL)?;
/// let level = Prepared::new(map);
///
/// let mut searcher = Searcher::new();
/// let path = level.path(&mut searcher, (9, 0), (11, 0))?.path().unwrap();
/// assert_eq!(path.cost(), 84.0);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone)]
pub struct Prepared {
    map: Map,
    index: Index,
}

#[derive(Clone)]
enum Index {
    Labels(Labels),
    Landmarks(Landmarks),
    Empty,
}

/// What a map was prepared with: the best that suited it and fitted the [`Budget`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IndexKind {
    /// Hub labels, which answer with no search.
    Labels,
    /// Distances to a few landmarks, which make a search smaller.
    Landmarks,
    /// Nothing fitted, and searches are as they are without an index.
    Empty,
}

impl IndexKind {
    /// `labels`, `landmarks` or `empty`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Labels => "labels",
            Self::Landmarks => "landmarks",
            Self::Empty => "empty",
        }
    }
}

impl Prepared {
    /// Prepares a map within the default [`Budget`].
    pub fn new(map: Map) -> Self {
        Self::with_budget(map, Budget::new(), |_| {})
    }

    /// Prepares a map. `progress` is told the share that is done, which rises from 0 to 1 in at
    /// most a thousand calls. The same map and budget give the same index everywhere.
    pub fn with_budget(map: Map, budget: Budget, mut progress: impl FnMut(f64)) -> Self {
        let layer = map.plain();
        let mut meter = Meter::new(budget, layer.size(), &mut progress);
        let labels = meter.saving(Landmarks::steps(layer), |meter| Labels::new(layer, meter));
        let index = labels
            .map(Index::Labels)
            .or_else(|| Landmarks::new(layer, &mut meter).map(Index::Landmarks))
            .unwrap_or(Index::Empty);
        meter.finish();
        Self { map, index }
    }

    /// The map, for every other question.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Drops the index, so that the map can be edited again.
    pub fn into_map(self) -> Map {
        self.map
    }

    /// Which index was built.
    pub fn kind(&self) -> IndexKind {
        match self.index {
            Index::Labels(_) => IndexKind::Labels,
            Index::Landmarks(_) => IndexKind::Landmarks,
            Index::Empty => IndexKind::Empty,
        }
    }

    /// The memory that the index takes, beside the map's.
    pub fn index_bytes(&self) -> usize {
        match &self.index {
            Index::Labels(labels) => labels.bytes(),
            Index::Landmarks(landmarks) => landmarks.bytes(),
            Index::Empty => 0,
        }
    }

    /// [`Map::add_mover`]. The new mover's searches do not use the index.
    pub fn add_mover(&mut self, mover: &Mover) -> Result<MoverId> {
        self.map.add_mover(mover)
    }

    /// [`Map::replace_mover`].
    pub fn replace_mover(&mut self, id: MoverId, mover: &Mover) -> Result<()> {
        self.map.replace_mover(id, mover)
    }

    /// The default mover's cheapest path between two positions.
    #[inline]
    pub fn path<'s>(
        &self,
        searcher: &'s mut Searcher,
        from: impl Into<Point>,
        to: impl Into<Point>,
    ) -> Result<Answer<'s>> {
        self.search(searcher, &Request::to(from, to))
    }

    /// The cost of that path, or `None` if there is none. With labels, this is faster than the path.
    #[inline]
    pub fn distance(
        &self,
        searcher: &mut Searcher,
        from: impl Into<Point>,
        to: impl Into<Point>,
    ) -> Result<Option<f64>> {
        let Index::Labels(labels) = &self.index else {
            return Ok(self.path(searcher, from, to)?.path().map(|path| path.cost()));
        };
        let layer = self.map.plain();
        let (from, to) = (layer.size().check(from.into())?, layer.size().check(to.into())?);
        Ok(labels.distance(layer, from, to, searcher.lend().meeting).map(|cost| price(layer, cost)))
    }

    /// Answers any request, as [`Searcher::search`] does. The index serves those for the default
    /// mover with one goal and no option but `closest` and `smooth`.
    pub fn search<'s>(&self, searcher: &'s mut Searcher, request: &Request) -> Result<Answer<'s>> {
        let layer = request.check(&self.map)?;
        let is_found = request.plain_goal().is_some_and(|to| {
            let (from, lent) = (request.from, searcher.lend());
            let cost = match &self.index {
                Index::Labels(labels) => labels
                    .path(layer, from, to, lent.meeting, &mut lent.path.corners)
                    .map(|cost| price(layer, cost)),
                Index::Landmarks(landmarks) => {
                    landmarks.path(&self.map, from, to, lent.engine, &mut lent.path.corners)
                }
                Index::Empty => None,
            };
            cost.map(|cost| lent.path.cost = cost).is_some()
        });
        if !is_found {
            // Where there is no path, this names the reason, and takes no search.
            return searcher.search(&self.map, request);
        }
        let path = searcher.lend().path;
        path.waypoints.clear();
        if request.smooth {
            path.smooth(layer, |at| layer.open.is_open(at));
        }
        Ok(Answer { status: Status::Found, path: Some(path), range: None })
    }
}

/// What users count for steps of weight 1 that add up to `cost`, where all cells cost the same.
#[inline]
fn price(layer: &Layer, cost: u64) -> f64 {
    layer.tariff.price(cost * layer.lightest())
}

impl fmt::Debug for Prepared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Prepared({:?}, {})", self.map, self.kind().name())
    }
}
