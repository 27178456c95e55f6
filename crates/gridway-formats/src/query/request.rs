use std::collections::BTreeMap;

use gridway::{Diagonals, Point, Terrain};
use serde::Deserialize;

use super::values::optional;
use crate::{Error, Result};

/// What a request asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Op {
    /// Whether there is a way.
    Reach,
    /// The cheapest way.
    Path,
    /// A line with few bends between two cells that may be occupied.
    Link,
    /// Changes terrain.
    Set,
    /// Defines a kind of unit, or replaces the one of that name.
    Mover,
    /// Every position within a budget.
    Range,
    /// Whether walls on some cells would cut the way.
    WouldBlock,
    /// The cost and the next step towards the cheapest goal, from each of several positions.
    Flow,
    /// Whether a straight line is free of walls.
    LineOfSight,
    /// Whether a path can still be walked.
    CheckPath,
    /// The region of a position.
    Region,
    /// The map's size, and how many open cells and regions it has.
    Info,
}

impl Op {
    /// The fields that this op takes.
    fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Reach => &["from", "to", "to_any", "within", "mover"],
            Self::Path => &[
                "from",
                "to",
                "to_any",
                "within",
                "mover",
                "closest",
                "avoid",
                "max_bends",
                "bend_cost",
                "smooth",
            ],
            Self::Link => &["from", "to", "max_bends", "outside"],
            Self::Set => &["at", "cells", "from", "to", "terrain", "edits"],
            Self::Mover => &["name", "size", "diagonals", "costs"],
            Self::Range => &["from", "budget", "mover", "avoid", "max_bends", "bend_cost"],
            Self::WouldBlock => &["cells", "from", "to", "to_any", "within", "mover"],
            Self::Flow => &["to", "to_any", "at", "mover"],
            Self::LineOfSight => &["from", "to", "mover"],
            Self::CheckPath => &["path", "mover"],
            Self::Region => &["at", "mover"],
            Self::Info => &[],
        }
    }
}

/// The field `at`, which is one position for `set` and `region`, and a list for `flow`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum At {
    /// `[x,y]`
    One(Point),
    /// `[[x,y],…]`
    Many(Vec<Point>),
}

/// Declares [`Request`] from one list of its optional fields.
macro_rules! request {
    ($($(#[$doc:meta])+ $field:ident: $type:ty,)+) => {
        /// An op and its fields. A field that the op does not take makes it a bad request.
        // One flat struct, because serde copies an internally tagged enum into a tree before it
        // reads it, which takes several times as long as answering `reach`.
        #[derive(Clone, Debug, PartialEq, Deserialize)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Request {
            /// What is asked.
            pub op: Op,
            $($(#[$doc])+ #[serde(default, deserialize_with = "optional")] pub $field: Option<$type>,)+
        }

        impl Request {
            /// A request with no other field yet.
            pub fn new(op: Op) -> Self {
                Self { op, $($field: None,)+ }
            }

            pub(super) fn check_fields(&self) -> Result<()> {
                let taken = self.op.fields();
                $(if self.$field.is_some() && !taken.contains(&stringify!($field)) {
                    return Err(not_taken(stringify!($field), taken));
                })+
                Ok(())
            }
        }
    };
}

request! {
    /// The start, or one corner of a rectangle to set.
    from: Point,
    /// The goal, or the opposite corner.
    to: Point,
    /// Several goals, of which the cheapest counts.
    to_any: Vec<Point>,
    /// The name of the mover that asks.
    mover: String,
    /// How many moves short of a goal is near enough.
    within: u32,
    /// Whether to go as near as possible to a goal that is out of reach.
    closest: bool,
    /// Cells not to enter.
    avoid: Vec<Point>,
    /// The most changes of direction.
    max_bends: u32,
    /// What each change of direction costs.
    bend_cost: f64,
    /// Whether to add waypoints.
    smooth: bool,
    /// Whether a link may go around the map.
    outside: bool,
    /// The most that a range may cost.
    budget: f64,
    /// The position or positions in question.
    at: At,
    /// Cells to set, or to imagine as walls.
    cells: Vec<Point>,
    /// The terrain to set.
    terrain: Terrain,
    /// Cells to set, each to its own terrain.
    edits: Vec<(Point, Terrain)>,
    /// Every cell of a path to check.
    path: Vec<Point>,
    /// The name of the mover to define.
    name: String,
    /// Its width and height in cells.
    size: u32,
    /// Its rule for diagonal steps.
    diagonals: Diagonals,
    /// Its own cost for some terrains.
    costs: BTreeMap<u8, f64>,
}

impl Request {
    /// Reads one JSON object.
    pub fn parse(json: &[u8]) -> Result<Self> {
        let json =
            str::from_utf8(json).map_err(|_| Error::new("this request is not UTF-8 text"))?;
        if !json.trim_ascii_start().starts_with('{') {
            let example = r#"{"op":"reach","from":[0,0],"to":[5,2]}"#;
            return Err(Error::new(format!("a request is a JSON object, such as {example}")));
        }
        serde_json::from_str(json).map_err(|error| explain(json, &error))
    }
}

/// Reads a bad request again to learn which field is at fault, so that good ones do not pay for it.
#[cold]
fn explain(json: &str, error: &serde_json::Error) -> Error {
    let again = &mut serde_json::Deserializer::from_str(json);
    let field = serde_path_to_error::deserialize::<_, Request>(again).err();
    let field = field.filter(|field| error.is_data() && field.path().iter().len() > 0);

    // Serde's "line 1" would contradict the line of the stream.
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause = match field {
        _ if !error.is_data() => format!("not valid JSON at column {}: {cause}", error.column()),
        Some(field) if !cause.starts_with("unknown field") => format!("{}: {cause}", field.path()),
        _ => cause.to_owned(),
    };
    Error::new(&cause[..cause.floor_char_boundary(400)])
}

#[cold]
fn not_taken(field: &str, taken: &[&str]) -> Error {
    let taken = [&["op"], taken].concat().join("`, `");
    Error::new(format!("this op has no field `{field}`: it takes `{taken}`"))
}
