use std::fmt;

use super::job::Job;
use super::openings::Openings;
use super::plan::{Plan, Sheet};
use super::request::Aim;
use crate::grid::{Directions, Rect};
use crate::map::Version;
use crate::{
    Answer, Error, Link, LinkRules, Linker, Map, Path, Point, Range, Request, Result, Status,
    Terrain,
};

/// One thread's scratch for searches. Keep it: it serves any map, clears nothing between
/// searches, and allocates nothing for a request that it has answered before.
///
/// ```
/// use gridway::{Map, Point, Searcher, Terrain};
///
/// let map = Map::from_fn(8, 8, |_| Terrain::OPEN)?;
/// let mut searcher = Searcher::new();
/// let path = searcher.path(&map, (0, 0), (7, 0))?.unwrap();
/// assert_eq!(path.cost(), 7.0);
/// assert_eq!(path.corners(), [Point::new(0, 0), Point::new(7, 0)]);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone)]
pub struct Searcher {
    plan: Plan,
    sheet: Sheet,
    /// How the request ended whose answer is on the sheet, and whether it asked for a range.
    answered: Option<(Status, bool)>,
    paused: Option<Paused>,
    /// The paused request's goals and cells to avoid.
    lists: [Vec<Point>; 2],
    linker: Linker,
    openings: Openings,
}

/// A search that runs in slices.
#[derive(Clone, Copy)]
struct Paused {
    /// Without its lists.
    request: Request<'static>,
    version: Version,
    status: Option<Status>,
}

impl Searcher {
    /// A searcher that holds next to no memory yet.
    pub fn new() -> Self {
        let sheet = Sheet { path: Path::blank(), range: Range::blank() };
        Self {
            plan: Plan::default(),
            sheet,
            answered: None,
            paused: None,
            lists: Default::default(),
            linker: Linker::default(),
            openings: Openings::default(),
        }
    }

    /// The default mover's cheapest path between two positions, or `None` if there is none.
    /// [`Self::search`] also tells why not.
    #[inline]
    pub fn path(
        &mut self,
        map: &Map,
        from: impl Into<Point>,
        to: impl Into<Point>,
    ) -> Result<Option<&Path>> {
        self.search(map, &Request::to(from, to)).map(Answer::path)
    }

    /// The cost of that path. On a [prepared](Map::prepare) map this is faster than the path.
    #[inline]
    pub fn cost(
        &mut self,
        map: &Map,
        from: impl Into<Point>,
        to: impl Into<Point>,
    ) -> Result<Option<f64>> {
        let request = Request::to(from, to);
        let job @ Job { layer, .. } = Job::new(map, &request)?;
        let Some((labels, to)) = job.labelled() else {
            return Ok(self.search(map, &request)?.path().map(Path::cost));
        };
        (self.answered, self.paused) = (None, None);
        let cost = labels.distance(layer, request.from, to, &mut self.plan.meeting);
        Ok(cost.map(|cost| layer.price(cost)))
    }

