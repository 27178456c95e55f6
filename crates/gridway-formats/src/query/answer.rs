use std::fmt::Display;

use gridway::{Answer, Flow, Link, Map, Point, Status};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// An answer that serializes as one JSON object, which starts with `status`.
///
/// It borrows what the engine found, so a long path or a wide range is never copied.
pub struct JsonAnswer<'a>(pub(super) Body<'a>);

pub(super) enum Body<'a> {
    Done,
    Reach(Status),
    Search { answer: Answer<'a>, with_bends: bool },
    Link(Option<&'a Link>),
    Flow(Flow<'a>, Vec<Point>),
    Blocks(bool),
    Visible(bool),
    FirstBlocked(Option<usize>),
    Region { id: Option<u32>, size: u32 },
    Info(&'a Map),
    Error(String),
}

impl<'a> JsonAnswer<'a> {
    /// The answer to `reach`.
    pub fn reach(status: Status) -> Self {
        Self(Body::Reach(status))
    }

    /// The answer to `path` or `range`. A path gives its bends if the request counted them.
    pub fn search(answer: Answer<'a>, with_bends: bool) -> Self {
        Self(Body::Search { answer, with_bends })
    }

    /// The answer to `link`.
    pub fn link(link: Option<&'a Link>) -> Self {
        Self(Body::Link(link))
    }

    /// The answer to `flow`, for the positions in `at`.
    pub fn flow(flow: Flow<'a>, at: Vec<Point>) -> Self {
        Self(Body::Flow(flow, at))
    }

    /// The answer to a bad request.
    pub fn error(message: impl Display) -> Self {
        Self(Body::Error(message.to_string()))
    }

    /// The word in the field `status`.
    #[inline]
    pub fn status(&self) -> &'static str {
        match &self.0 {
            Body::Reach(status) => status.name(),
            Body::Search { answer, .. } => answer.status().name(),
            Body::Link(Some(_)) => Status::Found.name(),
            Body::Link(None) => Status::Unreachable.name(),
            Body::Error(_) => "error",
            _ => "ok",
        }
    }
}

impl Serialize for JsonAnswer<'_> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let mut object = json.serialize_map(None)?;
        object.serialize_entry("status", self.status())?;
        match &self.0 {
            Body::Done | Body::Reach(_) | Body::Link(None) => {}
            Body::Search { answer, with_bends } => {
                if let Some(path) = answer.path() {
                    object.serialize_entry("cost", &path.cost())?;
                    if *with_bends {
                        object.serialize_entry("bends", &path.bends())?;
                    }
                    object.serialize_entry("path", &List(|| path.cells().map(pair)))?;
                    if !path.waypoints().is_empty() {
                        object.serialize_entry("waypoints", &positions(path.waypoints()))?;
                    }
                } else if let Some(range) = answer.range() {
                    let cells = || range.cells().map(|(at, cost)| (at.x, at.y, cost));
                    object.serialize_entry("cells", &List(cells))?;
                }
            }
            Body::Link(Some(link)) => {
                object.serialize_entry("bends", &link.bends())?;
                object.serialize_entry("length", &link.length())?;
                object.serialize_entry("corners", &positions(link.corners()))?;
            }
            Body::Flow(flow, at) => {
                object.serialize_entry("costs", &List(|| at.iter().map(|&at| flow.cost(at))))?;
                let next = || at.iter().map(|&at| flow.next(at).map(pair));
                object.serialize_entry("next", &List(next))?;
            }
            Body::Blocks(blocks) => object.serialize_entry("blocks", blocks)?,
            Body::Visible(visible) => object.serialize_entry("visible", visible)?,
            Body::FirstBlocked(index) => {
                object.serialize_entry("valid", &index.is_none())?;
                object.serialize_entry("first_blocked", index)?;
            }
            Body::Region { id, size } => {
                object.serialize_entry("region", id)?;
                object.serialize_entry("size", size)?;
            }
            Body::Info(map) => {
                object.serialize_entry("width", &map.width())?;
                object.serialize_entry("height", &map.height())?;
                object.serialize_entry("open", &map.open_cells())?;
                object.serialize_entry("regions", &map.region_count())?;
            }
            Body::Error(message) => object.serialize_entry("message", message)?,
        }
        object.end()
    }
}

/// A JSON list written straight from an iterator.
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
