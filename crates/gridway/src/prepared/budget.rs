//! Limits on preparing. None is a time, so that a map gets the same index on every machine.

use crate::grid::Size;

/// Tables are numbered with 32 bits, and must fit where addresses have no more.
pub(super) const MOST_BYTES: u64 = 1 << 30;

/// The most work and memory that preparing a map may take.
///
/// ```
/// use gridway::{IndexBudget, Map, Terrain};
///
/// let map = Map::from_fn(256, 256, |at| Terrain((at.x % 7 + at.y % 5 != 0).into()))?;
/// let level = map.prepare_within(IndexBudget::new().bytes(1 << 21), |_done| {});
/// assert!(level.index_bytes() <= 1 << 21);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct IndexBudget {
    steps: Option<u64>,
    bytes: Option<u64>,
}

impl IndexBudget {
    /// The defaults: eight billion steps and 256 MiB for each 1024² cells of the map or part of
    /// them, up to eight times the steps and 1 GiB.
    pub fn new() -> Self {
        Self::default()
    }

    /// At most this many steps of work. A step takes about a nanosecond on a desktop computer.
    pub fn steps(self, steps: u64) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// At most this many bytes for the index, and never over 1 GiB. While it is being built, it
    /// takes a few times its final size.
    pub fn bytes(self, bytes: u64) -> Self {
        Self { bytes: Some(bytes), ..self }
    }
}

/// Counts work against a budget, and reports progress.
pub(super) struct Meter<'a> {
    steps: u64,
    bytes: u64,
    progress: &'a mut dyn FnMut(f64),
    /// The shares of the whole at which this stage begins and ends.
    stage: (f64, f64),
    shown: f64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: IndexBudget, size: Size, progress: &'a mut dyn FnMut(f64)) -> Self {
        let scale = size.cells().div_ceil(1 << 20).min(8) as u64;
        let steps = budget.steps.unwrap_or(scale * 8_000_000_000);
        let bytes = budget.bytes.unwrap_or(scale << 28).min(MOST_BYTES);
        Self { steps, bytes, progress, stage: (0.0, 0.0), shown: 0.0 }
    }

    /// Runs `work` with `steps` set aside for later, but never more than half of those left.
    pub fn saving<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let saved = steps.min(self.steps / 2);
        self.steps -= saved;
        let result = work(self);
        self.steps += saved;
        self.stage.1 = self.shown;
        result
    }

    pub fn steps_left(&self) -> u64 {
        self.steps
    }

    /// `None` if there are not that many left.
    #[must_use]
    pub fn afford(&self, steps: u64) -> Option<()> {
        (steps <= self.steps).then_some(())
    }

    /// `None`, with nothing spent, if there are not that many left.
    #[must_use]
    pub fn spend(&mut self, steps: u64) -> Option<()> {
        self.steps.checked_sub(steps).map(|left| self.steps = left)
    }

    /// `None` if tables of this size are too large.
    #[must_use]
    pub fn hold(&self, bytes: u64) -> Option<()> {
        (bytes <= self.bytes).then_some(())
    }

    /// Begins a stage that is this share of all the work that is left.
    pub fn begin(&mut self, share: f64) {
        let done = self.stage.1;
        self.stage = (done, done + (1.0 - done) * share);
    }

    /// Reports the share of this stage that is done.
    pub fn report(&mut self, share: f64) {
        let done = self.stage.0 + (self.stage.1 - self.stage.0) * share;
        if done > self.shown + 0.001 && done < 1.0 {
            self.shown = done;
            (self.progress)(done);
        }
    }

    pub fn finish(self) {
        (self.progress)(1.0);
    }
}
