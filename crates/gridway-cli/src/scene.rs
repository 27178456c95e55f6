//! A loaded map, with the unit that a question is about.

use anyhow::{Context, Result};
use gridway::{Diagonals, Grid, Map, MoverId, Point};

use crate::map_args::MapArgs;
use crate::picture::PictureArg;
use crate::product::Place;
use crate::progress;

pub struct Scene {
    pub map: Map,
    pub mover: MoverId,
    /// Where a picture of the answer goes.
    pub picture: Option<Place>,
    name: String,
    start: Option<Point>,
    goal: Option<Point>,
}

pub fn map_of(grid: Grid, diagonals: Diagonals) -> Map {
    let _spinner = progress::spinner("Finding regions", grid.as_bytes().len());
    Map::new(grid, diagonals)
}

impl Scene {
    pub fn open(map: &MapArgs, diagonals: Diagonals, picture: &PictureArg) -> Result<Self> {
        let (picture, file, name) = (picture.place(map)?, map.load()?, map.name());
        let (map, mover) = (map_of(file.grid, diagonals), MoverId::DEFAULT);
        Ok(Self { map, mover, picture, name, start: file.start, goal: file.goal })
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
        let only_cell = self.start.filter(|_| self.map.grid().as_bytes().len() == 1);
        Ok(vec![self.goal.or(only_cell).with_context(|| self.lacks('G', "TO"))?])
    }

    /// Asks the engine, behind a spinner, and names the map in any refusal.
    pub fn ask<'a, T>(&'a self, question: impl FnOnce(&'a Map) -> gridway::Result<T>) -> Result<T> {
        let _spinner = progress::spinner("Searching", self.map.grid().as_bytes().len());
        question(&self.map).with_context(|| self.name.clone())
    }

    fn lacks(&self, mark: char, argument: &str) -> String {
        format!("{}: the map marks no {mark}, so give {argument} as X,Y", self.name)
    }
}
