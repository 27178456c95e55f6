//! Files named on the command line.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};
use gridway::Point;
use gridway_formats::{Contents, MapFile, ReadOptions};
use same_file::Handle;

use crate::output;

/// Room for the largest map in any format.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// The map that a command works on.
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
        name(&self.path)
    }

    /// Reads the map, and says so if its positions are not the editor's.
    pub fn load(&self) -> Result<MapFile> {
        let file = self.read(&bytes(&self.path)?)?;
        if file.origin != Point::default() {
            let (name, origin) = (self.name(), file.origin);
            output::warn(format_args!("{name}: 0,0 here is {origin} in the editor"));
        }
        Ok(file)
    }

    pub fn read(&self, bytes: &[u8]) -> gridway_formats::Result<MapFile> {
        gridway_formats::read(&self.name(), bytes, &self.options(), |path| self.beside(path))
    }

    pub fn contents(&self, bytes: &[u8]) -> gridway_formats::Result<Contents> {
        gridway_formats::contents(&self.name(), bytes, &self.options(), |path| self.beside(path))
    }

    /// Whether a file is this map. Compares the files and not their names, since a link or a redirection may stand between.
    pub fn is_file_at(&self, path: &Path) -> bool {
        // Opening a named pipe a second time would wait for ever.
        let input = match is_stdin(&self.path) {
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

    /// A file that the map refers to. The map chose the path, so a device or a pipe is refused.
    fn beside(&self, path: &str) -> io::Result<Vec<u8>> {
        let path = self.path.parent().unwrap_or(Path::new("")).join(path);
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() || metadata.len() > MAX_FILE_BYTES {
            return Err(io::Error::other("it is not a plain file, or is too large"));
        }
        fs::read(path)
    }
}

/// Whether a path is `-`.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "stdin".to_owned() } else { path.display().to_string() }
}

/// All of a map or a text, from a file or standard input.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    checked_bytes(path, MAX_FILE_BYTES, |start| {
        Ok(gridway_formats::check_start(&name(path), start)?)
    })
}

/// All of a file or of standard input, unless its size or its first bytes rule it out.
pub fn checked_bytes(
    path: &Path,
    most: u64,
    check_start: impl FnOnce(&[u8]) -> Result<()>,
) -> Result<Vec<u8>> {
    let name = name(path);
    let unreadable = || format!("{name}: cannot read it");
    let too_large = || format!("{name}: a file may hold at most {} MiB", most >> 20);
    let (mut source, length): (Box<dyn Read>, u64) = if is_stdin(path) {
        (Box::new(io::stdin().lock()), 0)
    } else {
        let file = File::open(path).with_context(unreadable)?;
        let length = file.metadata().with_context(unreadable)?.len();
        (Box::new(file), length)
    };
    ensure!(length <= most, too_large());

    let mut bytes = Vec::new();
    source.by_ref().take(4096).read_to_end(&mut bytes).with_context(unreadable)?;
    check_start(&bytes)?;
    bytes.reserve_exact(length as usize);
    source.take(most).read_to_end(&mut bytes).with_context(unreadable)?;
    ensure!(bytes.len() as u64 <= most, too_large());
    Ok(bytes)
}
