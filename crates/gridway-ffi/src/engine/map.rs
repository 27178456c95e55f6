//! Making and editing a map.

use std::mem::MaybeUninit;

use gridway::{Diagonals, Grid, Map, Mover, MoverId, Terrain};

use super::prepared::Level;
use crate::boundary::*;

pub(super) static MAPS: Table<Level> = Table::new(Kind::Map);

/// Terrain that can be edited, and that always knows who can reach what. A cell is one byte: for
/// the default mover, 0 is a wall and `n` costs `n` to enter.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_map {
    pub id: u64,
}

/// When a unit may step diagonally, judged by the two cells beside the step.
#[repr(u32)]
#[derive(Clone, Copy, Debug)]
pub enum gw_diagonals {
    /// For a map, when both are open. For a mover, the map's rule.
    Default,
    /// Never: units move in four directions.
    Never,
    /// When both are open, so that no corner is cut.
    Clear,
    /// When at least one is open.
    OneSide,
    /// Even between two walls.
    Always,
}

impl Choice for gw_diagonals {
    const ALL: &[Self] = &[Self::Default, Self::Never, Self::Clear, Self::OneSide, Self::Always];
}

impl gw_diagonals {
    pub(super) fn rule(self) -> Option<Diagonals> {
        match self {
            Self::Default => None,
            Self::Never => Some(Diagonals::Never),
            Self::Clear => Some(Diagonals::Clear),
            Self::OneSide => Some(Diagonals::OneSide),
            Self::Always => Some(Diagonals::Always),
        }
    }
}

/// One change of a batch.
#[repr(C)]
pub struct gw_edit {
    pub at: gw_point,
    pub terrain: u8,
}

/// What a terrain costs a mover: from 0.01 to 1000, or 0 if it cannot enter.
#[repr(C)]
pub struct gw_cost {
    pub terrain: u8,
    pub cost: f64,
}

/// A kind of unit. All zero, it is like the default mover.
#[repr(C)]
pub struct gw_mover {
    /// It covers size by size cells, up to 64, and its position is the top left one. 0 means 1.
    pub size: u32,
    pub diagonals: MaybeUninit<gw_diagonals>,
    /// The terrains that cost it something other than their number.
    pub costs: *const gw_cost,
    pub cost_count: usize,
}

impl gw_mover {
    unsafe fn read(&self) -> Result<Mover> {
        let mut mover = Mover::new().size(self.size.max(1));
        if let Some(rule) = unsafe { choice(self.diagonals, "diagonals") }?.rule() {
            mover = mover.diagonals(rule);
        }
        let costs = unsafe { list(self.costs, self.cost_count, "costs") }?;
        Ok(costs.iter().fold(mover, |mover, each| mover.cost(Terrain(each.terrain), each.cost)))
    }
}

impl gw_map {
    pub(super) fn new(grid: Grid, diagonals: gw_diagonals) -> Result<Self> {
        Self::of(Level::Editable(Map::new(grid, diagonals.rule().unwrap_or_default())))
    }

    pub(super) fn of(level: Level) -> Result<Self> {
        Ok(Self { id: MAPS.insert(level)? })
    }

    pub(super) fn copy(self) -> Result<Map> {
        MAPS.read(self.id, |level| Ok(Map::clone(level)))
    }

    fn edit(self, edit: impl FnOnce(&mut Map) -> gridway::Result<()>) -> Result {
        MAPS.write(self.id, |level| Ok(edit(level.editable()?)?))
    }
}

/// Makes a map with sides from 1 to 16384. `terrain` has `count`, that is width times height,
/// bytes, row by row from the top. If it is null and `count` is 0, every cell is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_new(
    width: u32,
    height: u32,
    terrain: *const u8,
    count: usize,
    diagonals: MaybeUninit<gw_diagonals>,
    map: Option<&mut MaybeUninit<gw_map>>,
) -> gw_error {
    call(|| {
        give(map, "map", || {
            let diagonals = unsafe { choice(diagonals, "diagonals") }?;
            let expected = Grid::check_size(width, height)?;
            let grid = match count {
                0 if terrain.is_null() => Grid::filled(width, height, Terrain::OPEN),
                found if found != expected => Err(gridway::Error::CellCount { expected, found }),
                _ => Grid::from_bytes(
                    width,
                    height,
                    unsafe { list(terrain, count, "terrain") }?.into(),
                ),
            };
            gw_map::new(grid?, diagonals)
        })
    })
}

/// Makes a map that is equal to another, movers included. It has no index, so it can be edited.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_clone(map: gw_map, clone: Option<&mut MaybeUninit<gw_map>>) -> gw_error {
    call(|| give(clone, "clone", || gw_map::of(Level::Editable(map.copy()?))))
}

/// Frees a map.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_free(map: gw_map) -> gw_error {
    call(|| MAPS.remove(map.id))
}

/// Changes one cell.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_set(map: gw_map, at: gw_point, terrain: u8) -> gw_error {
    call(|| map.edit(|map| map.set(at, Terrain(terrain))))
}

/// Changes the rectangle between two opposite corners, both included.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_fill(
    map: gw_map,
    corner: gw_point,
    opposite: gw_point,
    terrain: u8,
) -> gw_error {
    call(|| map.edit(|map| map.fill(corner, opposite, Terrain(terrain))))
}

/// Changes cells in order: all of them or, if one is off the map, none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_set_many(
    map: gw_map,
    edits: *const gw_edit,
    count: usize,
) -> gw_error {
    call(|| {
        let edits = unsafe { list(edits, count, "edits") }?.iter();
        let edits: Vec<_> = edits.map(|edit| (edit.at.into(), Terrain(edit.terrain))).collect();
        map.edit(|map| map.set_many(&edits))
    })
}

/// Adds a kind of unit, and gives its number. The default mover is 0; a map has at most 64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_add_mover(
    map: gw_map,
    mover: Option<&gw_mover>,
    id: Option<&mut MaybeUninit<u32>>,
) -> gw_error {
    call(|| {
        let mover = unsafe { given(mover, "mover")?.read() }?;
        give(id, "id", || MAPS.write(map.id, |map| Ok(map.add_mover(&mover)?.index())))
    })
}

/// Changes a mover that was added. To searches and flow fields, this is an edit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_replace_mover(
    map: gw_map,
    id: u32,
    mover: Option<&gw_mover>,
) -> gw_error {
    call(|| {
        let mover = unsafe { given(mover, "mover")?.read() }?;
        MAPS.write(map.id, |map| Ok(map.replace_mover(MoverId::from_index(id), &mover)?))
    })
}
