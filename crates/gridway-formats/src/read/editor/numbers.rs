use crate::lines::quote;
use crate::{Error, Result};

/// Whole numbers between commas or white space: a CSV layer, or the inside of a JSON array.
///
/// Layers stay text until one is wanted, and then pass through here a row at a time.
pub struct Numbers<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Numbers<'a> {
    pub fn new(text: &'a str) -> Self {
        let array = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
        Self { text: array.unwrap_or(text), at: 0 }
    }

    /// Fills `row`, unless the numbers run out. Returns how many it read.
    pub fn read(&mut self, row: &mut [u32]) -> Result<usize> {
        let bytes = self.text.as_bytes();
        let mut at = self.at;
        for (count, slot) in row.iter_mut().enumerate() {
            while bytes.get(at).is_some_and(|&byte| is_gap(byte)) {
                at += 1;
            }
            if at >= bytes.len() {
                self.at = at;
                return Ok(count);
            }
            let (start, mut number) = (at, 0_u64);
            while let Some(digit @ 0..10) = bytes.get(at).map(|byte| byte.wrapping_sub(b'0')) {
                number = number.wrapping_mul(10).wrapping_add(digit.into());
                at += 1;
            }
            let ends = bytes.get(at).is_none_or(|&byte| is_gap(byte));
            match u32::try_from(number) {
                Ok(number) if ends && at - start <= 10 => *slot = number,
                _ => return Err(self.bad_number(start)),
            }
            at += 1;
        }
        self.at = at;
        Ok(row.len())
    }

    #[cold]
    fn bad_number(&self, start: usize) -> Error {
        let word = self.text[start..].split([',', ' ', '\t', '\r', '\n']).next();
        let word = quote(word.unwrap_or_default());
        Error::new(format!("{word} is not a whole number from 0 to {}", u32::MAX))
    }
}

fn is_gap(byte: u8) -> bool {
    byte == b',' || byte.is_ascii_whitespace()
}
