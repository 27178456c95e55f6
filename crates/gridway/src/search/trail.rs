use std::ops::Range;

use super::Place;
use crate::{Diagonals, Point};

/// The tree of the ways that a search has taken.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail(Vec<(Place, u32)>);

impl Trail {
    /// The parent of the start.
    pub const START: u32 = u32::MAX;

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Keeps this trail's buffer.
    pub fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    #[inline]
    pub fn push(&mut self, at: Place, parent: u32) -> u32 {
        self.0.push((at, parent));
        self.0.len() as u32 - 1
    }

    #[inline]
    pub fn at(&self, number: u32) -> Point {
        self.0[number as usize].0.point()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn places(&self, numbers: Range<usize>) -> impl Iterator<Item = Place> {
        self.0[numbers].iter().map(|entry| entry.0)
    }

    /// Leaves in `corners` the ends and bends of the way to `end`.
    pub fn corners(&self, end: Point, mut parent: u32, rule: Diagonals, corners: &mut Vec<Point>) {
        corners.clear();
        corners.push(end);
        let (mut last, mut heading) = (end, Point::default());
        while let Some(&(from, next)) = self.0.get(parent as usize) {
            let from = from.point();
            for at in [rule.bend(from, last), from] {
                if at != last {
                    let straight_on =
                        std::mem::replace(&mut heading, (at - last).signum()) == heading;
                    corners.truncate(corners.len() - usize::from(straight_on));
                    corners.push(at);
                    last = at;
                }
            }
            parent = next;
        }
        corners.reverse();
    }
}
