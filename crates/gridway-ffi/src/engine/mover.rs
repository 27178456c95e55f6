//! Kinds of unit.

use std::mem::MaybeUninit;

use gridway::{Mover, MoverId, Terrain};

use super::level::{Level, MAPS, State, gw_map};
use super::map::gw_diagonals;
use crate::boundary::*;

/// What a terrain costs a mover: from 0.01 to 1000, or 0 if it cannot enter.
#[repr(C)]
pub struct gw_terrain_cost {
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
    pub costs: *const gw_terrain_cost,
    pub cost_count: usize,
    pub reserved: [u64; 5],
}

impl gw_mover {
    unsafe fn read(&self) -> Result<Mover> {
        check_reserved(&self.reserved, "a mover")?;
        let mut mover = Mover::new().size(self.size.max(1));
        if let Some(rule) = unsafe { choice(self.diagonals, "diagonals") }?.into() {
            mover = mover.diagonals(rule);
        }
        let costs = unsafe { list(self.costs, self.cost_count, "costs") }?;
        Ok(costs.iter().fold(mover, |mover, each| mover.cost(Terrain(each.terrain), each.cost)))
    }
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
        let add = |level: &mut Level| match &mut level.state {
            State::Editable(map) => Ok(map.add_mover(&mover)?),
            State::Prepared(prepared) => Ok(prepared.add_mover(&mover)?),
        };
        give(id, "id", || Ok(MAPS.write(map.id, add)?.index()))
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
        let id = MoverId::from_index(id);
        MAPS.write(map.id, |level| match &mut level.state {
            State::Editable(map) => Ok(map.replace_mover(id, &mover)?),
            State::Prepared(prepared) => Ok(prepared.replace_mover(id, &mover)?),
        })
    })
}
