//! Positions that are known to be lost.

/// A set of tiles, a bit for each id.
pub(super) type Key = [u64];

/// A table that forgets when it is full, and is never wrong, as it keeps whole keys.
///
/// A key is the tiles removed, which is never none of them, so zeros mark a free place.
#[derive(Clone, Debug)]
pub(super) struct Lost {
    keys: Vec<u64>,
    words: usize,
    /// A power of two.
    places: usize,
    inserted: usize,
    max_bytes: usize,
}

impl Lost {
    pub fn new(words: usize, max_bytes: usize) -> Self {
        Self { keys: vec![0; words], words, places: 1, inserted: 0, max_bytes }
    }

    fn start(&self, key: &Key) -> usize {
        let mix = |hash: u64, &word: &u64| {
            let wide = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            wide as u64 ^ (wide >> 64) as u64
        };
        (key.iter().fold(1, mix) as usize & (self.places - 1)) * self.words
    }

    pub fn contains(&self, key: &Key) -> bool {
        self.keys[self.start(key)..].iter().zip(key).all(|(known, word)| known == word)
    }

    pub fn insert(&mut self, key: &Key) {
        self.inserted += 1;
        // While it grows fourfold, the old table and the new are both held.
        if self.inserted > self.places / 4 && 5 * size_of_val(&*self.keys) <= self.max_bytes {
            self.places *= 4;
            let old = std::mem::replace(&mut self.keys, vec![0; self.places * self.words]);
            old.chunks(self.words)
                .filter(|key| key.iter().any(|&word| word != 0))
                .for_each(|key| self.put(key));
        }
        self.put(key);
    }

    fn put(&mut self, key: &Key) {
        let start = self.start(key);
        self.keys[start..start + self.words].copy_from_slice(key);
    }
}
