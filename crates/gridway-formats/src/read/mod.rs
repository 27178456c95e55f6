//! The front door: which format some bytes are in, and the reader for it.

mod contents;
mod disk;
#[cfg(any(feature = "ldtk", feature = "tiled"))]
mod editor;
mod format;
#[cfg(any(feature = "ldtk", feature = "table", feature = "tiled"))]
mod json;
#[cfg(feature = "ldtk")]
mod ldtk;
mod options;
#[cfg(feature = "png")]
mod png;
mod start;
#[cfg(feature = "table")]
mod table;
#[cfg(feature = "tiled")]
mod tiled;

use std::borrow::Cow;
use std::io;

pub use contents::{Choice, Contents};
pub use disk::{files_beside, open, open_contents};
use format::Format;
use gridway::Terrain;
pub use options::ReadOptions;
pub use start::check_start;

use crate::lines::decode;
use crate::{Error, MapFile, Result, moving_ai, rows, text};

/// The most that is loaded of a map's file, and of all those that it refers to together.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// Gives the bytes of a file that a map refers to.
type Files<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

/// Reads a map in whichever format its bytes are. `name` is only what an error calls the file.
///
/// `files` is asked for each tileset, template or level file that is needed, by its path from the
/// map's folder, with `/` between the parts. The path comes from the map and may lead anywhere, so
/// confine it if the map is a stranger's. Pass [`no_files`] for a map that stands alone.
///
/// ```
/// use gridway::Terrain;
/// use gridway_formats::{ReadOptions, no_files, read};
///
/// let mut options = ReadOptions::default();
/// options.walls.push("1".into());
/// let file = read("level.csv", b"0,0,1\n1,0,0\n", &options, no_files)?;
/// assert_eq!(file.grid.get((2, 0)), Some(Terrain::WALL));
///
/// let error = read("level.csv", b"0,0,1\n1,0,0\n", &ReadOptions::default(), no_files);
/// assert!(error.is_err_and(|error| error.is_undecided()));
/// # Ok::<(), gridway_formats::Error>(())
/// ```
pub fn read(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    files: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<MapFile> {
    check_start(name, bytes)?;
    read_any(bytes, options, &mut rationed(files)).map_err(|error| error.in_file(name))
}

/// Lists the levels, layers, properties and values that options can name for this file.
///
/// The arguments are those of [`read`]. Of the options, `level` narrows the list to one level.
/// A format that needs no options has empty contents.
pub fn contents(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    files: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Contents> {
    check_start(name, bytes)?;
    list_any(bytes, options, &mut rationed(files)).map_err(|error| error.in_file(name))
}

/// The `files` of [`read`] for a map that comes with no other file.
pub fn no_files(_path: &str) -> io::Result<Vec<u8>> {
    Err(io::Error::new(io::ErrorKind::NotFound, "it was not supplied with the map"))
}

/// Gives no more than [`MAX_FILE_BYTES`] in all, since a map can name one file in endless ways.
fn rationed(
    mut files: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
    let mut given = 0;
    move |path| {
        if given <= MAX_FILE_BYTES {
            let bytes = files(path)?;
            given += bytes.len() as u64;
            if given <= MAX_FILE_BYTES {
                return Ok(bytes);
            }
        }
        let most = MAX_FILE_BYTES >> 20;
        Err(io::Error::other(format!("a map's other files may hold {most} MiB in all")))
    }
}

fn read_any(bytes: &[u8], options: &ReadOptions, files: Files) -> Result<MapFile> {
    let (format, text) = identify(bytes, options);
    if !matches!(format, Format::Png) && text.trim_start().is_empty() {
        return Err(rows::empty());
    }
    options.allow(format.name(), format.options())?;
    match format {
        Format::Text => text::read(&text),
        Format::MovingAi => moving_ai::read(&text).map(MapFile::from),
        #[cfg(feature = "png")]
        Format::Png => png::read(bytes).map(MapFile::from),
        #[cfg(feature = "table")]
        Format::Table(syntax) => table::read(&text, syntax, options),
        #[cfg(feature = "tiled")]
        Format::Tiled => tiled::read(&text, options, files),
        #[cfg(feature = "ldtk")]
        Format::Ldtk => ldtk::read(&text, options, files),
        #[allow(unreachable_patterns, reason = "it is reached when a feature is off")]
        _ => Err(Error::new(format!("this is {}, which this build cannot read", format.name()))),
    }
}

fn list_any(bytes: &[u8], options: &ReadOptions, files: Files) -> Result<Contents> {
    let (format, text) = identify(bytes, options);
    match format {
        #[cfg(feature = "table")]
        Format::Table(syntax) => table::contents(&text, syntax, options),
        #[cfg(feature = "tiled")]
        Format::Tiled => tiled::contents(&text, files),
        #[cfg(feature = "ldtk")]
        Format::Ldtk => ldtk::contents(&text, options, files),
        _ => Ok(Contents::default()),
    }
}

fn identify<'a>(bytes: &'a [u8], options: &ReadOptions) -> (Format, Cow<'a, str>) {
    if format::is_png(bytes) {
        return (Format::Png, "".into());
    }
    let text = decode(bytes);
    (Format::of_text(&text, options), text)
}

/// The terrain that a number stands for, if it is a whole one from 0 to 255.
fn whole_terrain(number: f64) -> Option<Terrain> {
    (f64::from(number as u8) == number).then_some(Terrain(number as u8))
}
