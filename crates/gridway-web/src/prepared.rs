//! Giving a map an index. JavaScript cannot be made to give a map up, so it is copied.

use gridway::{IndexBudget, Prepared};
use wasm_bindgen::prelude::*;

use crate::map::{Held, MapHandle};
use crate::values::{Result, error, limit};

#[wasm_bindgen]
impl MapHandle {
    pub fn prepare(&self, most_steps: Option<f64>, most_bytes: Option<f64>) -> Result<Self> {
        let mut budget = IndexBudget::new();
        if let Some(most) = most_steps {
            budget = budget.steps(limit("steps", most)?);
        }
        if let Some(most) = most_bytes {
            budget = budget.bytes(limit("bytes", most)?);
        }
        Ok(Self(Held::Prepared(self.map().clone().prepare_within(budget, |_| {}))))
    }

    pub fn load_index(&self, bytes: &[u8]) -> Result<Self> {
        Ok(Self(Held::Prepared(self.map().clone().load_index(bytes)?)))
    }

    pub fn save_index(&self) -> Result<Vec<u8>> {
        Ok(self.prepared()?.save_index())
    }

    pub fn index_kind(&self) -> Result<String> {
        Ok(self.prepared()?.index_kind().name().to_owned())
    }

    pub fn index_bytes(&self) -> Result<usize> {
        Ok(self.prepared()?.index_bytes())
    }
}

impl MapHandle {
    fn prepared(&self) -> Result<&Prepared> {
        match &self.0 {
            Held::Prepared(prepared) => Ok(prepared),
            Held::Editable(_) => Err(error("this map has no index")),
        }
    }
}
