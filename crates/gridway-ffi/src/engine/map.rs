//! Making and editing a map.

use std::mem::MaybeUninit;

use gridway::{Diagonals, Grid, Terrain};

use super::level::{MAPS, State, gw_map};
use crate::boundary::*;

/// The terrain that the default mover cannot enter.
pub const GW_TERRAIN_WALL: u8 = 0;
/// The terrain that costs the default mover 1.
pub const GW_TERRAIN_OPEN: u8 = 1;
/// The most cells that a side of a map may have.
pub const GW_MAX_SIDE: u32 = 16384;

// The header needs the numbers spelt out.
const _: () = assert!(GW_TERRAIN_WALL == Terrain::WALL.0 && GW_TERRAIN_OPEN == Terrain::OPEN.0);
const _: () = assert!(GW_MAX_SIDE == Grid::MAX_SIDE);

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

impl From<gw_diagonals> for Option<Diagonals> {
    fn from(diagonals: gw_diagonals) -> Self {
        match diagonals {
            gw_diagonals::Default => None,
            gw_diagonals::Never => Some(Diagonals::Never),
            gw_diagonals::Clear => Some(Diagonals::Clear),
            gw_diagonals::OneSide => Some(Diagonals::OneSide),
            gw_diagonals::Always => Some(Diagonals::Always),
        }
    }
}

/// One change of a batch.
#[repr(C)]
pub struct gw_edit {
    pub at: gw_point,
    pub terrain: u8,
}

/// Makes a map with sides from 1 to GW_MAX_SIDE. `terrain` has `count`, that is width times height,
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
            gw_map::new(grid?.into(), diagonals.into())
        })
    })
}

/// Makes a map that is equal to another, movers included. It has no index, so it can be edited.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_clone(map: gw_map, clone: Option<&mut MaybeUninit<gw_map>>) -> gw_error {
    call(|| give(clone, "clone", || map.derive(|copy| Ok(State::Editable(copy)))))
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
