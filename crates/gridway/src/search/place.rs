use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::Point;

/// A position on the map in half the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place(pub(super) u32);

impl From<Point> for Place {
    #[inline]
    fn from(at: Point) -> Self {
        Self((at.y as u32) << 16 | at.x as u32)
    }
}

impl Place {
    /// What a step down adds. A step to the right adds 1.
    pub const ROW: u32 = 1 << 16;

    #[inline]
    pub fn point(self) -> Point {
        Point::new((self.0 & 0xffff) as i32, (self.0 >> 16) as i32)
    }
}

pub(super) type Places<T> = HashMap<Place, T, BuildHasherDefault<PlaceHasher>>;

/// One multiplication, folded so that both coordinates reach the low bits.
#[derive(Default)]
pub(super) struct PlaceHasher(u64);

impl Hasher for PlaceHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.0 = (self.0 ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
