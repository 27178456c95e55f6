//! The questions that need no searcher.

use std::mem::MaybeUninit;

use gridway::{MoverId, View};

use super::answer::gw_status;
use super::level::{Level, MAPS, State, gw_map};
use super::map::gw_diagonals;
use super::prepared::gw_index_kind;
use super::request::gw_request;
use crate::boundary::*;

/// The region of a position where the mover cannot stand.
pub const GW_NO_REGION: i64 = -1;

/// The facts about a map that are the same for every mover.
#[repr(C)]
pub struct gw_map_facts {
    pub width: u32,
    pub height: u32,
    /// The number of cells that are not walls.
    pub open_cells: u32,
    /// The default mover's rule.
    pub diagonals: gw_diagonals,
    /// The start that the map's file or generator marked, or -1,-1.
    pub start: gw_point,
    /// The goal that it marked, or -1,-1.
    pub goal: gw_point,
    /// The editor's position for the cell at 0,0: not 0,0 itself in an infinite Tiled map.
    pub origin: gw_point,
    pub index_kind: gw_index_kind,
    /// The memory that the index takes.
    pub index_bytes: usize,
    pub reserved: [u64; 9],
}

impl From<&Level> for gw_map_facts {
    fn from(level: &Level) -> Self {
        let (index_kind, index_bytes) = match &level.state {
            State::Editable(_) => (gw_index_kind::None, 0),
            State::Prepared(prepared) => (prepared.index_kind().into(), prepared.index_bytes()),
        };
        Self {
            width: level.width(),
            height: level.height(),
            open_cells: level.open_cells(),
            diagonals: named(Some(level.diagonals())),
            start: gw_point::or_none(level.marks.start),
            goal: gw_point::or_none(level.marks.goal),
            origin: level.marks.origin.into(),
            index_kind,
            index_bytes,
            reserved: [0; _],
        }
    }
}

impl gw_map {
    #[inline(always)]
    fn view<T>(self, mover: u32, question: impl FnOnce(View) -> T) -> Result<T> {
        MAPS.read(self.id, |map| Ok(question(map.view(MoverId::from_index(mover))?)))
    }
}

/// Gives a map's size, open cells, rule, marks and index.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_describe(
    map: gw_map,
    facts: Option<&mut MaybeUninit<gw_map_facts>>,
) -> gw_error {
    call(|| give(facts, "facts", || MAPS.read(map.id, |level| Ok(level.into()))))
}

/// Gives the terrain of one cell, which must be on the map.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_get(
    map: gw_map,
    at: gw_point,
    terrain: Option<&mut MaybeUninit<u8>>,
) -> gw_error {
    let get = |map: &Level| {
        let off =
            || gridway::Error::OffMap { at: at.into(), width: map.width(), height: map.height() };
        Ok(map.get(at).ok_or_else(off)?.0)
    };
    call(|| give(terrain, "terrain", || MAPS.read(map.id, get)))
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
        let buffer = unsafe { Buffer::new(terrain, capacity, count, "terrain") }?;
        MAPS.read(map.id, |map| buffer.fill(map.grid().as_bytes().iter().copied()))
    })
}

/// Whether a mover can stand at a position.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_can_stand(
    map: gw_map,
    mover: u32,
    at: gw_point,
    can: Option<&mut MaybeUninit<bool>>,
) -> gw_error {
    call(|| give(can, "can", || map.view(mover, |view| view.can_stand(at))))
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
    call(|| give(reachable, "reachable", || map.view(mover, |view| view.reachable(from, to))))
}

/// The same for each of `count` positions, at the price of one call. `reachable` has room for as
/// many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_reachable_many(
    map: gw_map,
    mover: u32,
    from: gw_point,
    to: *const gw_point,
    count: usize,
    reachable: *mut bool,
) -> gw_error {
    call(|| {
        let to = unsafe { points(to, count, "to") }?;
        let buffer = unsafe { Buffer::new(reachable, count, None, "reachable") }?;
        map.view(mover, |view| buffer.fill(to.iter().map(|&to| view.reachable(from, to))))?
    })
}

/// Gives the status that a search for a path would end with, without the search. Cells to avoid and
/// a limit on bends do need one, and are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_reach(
    map: gw_map,
    request: Option<&gw_request>,
    status: Option<&mut MaybeUninit<gw_status>>,
) -> gw_error {
    call(|| {
        let (request, _) = unsafe { given(request, "request")?.read() }?;
        give(status, "status", || MAPS.read(map.id, |map| Ok(map.reach(&request)?.into())))
    })
}

/// Gives a number that names a position's region until the next edit, or GW_NO_REGION.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_region(
    map: gw_map,
    mover: u32,
    at: gw_point,
    region: Option<&mut MaybeUninit<i64>>,
) -> gw_error {
    let find = |view: View| view.region(at).map_or(GW_NO_REGION, |region| region.id().into());
    call(|| give(region, "region", || map.view(mover, find)))
}

/// Gives the number of positions in that region: 0 where the mover cannot stand.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_region_size(
    map: gw_map,
    mover: u32,
    at: gw_point,
    size: Option<&mut MaybeUninit<u32>>,
) -> gw_error {
    call(|| give(size, "size", || map.view(mover, |view| view.region_size(at))))
}

/// Gives the number of a mover's regions.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_region_count(
    map: gw_map,
    mover: u32,
    count: Option<&mut MaybeUninit<u32>>,
) -> gw_error {
    call(|| give(count, "count", || map.view(mover, |view| view.region_count())))
}

/// Whether a mover can stand all along the straight line between two cells' centres. The ends may
/// be walls.
#[unsafe(no_mangle)]
pub extern "C" fn gw_map_line_of_sight(
    map: gw_map,
    mover: u32,
    from: gw_point,
    to: gw_point,
    visible: Option<&mut MaybeUninit<bool>>,
) -> gw_error {
    call(|| give(visible, "visible", || map.view(mover, |view| view.line_of_sight(from, to))))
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
        give(index, "index", || map.view(mover, |view| view.first_blocked(cells).unwrap_or(count)))
    })
}
