use std::collections::BTreeMap;

use gridway::{LinkRules, Map, MoverId, Point, Prepared, Searcher};

use super::answer::{Body, JsonAnswer};
use super::flows::Flows;
use super::level::Level;
use super::request::{JsonRequest, Op, need};
use crate::lines::quote;
use crate::{Error, Result};

/// A mover's name is kept for as long as the session.
const MOST_NAME: usize = 255;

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

    /// Answers one JSON object. A bad request changes nothing; [`JsonAnswer::error`] words it.
    pub fn answer(&mut self, json: &[u8]) -> Result<JsonAnswer<'_>> {
        // Borrowed in place, as a request is some hundreds of bytes.
        let parsed = JsonRequest::parse(json);
        let request = parsed.as_ref().map_err(Error::clone)?;
        request.check_fields()?;
        match request.op {
            Op::Set => set(self.level.editable()?, request)?,
            Op::Mover => self.define_mover(request)?,
            _ => {}
        }
        self.look_up(request).map(JsonAnswer)
    }

    fn look_up(&mut self, request: &JsonRequest) -> Result<Body<'_>> {
        let (map, mover) = (self.level.map(), self.mover(request.mover.as_deref())?);
        Ok(match request.op {
            Op::Set | Op::Mover => Body::Done,
            Op::Reach => Body::Reach(map.reach(&request.route(mover)?)?),
            Op::Path => Body::Search {
                answer: self.searcher.search(map, &request.route(mover)?)?,
                with_bends: request.max_bends.is_some() || request.bend_cost.is_some(),
            },
            Op::Range => Body::Search {
                answer: self.searcher.search(map, &request.range(mover)?)?,
                with_bends: false,
            },
            Op::Link => {
                let [from, to] = request.ends()?;
                let rules = LinkRules::new().outside(request.outside == Some(true));
                let rules = request.max_bends.into_iter().fold(rules, LinkRules::max_bends);
                Body::Link(self.searcher.link(map, from, to, rules)?)
            }
            Op::WouldBlock => {
                let (route, cells) = (request.route(mover)?, need(&request.cells, "cells")?);
                Body::Blocks(self.searcher.would_block(map, &route, cells)?)
            }
            Op::Flow => {
                let at = on_map(map, request.positions()?)?.to_vec();
                let (goals, within) = (request.goals()?, request.within);
                Body::Flow(self.flows.towards(map, mover, goals, within)?, at)
            }
            Op::LineOfSight => {
                let [from, to] = on_map(map, request.ends()?)?;
                Body::Visible(map.view(mover)?.line_of_sight(from, to))
            }
            Op::FirstBlocked => {
                let cells = on_map(map, need(&request.path, "path")?)?;
                Body::FirstBlocked(map.view(mover)?.first_blocked(cells.iter().copied()))
            }
            Op::Region => {
                let ([at], view) = (on_map(map, [request.position()?])?, map.view(mover)?);
                let id = view.region(at).map(|region| region.id());
                Body::Region { id, size: view.region_size(at) }
            }
            Op::Info => Body::Info(map),
        })
    }

    /// The mover of this name, or the default one.
    fn mover(&self, name: Option<&str>) -> Result<MoverId> {
        let Some(name) = name else { return Ok(MoverId::DEFAULT) };
        self.movers.get(name).copied().ok_or_else(|| {
            Error::new(format!("no mover is named {}: define it with the op `mover`", quote(name)))
        })
    }

    fn define_mover(&mut self, request: &JsonRequest) -> Result<()> {
        let (name, mover) = (need(&request.name, "name")?, request.definition());
        if name.chars().nth(MOST_NAME).is_some() {
            return Err(Error::new(format!("a mover's name has at most {MOST_NAME} characters")));
        }
        match self.movers.get(name) {
            Some(&id) => self.level.replace_mover(id, &mover)?,
            None => _ = self.movers.insert(name.clone(), self.level.add_mover(&mover)?),
        }
        Ok(())
    }
}

fn set(map: &mut Map, request: &JsonRequest) -> Result<()> {
    let JsonRequest { at, cells, from, to, edits, terrain, .. } = request;
    let needed = || need(terrain, "terrain").copied();
    match (at, cells, from.or(*to), edits) {
        (Some(_), None, None, None) => map.set(request.position()?, needed()?)?,
        (None, Some(cells), None, None) => {
            let terrain = needed()?;
            map.set_many(&cells.iter().map(|&at| (at, terrain)).collect::<Vec<_>>())?;
        }
        (None, None, Some(_), None) => {
            let [corner, opposite] = request.ends()?;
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
    Ok(())
}

/// Refuses a position off the map, which the engine's look-ups would take for a wall.
fn on_map<T: AsRef<[Point]>>(map: &Map, positions: T) -> Result<T> {
    match positions.as_ref().iter().find(|&&at| !map.contains(at)) {
        Some(&at) => {
            Err(gridway::Error::OffMap { at, width: map.width(), height: map.height() }.into())
        }
        None => Ok(positions),
    }
}
