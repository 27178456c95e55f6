//! Lines that are kept as their corners. Each leg between two is straight or diagonal.

use super::Point;

/// The cells of a leg, but for the first.
pub(crate) fn entered(from: Point, to: Point) -> impl ExactSizeIterator<Item = Point> + Clone {
    let (span, step) = ((to - from).abs(), (to - from).signum());
    (1..span.x.max(span.y) + 1).map(move |steps| from + step * steps)
}

/// Every cell, both ends included.
pub(crate) fn cells(corners: &[Point]) -> impl Iterator<Item = Point> + Clone {
    let legs = corners.windows(2).flat_map(|leg| entered(leg[0], leg[1]));
    corners[..1].iter().copied().chain(legs)
}
