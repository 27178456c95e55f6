use gridway::{Link, Path, Point, Range, Status};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::Error;

/// The answer to a request. It serializes as one JSON object that starts with `status`.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line describes its fields")]
pub enum Reply {
    /// A `set` or a `mover` took effect.
    Done,
    /// Whether there is a way, or why a `path` or a `range` has nothing more to give.
    Status(Status),
    /// A path that was `found` or is the `closest`, and whether its bends and waypoints were asked for.
    Path { status: Status, path: Path, bends: bool, waypoints: bool },
    /// A link.
    Link(Link),
    /// The positions within a budget.
    Range(Range),
    /// Whether the walls would block the way.
    Blocks(bool),
    /// For each position, the cost to the cheapest goal and the next step.
    Flow { costs: Vec<Option<f64>>, next: Vec<Option<Point>> },
    /// Whether there is a line of sight.
    Visible(bool),
    /// The index of the first cell of a path that cannot be stepped to, if any.
    FirstBlocked(Option<usize>),
    /// The id of a position's region, if the mover can stand there, and the region's size.
    Region { id: Option<u32>, size: u32 },
    /// The map's size, and its numbers of open positions and of regions.
    Info { width: u32, height: u32, open: u32, regions: u32 },
    /// A bad request, which changed nothing.
    Error(Error),
}

impl Reply {
    /// The word in the field `status`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Status(status) | Self::Path { status, .. } => status.name(),
            Self::Link(_) | Self::Range(_) => Status::Found.name(),
            Self::Error(_) => "error",
            _ => "ok",
        }
    }

    /// Appends the JSON object, with no line end.
    pub fn write(&self, out: &mut Vec<u8>) {
        serde_json::to_writer(out, self).expect("keys are text, and a vector takes any write");
    }
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let mut object = json.serialize_map(None)?;
        object.serialize_entry("status", self.status())?;
        match self {
            Self::Done | Self::Status(_) => {}
            Self::Path { path, bends, waypoints, .. } => {
                object.serialize_entry("cost", &path.cost())?;
                if *bends {
                    object.serialize_entry("bends", &path.bends())?;
                }
                object.serialize_entry("path", &List(|| path.cells().map(pair)))?;
                if *waypoints {
                    object.serialize_entry("waypoints", &positions(path.waypoints()))?;
                }
            }
            Self::Link(link) => {
                object.serialize_entry("bends", &link.bends())?;
                object.serialize_entry("length", &link.length())?;
                object.serialize_entry("corners", &positions(link.corners()))?;
            }
            Self::Range(range) => {
                let cells = || range.cells().map(|(at, cost)| (at.x, at.y, cost));
                object.serialize_entry("cells", &List(cells))?;
            }
            Self::Blocks(blocks) => object.serialize_entry("blocks", blocks)?,
            Self::Flow { costs, next } => {
                object.serialize_entry("costs", costs)?;
                object.serialize_entry("next", &List(|| next.iter().map(|at| at.map(pair))))?;
            }
            Self::Visible(visible) => object.serialize_entry("visible", visible)?,
            Self::FirstBlocked(index) => {
                object.serialize_entry("valid", &index.is_none())?;
                object.serialize_entry("first_blocked", index)?;
            }
            Self::Region { id, size } => {
                object.serialize_entry("region", id)?;
                object.serialize_entry("size", size)?;
            }
            Self::Info { width, height, open, regions } => {
                object.serialize_entry("width", width)?;
                object.serialize_entry("height", height)?;
                object.serialize_entry("open", open)?;
                object.serialize_entry("regions", regions)?;
            }
            Self::Error(error) => object.serialize_entry("message", &error.to_string())?,
        }
        object.end()
    }
}

/// A JSON list written straight from an iterator, as a path holds only its corners.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.collect_seq(self.0())
    }
}

fn positions(points: &[Point]) -> impl Serialize {
    List(|| points.iter().copied().map(pair))
}

fn pair(at: Point) -> [i32; 2] {
    at.into()
}
