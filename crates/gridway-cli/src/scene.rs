//! A loaded map. Commands put to it the requests of `gridway query`, so both give the same answers.

use anyhow::{Context, Result};
use gridway::{Diagonals, Flow, Grid, Map, Point, View};
use gridway_formats::query::{Reply, Request, Session};

use crate::load::MapArgs;
use crate::progress;

const UNIT: &str = "unit";

pub struct Scene {
    pub session: Session,
    name: String,
    start: Option<Point>,
    goal: Option<Point>,
    mover: Option<&'static str>,
}

pub fn map_of(grid: Grid, diagonals: Diagonals) -> Map {
    let _spinner = progress::spinner("Finding regions", grid.as_bytes().len());
    Map::new(grid, diagonals)
}

impl Scene {
    pub fn open(map: &MapArgs, diagonals: Diagonals) -> Result<Self> {
        let file = map.load()?;
        let session = Session::new(map_of(file.grid, diagonals));
        Ok(Self { session, name: map.name(), start: file.start, goal: file.goal, mover: None })
    }

    pub fn map(&self) -> &Map {
        self.session.map()
    }

    /// The map as the unit sees it.
    pub fn view(&self) -> Result<View<'_>> {
        Ok(self.map().view(self.session.mover(self.mover)?)?)
    }

    /// Makes every later request one about the mover that this request defines.
    pub fn use_mover(&mut self, mut definition: Request) -> Result<()> {
        definition.name = Some(UNIT.to_owned());
        self.session.answer(&definition)?;
        self.mover = Some(UNIT);
        Ok(())
    }

    /// The start given, or else the map's.
    pub fn start(&self, given: Option<Point>) -> Result<Point> {
        given.or(self.start).with_context(|| self.lacks('S', "FROM"))
    }

    /// The goals given, or else the map's.
    pub fn goals(&self, given: &[Point]) -> Result<Vec<Point>> {
        if !given.is_empty() {
            return Ok(given.to_vec());
        }
        // The only cell of a 1x1 map has room for one letter.
        let only_cell = self.start.filter(|_| self.map().grid().as_bytes().len() == 1);
        Ok(vec![self.goal.or(only_cell).with_context(|| self.lacks('G', "TO"))?])
    }

    pub fn ask(&mut self, request: &mut Request) -> Result<Reply> {
        request.mover = self.mover.map(str::to_owned);
        let _spinner = progress::spinner("Searching", self.map().grid().as_bytes().len());
        Ok(self.session.answer(request).map_err(|error| error.in_file(&self.name))?)
    }

    pub fn flow(&mut self, goals: &[Point]) -> Result<Flow<'_>> {
        Ok(self.session.flow(self.session.mover(self.mover)?, goals)?)
    }

    fn lacks(&self, mark: char, argument: &str) -> String {
        format!("{}: the map marks no {mark}, so give {argument} as X,Y", self.name)
    }
}
