//! The bytes of a file named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridway_formats::MAX_FILE_BYTES;
use same_file::Handle;

/// How much of a file is checked before the rest is loaded: more than the widest row of CSV.
const START_BYTES: u64 = 128 << 10;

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
        let file = Handle::stdin().and_then(|stdin| stdin.as_file().metadata());
        (Box::new(io::stdin().lock()), file.map_or(0, |file| file.len()))
    } else {
        let file = File::open(path).with_context(unreadable)?;
        let length = file.metadata().with_context(unreadable)?.len();
        (Box::new(file), length)
    };
    ensure!(length <= most, too_large());

    let mut bytes = Vec::new();
    source.by_ref().take(START_BYTES).read_to_end(&mut bytes).with_context(unreadable)?;
    check_start(&bytes)?;
    bytes.try_reserve_exact(length as usize).with_context(unreadable)?;
    source.take(most + 1 - bytes.len() as u64).read_to_end(&mut bytes).with_context(unreadable)?;
    ensure!(bytes.len() as u64 <= most, too_large());
    Ok(bytes)
}
