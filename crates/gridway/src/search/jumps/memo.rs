//! The jumps that earlier searches found, so that later ones need not scan for them.

use super::scan::Jump;
use crate::grid::Direction;
use crate::layer::Layer;
use crate::map::{Journal, Version};
use crate::search::place::{Place, Places};
use crate::search::target::{Shadow, Swept};
use crate::stamps::Stamp;

/// Checking a scan against more edits than this is slower than scanning again.
const EDITS: usize = 256;
/// The room for jumps that each jump point brings.
const JUMPS_PER_POINT: usize = 8;

/// A jump point's number and the heading that it was reached with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Approach(pub u32);

impl Approach {
    #[inline]
    pub fn new(point: usize, heading: Direction) -> Self {
        Self((point * 8 + heading.index()) as u32)
    }

    /// The number 0 is for positions that the memo does not keep.
    #[inline]
    pub fn point(self) -> usize {
        self.0 as usize / 8
    }

    #[inline]
    pub fn heading(self) -> Direction {
        Direction::new(self.0 as usize)
    }
}

#[derive(Clone, Copy)]
pub(super) struct KnownJump {
    pub to: Place,
    pub approach: Approach,
    pub cost: u32,
}

/// What a scan from one approach found.
#[derive(Clone, Copy, Default)]
struct Entry {
    swept: Swept,
    /// The clock when it was last known to be true.
    checked: u32,
    /// Where its jumps start, times 256, plus their number.
    jumps: u32,
}

/// The jumps of a scan that is under way.
pub(super) struct Draft {
    first: usize,
    whole: bool,
}

/// One mover's jumps. A search finds the same path with it as without: it only saves time.
#[derive(Clone, Default)]
pub(crate) struct Memo {
    /// The number of each jump point, by cell.
    numbers: Places<u32>,
    /// The current search's cost for each position that has no number.
    passing: Places<u64>,
    /// The current search's cost for each jump point.
    pub(super) costs: Vec<u64>,
    pub(super) stamp: Stamp,
    /// By approach.
    entries: Vec<Entry>,
    pub(super) jumps: Vec<KnownJump>,
    /// Jumps for which there was no room.
    turned_away: usize,
    seen: Version,
    /// The weight that the jumps' costs leave out: on a uniform map, searches count every step as
    /// 1.
    scale: u64,
    /// Counts edits. Entries more than `edits.len()` behind it are void.
    clock: u32,
    edits: Vec<Shadow>,
}

impl Memo {
    /// Whether a map has few enough jump points to keep them all, in about ten bytes a cell.
    pub fn suits(layer: &Layer) -> bool {
        // Runs to the east stop at half of the corners of walls, and at nearly all rough cells.
        layer.jump_points() * if layer.is_uniform() { 2 } else { 1 } <= Self::most_points(layer)
    }

    fn most_points(layer: &Layer) -> usize {
        (layer.size().cells() / 24).clamp(1 << 13, 1 << 19)
    }

    /// Gets ready for a search, taking in the edits since the last.
    pub fn begin(&mut self, layer: &Layer, journal: &Journal) {
        if self.costs.is_empty()
            || self.costs.len() > Self::most_points(layer)
            || self.clock > u32::MAX / 2
        {
            self.numbers.clear();
            self.edits.reserve_exact(2 * EDITS - self.edits.len());
            self.costs.clear();
            self.entries.clear();
            self.clock = 0;
            self.add_point();
            self.forget_jumps();
        }

        if self.seen != journal.now() {
            self.take_edits(layer, journal);
        }
        let rescaled = std::mem::replace(&mut self.scale, layer.scale()) != layer.scale();
        if rescaled || self.turned_away > self.jumps.capacity() {
            self.forget_jumps();
        }
    }

    fn take_edits(&mut self, layer: &Layer, journal: &Journal) {
        match journal.since(std::mem::replace(&mut self.seen, journal.now())) {
            Ok(Some(areas)) if areas.len() <= EDITS => {
                self.edits.drain(..(self.edits.len() + areas.len()).saturating_sub(2 * EDITS));
                self.clock += areas.len() as u32;
                // An edit also moves the stops next to it.
                let areas =
                    areas.map(|area| layer.positions_over(area).grown(1).clipped(layer.size()));
                self.edits.extend(areas.map(|area| Shadow::of(layer, area)));
            }
            _ => self.forget_jumps(),
        }
    }

    fn forget_jumps(&mut self) {
        self.clock += 1;
        self.edits.clear();
        self.jumps.clear();
        self.turned_away = 0;
    }

    /// Where the jumps from an approach are in `jumps`, and what their scan swept, if they are
    /// still true.
    #[inline]
    pub(super) fn recall(&mut self, approach: Approach) -> Option<(std::ops::Range<usize>, Swept)> {
        let entry = &mut self.entries[approach.0 as usize];
        if entry.checked != self.clock {
            let unchecked = self.edits.len().checked_sub((self.clock - entry.checked) as usize)?;
            if self.edits[unchecked..].iter().any(|edit| edit.falls_on(entry.swept)) {
                entry.checked = 0;
                return None;
            }
            entry.checked = self.clock;
        }
        let first = entry.jumps as usize / 256;
        Some((first..first + entry.jumps as usize % 256, entry.swept))
    }

    /// Starts to note the jumps of a scan.
    #[inline]
    pub(super) fn draft(&self) -> Draft {
        Draft { first: self.jumps.len(), whole: true }
    }

    /// Never allocates, so that a repeated search does not.
    #[inline]
    pub(super) fn note(&mut self, draft: &mut Draft, jump: Jump, approach: Approach) {
        if self.jumps.len() < self.jumps.capacity() {
            self.jumps.push(KnownJump { to: jump.to.into(), approach, cost: jump.cost as u32 });
            draft.whole &= jump.cost <= u32::MAX.into();
        } else {
            self.turned_away += 1;
            draft.whole = false;
        }
    }

    /// Keeps the draft for an approach, if one is given and the draft fits an entry.
    #[inline]
    pub(super) fn finish(
        &mut self,
        Draft { first, whole }: Draft,
        keep: Option<(Approach, Swept)>,
    ) {
        let count = self.jumps.len() - first;
        match (keep, u32::try_from(first as u64 * 256 + count as u64)) {
            (Some((approach, swept)), Ok(jumps)) if whole && count < 256 => {
                self.entries[approach.0 as usize] = Entry { swept, checked: self.clock, jumps };
            }
            _ => self.jumps.truncate(first),
        }
    }

    /// Forgets the last search's costs.
    pub(super) fn reset_costs(&mut self, layer: &Layer) {
        self.stamp.advance(layer.cost_ceiling(), &mut self.costs);
        self.passing.clear();
    }

    /// The number of a jump point, which it gets on first use.
    #[inline]
    pub(super) fn number(&mut self, at: Place) -> usize {
        let number = *self.numbers.entry(at).or_insert(self.costs.len() as u32) as usize;
        if number == self.costs.len() {
            self.add_point();
        }
        number
    }

    /// The word that holds a position's stamped cost.
    #[inline]
    pub(super) fn cost(&mut self, at: Place, approach: Approach) -> &mut u64 {
        match approach.point() {
            0 => self.passing.entry(at).or_default(),
            point => &mut self.costs[point],
        }
    }

    #[cold]
    fn add_point(&mut self) {
        self.costs.push(0);
        self.entries.extend([Entry::default(); 8]);
        self.jumps.reserve((self.costs.len() * JUMPS_PER_POINT).saturating_sub(self.jumps.len()));
    }
}
