//! Maps that no longer change. To C they are maps like any other, but refuse edits.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ops::Deref;

use gridway::{IndexBudget, IndexKind, Map, Mover, MoverId, Prepared};

use super::map::{MAPS, gw_map};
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

/// Limits on preparing, and a way to watch it. Neither limit is a time, so that a map gets the same
/// index on every machine.
#[repr(C)]
pub struct gw_budget {
    /// At most this many steps, of about a nanosecond each. 0 is the default for the map's size.
    pub steps: u64,
    /// At most this many bytes for the index. 0 is the default for the map's size.
    pub bytes: u64,
    /// If not null, it is told the share that is done, from 0 to 1, on the calling thread.
    pub progress: Option<unsafe extern "C" fn(done: f64, context: *mut c_void)>,
    pub context: *mut c_void,
}

/// What a map's handle names.
pub(super) enum Level {
    Editable(Map),
    Prepared(Prepared),
}

impl Deref for Level {
    type Target = Map;

    #[inline]
    fn deref(&self) -> &Map {
        match self {
            Self::Editable(map) => map,
            Self::Prepared(prepared) => prepared,
        }
    }
}

impl Level {
    pub fn editable(&mut self) -> Result<&mut Map> {
        let refusal = "a prepared map cannot be edited: edit the map that it came from, or a clone";
        match self {
            Self::Editable(map) => Ok(map),
            Self::Prepared(_) => Err(Fault::new(gw_error::Prepared, refusal)),
        }
    }

    pub fn add_mover(&mut self, mover: &Mover) -> gridway::Result<MoverId> {
        match self {
            Self::Editable(map) => map.add_mover(mover),
            Self::Prepared(prepared) => prepared.add_mover(mover),
        }
    }

    pub fn replace_mover(&mut self, id: MoverId, mover: &Mover) -> gridway::Result<()> {
        match self {
            Self::Editable(map) => map.replace_mover(id, mover),
            Self::Prepared(prepared) => prepared.replace_mover(id, mover),
        }
    }

    /// The kind of index, and its bytes.
    pub fn index(&self) -> (gw_index_kind, usize) {
        let Self::Prepared(prepared) = self else { return (gw_index_kind::None, 0) };
        let kind = match prepared.index_kind() {
            IndexKind::Labels => gw_index_kind::Labels,
            IndexKind::Landmarks => gw_index_kind::Landmarks,
            _ => gw_index_kind::Empty,
        };
        (kind, prepared.index_bytes())
    }
}

/// Makes a prepared copy of a map, whose default mover's paths are much faster. It answers every
/// query, but refuses edits. `map` is free for other threads meanwhile. `budget` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_map_prepare(
    map: gw_map,
    budget: Option<&gw_budget>,
    prepared: Option<&mut MaybeUninit<gw_map>>,
) -> gw_error {
    let defaults = gw_budget { steps: 0, bytes: 0, progress: None, context: std::ptr::null_mut() };
    let &gw_budget { steps, bytes, progress, context } = budget.unwrap_or(&defaults);
    let budget = if steps == 0 { IndexBudget::new() } else { IndexBudget::new().steps(steps) };
    let budget = if bytes == 0 { budget } else { budget.bytes(bytes) };
    let report = |done| progress.map_or((), |progress| unsafe { progress(done, context) });
    let prepare = || gw_map::of(Level::Prepared(map.copy()?.prepare_within(budget, report)));
    call(|| give(prepared, "prepared", prepare))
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
        let buffer = unsafe { Buffer::new(bytes, capacity, "bytes") }?;
        MAPS.read(prepared.id, |level| match level {
            Level::Prepared(prepared) => {
                buffer.fill_counting(count, prepared.save_index().into_iter())
            }
            Level::Editable(_) => Err(Fault::argument("this map has no index: prepare it first")),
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
    call(|| {
        give(prepared, "prepared", || {
            let loaded = map.copy()?.load_index(unsafe { list(bytes, count, "bytes") }?);
            gw_map::of(Level::Prepared(loaded.map_err(gridway::Error::from)?))
        })
    })
}