    /// Answers a request, and drops any search that was paused. A goal in another region costs no
    /// search.
    pub fn search(&mut self, map: &Map, request: &Request) -> Result<Answer<'_>> {
        let job = Job::new(map, request)?;
        self.paused = None;
        let status = self
            .plan
            .begin(job, &mut self.sheet)
            .or_else(|| self.plan.advance(job, u64::MAX, &mut self.sheet));
        self.answered = outcome(request, status);
        Ok(self.last_answer().expect("no search takes 2^64 steps"))
    }

    /// The answer that [`Self::search`] or [`Self::resume`] gave last, for code that cannot keep
    /// the borrow. Edits do not change it; [`Self::begin`] and [`Self::cost`] may replace it.
    #[inline]
    pub fn last_answer(&self) -> Option<Answer<'_>> {
        let (status, is_range) = self.answered?;
        let written = matches!(status, Status::Found | Status::Closest);
        Some(Answer {
            status,
            path: (written && !is_range).then_some(&self.sheet.path),
            range: (written && is_range).then_some(&self.sheet.range),
        })
    }

    /// Sets up a request to be answered in slices, by [`Self::resume`].
    ///
    /// ```
    /// use gridway::{Map, Request, Searcher, Status, Terrain};
    ///
    /// let map = Map::from_fn(64, 64, |at| Terrain(1 + (at.x * at.y % 3) as u8))?;
    /// let mut searcher = Searcher::new();
    /// searcher.begin(&map, &Request::to((0, 0), (63, 63)))?;
    /// let status = loop {
    ///     if let Some(answer) = searcher.resume(&map, 100)? {
    ///         break answer.status();
    ///     }
    ///     // Draw a frame.
    /// };
    /// assert_eq!(status, Status::Found);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn begin(&mut self, map: &Map, request: &Request) -> Result<()> {
        let job = Job::new(map, request)?;
        let status = self.plan.begin(job, &mut self.sheet);
        for (kept, list) in self.lists.iter_mut().zip([request.goals(), request.avoid]) {
            list.clone_into(kept);
        }
        self.answered = None;
        self.paused = Some(Paused {
            request: request.with_lists(&[], &[]),
            version: map.journal.now(),
            status,
        });
        Ok(())
    }

    /// Goes on with the search for at most `steps` nodes. Once it is over, returns the answer that
    /// [`Self::search`] would have given.
    ///
    /// Fails with [`Error::MapChanged`] if the map has been edited since [`Self::begin`].
    pub fn resume(&mut self, map: &Map, steps: u64) -> Result<Option<Answer<'_>>> {
        let paused = self.paused.as_mut().ok_or(Error::NoSearch)?;
        map.journal.check_unchanged(paused.version)?;
        let request = paused.request.with_lists(&self.lists[0], &self.lists[1]);
        if paused.status.is_none() {
            let job = Job { request: &request, layer: map.layer(request.mover)?, map };
            paused.status = self.plan.advance(job, steps, &mut self.sheet);
        }
        self.answered = outcome(&request, paused.status);
        Ok(self.last_answer())
    }

    /// Whether the request's goals would be out of reach if `cells` were set to [`Terrain::WALL`];
    /// also true if they are already. The map is only read, and no path is searched.
    ///
    /// ```
    /// use gridway::{Map, Point, Request, Searcher, Terrain};
    ///
    /// let map = Map::from_fn(5, 2, |_| Terrain::OPEN)?;
    /// let lane = Request::to((0, 0), (4, 0));
    /// let tower = [Point::new(2, 0), Point::new(2, 1)];
    /// assert!(Searcher::new().would_block(&map, &lane, &tower)?);
    /// assert!(!Searcher::new().would_block(&map, &lane, &tower[..1])?);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn would_block(&mut self, map: &Map, request: &Request, cells: &[Point]) -> Result<bool> {
        let job @ Job { layer, .. } = Job::new(map, request)?;
        request.refuse_searching_parts("would_block")?;
        cells.iter().try_for_each(|&at| layer.size().check(at).map(drop))?;
        if layer.tariff.can_enter(Terrain::WALL) {
            return Ok(!self.openings.satisfy(job, cells));
        }
        let closed = cells.iter().flat_map(|&at| layer.positions_over(Rect::cell(at)).cells());
        let reach = self.plan.cut.reach(&layer.regions, request.from, closed);
        Ok(!reach.is_some_and(|reach| request.is_satisfied(layer, |at| reach.contains(at))))
    }

    /// The line with the fewest bends, and then the shortest, between two cells that may be walls
    /// themselves. `None` if there is none within the rules.
    #[inline]
    pub fn link(
        &mut self,
        map: &Map,
        from: impl Into<Point>,
        to: impl Into<Point>,
        rules: LinkRules,
    ) -> Result<Option<&Link>> {
        let (from, to) = (from.into(), to.into());
        let beside =
            |end: Point| Directions::STRAIGHT.filter_map(move |way| map.region(end + way.step()));
        // More than two bends take a search, which ends beside different regions can be spared.
        let is_futile = rules.max_bends > 2
            && !rules.outside
            && !beside(from).any(|a| beside(to).any(|b| a == b));
        self.linker.link(map.bits(), from, to, if is_futile { rules.max_bends(0) } else { rules })
    }
}

fn outcome(request: &Request, status: Option<Status>) -> Option<(Status, bool)> {
    status.map(|status| (status, matches!(request.aim, Aim::Range(_))))
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
