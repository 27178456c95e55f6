//! Flow fields.

use std::mem::MaybeUninit;

use gridway::{FlowField, Map, MoverId};

use super::level::{MAPS, gw_map};
use crate::boundary::*;

static FIELDS: Table<(FlowField, gw_map)> = Table::new(Kind::FlowField);

/// The way to the cheapest goal from every position of one map, for crowds. It mends itself after
/// edits, so it is never stale.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_flow_field {
    pub id: u64,
}

/// Who follows a flow field, and how near they must get. Both are as in `gw_request`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gw_flow_options {
    pub mover: u32,
    pub within: u32,
    /// GW_HAS_WITHIN, or 0.
    pub flags: u32,
    pub reserved: [u64; 6],
}

/// What a flow field says about one position.
#[repr(C)]
pub struct gw_flow {
    /// Where to step. At a goal, or with no way to one, it is the position itself.
    pub next: gw_point,
    /// The cost of the cheapest path to a goal, or infinity if there is none.
    pub cost: f64,
}

impl gw_flow_field {
    fn with<T>(self, work: impl FnOnce(&mut FlowField, &Map) -> Result<T>) -> Result<T> {
        FIELDS.write(self.id, |(field, map)| MAPS.read(map.id, |map| work(field, map)))
    }
}

/// Makes a field toward `goals`. `options` may be null. The work is left to the first read, or to
/// `gw_flow_field_advance`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_flow_field_new(
    map: gw_map,
    goals: *const gw_point,
    count: usize,
    options: Option<&gw_flow_options>,
    field: Option<&mut MaybeUninit<gw_flow_field>>,
) -> gw_error {
    let gw_flow_options { mover, within, flags, reserved } = options.copied().unwrap_or_default();
    let mover = MoverId::from_index(mover);
    let make = || {
        check_reserved(&reserved, "the options")?;
        check_flags(flags, GW_HAS_WITHIN, "a flow field")?;
        let goals = unsafe { points(goals, count, "goals") }?;
        // The view refuses an unknown mover now, where the field would at its first use.
        let plain = |map: &Map| map.view(mover).and_then(|_| FlowField::new(map, goals));
        let mut field = MAPS.read(map.id, |map| Ok(plain(map)?))?.mover(mover);
        if let Some(moves) = optional(within, flags, GW_HAS_WITHIN) {
            field = field.within(moves);
        }
        Ok(gw_flow_field { id: FIELDS.insert((field, map))? })
    };
    call(|| give(field, "field", make))
}

/// Frees a field, before or after its map.
#[unsafe(no_mangle)]
pub extern "C" fn gw_flow_field_free(field: gw_flow_field) -> gw_error {
    call(|| FIELDS.remove(field.id))
}

/// Builds or mends for at most `steps` positions, and tells whether the field is up to date.
#[unsafe(no_mangle)]
pub extern "C" fn gw_flow_field_advance(
    field: gw_flow_field,
    steps: u64,
    done: Option<&mut MaybeUninit<bool>>,
) -> gw_error {
    call(|| give(done, "done", || field.with(|field, map| Ok(field.advance(map, steps)?))))
}

/// Brings the field up to date, and gives a flow for each of `count` positions. `flows` has room
/// for as many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_flow_field_read(
    field: gw_flow_field,
    positions: *const gw_point,
    count: usize,
    flows: *mut gw_flow,
) -> gw_error {
    call(|| {
        let positions = unsafe { list(positions, count, "positions") }?;
        let buffer = unsafe { Buffer::new(flows, count, None, "flows") }?;
        field.with(|field, map| {
            let flow = field.on(map)?;
            buffer.fill(positions.iter().map(|&at| gw_flow {
                next: flow.next(at).map_or(at, Into::into),
                cost: flow.cost(at).unwrap_or(f64::INFINITY),
            }))
        })
    })
}
