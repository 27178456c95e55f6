//! The questions that need a search.

use std::mem::MaybeUninit;

use gridway::{Answer, Link, Map, Path, Point, Searcher};

use super::map::{MAPS, gw_map};
use super::prepared::Level;
use super::request::{gw_form, gw_query, gw_request, gw_result, gw_status};
use super::view::terrain_at;
use crate::boundary::*;

static SEARCHERS: UnsharedTable<Desk> = Table::new(Kind::Searcher);

/// One thread's scratch for searches. Keep it: it serves any map, and once warm allocates nothing.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gw_searcher {
    pub id: u64,
}

struct Desk {
    searcher: Searcher,
    /// The form that the search in slices asked for.
    form: gw_form,
    last: Last,
}

/// The last answer's lists, kept so that a short buffer costs no second search.
#[derive(Default)]
struct Last {
    points: Vec<Point>,
    costs: Vec<f64>,
}

// Inlined, because copying a result that has just been written stalls the processor.
impl Last {
    #[inline]
    fn nothing(&mut self, status: gw_status) -> gw_result {
        self.points.clear();
        self.costs.clear();
        gw_result { status, ..gw_result::default() }
    }

    #[inline(always)]
    fn answer(&mut self, answer: Answer, form: gw_form) -> gw_result {
        let status = answer.status().into();
        let Some(range) = answer.range() else { return self.path(status, answer.path(), form) };
        let result = self.nothing(status);
        self.points.extend(range.cells().map(|cell| cell.0));
        self.costs.extend(range.cells().map(|cell| cell.1));
        gw_result { count: self.points.len(), ..result }
    }

    #[inline(always)]
    fn path(&mut self, status: gw_status, path: Option<&Path>, form: gw_form) -> gw_result {
        let result = self.nothing(status);
        let Some(path) = path else { return result };
        match form {
            gw_form::Cells => path.cells().for_each(|at| self.points.push(at)),
            gw_form::Corners => self.points.extend(path.corners()),
            gw_form::Waypoints => self.points.extend(path.waypoints()),
        }
        let (bends, count) = (path.bends(), self.points.len());
        gw_result { status, bends, cost: path.cost(), end: path.end().into(), count }
    }

    #[inline]
    fn link(&mut self, link: Option<&Link>, end: gw_point) -> gw_result {
        let result = self.nothing(gw_status::Unreachable);
        let Some(link) = link else { return result };
        self.points.extend(link.corners());
        let (cost, count) = (link.length().into(), self.points.len());
        gw_result { status: gw_status::Found, bends: link.bends(), cost, end, count }
    }
}

/// Does some work with a searcher on a map, and hands its result and points over.
#[inline(always)]
unsafe fn answer(
    (searcher, map): (gw_searcher, gw_map),
    result: Option<&mut MaybeUninit<gw_result>>,
    (points, capacity): (*mut gw_point, usize),
    work: impl FnOnce(&mut Desk, &Level) -> Result<gw_result>,
) -> Result {
    let buffer = unsafe { Buffer::new(points, capacity, "points") }?;
    SEARCHERS.write(searcher.id, |desk| {
        give(result, "result", || MAPS.read(map.id, |map| work(desk, map)))?;
        buffer.fill(desk.last.points.iter().map(|&at| at.into()))
    })
}

/// Makes a searcher.
#[unsafe(no_mangle)]
pub extern "C" fn gw_searcher_new(searcher: Option<&mut MaybeUninit<gw_searcher>>) -> gw_error {
    let desk = || Desk { searcher: Searcher::new(), form: gw_form::Cells, last: Last::default() };
    call(|| give(searcher, "searcher", || Ok(gw_searcher { id: SEARCHERS.insert(desk())? })))
}

/// Frees a searcher.
#[unsafe(no_mangle)]
pub extern "C" fn gw_searcher_free(searcher: gw_searcher) -> gw_error {
    call(|| SEARCHERS.remove(searcher.id))
}

/// Answers a request. After GW_ERROR_SHORT_BUFFER the result is complete all the same, and
/// `gw_searcher_points` gives its points. A path or a range drops any search in slices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_search(
    searcher: gw_searcher,
    map: gw_map,
    request: Option<&gw_request>,
    result: Option<&mut MaybeUninit<gw_result>>,
    points: *mut gw_point,
    capacity: usize,
) -> gw_error {
    let search = |desk: &mut Desk, map: &Level| {
        let asked = given(request, "request")?;
        match unsafe { choice(asked.query, "query") }? {
            gw_query::Link => {
                let rules = unsafe { asked.link_rules() }?;
                Ok(desk.last.link(desk.searcher.link(map, asked.from, asked.to, rules)?, asked.to))
            }
            gw_query::Path => {
                let (request, form) = unsafe { asked.read() }?;
                Ok(desk.last.answer(desk.searcher.search(map, &request)?, form))
            }
            // As one slice, which the searcher can be asked for again by `gw_range_path`.
            gw_query::Range => {
                unsafe { desk.begin(map, asked) }?;
                desk.resume(map, u64::MAX)
            }
        }
    };
    call(|| unsafe { answer((searcher, map), result, (points, capacity), search) })
}

