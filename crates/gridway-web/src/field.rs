use gridway::FlowField;
use wasm_bindgen::prelude::*;

use crate::map::MapHandle;
use crate::sheet::{self, Sheet};
use crate::values::{self, Result, count, point, points};

#[wasm_bindgen]
pub struct FieldHandle(pub(crate) FlowField);

#[wasm_bindgen]
impl FieldHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &MapHandle, goals: &[f64], mover: f64, within: Option<f64>) -> Result<Self> {
        map.view(mover)?;
        let field = FlowField::new(map.map(), &points(goals)?)?.mover(values::mover(mover)?);
        Ok(Self(match within {
            Some(moves) => field.within(count("within", moves)?),
            None => field,
        }))
    }

    pub fn advance(&mut self, map: &MapHandle, steps: f64) -> Result<bool> {
        Ok(self.0.advance(map.map(), values::limit("steps", steps)?)?)
    }

    pub fn cost(&mut self, map: &MapHandle, x: f64, y: f64) -> Result<Option<f64>> {
        Ok(self.0.on(map.map())?.cost(point(x, y)?))
    }

    /// A position, or an empty list.
    pub fn next(&mut self, map: &MapHandle, x: f64, y: f64) -> Result<Sheet> {
        let next = self.0.on(map.map())?.next(point(x, y)?);
        Ok(sheet::write(|numbers| sheet::add_points(numbers, next.as_slice())))
    }
}
