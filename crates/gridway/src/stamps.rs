//! Scratch values that a new search forgets without clearing them.

use crate::grid::{Point, Size};

const PAGE: usize = 256;

/// Tells the current search's values from what earlier searches left in the same words.
///
/// A search owns a band of words that lies above every earlier search's band, and stores value `v`
/// as `top - v`. One comparison thus tells whether a word is stale or holds a greater value.
/// Narrow bands make the stamps last longer.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stamp {
    top: u64,
    /// The top of the band before this one.
    stale: u64,
}

impl Stamp {
    /// Makes all of `words` stale. From now on values are below `values`.
    #[inline]
    pub fn advance(&mut self, values: u64, words: &mut [u64]) {
        self.stale = self.top;
        if self.stale.checked_add(values).is_none() {
            words.fill(0);
            self.stale = 0;
        }
        // Zero is what a cleared word holds, so even the first band lies above it.
        self.top = self.stale + values;
    }

    #[inline]
    pub fn get(self, word: u64) -> Option<u64> {
        (word > self.stale).then(|| self.top - word)
    }

    /// Stores `value` unless the word has one as low, and tells whether it did.
    #[inline]
    pub fn lower(self, word: &mut u64, value: u64) -> bool {
        let new = self.top - value;
        new > std::mem::replace(word, new.max(*word))
    }
}

/// A table of stamped numbers, in pages that are made on first touch.
#[derive(Clone, Default)]
pub(crate) struct Stamped {
    /// Where each page starts in `words`, counted in pages from 1; 0 if it has not been made.
    pages: Vec<u32>,
    words: Vec<u64>,
    stamp: Stamp,
}

impl Stamped {
    /// Forgets every value. From now on keys are below `keys`, and values below `values`.
    #[inline]
    pub fn reset(&mut self, keys: usize, values: u64) {
        if self.pages.len() * PAGE < keys {
            self.pages.resize(keys.div_ceil(PAGE), 0);
        }
        self.stamp.advance(values, &mut self.words);
    }

    #[inline]
    pub fn get(&self, key: usize) -> Option<u64> {
        let page = (self.pages[key / PAGE] as usize).checked_sub(1)?;
        self.stamp.get(self.words[page * PAGE + key % PAGE])
    }

    #[inline]
    pub fn set(&mut self, key: usize, value: u64) {
        *self.word(key) = self.stamp.top - value;
    }

    /// Stores `value` unless the key has one as low, and tells whether it did.
    #[inline]
    pub fn lower(&mut self, key: usize, value: u64) -> bool {
        let stamp = self.stamp;
        stamp.lower(self.word(key), value)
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
            let before = table.stamp.top;
            table.reset(1000, values);
            wraps += usize::from(table.stamp.top < before);

            assert!((0..1000).all(|key| table.get(key).is_none()), "search {search}");
            for (key, value) in [(search, 0), (500 + search, values - 1), (999, 7)] {
                assert!(table.lower(key, value) && !table.lower(key, value));
                assert_eq!(table.get(key), Some(value));
            }
        }
        assert!(wraps >= 8);
    }
}
