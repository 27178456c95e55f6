//! `--picture`: an answer as a PNG file.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};
use gridway_formats::Picture;

use crate::map_args::MapArgs;
use crate::product::{Place, Product};

const PICTURE: Product =
    Product { option: "--picture", kind: "a picture that gridway drew", begins: Picture::is_drawn };

#[derive(Args)]
pub struct PictureArg {
    /// Also draw the answer on the map, as a PNG. Only an earlier such picture is replaced
    #[arg(long, value_name = "OUT.png", value_hint = ValueHint::FilePath)]
    picture: Option<PathBuf>,
}

impl PictureArg {
    /// Where the picture goes, if one was asked for.
    pub fn place(&self, map: &MapArgs) -> Result<Option<Place>> {
        let Some(path) = &self.picture else { return Ok(None) };
        ensure!(
            path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("png")),
            "{}: a picture is always a PNG: end its name in .png",
            path.display()
        );
        PICTURE.place(path, map).map(Some)
    }
}
