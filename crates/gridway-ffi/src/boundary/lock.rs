//! The two ways in which threads share an object.

use std::sync::{PoisonError, RwLock};

pub(crate) trait Lock<T>: Default {
    fn write<R>(&self, work: impl FnOnce(&mut T) -> R) -> R;

    fn read<R>(&self, work: impl FnOnce(&T) -> R) -> R {
        self.write(|value| work(value))
    }
}

/// Readers go side by side, and a thread that must wait sleeps.
impl<T: Default> Lock<T> for RwLock<T> {
    #[inline(always)]
    fn write<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        work(&mut self.write().unwrap_or_else(PoisonError::into_inner))
    }

    #[inline(always)]
    fn read<R>(&self, work: impl FnOnce(&T) -> R) -> R {
        work(&self.read().unwrap_or_else(PoisonError::into_inner))
    }
}

/// For an object that threads are not meant to share. As it wakes nobody, it takes one atomic
/// instruction instead of two, which is an eighth of the time of a call for a link.
pub(crate) type Unshared<T> = spin::mutex::SpinMutex<T, spin::Yield>;

impl<T: Default> Lock<T> for Unshared<T> {
    #[inline(always)]
    fn write<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        work(&mut self.lock())
    }
}