impl Desk {
    unsafe fn begin(&mut self, map: &Map, request: &gw_request) -> Result {
        let (request, form) = unsafe { request.read() }?;
        self.searcher.begin(map, &request)?;
        self.form = form;
        Ok(())
    }

    fn resume(&mut self, map: &Map, steps: u64) -> Result<gw_result> {
        Ok(match self.searcher.resume(map, steps)? {
            Some(answer) => self.last.answer(answer, self.form),
            None => self.last.nothing(gw_status::Pending),
        })
    }
}

/// Sets up a path or a range to be found in slices, by `gw_search_resume`. Its lists are copied.
/// Slices do not use a prepared map's index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_search_begin(
    searcher: gw_searcher,
    map: gw_map,
    request: Option<&gw_request>,
) -> gw_error {
    let begin = |desk: &mut Desk| {
        MAPS.read(map.id, |map| unsafe { desk.begin(map, given(request, "request")?) })
    };
    call(|| SEARCHERS.write(searcher.id, begin))
}

/// Goes on with the search for at most `steps` nodes. The status is GW_STATUS_PENDING until it is
/// over; then all is as from `gw_search`. An edit in between gives GW_ERROR_MAP_CHANGED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_search_resume(
    searcher: gw_searcher,
    map: gw_map,
    steps: u64,
    result: Option<&mut MaybeUninit<gw_result>>,
    points: *mut gw_point,
    capacity: usize,
) -> gw_error {
    let resume = |desk: &mut Desk, map: &Level| desk.resume(map, steps);
    call(|| unsafe { answer((searcher, map), result, (points, capacity), resume) })
}

/// Gives the cells of the cheapest path to a position in the range that the searcher last found,
/// with no new search. It may be called again and again, until the map is edited.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_range_path(
    searcher: gw_searcher,
    map: gw_map,
    to: gw_point,
    result: Option<&mut MaybeUninit<gw_result>>,
    points: *mut gw_point,
    capacity: usize,
) -> gw_error {
    let trace = |desk: &mut Desk, map: &Level| {
        terrain_at(map, to)?;
        let range = match desk.searcher.resume(map, 0) {
            Err(gridway::Error::NoSearch) => None,
            answer => answer?.and_then(Answer::range),
        };
        let range = range.ok_or_else(|| Fault::argument("the last search found no range"))?;
        let path = range.path_to(to);
        let status = if path.is_some() { gw_status::Found } else { gw_status::Unreachable };
        Ok(desk.last.path(status, path.as_ref(), gw_form::Cells))
    };
    call(|| unsafe { answer((searcher, map), result, (points, capacity), trace) })
}

/// Gives the points of the searcher's last result again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_searcher_points(
    searcher: gw_searcher,
    points: *mut gw_point,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(points, capacity, "points") }?;
        SEARCHERS.read(searcher.id, |desk| {
            buffer.fill_counting(count, desk.last.points.iter().map(|&at| at.into()))
        })
    })
}

/// Gives what each point costs to reach, if the searcher's last result is a range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_searcher_costs(
    searcher: gw_searcher,
    costs: *mut f64,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> gw_error {
    call(|| {
        let buffer = unsafe { Buffer::new(costs, capacity, "costs") }?;
        SEARCHERS
            .read(searcher.id, |desk| buffer.fill_counting(count, desk.last.costs.iter().copied()))
    })
}

/// Gives the cost of the default mover's cheapest path, or infinity if there is none. On a prepared
/// map this is faster than the path. It drops any search in slices.
#[unsafe(no_mangle)]
pub extern "C" fn gw_distance(
    searcher: gw_searcher,
    map: gw_map,
    from: gw_point,
    to: gw_point,
    cost: Option<&mut MaybeUninit<f64>>,
) -> gw_error {
    let measure = |desk: &mut Desk| {
        let cost = MAPS.read(map.id, |map| Ok(desk.searcher.cost(map, from, to)?))?;
        Ok(cost.unwrap_or(f64::INFINITY))
    };
    call(|| give(cost, "cost", || SEARCHERS.write(searcher.id, measure)))
}

/// Whether the request's goals would be out of reach if `cells` were walls; also true if they are
/// already. The map is only read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gw_would_block(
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
        let test = |desk: &mut Desk| {
            MAPS.read(map.id, |map| Ok(desk.searcher.would_block(map, &request, cells)?))
        };
        give(blocks, "blocks", || SEARCHERS.write(searcher.id, test))
    })
}
