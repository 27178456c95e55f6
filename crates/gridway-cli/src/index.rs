//! The index of a prepared map: built behind a progress bar, or read from a file.

use std::path::Path;

use anyhow::{Context, Result};
use gridway::{IndexBudget, Map, Prepared};

use crate::{load, progress};

pub fn build(map: Map, budget: IndexBudget) -> Prepared {
    let bar = progress::bar("Preparing", 1000);
    map.prepare_within(budget, |done| bar.set_position((done * 1000.0) as u64))
}

pub fn read(map: Map, path: &Path) -> Result<Prepared> {
    let name = load::name(path);
    let bytes = load::checked_bytes(path, Prepared::MAX_FILE_BYTES, |start| {
        Prepared::check_start(start).with_context(|| name.clone())
    })?;
    map.load_index(&bytes).context(name)
}
