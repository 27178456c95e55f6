use std::collections::BTreeMap;

use gridway::{Diagonals, Mover, MoverId, Point, Request, Terrain};
use serde::Deserialize;

use super::values::{At, optional};
use crate::{Error, Result};

/// What a request asks for.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Op {
    Reach,
    Path,
    Link,
    Set,
    Mover,
    Range,
    WouldBlock,
    Flow,
    LineOfSight,
    FirstBlocked,
    Region,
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
            Self::Flow => &["to", "to_any", "at", "within", "mover"],
            Self::LineOfSight => &["from", "to", "mover"],
            Self::FirstBlocked => &["path", "mover"],
            Self::Region => &["at", "mover"],
            Self::Info => &[],
        }
    }
}

/// Declares [`JsonRequest`] from one list of its optional fields.
macro_rules! request {
    ($($field:ident: $type:ty,)+) => {
        /// One flat struct, because serde copies an internally tagged enum into a tree before it
        /// reads it, which takes several times as long as answering `reach`.
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct JsonRequest {
            pub op: Op,
            $(#[serde(default, deserialize_with = "optional")] pub $field: Option<$type>,)+
        }

        impl JsonRequest {
            /// Refuses a field that the op does not take.
            pub fn check_fields(&self) -> Result<()> {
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
    from: Point,
    to: Point,
    to_any: Vec<Point>,
    mover: String,
    within: u32,
    closest: bool,
    avoid: Vec<Point>,
    max_bends: u32,
    bend_cost: f64,
    smooth: bool,
    outside: bool,
    budget: f64,
    at: At,
    cells: Vec<Point>,
    terrain: Terrain,
    edits: Vec<(Point, Terrain)>,
    path: Vec<Point>,
    name: String,
    size: u32,
    diagonals: Diagonals,
    costs: BTreeMap<u8, f64>,
}

impl JsonRequest {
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

    /// The engine's request for a way from `from` to the goals.
    #[inline]
    pub fn route(&self, mover: MoverId) -> Result<Request<'_>> {
        let (from, goals) = (*need(&self.from, "from")?, self.goals()?);
        let request =
            self.to.map_or_else(|| Request::to_any(from, goals), |to| Request::to(from, to));
        Ok(self.with_options(request.mover(mover)))
    }

    pub fn range(&self, mover: MoverId) -> Result<Request<'_>> {
        let request = Request::range(*need(&self.from, "from")?, *need(&self.budget, "budget")?);
        Ok(self.with_options(request.mover(mover)))
    }

    /// The mover that the op `mover` describes.
    pub fn definition(&self) -> Mover {
        let mover = Mover::new().size(self.size.unwrap_or(1));
        let mover = self.diagonals.into_iter().fold(mover, Mover::diagonals);
        let costs = self.costs.iter().flatten();
        costs.fold(mover, |mover, (&terrain, &cost)| mover.cost(Terrain(terrain), cost))
    }

    pub fn goals(&self) -> Result<&[Point]> {
        match (&self.to, &self.to_any) {
            (Some(goal), None) => Ok(std::slice::from_ref(goal)),
            (None, Some(goals)) => Ok(goals),
            (None, None) => Err(Error::new("missing field `to` or `to_any`")),
            (Some(_), Some(_)) => Err(Error::new("give `to` or `to_any`, not both")),
        }
    }

    pub fn ends(&self) -> Result<[Point; 2]> {
        Ok([*need(&self.from, "from")?, *need(&self.to, "to")?])
    }

    pub fn position(&self) -> Result<Point> {
        match need(&self.at, "at")? {
            At::One(at) => Ok(*at),
            At::Many(_) => Err(Error::new("`at` is one position here: [x,y]")),
        }
    }

    pub fn positions(&self) -> Result<&[Point]> {
        match need(&self.at, "at")? {
            At::One(_) => Err(Error::new("`at` is a list of positions here: [[x,y],...]")),
            At::Many(positions) => Ok(positions),
        }
    }

    #[inline]
    fn with_options<'a>(&'a self, request: Request<'a>) -> Request<'a> {
        let request = request
            .avoid(self.avoid.as_deref().unwrap_or_default())
            .closest(self.closest == Some(true))
            .smooth(self.smooth == Some(true));
        let request = self.within.into_iter().fold(request, Request::within);
        let request = self.max_bends.into_iter().fold(request, Request::max_bends);
        self.bend_cost.into_iter().fold(request, Request::bend_cost)
    }
}

pub fn need<'a, T>(field: &'a Option<T>, name: &str) -> Result<&'a T> {
    field.as_ref().ok_or_else(|| Error::new(format!("missing field `{name}`")))
}

/// Reads a bad request again to learn which field is at fault, so that good ones do not pay for it.
#[cold]
fn explain(json: &str, error: &serde_json::Error) -> Error {
    let again = &mut serde_json::Deserializer::from_str(json);
    let field = serde_path_to_error::deserialize::<_, JsonRequest>(again).err();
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
