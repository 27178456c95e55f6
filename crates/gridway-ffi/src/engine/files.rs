//! Maps from files and from seeds.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::path::Path;
use std::{fs, io};

use gridway::{Generated, MapKind, generate};
use gridway_formats::{MapFile, ReadOptions};

use super::map::{gw_diagonals, gw_map};
use crate::boundary::*;

/// Room for the largest map in any format.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// What a generated map looks like.
#[repr(u32)]
#[derive(Clone, Copy, Debug)]
pub enum gw_map_kind {
    /// Corridors one cell wide, with one way between any two cells.
    Maze,
    /// Rounded caverns, some of them sealed off.
    Caves,
    /// Rectangular rooms, all joined by corridors.
    Rooms,
    /// Walls scattered over 30% of the cells.
    Noise,
}

impl Choice for gw_map_kind {
    const ALL: &[Self] = &[Self::Maze, Self::Caves, Self::Rooms, Self::Noise];
}

/// The positions that come with a map.
#[repr(C)]
pub struct gw_marks {
    /// `S` in a text map, or -1,-1 if there is none.
    pub start: gw_point,
    /// `G` in a text map, or -1,-1 if there is none.
    pub goal: gw_point,
    /// The editor's position for the cell at 0,0: not 0,0 itself in an infinite Tiled map.
    pub origin: gw_point,
}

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
}

impl gw_read_options {
    unsafe fn read(&self) -> Result<ReadOptions> {
        let names = |first, count, name| -> Result<Vec<String>> {
            let each = |&each| Ok(unsafe { text(each, name) }?.to_owned());
            unsafe { list(first, count, name) }?.iter().map(each).collect()
        };
        let mut options = ReadOptions::default();
        options.layers = names(self.layers, self.layer_count, "layers")?;
        options.properties = names(self.properties, self.property_count, "properties")?;
        options.walls = names(self.walls, self.wall_count, "walls")?;
        options.cost_property =
            unsafe { optional_text(self.cost_property, "cost_property") }?.map(Into::into);
        options.level = unsafe { optional_text(self.level, "level") }?.map(Into::into);
        options.costs = self.costs != 0;
        Ok(options)
    }
}

/// Makes a map of what `load` returns, once all the other arguments are known to be good.
unsafe fn adopt(
    options: Option<&gw_read_options>,
    diagonals: MaybeUninit<gw_diagonals>,
    map: Option<&mut MaybeUninit<gw_map>>,
    marks: Option<&mut MaybeUninit<gw_marks>>,
    load: impl FnOnce(&ReadOptions) -> Result<MapFile>,
) -> Result {
    give(map, "map", || {
        let diagonals = unsafe { choice(diagonals, "diagonals") }?;
        let options = options.map(|options| unsafe { options.read() }).transpose()?;
        let file = load(&options.unwrap_or_default())?;
        if let Some(marks) = marks {
            let [start, goal] =
                [file.start, file.goal].map(|at| at.unwrap_or((-1, -1).into()).into());
            marks.write(gw_marks { start, goal, origin: file.origin.into() });
        }
        gw_map::new(file.grid, diagonals)
    })
}

/// Reads a map from disk: text, Moving AI, Tiled, LDtk, PNG, CSV or JSON. The files that it refers
/// to are read too, wherever they are. `options` and `marks` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_open(
    path: *const c_char,
    options: Option<&gw_read_options>,
    diagonals: MaybeUninit<gw_diagonals>,
    map: Option<&mut MaybeUninit<gw_map>>,
    marks: Option<&mut MaybeUninit<gw_marks>>,
) -> gw_error {
    let load = |options: &ReadOptions| {
        let name = unsafe { text(path, "path") }?;
        let bytes = plain_file(Path::new(name)).map_err(|cause| {
            Fault::new(gw_error::File, format_args!("{name}: cannot read it: {cause}"))
        })?;
        let beside = |other: &str| plain_file(&Path::new(name).with_file_name(other));
        Ok(gridway_formats::read(name, &bytes, options, beside)?)
    };
    call(|| unsafe { adopt(options, diagonals, map, marks, load) })
}

fn plain_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_FILE_BYTES {
        return Err(io::Error::other("it is not a plain file of at most 1 GiB"));
    }
    fs::read(path)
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
    marks: Option<&mut MaybeUninit<gw_marks>>,
) -> gw_error {
    let load = |options: &ReadOptions| {
        let open = |file: &gw_file| unsafe {
            Ok((text(file.name, "name")?, list(file.bytes, file.count, "bytes")?))
        };
        let files = unsafe { list(files, count, "files") }?.iter().map(open);
        let files = files.collect::<Result<Vec<_>>>()?;
        let &(name, bytes) = files.first().ok_or_else(|| Fault::argument("`files` is empty"))?;
        let beside = |other: &str| match files[1..].iter().find(|file| file.0 == other) {
            Some(file) => Ok(file.1.to_vec()),
            None => gridway_formats::no_files(other),
        };
        Ok(gridway_formats::read(name, bytes, options, beside)?)
    };
    call(|| unsafe { adopt(options, diagonals, map, marks, load) })
}

/// Makes a map from a seed, the same on every platform. `marks`, which may be null, gets a start
/// and a goal that are joined.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_generate(
    kind: MaybeUninit<gw_map_kind>,
    width: u32,
    height: u32,
    seed: u64,
    diagonals: MaybeUninit<gw_diagonals>,
    map: Option<&mut MaybeUninit<gw_map>>,
    marks: Option<&mut MaybeUninit<gw_marks>>,
) -> gw_error {
    let load = |_: &ReadOptions| {
        let kind = match unsafe { choice(kind, "kind") }? {
            gw_map_kind::Maze => MapKind::Maze,
            gw_map_kind::Caves => MapKind::Caves,
            gw_map_kind::Rooms => MapKind::Rooms,
            gw_map_kind::Noise => MapKind::Noise,
        };
        let Generated { grid, start, goal, .. } = generate(kind, width, height, seed)?;
        let mut file = MapFile::from(grid);
        (file.start, file.goal) = (Some(start), Some(goal));
        Ok(file)
    };
    call(|| unsafe { adopt(None, diagonals, map, marks, load) })
}
