//! What every call has in common: errors, handles and the reading of arguments.

mod arguments;
mod buffer;
mod error;
mod handles;
mod lock;
mod options;
mod point;

use std::sync::atomic::Ordering;

pub(crate) use arguments::*;
pub(crate) use buffer::Buffer;
pub(crate) use error::{Fault, Result, call, gw_error};
pub(crate) use handles::{Kind, Table, UnsharedTable};
pub(crate) use options::*;
pub(crate) use point::gw_point;

/// It changes only if a program built with an earlier header could no longer use the library.
pub const GW_ABI_VERSION: u32 = 1;

/// The GW_ABI_VERSION of the library. Compare the two if the library is loaded at run time.
#[unsafe(no_mangle)]
pub extern "C" fn gw_abi_version() -> u32 {
    GW_ABI_VERSION
}

/// How many handles of every kind are not freed yet. A leak checker cannot see them.
#[unsafe(no_mangle)]
pub extern "C" fn gw_live_handles() -> usize {
    handles::LIVE.load(Ordering::Relaxed)
}
