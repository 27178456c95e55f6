//! The questions that need a searcher.

use gridway::{LinkRules, Range, Searcher};
use wasm_bindgen::prelude::*;

use crate::map::MapHandle;
use crate::question::Question;
use crate::sheet::{self, Sheet};
use crate::values::{self, Result, count, point, points};

#[wasm_bindgen]
#[derive(Default)]
pub struct SearcherHandle(Searcher);

#[wasm_bindgen]
impl SearcherHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn search(&mut self, map: &MapHandle, question: &Question) -> Result<Sheet> {
        Ok(sheet::of_answer(Some(self.0.search(map.map(), &question.request())?)))
    }

    pub fn cost(
        &mut self,
        map: &MapHandle,
        x: f64,
        y: f64,
        to_x: f64,
        to_y: f64,
    ) -> Result<Option<f64>> {
        Ok(self.0.cost(map.map(), point(x, y)?, point(to_x, to_y)?)?)
    }

    pub fn begin(&mut self, map: &MapHandle, question: &Question) -> Result {
        Ok(self.0.begin(map.map(), &question.request())?)
    }

    pub fn resume(&mut self, map: &MapHandle, steps: f64) -> Result<Sheet> {
        Ok(sheet::of_answer(self.0.resume(map.map(), values::limit("steps", steps)?)?))
    }

    pub fn range(&mut self, map: &MapHandle, question: &Question) -> Result<Option<RangeHandle>> {
        Ok(self.0.search(map.map(), &question.request())?.range().cloned().map(RangeHandle))
    }

    pub fn would_block(
        &mut self,
        map: &MapHandle,
        question: &Question,
        cells: &[f64],
    ) -> Result<bool> {
        Ok(self.0.would_block(map.map(), &question.request(), &points(cells)?)?)
    }

    /// The bends, the length and the corners, or an empty list.
    #[expect(clippy::too_many_arguments, reason = "a position crosses as two numbers")]
    pub fn link(
        &mut self,
        map: &MapHandle,
        x: f64,
        y: f64,
        to_x: f64,
        to_y: f64,
        max_bends: Option<f64>,
        outside: bool,
    ) -> Result<Sheet> {
        let mut rules = LinkRules::new().outside(outside);
        rules.max_bends = max_bends.map_or(Ok(rules.max_bends), |most| count("maxBends", most))?;
        let link = self.0.link(map.map(), point(x, y)?, point(to_x, to_y)?, rules)?;
        Ok(sheet::write(|numbers| {
            if let Some(link) = link {
                numbers.extend([link.bends(), link.length()].map(f64::from));
                sheet::add_points(numbers, link.corners());
            }
        }))
    }
}

#[wasm_bindgen]
pub struct RangeHandle(pub(crate) Range);

#[wasm_bindgen]
impl RangeHandle {
    pub fn size(&self) -> usize {
        self.0.cells().len()
    }

    /// x, y and cost for each cell.
    pub fn cells(&self) -> Sheet {
        let cells = self.0.cells().flat_map(|(at, cost)| [at.x.into(), at.y.into(), cost]);
        sheet::write(|numbers| numbers.extend(cells))
    }

    pub fn cost(&self, x: f64, y: f64) -> Result<Option<f64>> {
        Ok(self.0.cost(point(x, y)?))
    }

    /// A path, or an empty list.
    pub fn path_to(&self, x: f64, y: f64) -> Result<Sheet> {
        let path = self.0.path_to(point(x, y)?);
        Ok(sheet::write(|numbers| path.iter().for_each(|path| sheet::add_path(numbers, path))))
    }
}
