//! Maps from files.

use std::ffi::c_char;
use std::io;
use std::mem::MaybeUninit;

use gridway_formats::{MapFile, ReadOptions};

use super::level::gw_map;
use super::map::gw_diagonals;
use crate::boundary::*;

/// A file in memory.
#[repr(C)]
pub struct gw_file {
    /// For the map, what messages call it. For any other, its path from the map's folder.
    pub name: *const c_char,
    pub bytes: *const u8,
    pub count: usize,
}

/// What counts as a wall, in the files that do not say so themselves.
#[repr(C)]
pub struct gw_read_options {
    /// Tiled, LDtk: whatever lies on these layers is a wall.
    pub layers: *const *const c_char,
    pub layer_count: usize,
    /// Tiled: a tile or object with one of these properties set to true is a wall.
    pub properties: *const *const c_char,
    pub property_count: usize,
    /// CSV, JSON arrays, LDtk: these values are walls, and all others are open.
    pub walls: *const *const c_char,
    pub wall_count: usize,
    /// Tiled: this property of a tile or object is its terrain. May be null.
    pub cost_property: *const c_char,
    /// LDtk: the level to read. May be null.
    pub level: *const c_char,
    /// CSV, JSON arrays, LDtk: if not 0, a value that is not a wall is its cell's terrain.
    pub costs: u32,
    pub reserved: [u64; 7],
}

impl gw_read_options {
    /// Null is no options.
    pub(super) unsafe fn read(asked: Option<&Self>) -> Result<ReadOptions> {
        let mut options = ReadOptions::default();
        let Some(asked) = asked else { return Ok(options) };
        check_reserved(&asked.reserved, "the options")?;
        let names = |first, count, name| -> Result<Vec<String>> {
            let each = |&each| Ok(unsafe { text(each, name) }?.to_owned());
            unsafe { list(first, count, name) }?.iter().map(each).collect()
        };
        options.layers = names(asked.layers, asked.layer_count, "layers")?;
        options.properties = names(asked.properties, asked.property_count, "properties")?;
        options.walls = names(asked.walls, asked.wall_count, "walls")?;
        options.cost_property =
            unsafe { optional_text(asked.cost_property, "cost_property") }?.map(Into::into);
        options.level = unsafe { optional_text(asked.level, "level") }?.map(Into::into);
        options.costs = asked.costs != 0;
        Ok(options)
    }
}

/// A map in memory, and the files that it refers to.
pub(super) struct Files<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
    others: Vec<(&'a str, &'a [u8])>,
}

impl Files<'_> {
    pub unsafe fn new(first: *const gw_file, count: usize) -> Result<Self> {
        let open = |file: &gw_file| -> Result<_> {
            unsafe { Ok((text(file.name, "name")?, list(file.bytes, file.count, "bytes")?)) }
        };
        let mut files = unsafe { list(first, count, "files") }?.iter().map(open);
        let (name, bytes) = files.next().ok_or_else(|| Fault::argument("`files` is empty"))??;
        Ok(Self { name, bytes, others: files.collect::<Result<_>>()? })
    }

    pub fn other(&self, path: &str) -> io::Result<Vec<u8>> {
        match self.others.iter().find(|file| file.0 == path) {
            Some(file) => Ok(file.1.to_vec()),
            None => gridway_formats::no_files(path),
        }
    }
}

/// Makes a map of what `load` returns, once all the other arguments are known to be good.
unsafe fn adopt(
    options: Option<&gw_read_options>,
    diagonals: MaybeUninit<gw_diagonals>,
    map: Option<&mut MaybeUninit<gw_map>>,
    load: impl FnOnce(&ReadOptions) -> Result<MapFile>,
) -> gw_error {
    let make = || {
        let diagonals = unsafe { choice(diagonals, "diagonals") }?;
        gw_map::new(load(&unsafe { gw_read_options::read(options) }?)?, diagonals.into())
    };
    call(|| give(map, "map", make))
}

/// Reads a map from disk: text, Moving AI, Tiled, LDtk, PNG, CSV or JSON. The files that it refers
/// to are read too, wherever they are. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_open(
    path: *const c_char,
    options: Option<&gw_read_options>,
    diagonals: MaybeUninit<gw_diagonals>,
    map: Option<&mut MaybeUninit<gw_map>>,
) -> gw_error {
    let load =
        |options: &ReadOptions| Ok(gridway_formats::open(unsafe { text(path, "path") }?, options)?);
    unsafe { adopt(options, diagonals, map, load) }
}

/// Like `gw_map_open`, but touches no disk. The first of `files` is the map, and the others are the
/// tilesets, templates or levels that it refers to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_read(
    files: *const gw_file,
    count: usize,
    options: Option<&gw_read_options>,
    diagonals: MaybeUninit<gw_diagonals>,
    map: Option<&mut MaybeUninit<gw_map>>,
) -> gw_error {
    let load = |options: &ReadOptions| {
        let files = unsafe { Files::new(files, count) }?;
        Ok(gridway_formats::read(files.name, files.bytes, options, |path| files.other(path))?)
    };
    unsafe { adopt(options, diagonals, map, load) }
}
