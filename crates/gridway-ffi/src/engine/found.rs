//! A path, a range or a link, as a list of points.

use gridway::{Link, Path, Point, Range};

use crate::boundary::*;

/// Which points of a path or a link to give. Both ends are always among them.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum gw_form {
    /// Every cell. A range has only these: its positions, row by row.
    #[default]
    Cells,
    /// The cells where the direction changes.
    Corners,
    /// Corners that straight lines can join, for units that walk at any angle. Only a smooth path
    /// has them.
    Waypoints,
}

impl Choice for gw_form {
    const ALL: &[Self] = &[Self::Cells, Self::Corners, Self::Waypoints];
}

/// The lists of an answer.
#[derive(Clone, Copy)]
pub(crate) enum Found<'a> {
    Nothing,
    Path(&'a Path),
    Range(&'a Range),
    Link(&'a Link),
}

impl<'a> Found<'a> {
    #[inline(always)]
    pub fn of(path: Option<&'a Path>, range: Option<&'a Range>) -> Self {
        path.map(Self::Path).or(range.map(Self::Range)).unwrap_or(Self::Nothing)
    }

    #[inline(always)]
    pub fn count(self, form: gw_form) -> usize {
        match (self, form) {
            (Self::Path(path), gw_form::Cells) => path.length() as usize + 1,
            (Self::Link(link), gw_form::Cells) => link.length() as usize + 1,
            (Self::Range(range), gw_form::Cells) => range.cells().len(),
            _ => self.stored(form).len(),
        }
    }

    #[inline(always)]
    pub fn give(self, form: gw_form, buffer: Buffer<gw_point>) -> Result {
        match form {
            gw_form::Cells => self.give_cells(buffer),
            _ => buffer.fill(self.stored(form).iter().copied()),
        }
    }

    fn give_cells(self, buffer: Buffer<gw_point>) -> Result {
        let count = self.count(gw_form::Cells);
        match self {
            Self::Nothing => buffer.fill(std::iter::empty::<Point>()),
            Self::Path(path) => buffer.fill_with(count, path.cells()),
            Self::Range(range) => buffer.fill(range.cells().map(|cell| cell.0)),
            Self::Link(link) => buffer.fill_with(count, link.cells()),
        }
    }

    /// The forms that need no working out.
    #[inline(always)]
    fn stored(self, form: gw_form) -> &'a [Point] {
        match (self, form) {
            (Self::Path(path), gw_form::Corners) => path.corners(),
            (Self::Path(path), gw_form::Waypoints) => path.waypoints(),
            (Self::Link(link), gw_form::Corners) => link.corners(),
            _ => &[],
        }
    }
}
