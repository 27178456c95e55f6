//! Reading what C passes.
//!
//! The unsafe functions rely on one promise, which the header asks of every caller: a pointer that
//! is not null points at as many values as the call is told, and text ends with a zero byte.

use std::ffi::{CStr, CString, c_char};
use std::fmt::Debug;
use std::mem::MaybeUninit;

use gridway::Point;

use super::{Fault, Result, gw_point};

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
pub(super) fn check_array<T>(first: *const T, count: usize, name: &str) -> Result {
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

/// Text for C to read in place, with any zero byte spelt out.
pub(crate) fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

/// An enum that C passes in. It arrives as `MaybeUninit`, because it may hold any number.
pub(crate) trait Choice: Copy + Debug + 'static {
    /// Every value, in order from 0.
    const ALL: &[Self];
}

/// The C name of one of the library's values.
pub(crate) fn named<E: Choice + Into<T>, T: PartialEq>(value: T) -> E {
    *E::ALL.iter().find(|&&each| each.into() == value).expect("every value has a C name")
}

#[inline]
pub(crate) unsafe fn choice<E: Choice>(value: MaybeUninit<E>, name: &str) -> Result<E> {
    const { assert!(size_of::<E>() == size_of::<u32>()) };
    let number = unsafe { value.as_ptr().cast::<u32>().read() };
    E::ALL.get(number as usize).copied().ok_or_else(|| {
        Fault::argument(format_args!("`{name}` is from 0 to {}, not {number}", E::ALL.len() - 1))
    })
}
