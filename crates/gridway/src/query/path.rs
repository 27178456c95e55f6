use super::job::Job;
use crate::Point;
use crate::grid::corners::{self, entered};
use crate::layer::Layer;
use crate::map::sight;

/// A way from a start to an end. It holds its corners, and yields its cells on demand.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub(super) cost: f64,
    pub(super) corners: Vec<Point>,
    pub(super) waypoints: Vec<Point>,
}

impl Path {
    /// Room for a path. Callers never see one without a corner.
    pub(super) const fn blank() -> Self {
        Self { cost: 0.0, corners: Vec::new(), waypoints: Vec::new() }
    }

    /// The cost of each cell entered, times √2 for a diagonal step, and of any bends.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// The start, each cell where the direction changes, and the end unless that is the start.
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    /// Where it ends: which of several goals was cheapest, say.
    pub fn end(&self) -> Point {
        self.corners[self.corners.len() - 1]
    }

    /// Every cell, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Point> + Clone {
        corners::cells(&self.corners)
    }

    /// The number of steps: one fewer than the cells.
    pub fn length(&self) -> u32 {
        self.corners.windows(2).map(|leg| entered(leg[0], leg[1]).len() as u32).sum()
    }

    /// The number of changes of direction.
    pub fn bends(&self) -> u32 {
        self.corners.len().saturating_sub(2) as u32
    }

    /// Corners that can be joined by straight lines, for units that walk at any angle. Empty unless
    /// the request was [`smooth`](crate::Request::smooth).
    ///
    /// A line that leaves the path is in [line of sight](crate::View::line_of_sight), and crosses
    /// nothing dearer than the cheapest cell of the stretch that it replaces.
    pub fn waypoints(&self) -> &[Point] {
        &self.waypoints
    }

    /// Completes a path whose corners have been written.
    #[inline]
    pub(super) fn finish(
        &mut self,
        cost: f64,
        Job { request, layer, .. }: Job,
        is_open: impl Fn(Point) -> bool,
    ) {
        self.cost = cost;
        self.waypoints.clear();
        if request.smooth {
            self.smooth(layer, is_open);
        }
    }

    fn smooth(&mut self, layer: &Layer, is_open: impl Fn(Point) -> bool) {
        let mut anchor = self.corners[0];
        let mut cheapest = u64::MAX;
        self.waypoints.push(anchor);
        for leg in self.corners.windows(2) {
            let of_leg =
                entered(leg[0], leg[1]).map(|at| layer.weight(at)).fold(u64::MAX, u64::min);
            cheapest = cheapest.min(of_leg);
            let may_cross = |at| is_open(at) && layer.weight(at) <= cheapest;
            if anchor != leg[0] && !sight::is_clear(anchor, leg[1], layer.rule, &is_open, may_cross)
            {
                (anchor, cheapest) = (leg[0], of_leg);
                self.waypoints.push(anchor);
            }
        }
        self.waypoints.extend(self.corners[1..].last());
    }
}
