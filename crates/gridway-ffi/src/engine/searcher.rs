//! The questions that need a search.

use std::mem::MaybeUninit;

use gridway::Map;

use super::answer::gw_answer;
use super::desk::{Desk, each_request};
use super::found::gw_form;
use super::level::{MAPS, gw_map};
use super::request::{gw_query, gw_request};
use crate::boundary::*;

pub(super) static SEARCHERS: UnsharedTable<Desk> = Table::new(Kind::Searcher);

/// One thread's scratch for searches. Keep it: it serves any map, and once warm allocates nothing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gw_searcher {
    pub id: u64,
}

impl gw_searcher {
    #[inline(always)]
    fn on<T>(self, map: gw_map, work: impl FnOnce(&mut Desk, &Map) -> Result<T>) -> Result<T> {
        SEARCHERS.write(self.id, |desk| MAPS.read(map.id, |map| work(desk, map)))
    }

    /// Does a search, and hands over its answer and its points in the form that it names.
    #[inline(always)]
    unsafe fn answer(
        self,
        map: gw_map,
        place: Option<&mut MaybeUninit<gw_answer>>,
        (points, capacity): (*mut gw_point, usize),
        search: impl FnOnce(&mut Desk, &Map) -> Result<(gw_answer, gw_form)>,
    ) -> Result {
        let buffer = unsafe { Buffer::new(points, capacity, None, "points") }?;
        let place = given(place, "answer")?;
        self.on(map, |desk, map| {
            let (answer, form) = search(desk, map)?;
            desk.found(place.write(answer).serial)?.give(form, buffer)
        })
    }
}

/// Makes a searcher.
#[unsafe(no_mangle)]
pub extern "C" fn gw_searcher_new(searcher: Option<&mut MaybeUninit<gw_searcher>>) -> gw_error {
    let make = || {
        let handle = gw_searcher { id: SEARCHERS.insert(Desk::default())? };
        SEARCHERS.write(handle.id, |desk| {
            desk.handle = handle;
            Ok(handle)
        })
    };
    call(|| give(searcher, "searcher", make))
}

/// Frees a searcher.
#[unsafe(no_mangle)]
pub extern "C" fn gw_searcher_free(searcher: gw_searcher) -> gw_error {
    call(|| SEARCHERS.remove(searcher.id))
}

/// Answers a request. After GW_ERROR_SHORT_BUFFER the answer is complete all the same, and
/// `gw_answer_points` gives its points. A path or a range drops any search in slices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_search(
    searcher: gw_searcher,
    map: gw_map,
    request: Option<&gw_request>,
    answer: Option<&mut MaybeUninit<gw_answer>>,
    points: *mut gw_point,
    capacity: usize,
) -> gw_error {
    call(|| {
        let asked = given(request, "request")?;
        if unsafe { choice(asked.query, "query") }? == gw_query::Link {
            let (rules, form) = unsafe { asked.read_link() }?;
            let ends = [asked.from, asked.to];
            let link = |desk: &mut Desk, map: &Map| Ok((desk.link(map, ends, rules, form)?, form));
            unsafe { searcher.answer(map, answer, (points, capacity), link) }
        } else {
            let (request, form) = unsafe { asked.read() }?;
            let search = |desk: &mut Desk, map: &Map| Ok((desk.search(map, &request, form)?, form));
            unsafe { searcher.answer(map, answer, (points, capacity), search) }
        }
    })
}

/// Answers `count` paths or ranges on all the processors, with the answers that one thread would
/// give. The searcher holds their lists, for `gw_answer_points`. One bad request fails the call.
/// The first call starts the threads, which last as long as the process.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_search_all(
    searcher: gw_searcher,
    map: gw_map,
    requests: *const gw_request,
    count: usize,
    answers: *mut gw_answer,
) -> gw_error {
    call(|| {
        let requests = unsafe { list(requests, count, "requests") }?;
        let buffer = unsafe { Buffer::new(answers, count, None, "answers") }?;
        let (requests, forms): (Vec<_>, Vec<_>) =
            each_request(requests, |request| unsafe { request.read() })?.into_iter().unzip();
        let answers = searcher.on(map, |desk, map| desk.search_all(map, &requests, &forms))?;
        buffer.fill(answers.into_iter())
    })
}

/// Sets up a path or a range to be found in slices, by `gw_searcher_resume`. Its lists are copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_searcher_begin(
    searcher: gw_searcher,
    map: gw_map,
    request: Option<&gw_request>,
) -> gw_error {
    call(|| {
        let (request, form) = unsafe { given(request, "request")?.read() }?;
        searcher.on(map, |desk, map| desk.begin(map, &request, form))
    })
}

/// Goes on with the search for at most `steps` nodes. The status is GW_STATUS_PENDING until it is
/// over; then all is as from `gw_search`. An edit in between gives GW_ERROR_MAP_CHANGED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_searcher_resume(
    searcher: gw_searcher,
    map: gw_map,
    steps: u64,
    answer: Option<&mut MaybeUninit<gw_answer>>,
    points: *mut gw_point,
    capacity: usize,
) -> gw_error {
    let resume = |desk: &mut Desk, map: &Map| desk.resume(map, steps);
    call(|| unsafe { searcher.answer(map, answer, (points, capacity), resume) })
}

/// Gives the cost of the default mover's cheapest path, or infinity if there is none. On a prepared
/// map this is faster than the path. It drops any search in slices.
#[unsafe(no_mangle)]
pub extern "C" fn gw_searcher_cost(
    searcher: gw_searcher,
    map: gw_map,
    from: gw_point,
    to: gw_point,
    cost: Option<&mut MaybeUninit<f64>>,
) -> gw_error {
    let measure = || searcher.on(map, |desk, map| desk.cost(map, from, to));
    call(|| give(cost, "cost", || Ok(measure()?.unwrap_or(f64::INFINITY))))
}

/// Whether the request's goals would be out of reach if `cells` were walls; also true if they are
/// already. The map is only read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_searcher_would_block(
    searcher: gw_searcher,
    map: gw_map,
    request: Option<&gw_request>,
    cells: *const gw_point,
    count: usize,
    blocks: Option<&mut MaybeUninit<bool>>,
) -> gw_error {
    call(|| {
        let (request, _) = unsafe { given(request, "request")?.read() }?;
        let cells = unsafe { points(cells, count, "cells") }?;
        let test = |desk: &mut Desk, map: &Map| desk.would_block(map, &request, cells);
        give(blocks, "blocks", || searcher.on(map, test))
    })
}
