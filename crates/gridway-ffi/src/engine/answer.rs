//! The one answer of every search, and its lists.

use std::mem::MaybeUninit;

use gridway::Status;

use super::found::{Found, gw_form};
use super::searcher::{SEARCHERS, gw_searcher};
use crate::boundary::*;

/// How a request ended.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum gw_status {
    /// No goal is in reach, or there is no link.
    #[default]
    Unreachable,
    /// There is a path to a goal, a range or a link.
    Found,
    /// No goal is in reach, and the path leads as near to one as the mover can get.
    Closest,
    /// The mover cannot stand at the start. This is checked first.
    StartBlocked,
    /// The mover cannot stand at the one goal of a request that must end on it.
    GoalBlocked,
    /// A search in slices is not over yet.
    Pending,
}

impl From<Status> for gw_status {
    fn from(status: Status) -> Self {
        match status {
            Status::Found => Self::Found,
            Status::Closest => Self::Closest,
            Status::StartBlocked => Self::StartBlocked,
            Status::GoalBlocked => Self::GoalBlocked,
            _ => Self::Unreachable,
        }
    }
}

/// What a search found. Its lists stay in the searcher until that searches again: asking for them
/// later gives GW_ERROR_STALE. Edits do not change them.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gw_answer {
    pub status: gw_status,
    /// How often the path or link changes direction.
    pub bends: u32,
    /// The steps of the path or link: one fewer than its cells.
    pub length: u32,
    /// What the path costs, bends included. For a link, its length.
    pub cost: f64,
    /// Where the path or link ends: which of several goals was cheapest, say.
    pub end: gw_point,
    /// How many points it has in the form that was asked for: 0 if nothing was found.
    pub count: usize,
    /// Where its lists are.
    pub searcher: gw_searcher,
    /// Which of that searcher's answers it is. They count up from 1.
    pub serial: u64,
    pub reserved: [u64; 5],
}

impl gw_answer {
    // Inlined, because copying an answer that has just been written stalls the processor.
    #[inline(always)]
    pub(super) fn of(status: gw_status, found: Found, form: gw_form) -> Self {
        let answer = Self { status, count: found.count(form), ..Self::default() };
        let (bends, length, cost, corners) = match found {
            Found::Path(path) => (path.bends(), path.length(), path.cost(), path.corners()),
            Found::Link(link) => {
                (link.bends(), link.length(), link.length().into(), link.corners())
            }
            Found::Nothing | Found::Range(_) => return answer,
        };
        Self { bends, length, cost, end: corners[corners.len() - 1].into(), ..answer }
    }
}

/// Gives an answer's points in any form, with no new search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_answer_points(
    answer: Option<&gw_answer>,
    form: MaybeUninit<gw_form>,
    points: *mut gw_point,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let &gw_answer { searcher, serial, .. } = given(answer, "answer")?;
        let form = unsafe { choice(form, "form") }?;
        let buffer = unsafe { Buffer::new(points, capacity, count, "points") }?;
        SEARCHERS.read(searcher.id, |desk| desk.found(serial)?.give(form, buffer))
    })
}

/// Gives what each cell of a range costs to reach, in the order of its cells. No other answer has
/// any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_answer_costs(
    answer: Option<&gw_answer>,
    costs: *mut f64,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let &gw_answer { searcher, serial, .. } = given(answer, "answer")?;
        let buffer = unsafe { Buffer::new(costs, capacity, count, "costs") }?;
        SEARCHERS.read(searcher.id, |desk| match desk.found(serial)? {
            Found::Range(range) => buffer.fill(range.cells().map(|cell| cell.1)),
            _ => buffer.fill(std::iter::empty::<f64>()),
        })
    })
}

/// Gives the cheapest path to a position of a range, with no new search: GW_STATUS_UNREACHABLE for
/// any other position. Its `count` is of cells. It makes only the last such path stale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_answer_path_to(
    range: *const gw_answer,
    to: gw_point,
    path: *mut gw_answer,
) -> gw_error {
    call(|| {
        // Pointers, because the two may be one.
        let &gw_answer { searcher, serial, .. } = given(unsafe { range.as_ref() }, "range")?;
        let place = unsafe { path.cast::<MaybeUninit<_>>().as_mut() };
        give(place, "path", || SEARCHERS.write(searcher.id, |desk| desk.trace(serial, to)))
    })
}
