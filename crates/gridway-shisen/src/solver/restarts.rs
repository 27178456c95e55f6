/// When a search should start over, so that one bad opening cannot hold it.
///
/// The waits go 1, 1, 2, 1, 1, 2, 4, … units (Luby's sequence). They grow without bound, so the
/// search ends even if it remembers nothing.
#[derive(Clone, Debug)]
pub(super) struct Restarts {
    unit: u64,
    failures: u64,
    run: u64,
    term: u64,
}

impl Restarts {
    pub fn every(unit: u64) -> Self {
        Self { unit, failures: 0, run: 1, term: 1 }
    }

    /// Counts a dead end, and tells whether to start over now.
    pub fn is_due(&mut self) -> bool {
        self.failures += 1;
        if self.failures < self.unit * self.term {
            return false;
        }
        self.failures = 0;
        if self.term == 1 << self.run.trailing_zeros() {
            (self.run, self.term) = (self.run + 1, 1);
        } else {
            self.term *= 2;
        }
        true
    }
}
