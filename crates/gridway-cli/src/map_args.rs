//! The map that a command works on, and the options for reading it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::{Args, ValueHint};
use gridway::Point;
use gridway_formats::{Contents, MapFile, ReadOptions, files_beside};
use same_file::Handle;

use crate::{load, output};

#[derive(Args, Default)]
pub struct MapArgs {
    /// A map as text, Moving AI, Tiled, LDtk, PNG, CSV or JSON; - reads standard input
    #[arg(value_name = "MAP", value_hint = ValueHint::FilePath)]
    pub path: PathBuf,
    /// Tiled, LDtk: whatever lies on this layer is a wall; may be repeated
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    layer: Vec<String>,
    /// Tiled: a tile with this property set to true is a wall; may be repeated
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    property: Vec<String>,
    /// Tiled: this property of a tile is its terrain, from 0 (a wall) to 255
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    cost_property: Option<String>,
    /// LDtk: the level to read
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    level: Option<String>,
    /// CSV, JSON arrays, digits, LDtk: these values are walls, and all others are open
    #[arg(long, value_name = "V[,V...]", help_heading = HEADING)]
    #[arg(value_delimiter = ',', allow_hyphen_values = true)]
    wall: Vec<String>,
    /// CSV, JSON arrays, digits, LDtk: each value is its cell's terrain
    #[arg(long, help_heading = HEADING)]
    costs: bool,
}

const HEADING: &str = "Reading the map (`gridway info MAP` lists the names)";

impl From<PathBuf> for MapArgs {
    fn from(path: PathBuf) -> Self {
        Self { path, ..Self::default() }
    }
}

impl MapArgs {
    /// What messages call the file.
    pub fn name(&self) -> String {
        load::name(&self.path)
    }

    /// Reads the map, and says so if its positions are not the editor's.
    pub fn load(&self) -> Result<MapFile> {
        let file = self.read(&load::bytes(&self.path)?).map_err(refusal)?;
        if file.origin != Point::default() {
            let (name, origin) = (self.name(), file.origin);
            output::warn(format_args!("{name}: 0,0 here is {origin} in the editor"));
        }
        Ok(file)
    }

    pub fn read(&self, bytes: &[u8]) -> gridway_formats::Result<MapFile> {
        gridway_formats::read(&self.name(), bytes, &self.options(), files_beside(&self.path))
    }

    pub fn contents(&self, bytes: &[u8]) -> gridway_formats::Result<Contents> {
        gridway_formats::contents(&self.name(), bytes, &self.options(), files_beside(&self.path))
    }

    /// Whether a file is this map, though a link or a redirection may stand between.
    pub fn is_file_at(&self, path: &Path) -> bool {
        // Opening a named pipe a second time would wait for ever.
        let input = match load::is_stdin(&self.path) {
            true => Handle::stdin().ok(),
            false => self.path.is_file().then(|| Handle::from_path(&self.path).ok()).flatten(),
        };
        input.is_some() && input == Handle::from_path(path).ok()
    }

    fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.layers = self.layer.clone();
        options.properties = self.property.clone();
        options.cost_property = self.cost_property.clone();
        options.level = self.level.clone();
        options.walls = self.wall.clone();
        options.costs = self.costs;
        options
    }
}

/// A reader's words, which name the fields of [`ReadOptions`], with the command's options for them.
pub fn with_flags(words: impl Display) -> String {
    let flags = [
        ("`layers`", "--layer"),
        ("`properties`", "--property"),
        ("`cost_property`", "--cost-property"),
        ("`level`", "--level"),
        ("`walls`", "--wall"),
        ("`costs`", "--costs"),
    ];
    flags.iter().fold(words.to_string(), |words, (field, flag)| words.replace(field, flag))
}

pub fn refusal(error: gridway_formats::Error) -> anyhow::Error {
    anyhow!(with_flags(error))
}
