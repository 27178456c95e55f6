//! Terrain that is read from files or generated.

use std::collections::BTreeMap;

use gridway::{Generated, Grid, Point};
use gridway_formats::{MapFile, no_files};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::values::{self, Result, count};

/// A grid, and the cells that are marked on it.
#[wasm_bindgen]
pub struct Level {
    grid: Grid,
    marks: [Option<Point>; 3],
}

#[wasm_bindgen]
impl Level {
    pub fn generate(kind: &str, width: f64, height: f64, seed: f64) -> Result<Self> {
        let (width, height) = (count("a width", width)?, count("a height", height)?);
        let Generated { grid, start, goal, .. } =
            gridway::generate(kind.parse()?, width, height, values::seed(seed)?)?;
        Ok(Self { grid, marks: [Some(start), Some(goal), Some(Point::default())] })
    }

    /// All but the terrain, as JSON.
    pub fn about(&self) -> String {
        let [start, goal, origin] = self.marks.map(|mark| mark.map(<[i32; 2]>::from));
        let (width, height) = (self.grid.width(), self.grid.height());
        json!({ "width": width, "height": height, "start": start, "goal": goal, "origin": origin })
            .to_string()
    }

    pub fn terrain(&self) -> *const u8 {
        self.grid.as_bytes().as_ptr()
    }
}

/// Reads a map, with the tilesets and levels that it may refer to.
#[wasm_bindgen]
#[derive(Default)]
pub struct Reader {
    files: BTreeMap<String, Vec<u8>>,
    /// Whether the last read failed only because the options left a choice open.
    pub undecided: bool,
}

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_file(&mut self, path: String, bytes: Vec<u8>) {
        self.files.insert(path, bytes);
    }

    pub fn read(&mut self, name: &str, bytes: &[u8], options: &str) -> Result<Level> {
        let options = values::options(options)?;
        let file = gridway_formats::read(name, bytes, &options, |path| self.file(path));
        self.undecided = file.as_ref().is_err_and(gridway_formats::Error::is_undecided);
        let MapFile { grid, start, goal, origin, .. } = file?;
        Ok(Level { grid, marks: [start, goal, Some(origin)] })
    }

    /// What the options can name, as JSON.
    pub fn contents(&self, name: &str, bytes: &[u8], options: &str) -> Result<String> {
        let options = values::options(options)?;
        let contents = gridway_formats::contents(name, bytes, &options, |path| self.file(path))?;
        Ok(serde_json::to_string(&contents)?)
    }
}

impl Reader {
    /// A browser does not tell a dropped file's folder, so its bare name serves for any path.
    fn file(&self, path: &str) -> std::io::Result<Vec<u8>> {
        let bare = path.rsplit('/').next().unwrap_or(path);
        let bytes = self.files.get(path).or_else(|| self.files.get(bare));
        bytes.map_or_else(|| no_files(path), |bytes| Ok(bytes.clone()))
    }
}
