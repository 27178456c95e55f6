//! A map and an answer as a PNG.

mod draw;
mod frame;
mod image;
mod palette;
mod shading;
mod symbols;

use gridway::{Flow, Grid, Link, Path, Point, Range, View};

use self::shading::Shading;
use self::symbols::{Key, Mark};

/// A picture of a map, to which answers are added.
///
/// It has numbered axes and a legend, and its colours stay apart for the colour-blind. Cells are
/// as large as fits. If the answer covers little of a large map, only that part is shown.
///
/// ```
/// use gridway::{Diagonals, Map, Searcher};
/// use gridway_formats::{Picture, text};
///
/// let map = Map::new(text::read("..#.\n....\n")?.grid, Diagonals::Clear);
/// let mut searcher = Searcher::new();
/// let path = searcher.path(&map, (0, 0), (3, 0))?.expect("there is a way");
/// let png = Picture::new(map.grid()).path(path).start((0, 0)).goal((3, 0)).to_png();
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), gridway_formats::Error>(())
/// ```
#[must_use]
pub struct Picture<'a> {
    grid: &'a Grid,
    shading: Option<Shading<'a>>,
    flow: Option<Flow<'a>>,
    lines: Vec<&'a [Point]>,
    marks: Vec<(Mark, Point)>,
    keys: Vec<(Key, String)>,
    caption: String,
}

impl<'a> Picture<'a> {
    /// The terrain alone.
    pub fn new(grid: &'a Grid) -> Self {
        let (lines, marks, keys, caption) = Default::default();
        Self { grid, shading: None, flow: None, lines, marks, keys, caption }
    }

    /// Adds a line of words below the map. Characters outside ASCII show as `?`.
    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// Marks a start, with a disc.
    pub fn start(self, at: impl Into<Point>) -> Self {
        self.mark(Mark::Start, [at.into()])
    }

    /// Marks a goal, with a square.
    pub fn goal(self, at: impl Into<Point>) -> Self {
        self.mark(Mark::Goal, [at.into()])
    }

    /// Crosses out the cells that a request had to avoid.
    pub fn avoided(self, cells: &[Point]) -> Self {
        self.mark(Mark::Avoided, cells.iter().copied())
    }

    /// Adds a path, and its waypoints if it has any.
    pub fn path(self, path: &'a Path) -> Self {
        self.line("path", path.corners()).mark(Mark::Waypoint, path.waypoints().iter().copied())
    }

    /// Adds a link. The picture grows to hold one that leaves the map.
    pub fn link(self, link: &'a Link) -> Self {
        self.line("link", link.corners())
    }

    /// Shades every region, and numbers them from the largest. The six largest have a colour each.
    pub fn regions(self, view: View<'a>) -> Self {
        let grid = self.grid;
        self.shade(Shading::regions(grid, view))
    }

    /// Shades the region of a start and those of goals that it cannot reach, to show what parts
    /// them.
    pub fn apart(self, view: View<'a>, start: Point, goals: &[Point]) -> Self {
        self.shade(Shading::apart(view, start, goals))
    }

    /// Shades the positions of a range by their cost.
    pub fn range(self, range: &'a Range) -> Self {
        self.shade(Shading::range(range))
    }

    /// Shades a flow field by the cost to its goals, with arrows for the way to go.
    pub fn flow(self, flow: Flow<'a>) -> Self {
        let shading = Shading::flow(self.grid, flow);
        Self { flow: Some(flow), ..self.shade(shading) }
    }

    /// Draws the picture, and returns the bytes of the file.
    pub fn to_png(&self) -> Vec<u8> {
        self.draw().to_png()
    }

    /// Whether a file that starts with these bytes, 64 or more, came from [`to_png`](Self::to_png).
    /// Any other PNG may be someone's map or artwork, and should not be replaced.
    pub fn is_drawn(start: &[u8]) -> bool {
        // The first chunk after the signature and the header.
        start.get(37..57) == Some(b"tEXtSoftware\0gridway")
    }

    fn shade(self, shading: Shading<'a>) -> Self {
        Self { shading: Some(shading), flow: None, ..self }
    }

    fn line(mut self, name: &str, corners: &'a [Point]) -> Self {
        self.lines.push(corners);
        self.explain(Key::Line, name);
        self
    }

    fn mark(mut self, mark: Mark, cells: impl IntoIterator<Item = Point>) -> Self {
        let grid = self.grid;
        for at in cells.into_iter().filter(|&at| grid.get(at).is_some()) {
            self.marks.push((mark, at));
            self.explain(Key::Mark(mark), mark.name());
        }
        self
    }

    fn explain(&mut self, key: Key, name: &str) {
        if !self.keys.iter().any(|known| known.1 == name) {
            self.keys.push((key, name.to_owned()));
        }
    }
}
