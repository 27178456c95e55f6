//! Jump point search (Harabor and Grastien, 2011 and 2014), for every rule and any costs.

mod memo;
mod recalled;
mod scan;
mod scanned;

pub(crate) use memo::{Approach, Memo};
pub(crate) use recalled::Recalled;
pub(crate) use scan::Scan;
pub(crate) use scanned::Jumps;

/// A longer sweep goes on as a new jump, so that no scan crosses a large, empty map in vain.
const LONGEST_SWEEP: i32 = 96;
