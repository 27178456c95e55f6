//! The parts of a struct of options for which zero is the default.

use super::{Fault, Result};

/// Flag: if no goal is in reach, go as near to one as possible.
pub const GW_CLOSEST: u32 = 1;
/// Flag: find a path's waypoints too. Asking for GW_FORM_WAYPOINTS does the same.
pub const GW_SMOOTH: u32 = 2;
/// Flag: a link may use a ring of open cells around the map.
pub const GW_OUTSIDE: u32 = 4;
/// Flag: in Shisen-Sho, a link may not leave the board.
pub const GW_NO_OUTSIDE: u32 = 8;
/// Flag: `within` counts even if it is 0.
pub const GW_HAS_WITHIN: u32 = 16;
/// Flag: `max_bends` counts even if it is 0.
pub const GW_HAS_MAX_BENDS: u32 = 32;

#[inline]
pub(crate) fn check_flags(flags: u32, allowed: u32, owner: &str) -> Result {
    match flags & !allowed {
        0 => Ok(()),
        other => Err(Fault::argument(format_args!("the flags {other:#x} do not apply to {owner}"))),
    }
}

/// A field that zero leaves out, unless its flag is set.
#[inline]
pub(crate) fn optional(value: u32, flags: u32, flag: u32) -> Option<u32> {
    (value != 0 || flags & flag != 0).then_some(value)
}

/// Refusing it now is what lets a later release give it a meaning.
#[inline]
pub(crate) fn check_reserved<const N: usize>(reserved: &[u64; N], owner: &str) -> Result {
    match reserved.iter().fold(0, |all, word| all | word) {
        0 => Ok(()),
        _ => Err(Fault::argument(format_args!(
            "`reserved` is not zero in {owner}: start the struct from zero, or use a later release"
        ))),
    }
}
