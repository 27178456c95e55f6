use crate::grid::Point;

/// A set of cells, as lines of bits of which only those in use exist. `x` runs along a line.
#[derive(Clone, Default)]
pub(super) struct Marks {
    /// Where each line starts in `words`, or 0 if it is empty.
    starts: Vec<u32>,
    /// First a bit for each line that is in use, and then those lines.
    words: Vec<u64>,
    used: Vec<u32>,
    words_per_line: usize,
    lines: i32,
}

impl Marks {
    pub fn reset(&mut self, length: u32, lines: u32) {
        self.used.drain(..).for_each(|line| self.starts[line as usize] = 0);
        self.starts.resize(self.starts.len().max(lines as usize), 0);
        self.words.clear();
        self.words.resize(lines.div_ceil(64) as usize, 0);
        (self.words_per_line, self.lines) = (length.div_ceil(64) as usize, lines as i32);
    }

    pub fn is_empty(&self) -> bool {
        self.used.is_empty()
    }

    /// Adds a cell of the map.
    #[inline]
    pub fn insert(&mut self, at: Point) {
        let (x, y) = (at.x as usize, at.y as usize);
        if self.starts[y] == 0 {
            self.starts[y] = self.words.len() as u32;
            self.words.resize(self.words.len() + self.words_per_line, 0);
            self.words[y / 64] |= 1 << (y % 64);
            self.used.push(y as u32);
        }
        self.words[self.starts[y] as usize + x / 64] |= 1 << (x % 64);
    }

    #[inline]
    pub fn has_line(&self, line: i32) -> bool {
        self.line(line).is_some()
    }

    #[inline]
    pub fn contains(&self, at: Point) -> bool {
        let word = self.line(at.y).and_then(|line| line.get(at.x as usize / 64));
        word.is_some_and(|word| word >> (at.x & 63) & 1 != 0)
    }

    /// The steps of `sign` along a line to the next cell in the set, or `most` if that is less.
    #[inline]
    pub fn along(&self, from: Point, sign: i32, most: i32) -> i32 {
        self.line(from.y).map_or(most, |line| next_bit(line, from.x, sign, most))
    }

    /// The steps of `sign` from a line to the next that has a cell in the set, or `most` if that is
    /// less.
    #[inline]
    pub fn across(&self, line: i32, sign: i32, most: i32) -> i32 {
        next_bit(&self.words[..(self.lines as usize).div_ceil(64)], line, sign, most)
    }

    #[inline]
    fn line(&self, line: i32) -> Option<&[u64]> {
        let start = *self.starts.get(line as usize).filter(|&&start| start != 0)? as usize;
        Some(&self.words[start..start + self.words_per_line])
    }
}

#[inline]
fn next_bit(words: &[u64], from: i32, sign: i32, most: i32) -> i32 {
    let mut steps = 1;
    while steps < most {
        let at = from + steps * sign;
        let Some(&word) = words.get(at as usize / 64) else { break };
        let (rest, zeros) = match at as u32 % 64 {
            bit if sign > 0 => (64 - bit, (word >> bit).trailing_zeros()),
            bit => (bit + 1, (word << (63 - bit)).leading_zeros()),
        };
        if zeros < rest {
            return most.min(steps + zeros as i32);
        }
        steps += rest as i32;
    }
    most
}
