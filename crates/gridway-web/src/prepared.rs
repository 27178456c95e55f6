use gridway::{IndexBudget, Prepared};
use wasm_bindgen::prelude::*;

use crate::map::MapHandle;
use crate::values::{Result, limit};

/// It has its own copy of the map, since JavaScript cannot be made to give one up.
#[wasm_bindgen]
pub struct PreparedHandle(pub(crate) Prepared);

#[wasm_bindgen]
impl PreparedHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &MapHandle, most_steps: Option<f64>, most_bytes: Option<f64>) -> Result<Self> {
        let mut budget = IndexBudget::new();
        if let Some(most) = most_steps {
            budget = budget.steps(limit("steps", most)?);
        }
        if let Some(most) = most_bytes {
            budget = budget.bytes(limit("bytes", most)?);
        }
        Ok(Self(map.0.clone().prepare_within(budget, |_| {})))
    }

    pub fn from_bytes(map: &MapHandle, bytes: &[u8]) -> Result<Self> {
        Ok(Self(map.0.clone().load_index(bytes)?))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.save_index()
    }

    pub fn kind(&self) -> String {
        self.0.index_kind().name().to_owned()
    }

    pub fn index_bytes(&self) -> f64 {
        self.0.index_bytes() as f64
    }
}
