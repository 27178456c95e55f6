use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::grid::{Rect, Size};
use crate::{Error, Result};

/// One state of one map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version {
    map: u64,
    edits: u64,
}

/// Where the latest edits were, for whatever was worked out from an earlier state of the map.
pub(crate) struct Journal {
    now: Version,
    areas: VecDeque<Rect>,
    /// Past this many edits, starting afresh is no slower than catching up.
    limit: usize,
}

impl Journal {
    pub fn new(size: Size) -> Self {
        Self::with_limit((size.cells() / 256).max(64))
    }

    fn with_limit(limit: usize) -> Self {
        static MAPS: AtomicU64 = AtomicU64::new(1);
        let now = Version { map: MAPS.fetch_add(1, Ordering::Relaxed), edits: 0 };
        Self { now, areas: VecDeque::new(), limit }
    }

    pub fn now(&self) -> Version {
        self.now
    }

    pub fn record(&mut self, area: Rect) {
        if self.areas.len() == self.limit {
            self.areas.pop_front();
        }
        self.areas.push_back(area);
        self.now.edits += 1;
    }

    /// Records a change that may be anywhere.
    pub fn record_all(&mut self) {
        self.areas.clear();
        self.now.edits += 1;
    }

    /// The areas edited since a version, or `None` if they are no longer known.
    pub fn since(&self, then: Version) -> Result<Option<impl ExactSizeIterator<Item = Rect>>> {
        if then.map != self.now.map {
            return Err(Error::OtherMap);
        }
        let first = (self.areas.len() as u64).checked_sub(self.now.edits - then.edits);
        Ok(first.map(|first| self.areas.range(first as usize..).copied()))
    }

    pub fn check_unchanged(&self, then: Version) -> Result<()> {
        self.since(then)?;
        if then == self.now { Ok(()) } else { Err(Error::MapChanged) }
    }
}

/// A copy of a map is another map, since the two can be edited apart.
impl Clone for Journal {
    fn clone(&self) -> Self {
        Self::with_limit(self.limit)
    }
}
