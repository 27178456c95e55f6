use std::collections::BTreeMap;

use gridway::{Flow, LinkRules, Map, Mover, MoverId, Point, Prepared, Searcher, Status, Terrain};

use super::flows::Flows;
use super::level::Level;
use super::{At, Op, Reply, Request};
use crate::lines::quote;
use crate::{Error, Result};

/// A map, with the movers and flow fields that requests have made for it.
pub struct Session {
    level: Level,
    searcher: Searcher,
    movers: BTreeMap<String, MoverId>,
    flows: Flows,
}

impl Session {
    /// A session in which no mover has a name yet.
    pub fn new(map: Map) -> Self {
        Self::on(Level::Editable(map))
    }

    /// A session whose paths use an index, and which refuses edits.
    pub fn prepared(level: Prepared) -> Self {
        Self::on(Level::Prepared(level))
    }

    fn on(level: Level) -> Self {
        Self { level, searcher: Searcher::new(), movers: BTreeMap::new(), flows: Flows::default() }
    }

    /// The map, with every edit so far.
    pub fn map(&self) -> &Map {
        self.level.map()
    }

    /// Appends the JSON answer to a JSON request. If that is an error, it is also returned.
    pub fn respond(&mut self, request: &[u8], out: &mut Vec<u8>) -> Result<()> {
        let reply = match &Request::parse(request) {
            Ok(request) => self.answer(request),
            Err(error) => Err(error.clone()),
        };
        match &reply {
            Ok(reply) => reply.write(out),
            Err(error) => Reply::Error(error.clone()).write(out),
        }
        reply.map(drop)
    }

    /// Answers a request. A bad one changes nothing.
    pub fn answer(&mut self, request: &Request) -> Result<Reply> {
        request.check_fields()?;
        let mover = self.mover(request.mover.as_deref())?;
        Ok(match request.op {
            Op::Reach => Reply::Status(self.map().reach(&route(request, mover)?)?),
            Op::Path => self.path(request, mover)?,
            Op::Link => self.link(request)?,
            Op::Set => self.set(request)?,
            Op::Mover => self.define_mover(request)?,
            Op::Range => self.range(request, mover)?,
            Op::WouldBlock => {
                let (route, cells) = (route(request, mover)?, need(&request.cells, "cells")?);
                Reply::Blocks(self.searcher.would_block(self.level.map(), &route, cells)?)
            }
            Op::Flow => self.sample_flow(request, mover)?,
            Op::LineOfSight => {
                let (from, to) = ends(request)?;
                self.check_on_map(&[from, to])?;
                Reply::Visible(self.map().view(mover)?.line_of_sight(from, to))
            }
            Op::CheckPath => {
                let cells = need(&request.path, "path")?;
                self.check_on_map(cells)?;
                Reply::FirstBlocked(self.map().view(mover)?.first_blocked(cells.iter().copied()))
            }
            Op::Region => {
                let (at, view) = (one(need(&request.at, "at")?)?, self.map().view(mover)?);
                self.check_on_map(&[at])?;
                Reply::Region {
                    id: view.region(at).map(|region| region.id()),
                    size: view.region_size(at),
                }
            }
            Op::Info => Reply::Info {
                width: self.map().width(),
                height: self.map().height(),
                open: self.map().open_cells(),
                regions: self.map().region_count(),
            },
        })
    }

    /// The mover of this name, or the default one.
    pub fn mover(&self, name: Option<&str>) -> Result<MoverId> {
        let Some(name) = name else { return Ok(MoverId::DEFAULT) };
        self.movers.get(name).copied().ok_or_else(|| {
            Error::new(format!("no mover is named {}: define it with the op `mover`", quote(name)))
        })
    }

