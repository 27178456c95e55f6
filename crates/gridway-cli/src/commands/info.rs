use anyhow::bail;
use clap::Args;
use gridway::Point;
use gridway_formats::Contents;
use serde::Serialize;

use crate::load::{self, MapArgs};
use crate::{Outcome, output, verdict};

/// Describe a map, and list the levels, layers, properties and values that options can name
#[derive(Args)]
pub struct Info {
    #[command(flatten)]
    map: MapArgs,
}

/// What is not known until an option says what a wall is, is left out.
#[derive(Default, Serialize)]
struct Facts {
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<[i32; 2]>,
    #[serde(flatten)]
    contents: Contents,
}

impl Info {
    pub fn run(self, json: bool) -> Outcome {
        let bytes = load::bytes(&self.map.path)?;
        let file = match self.map.read(&bytes) {
            Err(error) if error.is_undecided() => None,
            file => Some(file?),
        };
        let contents = self.map.contents(&bytes)?;
        let size = file.as_ref().map(|file| [file.grid.width(), file.grid.height()]);
        let size = size.or(contents.size);
        let facts = Facts {
            width: size.map(|size| size[0]),
            height: size.map(|size| size[1]),
            origin: (contents.origin != Point::default()).then_some(contents.origin.into()),
            contents,
        };
        if json {
            output::print_json(&facts)?;
        } else {
            output::print(&facts)?;
        }
        // With no map made, the list is the whole answer, and it is incomplete.
        if let (None, Some(cause)) = (file, facts.contents.unread.first()) {
            bail!("{}: {cause}", self.map.name());
        }
        Ok(verdict(true))
    }
}

impl std::fmt::Display for Facts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for (name, number) in [("width", self.width), ("height", self.height)] {
            number.map_or(Ok(()), |number| writeln!(f, "{name}: {number}"))?;
        }
        if let Some(origin) = self.origin {
            writeln!(f, "origin: {} in the editor", Point::from(origin))?;
        }
        f.write_str(&output::harmless(&self.contents.to_string()))
    }
}
