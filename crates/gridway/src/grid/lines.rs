use super::Point;

/// Lines of bits, laid end to end, with a border of zeros.
///
/// Each line starts on a word and ends with at least one spare bit, which is also the cell before
/// the next line. Spare lines lie above and below. So every neighbour of a cell has an index, and
/// reads as zero.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Lines {
    /// Little-endian words, kept as bytes so that a window can start at any of them.
    bytes: Vec<u8>,
    words_per_line: usize,
}

impl Lines {
    /// Spare lines at each end.
    pub const MARGIN: i32 = 5;
    /// The cells of a [`Self::window`] that are sure to be read.
    pub const WINDOW: u32 = 56;

    /// `count` lines of `length` zeros.
    pub fn new(length: u32, count: u32) -> Self {
        let words_per_line = length as usize / 64 + 1;
        let lines = count as usize + 2 * Self::MARGIN as usize;
        Self { bytes: vec![0; words_per_line * lines * 8], words_per_line }
    }

    /// One line of `bits` zeros, with no border, for a caller that lays out its own.
    pub fn flat(bits: usize) -> Self {
        let mut bytes = vec![0; bits / 8];
        // A page that is first read and then written costs the system two faults, not one.
        bytes.iter_mut().step_by(4096).for_each(|byte| *byte = std::hint::black_box(0));
        Self { bytes, words_per_line: bits / 64 }
    }

    pub fn bit_count(&self) -> usize {
        self.bytes.len() * 8
    }

    #[inline]
    pub fn words_per_line(&self) -> usize {
        self.words_per_line
    }

    /// The distance between the indexes of a cell and the one on the next line.
    #[inline]
    pub fn stride(&self) -> usize {
        self.words_per_line * 64
    }

    /// The index of a cell, on a line or in the border.
    #[inline]
    pub fn index(&self, line: i32, along: i32) -> usize {
        ((line + Self::MARGIN) as usize * self.stride()).wrapping_add_signed(along as isize)
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.word(index / 64) >> (index % 64) & 1 != 0
    }

    /// The cell at `x` along line `y`, or in the border.
    #[inline]
    pub fn cell(&self, at: Point) -> bool {
        self.get(self.index(at.y, at.x))
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: bool) {
        let word = self.word(index / 64) & !(1 << (index % 64));
        self.set_word(index / 64, word | u64::from(value) << (index % 64));
    }

    #[inline]
    pub fn as_words(&self) -> &[[u8; 8]] {
        self.bytes.as_chunks().0
    }

    /// The 64 cells from index `64 * word`.
    #[inline]
    pub fn word(&self, word: usize) -> u64 {
        u64::from_le_bytes(self.as_words()[word])
    }

    #[inline]
    pub fn words<const N: usize>(&self, first: usize) -> [u64; N] {
        let words = &self.as_words()[first..first + N];
        std::array::from_fn(|word| u64::from_le_bytes(words[word]))
    }

    #[inline]
    pub fn set_word(&mut self, word: usize, bits: u64) {
        self.bytes.as_chunks_mut().0[word] = bits.to_le_bytes();
    }

    /// The cells from `index` on, lowest bit first: at least [`Self::WINDOW`] of them, then zeros.
    #[inline]
    pub fn window(&self, index: usize) -> u64 {
        self.bytes_from(index / 8) >> (index % 8)
    }

    /// The [`Self::window`]s of the line before, of this one, and of the next.
    #[inline]
    pub fn windows(&self, index: usize) -> [u64; 3] {
        let line = self.words_per_line * 8;
        let bytes = &self.bytes[index / 8 - line..][..2 * line + 2];
        [0, line, 2 * line]
            .map(|at| u64::from(u16::from_le_bytes([bytes[at], bytes[at + 1]])) >> (index % 8))
    }

    /// How many ones lie from `index` up to the next zero, counting no more than `most`.
    #[inline]
    pub fn ones_from(&self, index: usize, most: usize) -> usize {
        let mut ones = 0;
        while ones < most {
            let at = index + ones;
            match !self.bytes_from(at / 8) >> (at % 8) {
                0 => ones += Self::WINDOW as usize,
                zeros => return most.min(ones + zeros.trailing_zeros() as usize),
            }
        }
        most
    }

    /// How many ones lie just before `index`, counting no more than `most`.
    #[inline]
    pub fn ones_before(&self, index: usize, most: usize) -> usize {
        let mut ones = 0;
        while ones < most {
            let last = index - ones - 1;
            match !self.bytes_from(last / 8 - 7) << (7 - last % 8) {
                0 => ones += Self::WINDOW as usize,
                zeros => return most.min(ones + zeros.leading_zeros() as usize),
            }
        }
        most
    }

    #[inline]
    fn bytes_from(&self, byte: usize) -> u64 {
        u64::from_le_bytes(self.bytes[byte..byte + 8].try_into().expect("eight bytes"))
    }
}
