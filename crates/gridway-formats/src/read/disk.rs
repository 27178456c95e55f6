//! Maps in files. Nothing else in this crate touches a disk.

use std::path::Path;
use std::{fs, io};

use super::{Contents, MAX_FILE_BYTES, ReadOptions, contents, read};
use crate::{Error, MapFile, Result};

/// Reads a map from a file in any format, with the tilesets, templates and levels that it needs.
///
/// ```no_run
/// use gridway::{Diagonals, Map};
/// use gridway_formats::{ReadOptions, open};
///
/// let mut options = ReadOptions::default();
/// options.layers.push("Walls".into());
/// let map = Map::new(open("keep.tmx", &options)?.grid, Diagonals::Clear);
/// # Ok::<(), gridway_formats::Error>(())
/// ```
pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<MapFile> {
    let (name, bytes) = name_and_bytes(path.as_ref())?;
    read(&name, &bytes, options, files_beside(path.as_ref()))
}

/// Lists the [`contents`] of the map in a file.
pub fn open_contents(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Contents> {
    let (name, bytes) = name_and_bytes(path.as_ref())?;
    contents(&name, &bytes, options, files_beside(path.as_ref()))
}

/// The `files` of [`read`] for the map at this path. They may lie anywhere on the disk.
pub fn files_beside(map: &Path) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
    |path| plain_file(&map.with_file_name(path))
}

fn name_and_bytes(path: &Path) -> Result<(String, Vec<u8>)> {
    let name = path.display().to_string();
    match plain_file(path) {
        Ok(bytes) => Ok((name, bytes)),
        Err(cause) => Err(Error::new(format!("cannot read it: {cause}")).in_file(&name)),
    }
}

/// A device or a pipe might never end.
fn plain_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_FILE_BYTES {
        let most = MAX_FILE_BYTES >> 20;
        return Err(io::Error::other(format!("it is not a plain file of at most {most} MiB")));
    }
    fs::read(path)
}
