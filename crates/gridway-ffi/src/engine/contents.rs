//! What a map file offers for its options to name.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;

use gridway_formats::{Contents, ReadOptions};

use super::files::{Files, gw_file, gw_read_options};
use crate::boundary::*;

static CONTENTS: Table<Vec<(gw_choice_kind, CString, CString)>> = Table::new(Kind::Contents);

/// The levels, layers, properties and values of a map file, for `gw_read_options` to name.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_contents {
    pub id: u64,
}

/// Which option can name a choice.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum gw_choice_kind {
    /// The level.
    Level,
    /// The layers.
    Layer,
    /// The properties, or the cost property.
    Property,
    /// The walls.
    Value,
    /// None: it has no name, and is about a file that could not be read, whose choices are missing.
    Unread,
}

/// One thing that an option can name. Its texts last until the contents are freed.
#[repr(C)]
pub struct gw_choice {
    pub kind: gw_choice_kind,
    pub name: *const c_char,
    /// A few words that help to choose.
    pub about: *const c_char,
    pub reserved: [u64; 3],
}

unsafe fn keep(
    options: Option<&gw_read_options>,
    place: Option<&mut MaybeUninit<gw_contents>>,
    find: impl FnOnce(&ReadOptions) -> Result<Contents>,
) -> gw_error {
    use gw_choice_kind::*;
    let make = || {
        let Contents { levels, layers, properties, values, unread, .. } =
            find(&unsafe { gw_read_options::read(options) }?)?;
        let lists = [(Level, levels), (Layer, layers), (Property, properties), (Value, values)];
        let choices = lists.into_iter().flat_map(|(kind, list)| {
            list.into_iter().map(move |choice| (kind, c_text(&choice.name), c_text(&choice.about)))
        });
        let unread = unread.iter().map(|message| (Unread, CString::default(), c_text(message)));
        Ok(gw_contents { id: CONTENTS.insert(choices.chain(unread).collect())? })
    };
    call(|| give(place, "contents", make))
}

/// Lists what is in a file that `gw_map_open` would read. Of the options, which may be null,
/// `level` narrows the list to one level. A format that needs no options has no choices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_contents_open(
    path: *const c_char,
    options: Option<&gw_read_options>,
    contents: Option<&mut MaybeUninit<gw_contents>>,
) -> gw_error {
    let find = |options: &ReadOptions| {
        Ok(gridway_formats::open_contents(unsafe { text(path, "path") }?, options)?)
    };
    unsafe { keep(options, contents, find) }
}

/// The same for the files that `gw_map_read` would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_contents_read(
    files: *const gw_file,
    count: usize,
    options: Option<&gw_read_options>,
    contents: Option<&mut MaybeUninit<gw_contents>>,
) -> gw_error {
    let find = |options: &ReadOptions| {
        let files = unsafe { Files::new(files, count) }?;
        Ok(gridway_formats::contents(files.name, files.bytes, options, |path| files.other(path))?)
    };
    unsafe { keep(options, contents, find) }
}

/// Frees contents, and the texts of their choices.
#[unsafe(no_mangle)]
pub extern "C" fn gw_contents_free(contents: gw_contents) -> gw_error {
    call(|| CONTENTS.remove(contents.id))
}

/// Gives the choices, one kind after another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_contents_choices(
    contents: gw_contents,
    choices: *mut gw_choice,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    let lend = |(kind, name, about): &(_, CString, CString)| gw_choice {
        kind: *kind,
        name: name.as_ptr(),
        about: about.as_ptr(),
        reserved: [0; _],
    };
    call(|| {
        let buffer = unsafe { Buffer::new(choices, capacity, count, "choices") }?;
        CONTENTS.read(contents.id, |kept| buffer.fill(kept.iter().map(lend)))
    })
}
