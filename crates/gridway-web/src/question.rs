use gridway::{MoverId, Point, Request};
use wasm_bindgen::prelude::*;

use crate::values::{self, Result, count, point};

/// A [`Request`] that owns its lists. JavaScript fills one in again for every query, which is
/// several times quicker than passing it arrays.
#[wasm_bindgen]
#[derive(Default)]
pub struct Question {
    from: Point,
    to: Option<Point>,
    goals: Vec<Point>,
    budget: Option<f64>,
    avoid: Vec<Point>,
    options: Options,
}

#[derive(Default)]
struct Options {
    mover: MoverId,
    within: Option<u32>,
    closest: bool,
    max_bends: Option<u32>,
    bend_cost: f64,
    smooth: bool,
}

#[wasm_bindgen]
impl Question {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Begins another question.
    pub fn start(&mut self, x: f64, y: f64) -> Result {
        (self.from, self.to, self.budget) = (point(x, y)?, None, None);
        self.options = Options::default();
        self.goals.clear();
        self.avoid.clear();
        Ok(())
    }

    pub fn to(&mut self, x: f64, y: f64) -> Result {
        point(x, y).map(|goal| self.to = Some(goal))
    }

    pub fn add_goal(&mut self, x: f64, y: f64) -> Result {
        point(x, y).map(|goal| self.goals.push(goal))
    }

    pub fn budget(&mut self, budget: f64) {
        self.budget = Some(budget);
    }

    pub fn avoid(&mut self, x: f64, y: f64) -> Result {
        point(x, y).map(|cell| self.avoid.push(cell))
    }

    pub fn mover(&mut self, mover: f64) -> Result {
        values::mover(mover).map(|mover| self.options.mover = mover)
    }

    pub fn within(&mut self, moves: f64) -> Result {
        count("within", moves).map(|moves| self.options.within = Some(moves))
    }

    pub fn closest(&mut self) {
        self.options.closest = true;
    }

    pub fn max_bends(&mut self, bends: f64) -> Result {
        count("maxBends", bends).map(|bends| self.options.max_bends = Some(bends))
    }

    pub fn bend_cost(&mut self, cost: f64) {
        self.options.bend_cost = cost;
    }

    pub fn smooth(&mut self) {
        self.options.smooth = true;
    }
}

impl Question {
    #[inline]
    pub fn request(&self) -> Request<'_> {
        let Options { mover, within, closest, max_bends, bend_cost, smooth } = self.options;
        let request = match (self.to, self.budget) {
            (Some(goal), _) => Request::to(self.from, goal),
            (None, Some(budget)) => Request::range(self.from, budget),
            (None, None) => Request::to_any(self.from, &self.goals),
        };
        let request = request.mover(mover).closest(closest).avoid(&self.avoid);
        let request = within.map_or(request, |moves| request.within(moves));
        let request = max_bends.map_or(request, |bends| request.max_bends(bends));
        request.bend_cost(bend_cost).smooth(smooth)
    }
}
