use gridway::FlowField;
use wasm_bindgen::prelude::*;

use crate::map::MapHandle;
use crate::sheet::{self, Sheet};
use crate::values::{self, Result, point, points};

#[wasm_bindgen]
pub struct FieldHandle(pub(crate) FlowField);

#[wasm_bindgen]
impl FieldHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &MapHandle, mover: f64, goals: &[f64]) -> Result<Self> {
        map.view(mover)?;
        Ok(Self(FlowField::new(&map.0, &points(goals)?)?.mover(values::mover(mover)?)))
    }

    pub fn advance(&mut self, map: &MapHandle, steps: f64) -> Result<bool> {
        Ok(self.0.advance(&map.0, values::limit("steps", steps)?)?)
    }

    pub fn cost(&mut self, map: &MapHandle, x: f64, y: f64) -> Result<Option<f64>> {
        Ok(self.0.on(&map.0)?.cost(point(x, y)?))
    }

    /// A position, or an empty list.
    pub fn next(&mut self, map: &MapHandle, x: f64, y: f64) -> Result<Sheet> {
        let next = self.0.on(&map.0)?.next(point(x, y)?);
        Ok(sheet::write(|numbers| sheet::add_points(numbers, next.as_slice())))
    }
}
