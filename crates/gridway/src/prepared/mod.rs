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
use std::ops::Deref;

pub use budget::IndexBudget;
use budget::Meter;
pub use file::{IndexFault, RefusedIndex};
pub(crate) use labels::{Labels, Meeting};
pub(crate) use landmarks::Guided;
use landmarks::Landmarks;

use crate::{Map, Mover, MoverId, Result};

/// A map with an index that speeds up its default mover's paths.
///
/// It serves wherever a `&Map` does, but never lends its map for editing, so the index cannot go
/// stale. Costs are those that the map gives without an index; among equally cheap paths it may
/// pick another. The index serves requests with one goal and no option but `closest` and `smooth`.
///
/// ```
/// use gridway::{Map, Searcher, Terrain};
///
/// let mut map = Map::from_fn(64, 64, |_| Terrain::OPEN)?;
/// map.fill((10, 0), (10, 40), Terrain::WALL)?;
/// let level = map.prepare();
///
/// assert_eq!(Searcher::new().cost(&level, (9, 0), (11, 0))?, Some(84.0));
/// # Ok::<(), gridway::Error>(())
/// ```
pub struct Prepared {
    map: Map,
}

#[derive(Clone)]
pub(crate) enum Index {
    Labels(Labels),
    Landmarks(Landmarks),
    Empty,
}

/// What a map was prepared with: the best that suited it and fitted the [`IndexBudget`].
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

impl fmt::Display for IndexKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Map {
    /// Gives the map an index, within the default [`IndexBudget`]. This can take seconds.
    pub fn prepare(self) -> Prepared {
        self.prepare_within(IndexBudget::new(), |_| {})
    }

    /// Gives the map an index. `progress` is told the share that is done, which rises from 0 to 1
    /// in at most a thousand calls. The same map and budget give the same index everywhere.
    pub fn prepare_within(self, budget: IndexBudget, mut progress: impl FnMut(f64)) -> Prepared {
        let layer = self.plain();
        let mut meter = Meter::new(budget, layer.size(), &mut progress);
        let labels = meter.saving(Landmarks::steps(layer), |meter| Labels::new(layer, meter));
        let index = labels
            .map(Index::Labels)
            .or_else(|| Landmarks::new(layer, &mut meter).map(Index::Landmarks))
            .unwrap_or(Index::Empty);
        meter.finish();
        Prepared::new(self, index)
    }
}

impl Prepared {
    fn new(mut map: Map, index: Index) -> Self {
        map.index = index;
        Self { map }
    }

    /// Drops the index, so that the map can be edited again.
    pub fn into_map(mut self) -> Map {
        self.map.index = Index::Empty;
        self.map
    }

    /// Which index was built.
    pub fn index_kind(&self) -> IndexKind {
        match self.map.index {
            Index::Labels(_) => IndexKind::Labels,
            Index::Landmarks(_) => IndexKind::Landmarks,
            Index::Empty => IndexKind::Empty,
        }
    }

    /// The memory that the index takes, beside the map's.
    pub fn index_bytes(&self) -> usize {
        match &self.map.index {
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
}

impl Deref for Prepared {
    type Target = Map;

    #[inline]
    fn deref(&self) -> &Map {
        &self.map
    }
}

impl Clone for Prepared {
    fn clone(&self) -> Self {
        Self::new(self.map.clone(), self.map.index.clone())
    }
}

impl fmt::Debug for Prepared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Prepared({:?}, {})", self.map, self.index_kind())
    }
}
