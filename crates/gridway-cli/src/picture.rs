//! `--picture`: an answer as a PNG file.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use gridway::{Point, Status};
use gridway_formats::Picture;
use gridway_formats::query::Reply;

use crate::load::MapArgs;
use crate::save::Product;
use crate::scene::Scene;

const PICTURE: Product =
    Product { option: "--picture", kind: "a PNG", begins: |start| start.starts_with(b"\x89PNG") };

#[derive(Args)]
pub struct PictureArg {
    /// Also draw the answer on the map, as a PNG
    #[arg(long, value_name = "OUT.png", value_hint = ValueHint::FilePath)]
    picture: Option<PathBuf>,
}

impl PictureArg {
    pub fn is_wanted(&self) -> bool {
        self.picture.is_some()
    }

    /// Saves what `draw` makes, if a picture was asked for.
    pub fn save<'a>(
        &self,
        map: &MapArgs,
        draw: impl FnOnce() -> Result<Picture<'a>>,
    ) -> Result<()> {
        let Some(path) = &self.picture else { return Ok(()) };
        PICTURE.check_place(path, map)?;
        let name = path.display();
        fs::write(path, draw()?.to_png()).with_context(|| format!("{name}: cannot write it"))
    }
}

/// The picture of a reply about a unit or a link at `from`, captioned by the first line of `words`.
pub fn of_reply<'a>(
    scene: &'a Scene,
    reply: &'a Reply,
    (from, goals): (Point, &[Point]),
    words: &str,
) -> Result<Picture<'a>> {
    let (picture, view) = (Picture::new(scene.map().grid()), scene.view()?);
    let picture = match reply {
        Reply::Path { status: Status::Found, path, .. } => picture.path(path),
        Reply::Path { path, .. } => picture.apart(view, from, goals).path(path),
        Reply::Link(link) => picture.link(link),
        Reply::Range(range) => picture.range(range),
        _ => picture.apart(view, from, goals),
    };
    let caption = format!("{}: {}", reply.status(), words.lines().next().unwrap_or_default());
    Ok(goals.iter().fold(picture.start(from), |picture, &goal| picture.goal(goal)).caption(caption))
}
