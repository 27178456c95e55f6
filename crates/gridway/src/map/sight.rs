//! Straight lines between the centres of cells.

use std::cmp::Ordering;

use crate::{Diagonals, Point};

/// Whether `may_cross` holds for every cell that the line enters, and `is_open` for enough of the
/// two cells beside each corner that it passes through.
pub(crate) fn is_clear(
    from: Point,
    to: Point,
    rule: Diagonals,
    is_open: impl Fn(Point) -> bool,
    may_cross: impl Fn(Point) -> bool,
) -> bool {
    let corners = match rule {
        Diagonals::Never | Diagonals::Clear => Diagonals::Clear,
        Diagonals::OneSide | Diagonals::Always => Diagonals::OneSide,
    };
    let (span, step) = ((to - from).abs(), (to - from).signum());
    let (across, down) = (Point::new(step.x, 0), Point::new(0, step.y));
    // Its sign tells which the line meets next: the side of a column, of a row, or both at once.
    let mut lead = span.x - span.y;
    let mut at = from;
    while at != to {
        let (by, change) = match lead.cmp(&0) {
            Ordering::Greater => (across, -span.y),
            Ordering::Less => (down, span.x),
            Ordering::Equal if corners.allow(is_open(at + across), is_open(at + down)) => {
                (step, span.x - span.y)
            }
            Ordering::Equal => return false,
        };
        at = at + by;
        lead += 2 * change;
        if !may_cross(at) {
            return false;
        }
    }
    true
}