    /// The whole flow field that `flow` requests with this mover and these goals read from.
    pub fn flow(&mut self, mover: MoverId, goals: &[Point]) -> Result<Flow<'_>> {
        Ok(self.flows.towards(self.level.map(), mover, goals)?)
    }

    fn path(&mut self, request: &Request, mover: MoverId) -> Result<Reply> {
        let answer = self.searcher.search(self.level.map(), &route(request, mover)?)?;
        let status = answer.status();
        Ok(answer.path().map_or(Reply::Status(status), |path| Reply::Path {
            status,
            path: path.clone(),
            bends: request.max_bends.is_some() || request.bend_cost.is_some(),
            waypoints: request.smooth == Some(true),
        }))
    }

    fn range(&mut self, request: &Request, mover: MoverId) -> Result<Reply> {
        let (from, budget) = (*need(&request.from, "from")?, *need(&request.budget, "budget")?);
        let search = with_options(gridway::Request::range(from, budget), request, mover);
        let answer = self.searcher.search(self.level.map(), &search)?;
        Ok(answer.range().cloned().map_or(Reply::Status(answer.status()), Reply::Range))
    }

    fn link(&mut self, request: &Request) -> Result<Reply> {
        let (from, to) = ends(request)?;
        let rules = LinkRules::new().outside(request.outside == Some(true));
        let rules = request.max_bends.map_or(rules, |most| rules.max_bends(most));
        let link = self.searcher.link(self.level.map(), from, to, rules)?;
        Ok(link.cloned().map_or(Reply::Status(Status::Unreachable), Reply::Link))
    }

    fn sample_flow(&mut self, request: &Request, mover: MoverId) -> Result<Reply> {
        let At::Many(positions) = need(&request.at, "at")? else {
            return Err(Error::new("`at` is a list of positions here: [[x,y],...]"));
        };
        self.check_on_map(positions)?;
        let flow = self.flow(mover, goals(request)?)?;
        let (costs, next) = positions.iter().map(|&at| (flow.cost(at), flow.next(at))).unzip();
        Ok(Reply::Flow { costs, next })
    }

    fn set(&mut self, request: &Request) -> Result<Reply> {
        let Request { at, cells, from, to, edits, terrain, .. } = request;
        let map = self.level.editable()?;
        let needed = || need(terrain, "terrain").copied();
        match (at, cells, from.or(*to), edits) {
            (Some(at), None, None, None) => map.set(one(at)?, needed()?)?,
            (None, Some(cells), None, None) => {
                let terrain = needed()?;
                map.set_many(&cells.iter().map(|&at| (at, terrain)).collect::<Vec<_>>())?;
            }
            (None, None, Some(_), None) => {
                let (corner, opposite) = ends(request)?;
                map.fill(corner, opposite, needed()?)?;
            }
            (None, None, None, Some(edits)) if terrain.is_none() => map.set_many(edits)?,
            _ => {
                return Err(Error::new(
                    "`set` takes `terrain` with one of `at`, `cells`, or `from` and `to`; \
                     or else `edits` alone",
                ));
            }
        }
        Ok(Reply::Done)
    }

    fn define_mover(&mut self, request: &Request) -> Result<Reply> {
        let name = need(&request.name, "name")?;
        let mut mover = Mover::new().size(request.size.unwrap_or(1));
        if let Some(rule) = request.diagonals {
            mover = mover.diagonals(rule);
        }
        for (&terrain, &cost) in request.costs.iter().flatten() {
            mover = mover.cost(Terrain(terrain), cost);
        }
        match self.movers.get(name) {
            Some(&id) => self.level.replace_mover(id, &mover)?,
            None => _ = self.movers.insert(name.clone(), self.level.add_mover(&mover)?),
        }
        Ok(Reply::Done)
    }

    /// For the engine's calls that take a position off the map for a wall.
    fn check_on_map(&self, positions: &[Point]) -> Result<()> {
        let (width, height) = (self.map().width(), self.map().height());
        match positions.iter().find(|&&at| self.map().grid().get(at).is_none()) {
            Some(&at) => Err(gridway::Error::OffMap { at, width, height }.into()),
            None => Ok(()),
        }
    }
}

/// The search from `from` to the goals.
#[inline]
fn route(request: &Request, mover: MoverId) -> Result<gridway::Request<'_>> {
    let (from, goals) = (*need(&request.from, "from")?, goals(request)?);
    let search = match request.to {
        Some(to) => gridway::Request::to(from, to),
        None => gridway::Request::to_any(from, goals),
    };
    Ok(with_options(search, request, mover))
}

#[inline]
fn with_options<'a>(
    search: gridway::Request<'a>,
    request: &'a Request,
    mover: MoverId,
) -> gridway::Request<'a> {
    let search = search
        .mover(mover)
        .avoid(request.avoid.as_deref().unwrap_or_default())
        .closest(request.closest == Some(true))
        .smooth(request.smooth == Some(true));
    let search = request.within.map_or(search, |moves| search.within(moves));
    let search = request.max_bends.map_or(search, |most| search.max_bends(most));
    request.bend_cost.map_or(search, |cost| search.bend_cost(cost))
}

fn goals(request: &Request) -> Result<&[Point]> {
    match (&request.to, &request.to_any) {
        (Some(goal), None) => Ok(std::slice::from_ref(goal)),
        (None, Some(goals)) => Ok(goals),
        (None, None) => Err(Error::new("missing field `to` or `to_any`")),
        (Some(_), Some(_)) => Err(Error::new("give `to` or `to_any`, not both")),
    }
}

fn ends(request: &Request) -> Result<(Point, Point)> {
    Ok((*need(&request.from, "from")?, *need(&request.to, "to")?))
}

fn one(at: &At) -> Result<Point> {
    match at {
        At::One(at) => Ok(*at),
        At::Many(_) => Err(Error::new("`at` is one position here: [x,y]")),
    }
}

fn need<'a, T>(field: &'a Option<T>, name: &str) -> Result<&'a T> {
    field.as_ref().ok_or_else(|| Error::new(format!("missing field `{name}`")))
}
