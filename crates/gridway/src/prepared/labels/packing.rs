//! Pairs of small numbers in one word.

use crate::Point;
use crate::grid::Directions;

const TAG_BITS: u32 = 24;

/// So that the number of a corner, a hub or a block's entry fits in a tag, beside the flag.
pub(super) const MOST_CORNERS: usize = Tagged::FLAG - 1;
/// No cost to a hub is this high: about five million steps.
pub(super) const MOST_COST: u64 = 1 << 36;
/// In place of a cost: there is no way. Two of these and two costs add up without overflow.
pub(super) const FAR: u64 = 1 << 38;

/// A cost above a tag, so that the least of several words tells which was cheapest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tagged(pub u64);

impl Tagged {
    /// The highest bit of a tag.
    pub const FLAG: usize = 1 << (TAG_BITS - 1);
    const TAG: u64 = (1 << TAG_BITS) - 1;

    #[inline]
    pub fn new(cost: u64, tag: usize) -> Self {
        Self(cost << TAG_BITS | tag as u64)
    }

    #[inline]
    pub fn cost(self) -> u64 {
        self.0 >> TAG_BITS
    }

    #[inline]
    pub fn tag(self) -> usize {
        (self.0 & Self::TAG) as usize
    }

    /// The tag without its flag.
    #[inline]
    pub fn hub(self) -> usize {
        self.tag() & !Self::FLAG
    }

    #[inline]
    pub fn is_flagged(self) -> bool {
        self.tag() & Self::FLAG != 0
    }

    /// The same tag, with the cost of `other` added.
    #[inline]
    pub fn after(self, other: Self) -> Self {
        Self(self.0 + (other.0 & !Self::TAG))
    }
}

/// The number of a corner, and some directions.
#[derive(Clone, Copy)]
pub(super) struct Packed(u32);

impl Packed {
    #[inline]
    pub fn new(number: u32, ways: Directions) -> Self {
        Self(number << 8 | u32::from(ways.0))
    }

    #[inline]
    pub fn number(self) -> usize {
        self.0 as usize >> 8
    }

    #[inline]
    pub fn ways(self) -> Directions {
        Directions(self.0 as u8)
    }

    /// Whether all of its directions are among `ways`.
    #[inline]
    pub fn fits(self, ways: Directions) -> bool {
        self.ways().without(ways) == Directions::NONE
    }
}

/// A position of the map.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub x: u16,
    pub y: u16,
}

impl From<Point> for Stop {
    fn from(at: Point) -> Self {
        Self { x: at.x as u16, y: at.y as u16 }
    }
}

impl Stop {
    #[inline]
    pub fn point(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }
}
