//! The files that commands make from a map, and which old files they may replace.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::load;
use crate::map_args::MapArgs;
use crate::save::Replacement;

/// A kind of file.
pub struct Product {
    /// The option that names the file.
    pub option: &'static str,
    /// With its article, for a sentence.
    pub kind: &'static str,
    /// Whether a file that begins with these bytes is of this kind.
    pub begins: fn(&[u8]) -> bool,
}

/// Where a product will be written.
pub struct Place {
    file: Replacement,
    unwritable: String,
}

impl Product {
    /// Only an earlier file of this kind or an empty one may go, so a slip in the name costs no
    /// map, tileset or level.
    pub fn place(&self, path: &Path, map: &MapArgs) -> Result<Place> {
        let (Self { option, kind, begins }, name) = (self, path.display());
        ensure!(!load::is_stdin(path), "{option} takes the name of a file, not -");
        if path.is_file() {
            ensure!(
                !map.is_file_at(path),
                "{name}: this is the map itself: give {option} another name"
            );
            let mut start = Vec::new();
            let read = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
            ensure!(
                read.is_ok() && (start.is_empty() || begins(&start)),
                "{name}: this file is not {kind}, so it will not be replaced"
            );
        }
        let unwritable = format!("{name}: cannot write it");
        Ok(Place { file: Replacement::of(path).context(unwritable.clone())?, unwritable })
    }
}

impl Place {
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.file.write(bytes).context(self.unwritable.clone())
    }
}
