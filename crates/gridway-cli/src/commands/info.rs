use std::fmt;

use anyhow::bail;
use clap::Args;
use gridway::{Map, MoverId, Point};
use gridway_formats::{Contents, Picture};
use serde::Serialize;

use crate::map_args::{MapArgs, refusal, with_flags};
use crate::options::Rule;
use crate::picture::PictureArg;
use crate::{Outcome, load, output, scene, verdict, words};

/// Describe a map, and list the levels, layers, properties and values that options can name
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway generate rooms | gridway info -
  gridway info maps/village.txt --picture regions.png
  gridway info maps/keep.tmx
  gridway info maps/keep.tmx --property solid --json")]
pub struct Info {
    #[command(flatten)]
    rule: Rule,
    #[command(flatten)]
    picture: PictureArg,
    #[command(flatten)]
    map: MapArgs,
}

/// A fact is left out while it waits for an option to say which level, or what a wall is.
#[derive(Serialize)]
struct Facts {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    height: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<[i32; 2]>,
    #[serde(flatten)]
    contents: Contents,
}

impl Info {
    pub fn run(self, json: bool) -> Outcome {
        let (picture, bytes) = (self.picture.place(&self.map)?, load::bytes(&self.map.path)?);
        let grid = match self.map.read(&bytes) {
            Err(error) if error.is_undecided() && picture.is_none() => None,
            file => Some(file.map_err(refusal)?.grid),
        };
        let contents = self.map.contents(&bytes).map_err(refusal)?;
        drop(bytes);
        let map = grid.map(|grid| scene::map_of(grid, self.rule.diagonals));
        if let Some((map, place)) = map.as_ref().zip(picture) {
            let picture = Picture::new(map.grid()).regions(map.view(MoverId::DEFAULT)?);
            let caption = words::count(map.region_count() as usize, "region");
            place.write(&picture.caption(caption).to_png())?;
        }
        let facts = Facts::new(map.as_ref(), contents);
        if json {
            output::print_json(&facts)?;
        } else {
            output::print(&facts)?;
        }
        // With no map made, the list is the whole answer, and it is incomplete.
        if let (None, Some(cause)) = (map, facts.contents.unread.first()) {
            bail!("{}: {cause}", self.map.name());
        }
        Ok(verdict(true))
    }
}

impl Facts {
    fn new(map: Option<&Map>, contents: Contents) -> Self {
        let size = map.map(|map| [map.width(), map.height()]).or(contents.size);
        Self {
            status: "ok",
            width: size.map(|size| size[0]),
            height: size.map(|size| size[1]),
            open: map.map(Map::open_cells),
            regions: map.map(Map::region_count),
            origin: (contents.origin != Point::default()).then_some(contents.origin.into()),
            contents,
        }
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, open, regions, .. } = *self;
        let numbers = [("width", width), ("height", height), ("open", open), ("regions", regions)];
        for (name, number) in numbers {
            number.map_or(Ok(()), |number| writeln!(f, "{name}: {number}"))?;
        }
        if let Some(origin) = self.origin {
            writeln!(f, "origin: 0,0 here is {} in the editor", Point::from(origin))?;
        }
        f.write_str(&output::harmless(&with_flags(&self.contents)))
    }
}
