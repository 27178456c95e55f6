//! Maps that no longer change. To C they are maps like any other, but refuse edits.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use gridway::{IndexBudget, IndexKind, Map};

use super::level::{MAPS, State, gw_map};
use crate::boundary::*;

/// What a map was prepared with: the best that suited it and fitted the budget.
#[repr(u32)]
pub enum gw_index_kind {
    /// The map is not prepared, and can be edited.
    None,
    /// Hub labels, which answer with no search.
    Labels,
    /// Distances to a few landmarks, which make a search smaller.
    Landmarks,
    /// Nothing fitted, and searches are as they are without an index.
    Empty,
}

impl From<IndexKind> for gw_index_kind {
    fn from(kind: IndexKind) -> Self {
        match kind {
            IndexKind::Labels => Self::Labels,
            IndexKind::Landmarks => Self::Landmarks,
            _ => Self::Empty,
        }
    }
}

/// Limits on preparing, and a way to watch it. Neither limit is a time, so that a map gets the same
/// index on every machine.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gw_index_budget {
    /// At most this many steps, of about a nanosecond each. 0 is the default for the map's size.
    pub steps: u64,
    /// At most this many bytes for the index. 0 is the default for the map's size.
    pub bytes: u64,
    /// If not null, it is told the share that is done, from 0 to 1, on the calling thread.
    pub progress: Option<unsafe extern "C" fn(done: f64, context: *mut c_void)>,
    pub context: *mut c_void,
    pub reserved: [u64; 4],
}

/// Makes a prepared copy of a map, whose default mover's paths are much faster. It answers every
/// query, but refuses edits. `map` is free for other threads meanwhile. `budget` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_prepare(
    map: gw_map,
    budget: Option<&gw_index_budget>,
    prepared: Option<&mut MaybeUninit<gw_map>>,
) -> gw_error {
    let gw_index_budget { steps, bytes, progress, context, reserved } =
        budget.copied().unwrap_or_default();
    let budget = if steps == 0 { IndexBudget::new() } else { IndexBudget::new().steps(steps) };
    let budget = if bytes == 0 { budget } else { budget.bytes(bytes) };
    let report = |done| progress.map_or((), |progress| unsafe { progress(done, context) });
    call(|| {
        check_reserved(&reserved, "a budget")?;
        let prepare = |copy: Map| Ok(State::Prepared(copy.prepare_within(budget, report)));
        give(prepared, "prepared", || map.derive(prepare))
    })
}

/// Gives a prepared map's index as the contents of a file, which are the same on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_save_index(
    prepared: gw_map,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(bytes, capacity, count, "bytes") }?;
        MAPS.read(prepared.id, |level| match &level.state {
            State::Prepared(prepared) => buffer.fill(prepared.save_index().into_iter()),
            State::Editable(_) => Err(Fault::argument("this map has no index: prepare it first")),
        })
    })
}

/// Like `gw_map_prepare`, with an index that was saved. One that is damaged, or is for other
/// terrain or another rule, gives GW_ERROR_FILE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_load_index(
    map: gw_map,
    bytes: *const u8,
    count: usize,
    prepared: Option<&mut MaybeUninit<gw_map>>,
) -> gw_error {
    let load = |copy: Map| {
        let loaded = copy.load_index(unsafe { list(bytes, count, "bytes") }?);
        Ok(State::Prepared(loaded.map_err(gridway::Error::from)?))
    };
    call(|| give(prepared, "prepared", || map.derive(load)))
}
