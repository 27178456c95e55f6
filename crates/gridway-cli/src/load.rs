//! Files named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};
use gridway_formats::MapFile;

/// Room for the largest map in any format.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// The map that a command works on.
#[derive(Args)]
pub struct MapArgs {
    /// A text map or a Moving AI map; - reads standard input
    #[arg(value_name = "MAP", value_hint = ValueHint::FilePath)]
    pub path: PathBuf,
}

impl MapArgs {
    /// What messages call the file.
    pub fn name(&self) -> String {
        name(&self.path)
    }

    pub fn load(&self) -> Result<MapFile> {
        Ok(gridway_formats::read(&self.name(), &bytes(&self.path)?)?)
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

/// All of a file or of standard input, unless its size or its first bytes rule it out.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let name = name(path);
    let unreadable = || format!("{name}: cannot read it");
    let too_large = || format!("{name}: a file may hold at most {} MiB", MAX_FILE_BYTES >> 20);
    let (mut source, length): (Box<dyn Read>, u64) = if is_stdin(path) {
        (Box::new(io::stdin().lock()), 0)
    } else {
        let file = File::open(path).with_context(unreadable)?;
        let length = file.metadata().with_context(unreadable)?.len();
        (Box::new(file), length)
    };
    ensure!(length <= MAX_FILE_BYTES, too_large());

    let mut bytes = Vec::new();
    source.by_ref().take(4096).read_to_end(&mut bytes).with_context(unreadable)?;
    gridway_formats::check_start(&name, &bytes)?;
    bytes.reserve_exact(length as usize);
    source.take(MAX_FILE_BYTES).read_to_end(&mut bytes).with_context(unreadable)?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, too_large());
    Ok(bytes)
}
