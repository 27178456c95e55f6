use gridway::Point;

/// A column and a row, counted from 0 at the top left.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct gw_point {
    pub x: i32,
    pub y: i32,
}

impl From<gw_point> for Point {
    fn from(at: gw_point) -> Self {
        Self::new(at.x, at.y)
    }
}

impl From<Point> for gw_point {
    fn from(at: Point) -> Self {
        Self { x: at.x, y: at.y }
    }
}

impl gw_point {
    /// The position, or -1,-1.
    pub(crate) fn or_none(at: Option<Point>) -> Self {
        at.map_or(Self { x: -1, y: -1 }, Into::into)
    }
}
