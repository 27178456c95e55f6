//! What a map's handle names.

use std::ops::Deref;

use gridway::{Diagonals, Map, Point, Prepared};
use gridway_formats::MapFile;

use crate::boundary::*;

pub(super) static MAPS: Table<Level> = Table::new(Kind::Map);

/// Terrain that can be edited, and that always knows who can reach what. A cell is one byte: for
/// the default mover, 0 is a wall and `n` costs `n` to enter.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_map {
    pub id: u64,
}

pub(super) struct Level {
    pub state: State,
    pub marks: Marks,
}

pub(super) enum State {
    Editable(Map),
    Prepared(Prepared),
}

/// The positions that came with a map's file or generator.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub start: Option<Point>,
    pub goal: Option<Point>,
    pub origin: Point,
}

impl Deref for Level {
    type Target = Map;

    #[inline]
    fn deref(&self) -> &Map {
        match &self.state {
            State::Editable(map) => map,
            State::Prepared(prepared) => prepared,
        }
    }
}

impl gw_map {
    pub(super) fn new(file: MapFile, diagonals: Option<Diagonals>) -> Result<Self> {
        let MapFile { grid, start, goal, origin, .. } = file;
        let state = State::Editable(Map::new(grid, diagonals.unwrap_or_default()));
        Ok(Self { id: MAPS.insert(Level { state, marks: Marks { start, goal, origin } })? })
    }

    /// Makes another map out of a copy of this one, which is not locked meanwhile.
    pub(super) fn derive(self, make: impl FnOnce(Map) -> Result<State>) -> Result<Self> {
        let (copy, marks) = MAPS.read(self.id, |level| Ok((Map::clone(level), level.marks)))?;
        Ok(Self { id: MAPS.insert(Level { state: make(copy)?, marks })? })
    }

    pub(super) fn edit(self, edit: impl FnOnce(&mut Map) -> gridway::Result<()>) -> Result {
        let refusal = "a prepared map cannot be edited: edit the map that it came from, or a clone";
        MAPS.write(self.id, |level| match &mut level.state {
            State::Editable(map) => Ok(edit(map)?),
            State::Prepared(_) => Err(Fault::new(gw_error::Prepared, refusal)),
        })
    }
}
