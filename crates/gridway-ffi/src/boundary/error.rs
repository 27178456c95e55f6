use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::c_text;

/// What a call that worked returns: GW_ERROR_NONE.
#[expect(dead_code, reason = "it is for the header")]
pub const GW_OK: u32 = 0;

/// Why a call failed.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum gw_error {
    /// It worked.
    None,
    /// A pointer is null, or a number, enum value or option is not one that the call takes.
    Argument,
    /// A handle is zero, freed, or of another kind.
    Handle,
    /// A position is off the map.
    OffMap,
    /// A buffer is too short. Nothing was put in it, and the count says what it must hold.
    ShortBuffer,
    /// The map was edited after the search began.
    MapChanged,
    /// The answer's lists are gone, because its searcher has searched again.
    Stale,
    /// The map is a prepared one, and cannot be edited.
    Prepared,
    /// A file, an index, or the text of a board, an id or a save, cannot be read.
    File,
    /// A save, an id or an index is from a later release. Keep it: that release can still read it.
    Newer,
    /// A map file is sound, but an option must choose its level or walls. The message lists them.
    Undecided,
    /// A bug in gridway. The object that was being changed can now only be freed.
    Internal,
}

/// Boxed, so that a call that works returns in a register.
#[derive(Debug)]
pub(crate) struct Fault(Box<(gw_error, String)>);

pub(crate) type Result<T = ()> = std::result::Result<T, Fault>;

impl Fault {
    #[cold]
    pub fn new(error: gw_error, message: impl Display) -> Self {
        Self(Box::new((error, message.to_string())))
    }

    #[cold]
    pub fn argument(message: impl Display) -> Self {
        Self::new(gw_error::Argument, message)
    }

    /// Says which part of a call it is about.
    #[cold]
    pub fn about(self, part: impl Display) -> Self {
        let (error, message) = *self.0;
        Self::new(error, format_args!("{part}: {message}"))
    }

    #[cold]
    fn of_panic(panic: Box<dyn Any + Send>) -> Self {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no details");
        Self::new(gw_error::Internal, format_args!("a bug in gridway, please report it: {text}"))
    }

    #[cold]
    fn report(self) -> gw_error {
        let (error, message) = *self.0;
        // A call from a destructor may come after this thread's storage is gone.
        let _ = MESSAGE.try_with(|last| last.replace(c_text(&message)));
        error
    }
}

impl From<gridway::Error> for Fault {
    #[cold]
    fn from(cause: gridway::Error) -> Self {
        let error = match cause {
            gridway::Error::OffMap { .. } => gw_error::OffMap,
            gridway::Error::MapChanged => gw_error::MapChanged,
            gridway::Error::Index(gridway::IndexFault::Newer(_)) => gw_error::Newer,
            gridway::Error::Index(_) => gw_error::File,
            _ => gw_error::Argument,
        };
        Self::new(error, cause)
    }
}

impl From<gridway_formats::Error> for Fault {
    fn from(cause: gridway_formats::Error) -> Self {
        Self::new(if cause.is_undecided() { gw_error::Undecided } else { gw_error::File }, cause)
    }
}

impl From<gridway_shisen::Error> for Fault {
    fn from(cause: gridway_shisen::Error) -> Self {
        use gridway_shisen::Error::{Damaged, Id, Newer, Text};
        let error = match cause {
            Text { .. } | Id { .. } | Damaged => gw_error::File,
            Newer(_) => gw_error::Newer,
            _ => gw_error::Argument,
        };
        Self::new(error, cause)
    }
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// Runs the body of an exported function, so that neither an error nor a panic gets past it.
#[inline(always)]
pub(crate) fn call(body: impl FnOnce() -> Result) -> gw_error {
    // What a panic leaves half changed is marked as broken, and never used again.
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => gw_error::None,
        Ok(Err(fault)) => fault.report(),
        Err(panic) => Fault::of_panic(panic).report(),
    }
}

/// The message of this thread's last failed call, which lasts until its next one. Never null.
#[unsafe(no_mangle)]
pub extern "C" fn gw_last_error() -> *const c_char {
    MESSAGE.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
