//! The front door: which format some bytes are in, and the reader for it.

mod contents;
mod editor;
mod format;
#[cfg(feature = "ldtk")]
mod ldtk;
mod options;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "table")]
mod table;
#[cfg(feature = "tiled")]
mod tiled;

use std::borrow::Cow;
use std::io;

pub use contents::{Choice, Contents};
use format::Format;
use gridway::Terrain;
pub use options::ReadOptions;

use crate::lines::decode;
use crate::{Error, MapFile, Result, moving_ai, text};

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
    mut files: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<MapFile> {
    check_start(name, bytes)?;
    read_any(bytes, options, &mut files).map_err(|error| error.in_file(name))
}

/// Lists the levels, layers, properties and values that options can name for this file.
///
/// The arguments are those of [`read`]. Of the options, `level` narrows the list to one level.
/// A format that needs no options has empty contents.
pub fn contents(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    mut files: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Contents> {
    check_start(name, bytes)?;
    list_any(bytes, options, &mut files).map_err(|error| error.in_file(name))
}

/// The `files` of [`read`] for a map that comes with no other file.
pub fn no_files(_path: &str) -> io::Result<Vec<u8>> {
    Err(io::Error::new(io::ErrorKind::NotFound, "it was not supplied with the map"))
}

/// Refuses a file whose first bytes show that it is not a map, so that the rest need not be loaded.
pub fn check_start(name: &str, start: &[u8]) -> Result<()> {
    if format::is_png(start) || !decode(&start[..start.len().min(1024)]).contains('\0') {
        return Ok(());
    }
    let cause = match start {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            "this is a workbook or an archive, not a map: save a spreadsheet as CSV"
        }
        [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] | [b'B', b'M', ..] => {
            "this picture is not a PNG: save it as one"
        }
        _ => return Err(Error::new("this is binary data, not a map").at_line(1).in_file(name)),
    };
    Err(Error::new(cause).in_file(name))
}

fn read_any(bytes: &[u8], options: &ReadOptions, files: Files) -> Result<MapFile> {
    let (format, text) = identify(bytes, options);
    if !matches!(format, Format::Png) && text.trim_start().is_empty() {
        return Err(Error::new("there is no map here: it is empty"));
    }
    options.allow(format.name(), format.options())?;
    match format {
        Format::Text => text::read(&text),
        Format::MovingAi => moving_ai::read_map(&text).map(MapFile::from),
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

fn from_json<'a, T: serde::Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|cause| {
        let place = format!(" at line {} column {}", cause.line(), cause.column());
        let error = match cause.is_eof() {
            true => Error::new("the JSON stops short: is the file cut off?"),
            false => {
                let what = cause.to_string().replace(&place, "");
                Error::new(format!("bad JSON at column {}: {what}", cause.column()))
            }
        };
        error.at_line(cause.line())
    })
}

/// The terrain that a number stands for, if it is a whole one from 0 to 255.
fn whole_terrain(number: f64) -> Option<Terrain> {
    (f64::from(number as u8) == number).then_some(Terrain(number as u8))
}
