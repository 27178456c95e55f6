//! Filling C's buffers.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::{Fault, Result, check_array, gw_error};

/// The caller's room for a list. A null one with no capacity asks only for the count.
pub(crate) struct Buffer<'a, T> {
    first: *mut T,
    capacity: usize,
    count: Option<&'a mut MaybeUninit<usize>>,
}

impl<'a, T> Buffer<'a, T> {
    /// `first` is null, or points at `capacity` items.
    #[inline]
    pub unsafe fn new(
        first: *mut T,
        capacity: usize,
        count: Option<&'a mut MaybeUninit<usize>>,
        name: &str,
    ) -> Result<Self> {
        if capacity > 0 {
            check_array(first, capacity, name)?;
        }
        Ok(Self { first, capacity, count })
    }

    /// Tells how many items there are, and writes all of them or, if they do not fit, none.
    #[inline]
    pub fn fill(self, items: impl ExactSizeIterator<Item = impl Into<T>>) -> Result {
        self.fill_with(items.len(), items)
    }

    /// The same, for `count` items that cannot count themselves.
    #[inline]
    pub fn fill_with(self, count: usize, items: impl Iterator<Item = impl Into<T>>) -> Result {
        let Self { first, capacity, count: place } = self;
        if let Some(place) = place {
            place.write(count);
        }
        if count > capacity {
            return if first.is_null() { Ok(()) } else { Err(short(capacity, count)) };
        }
        // Written through the pointer, as the caller may pass one array as both input and output.
        items.enumerate().for_each(|(index, item)| {
            assert!(index < capacity);
            unsafe { first.add(index).write(item.into()) };
        });
        Ok(())
    }
}

impl Buffer<'_, c_char> {
    /// The count includes the zero byte at the end.
    pub fn fill_text(self, text: &str) -> Result {
        self.fill_with(text.len() + 1, text.bytes().chain([0]).map(|byte| byte as c_char))
    }
}

#[cold]
fn short(capacity: usize, count: usize) -> Fault {
    let message = format_args!("the buffer has room for {capacity}, but needs {count}");
    Fault::new(gw_error::ShortBuffer, message)
}
