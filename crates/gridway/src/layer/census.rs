use crate::grid::bits::{ones, pack};
use crate::{BitGrid, Grid};

/// How many open positions there are of each grade.
#[derive(Clone)]
pub(super) struct Census {
    counts: [u32; 256],
    pub total: u32,
    /// The lowest and the highest grade that any position has.
    pub span: (u8, u8),
}

impl Census {
    pub fn new(grades: &Grid, open: &BitGrid) -> Self {
        let mut counts = [0; 256];
        let rows = open.rows();
        for (y, row) in (0..).zip(grades.as_bytes().chunks_exact(grades.width() as usize)) {
            for (word, cells) in (rows.index(y, 0) / 64..).zip(row.chunks(64)) {
                // Most words are of one grade, and are counted at once.
                let open = rows.word(word);
                let Some(&first) = cells.get(open.trailing_zeros() as usize) else { continue };
                let others = pack(cells, &[first; 64], |a, b| a != b) & open;
                counts[usize::from(first)] += (open ^ others).count_ones();
                ones(others).for_each(|x| counts[usize::from(cells[x])] += 1);
            }
        }
        let mut census = Self { counts, total: counts.iter().sum(), span: (0, 0) };
        census.measure_span();
        census
    }

    pub fn is_uniform(&self) -> bool {
        self.span.0 == self.span.1
    }

    /// Counts one position more (1) or fewer (-1).
    pub fn add(&mut self, grade: u8, change: i32) {
        let count = &mut self.counts[usize::from(grade)];
        let before = std::mem::replace(count, count.wrapping_add_signed(change));
        self.total = self.total.wrapping_add_signed(change);
        if before == 0 || *count == 0 {
            self.measure_span();
        }
    }

    fn measure_span(&mut self) {
        let mut present = (0..=255).filter(|&grade| self.counts[usize::from(grade)] != 0);
        let lowest = present.next().unwrap_or(0);
        self.span = (lowest, present.next_back().unwrap_or(lowest));
    }
}
