//! A map: its edits, its movers, and the questions that need no search.

use gridway::{Grid, Map, Mover, Prepared, View};
use wasm_bindgen::prelude::*;

use crate::question::Question;
use crate::sheet;
use crate::values::{self, Result, count, error, point, points, terrain};

#[wasm_bindgen]
pub struct MapHandle(pub(crate) Held);

pub enum Held {
    Editable(Map),
    Prepared(Prepared),
}

#[wasm_bindgen]
impl MapHandle {
    /// The number of cells that a map of this size has, to be asked before they are allocated.
    pub fn cells(width: f64, height: f64) -> Result<usize> {
        Ok(Grid::check_size(count("a width", width)?, count("a height", height)?)?)
    }

    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32, terrain: Vec<u8>, diagonals: &str) -> Result<Self> {
        let grid = Grid::from_bytes(width, height, terrain)?;
        Ok(Self(Held::Editable(Map::new(grid, diagonals.parse()?))))
    }

    pub fn terrain(&self) -> *const u8 {
        self.map().grid().as_bytes().as_ptr()
    }

    pub fn get(&self, x: f64, y: f64) -> Result<Option<u8>> {
        Ok(self.map().get(point(x, y)?).map(|terrain| terrain.0))
    }

    pub fn set(&mut self, x: f64, y: f64, to: f64) -> Result {
        Ok(self.editable()?.set(point(x, y)?, terrain(to)?)?)
    }

    pub fn fill(&mut self, x: f64, y: f64, far_x: f64, far_y: f64, to: f64) -> Result {
        Ok(self.editable()?.fill(point(x, y)?, point(far_x, far_y)?, terrain(to)?)?)
    }

    /// Takes x, y and terrain for each edit.
    pub fn set_many(&mut self, edits: &[f64]) -> Result {
        let edits = edits.as_chunks().0.iter().map(|&[x, y, to]| Ok((point(x, y)?, terrain(to)?)));
        Ok(self.editable()?.set_many(&edits.collect::<Result<Vec<_>>>()?)?)
    }

    /// Adds a mover, or replaces one, and returns its number. `costs` is terrain, cost, terrain, …
    pub fn put_mover(
        &mut self,
        replaced: Option<f64>,
        size: f64,
        diagonals: &str,
        costs: &[f64],
    ) -> Result<u32> {
        let mut mover = Mover::new().size(count("a size", size)?).diagonals(diagonals.parse()?);
        for &[of, cost] in costs.as_chunks().0 {
            mover = mover.cost(terrain(of)?, cost);
        }
        let id = match (&mut self.0, replaced.map(values::mover).transpose()?) {
            (Held::Editable(map), Some(id)) => map.replace_mover(id, &mover).map(|()| id),
            (Held::Prepared(map), Some(id)) => map.replace_mover(id, &mover).map(|()| id),
            (Held::Editable(map), None) => map.add_mover(&mover),
            (Held::Prepared(map), None) => map.add_mover(&mover),
        };
        Ok(id?.index())
    }

    pub fn open_cells(&self) -> u32 {
        self.map().open_cells()
    }

    pub fn reachable(&self, x: f64, y: f64, to_x: f64, to_y: f64, mover: f64) -> Result<bool> {
        Ok(self.view(mover)?.reachable(point(x, y)?, point(to_x, to_y)?))
    }

    pub fn reach(&self, question: &Question) -> Result<u32> {
        Ok(sheet::status(self.map().reach(&question.request())?))
    }

    pub fn region(&self, x: f64, y: f64, mover: f64) -> Result<Option<u32>> {
        Ok(self.view(mover)?.region(point(x, y)?).map(|region| region.id()))
    }

    pub fn region_size(&self, x: f64, y: f64, mover: f64) -> Result<u32> {
        Ok(self.view(mover)?.region_size(point(x, y)?))
    }

    pub fn region_count(&self, mover: f64) -> Result<u32> {
        Ok(self.view(mover)?.region_count())
    }

    pub fn can_stand(&self, x: f64, y: f64, mover: f64) -> Result<bool> {
        Ok(self.view(mover)?.can_stand(point(x, y)?))
    }

    pub fn line_of_sight(&self, x: f64, y: f64, to_x: f64, to_y: f64, mover: f64) -> Result<bool> {
        Ok(self.view(mover)?.line_of_sight(point(x, y)?, point(to_x, to_y)?))
    }

    pub fn first_blocked(&self, cells: &[f64], mover: f64) -> Result<Option<usize>> {
        Ok(self.view(mover)?.first_blocked(points(cells)?))
    }
}

impl MapHandle {
    #[inline]
    pub fn map(&self) -> &Map {
        match &self.0 {
            Held::Editable(map) => map,
            Held::Prepared(prepared) => prepared,
        }
    }

    fn editable(&mut self) -> Result<&mut Map> {
        match &mut self.0 {
            Held::Editable(map) => Ok(map),
            Held::Prepared(_) => Err(error("a prepared map cannot be edited")),
        }
    }

    #[inline]
    pub fn view(&self, mover: f64) -> Result<View<'_>> {
        Ok(self.map().view(values::mover(mover)?)?)
    }
}
