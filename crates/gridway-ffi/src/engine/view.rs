//! The questions that need no searcher.

use std::mem::MaybeUninit;

use gridway::{Map, MoverId, Terrain, View};

use super::map::{MAPS, gw_diagonals, gw_map};
use super::prepared::{Level, gw_index_kind};
use crate::boundary::*;

/// The facts about a map that are the same for every mover.
#[repr(C)]
pub struct gw_map_facts {
    pub width: u32,
    pub height: u32,
    /// The number of cells that are not walls.
    pub open_cells: u32,
    /// The default mover's rule.
    pub diagonals: gw_diagonals,
    pub index_kind: gw_index_kind,
    /// The memory that the index takes.
    pub index_bytes: usize,
}

/// The positions that a mover can walk between.
#[repr(C)]
pub struct gw_region {
    /// The same for all of them, until the next edit. It means nothing if `size` is 0.
    pub id: u32,
    /// How many there are: 0 where the mover cannot stand.
    pub size: u32,
}

/// The terrain at a position, which must be on the map.
#[inline]
pub(super) fn terrain_at(map: &Map, at: gw_point) -> Result<Terrain> {
    map.grid().get(at).ok_or_else(|| {
        gridway::Error::OffMap { at: at.into(), width: map.width(), height: map.height() }.into()
    })
}

/// Asks a mover's view of a map about positions, which must be on it.
#[inline(always)]
fn ask<T, const N: usize>(
    map: gw_map,
    mover: u32,
    positions: [gw_point; N],
    question: impl FnOnce(View) -> T,
) -> Result<T> {
    MAPS.read(map.id, |map| {
        for at in positions {
            terrain_at(map, at)?;
        }
        Ok(question(map.view(MoverId::from_index(mover))?))
    })
}

/// Gives a map's size, open cells, rule and index.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_describe(
    map: gw_map,
    facts: Option<&mut MaybeUninit<gw_map_facts>>,
) -> gw_error {
    let describe = |map: &Level| {
        let (index_kind, index_bytes) = map.index();
        let mut rules = gw_diagonals::ALL.iter().copied();
        let diagonals = rules.find(|each| each.rule() == Some(map.diagonals()));
        let diagonals = diagonals.expect("every rule has a C name");
        Ok(gw_map_facts {
            width: map.width(),
            height: map.height(),
            open_cells: map.open_cells(),
            diagonals,
            index_kind,
            index_bytes,
        })
    };
    call(|| give(facts, "facts", || MAPS.read(map.id, describe)))
}

/// Gives the terrain of one cell.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_get(
    map: gw_map,
    at: gw_point,
    terrain: Option<&mut MaybeUninit<u8>>,
) -> gw_error {
    call(|| give(terrain, "terrain", || MAPS.read(map.id, |map| Ok(terrain_at(map, at)?.0))))
}

/// Copies the terrain of every cell, row by row from the top.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_terrain(
    map: gw_map,
    terrain: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(terrain, capacity, "terrain") }?;
        MAPS.read(map.id, |map| buffer.fill_counting(count, map.grid().as_bytes().iter().copied()))
    })
}

/// Whether a mover can walk from one position to another. Constant time, and right after any edit.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_reachable(
    map: gw_map,
    mover: u32,
    from: gw_point,
    to: gw_point,
    reachable: Option<&mut MaybeUninit<bool>>,
) -> gw_error {
    call(|| {
        give(reachable, "reachable", || {
            ask(map, mover, [from, to], |view| view.reachable(from, to))
        })
    })
}

/// Gives a mover's region at a position.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_region(
    map: gw_map,
    mover: u32,
    at: gw_point,
    region: Option<&mut MaybeUninit<gw_region>>,
) -> gw_error {
    let find = |view: View| gw_region {
        id: view.region(at).map_or(0, |region| region.id()),
        size: view.region_size(at),
    };
    call(|| give(region, "region", || ask(map, mover, [at], find)))
}

/// Gives the number of a mover's regions.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_region_count(
    map: gw_map,
    mover: u32,
    count: Option<&mut MaybeUninit<u32>>,
) -> gw_error {
    call(|| give(count, "count", || ask(map, mover, [], |view| view.region_count())))
}

/// Whether a mover can stand all along the straight line between two cells' centres.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_line_of_sight(
    map: gw_map,
    mover: u32,
    from: gw_point,
    to: gw_point,
    clear: Option<&mut MaybeUninit<bool>>,
) -> gw_error {
    call(|| {
        give(clear, "clear", || ask(map, mover, [from, to], |view| view.line_of_sight(from, to)))
    })
}

/// Checks a path's cells after edits. Gives the index of the first that the mover cannot step to or
/// stand at, or `count` if the path can still be walked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_first_blocked(
    map: gw_map,
    mover: u32,
    cells: *const gw_point,
    count: usize,
    index: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let cells = unsafe { points(cells, count, "cells") }?.iter().copied();
        give(index, "index", || {
            ask(map, mover, [], |view| view.first_blocked(cells).unwrap_or(count))
        })
    })
}
