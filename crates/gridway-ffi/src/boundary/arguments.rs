//! Reading what C passes, and filling its buffers.
//!
//! The unsafe functions rely on one promise, which the header asks of every caller: a pointer that
//! is not null points at as many values as the call is told, and text ends with a zero byte.

use std::ffi::{CStr, c_char};
use std::fmt::Debug;
use std::mem::MaybeUninit;

use gridway::Point;

use super::{Fault, Result, gw_error};

/// A column and a row, counted from 0 at the top left.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct gw_point {
    pub x: i32,
    pub y: i32,
}

impl From<gw_point> for Point {
    fn from(at: gw_point) -> Self {
        Self::new(at.x, at.y)
    }
}

impl From<Point> for gw_point {
    fn from(at: Point) -> Self {
        Self { x: at.x, y: at.y }
    }
}

/// Flag: if no goal is in reach, go as near to one as possible.
pub const GW_CLOSEST: u32 = 1;
/// Flag: a link may use a ring of open cells around the map.
pub const GW_OUTSIDE: u32 = 2;
/// Flag: in Shisen-Sho, a link may not leave the board.
pub const GW_NO_OUTSIDE: u32 = 4;
/// Flag: `within` counts even if it is 0.
pub const GW_HAS_WITHIN: u32 = 8;
/// Flag: `max_bends` counts even if it is 0.
pub const GW_HAS_MAX_BENDS: u32 = 16;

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

/// A pointer that must not be null. Ask for all of them before changing anything.
#[inline]
pub(crate) fn given<T>(pointer: Option<T>, name: &str) -> Result<T> {
    pointer.ok_or_else(|| Fault::argument(format_args!("`{name}` is null")))
}

/// Stores the result of `work`, which is only done if there is a place for it.
#[inline(always)]
pub(crate) fn give<T>(
    place: Option<&mut MaybeUninit<T>>,
    name: &str,
    work: impl FnOnce() -> Result<T>,
) -> Result {
    given(place, name)?.write(work()?);
    Ok(())
}

/// An array, which may be null if it is empty.
#[inline]
pub(crate) unsafe fn list<'a, T>(first: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_array(first, count, name)?;
    Ok(unsafe { std::slice::from_raw_parts(first, count) })
}

#[inline]
fn check_array<T>(first: *const T, count: usize, name: &str) -> Result {
    given((!first.is_null()).then_some(()), name)?;
    // Such a count is a negative number that was cast.
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(Fault::argument(format_args!("`{name}` cannot have {count} items")));
    }
    Ok(())
}

#[inline]
pub(crate) unsafe fn points<'a>(
    first: *const gw_point,
    count: usize,
    name: &str,
) -> Result<&'a [Point]> {
    use std::mem::offset_of;
    // The two types have one layout, so no copy is needed.
    const { assert!(size_of::<Point>() == 8 && offset_of!(Point, x) == 0 && offset_of!(Point, y) == 4) };
    unsafe { list(first.cast(), count, name) }
}

pub(crate) unsafe fn optional_text<'a>(text: *const c_char, name: &str) -> Result<Option<&'a str>> {
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str());
    text.transpose().map_err(|_| Fault::argument(format_args!("`{name}` is not UTF-8")))
}

pub(crate) unsafe fn text<'a>(text: *const c_char, name: &str) -> Result<&'a str> {
    given(unsafe { optional_text(text, name) }?, name)
}

/// An enum that C passes in. It arrives as `MaybeUninit`, because it may hold any number.
pub(crate) trait Choice: Copy + Debug + 'static {
    /// Every value, in order from 0.
    const ALL: &[Self];
}

#[inline]
pub(crate) unsafe fn choice<E: Choice>(value: MaybeUninit<E>, name: &str) -> Result<E> {
    const { assert!(size_of::<E>() == size_of::<u32>()) };
    let number = unsafe { value.as_ptr().cast::<u32>().read() };
    E::ALL.get(number as usize).copied().ok_or_else(|| {
        Fault::argument(format_args!("`{name}` is from 0 to {}, not {number}", E::ALL.len() - 1))
    })
}

/// The caller's room for a list. A null one with no capacity asks only for the count.
pub(crate) struct Buffer<T> {
    first: *mut T,
    capacity: usize,
}

impl<T> Buffer<T> {
    #[inline]
    pub unsafe fn new(first: *mut T, capacity: usize, name: &str) -> Result<Self> {
        if capacity > 0 {
            check_array(first, capacity, name)?;
        }
        Ok(Self { first, capacity })
    }

    /// Writes all of the items or, if they do not fit, none.
    #[inline]
    pub fn fill(self, items: impl ExactSizeIterator<Item = T>) -> Result {
        let (count, capacity) = (items.len(), self.capacity);
        if count > capacity && !self.first.is_null() {
            let message = format_args!("the buffer has room for {capacity}, but needs {count}");
            return Err(Fault::new(gw_error::ShortBuffer, message));
        }
        // Written through the pointer, as the caller may pass one array as both input and output.
        for (index, item) in (0..capacity).zip(items) {
            unsafe { self.first.add(index).write(item) };
        }
        Ok(())
    }

    /// Like [`Self::fill`], and tells how many there are.
    #[inline]
    pub fn fill_counting(
        self,
        count: Option<&mut MaybeUninit<usize>>,
        items: impl ExactSizeIterator<Item = T>,
    ) -> Result {
        if let Some(count) = count {
            count.write(items.len());
        }
        self.fill(items)
    }
}

impl Buffer<c_char> {
    /// The count includes the zero byte at the end.
    pub fn fill_text(self, count: Option<&mut MaybeUninit<usize>>, text: &str) -> Result {
        let byte = |index| text.as_bytes().get(index).map_or(0, |&byte| byte as c_char);
        self.fill_counting(count, (0..text.len() + 1).map(byte))
    }
}
