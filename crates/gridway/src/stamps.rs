//! Scratch values that a new search forgets without clearing them.

use crate::grid::{Point, Size};

const PAGE: usize = 256;

/// A table of numbers, in pages that are made on first touch.
///
/// A search's stamp is the top of a band of words that lies above every earlier search's band,
/// and value `v` is stored as `stamp - v`. One comparison thus tells whether a slot is stale or
/// holds a greater value. Narrow bands make the stamps last longer.
#[derive(Clone, Default)]
pub(crate) struct Stamped {
    /// Where each page starts in `words`, counted in pages from 1; 0 if it has not been made.
    pages: Vec<u32>,
    words: Vec<u64>,
    stamp: u64,
    /// The top of the band before this one.
    stale: u64,
}

impl Stamped {
    /// Forgets every value. From now on keys are below `keys`, and values below `values`.
    pub fn reset(&mut self, keys: usize, values: u64) {
        if self.pages.len() * PAGE < keys {
            self.pages.resize(keys.div_ceil(PAGE), 0);
        }
        self.stale = self.stamp;
        if self.stale.checked_add(values).is_none() {
            self.words.fill(0);
            self.stale = 0;
        }
        // Zero is what a cleared page holds, so even the first band lies above it.
        self.stamp = self.stale + values;
    }

    #[inline]
    pub fn get(&self, key: usize) -> Option<u64> {
        let page = (self.pages[key / PAGE] as usize).checked_sub(1)?;
        let word = self.words[page * PAGE + key % PAGE];
        (word > self.stale).then(|| self.stamp - word)
    }

    #[inline]
    pub fn set(&mut self, key: usize, value: u64) {
        *self.word(key) = self.stamp - value;
    }

    /// Stores `value` unless the key has one as low, and tells whether it did.
    #[inline]
    pub fn lower(&mut self, key: usize, value: u64) -> bool {
        let new = self.stamp - value;
        let word = self.word(key);
        let old = std::mem::replace(word, new.max(*word));
        new > old
    }

    #[inline]
    fn word(&mut self, key: usize) -> &mut u64 {
        let page = match self.pages[key / PAGE] {
            0 => self.add_page(key),
            page => page,
        };
        &mut self.words[(page as usize - 1) * PAGE + key % PAGE]
    }

    #[cold]
    fn add_page(&mut self, key: usize) -> u32 {
        self.words.resize(self.words.len() + PAGE, 0);
        self.pages[key / PAGE] = (self.words.len() / PAGE) as u32;
        self.pages[key / PAGE]
    }
}

/// Keys for the cells of a map, such that a page is a 16×16 square of them.
#[derive(Clone, Copy)]
pub(crate) struct CellKeys {
    pages_across: usize,
    pub count: usize,
}

impl CellKeys {
    pub fn new(size: Size) -> Self {
        let pages_across = size.width.div_ceil(16) as usize;
        Self { pages_across, count: pages_across * size.height.div_ceil(16) as usize * PAGE }
    }

    #[inline]
    pub fn of(self, at: Point) -> usize {
        let (x, y) = (at.x as u32 as usize, at.y as u32 as usize);
        (y / 16 * self.pages_across + x / 16) * PAGE + y % 16 * 16 + x % 16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_outlives_its_search_when_the_stamps_wrap() {
        let mut table = Stamped::default();
        let mut wraps = 0;
        for search in 0..40 {
            // Bands this wide use up the stamps within three to five searches.
            let values = u64::MAX / (3 + search as u64 % 3);
            let before = table.stamp;
            table.reset(1000, values);
            wraps += usize::from(table.stamp < before);

            assert!((0..1000).all(|key| table.get(key).is_none()), "search {search}");
            for (key, value) in [(search, 0), (500 + search, values - 1), (999, 7)] {
                assert!(table.lower(key, value) && !table.lower(key, value));
                assert_eq!(table.get(key), Some(value));
            }
        }
        assert!(wraps >= 8);
    }
}
