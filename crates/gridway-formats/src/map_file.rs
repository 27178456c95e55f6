use gridway::{Grid, Point};

/// What a map file holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapFile {
    /// The terrain.
    pub grid: Grid,
    /// The cell that the file marks as the start: `S` in a text map.
    pub start: Option<Point>,
    /// The cell that the file marks as the goal: `G` in a text map.
    pub goal: Option<Point>,
    /// The editor's position for the cell at 0,0. It is 0,0 itself except in an infinite Tiled
    /// map; subtract it from a position in the editor to get the one in the grid.
    pub origin: Point,
}

impl From<Grid> for MapFile {
    fn from(grid: Grid) -> Self {
        Self { grid, start: None, goal: None, origin: Point::default() }
    }
}
