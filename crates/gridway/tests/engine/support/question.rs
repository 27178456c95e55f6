//! A request that owns its lists, and the answer that the oracle expects to it.

use gridway::{MoverId, Point, Request, Status};

use super::cells;
use super::oracle::{Bends, Oracle};
use super::random::Random;

#[derive(Clone, Debug, Default)]
pub struct Question {
    pub from: Point,
    pub avoid: Vec<Point>,
    pub bends: Bends,
    pub goals: Vec<Point>,
    /// Whether to ask with `to_any`, even for one goal.
    pub any: bool,
    pub within: Option<u32>,
    pub closest: bool,
    pub smooth: bool,
}

/// A status, and for a path the cells where it may end; it must end at the cheapest.
pub struct Expected {
    pub status: Status,
    pub ends: Vec<Point>,
}

impl Question {
    pub fn plain(from: impl Into<Point>, to: impl Into<Point>) -> Self {
        Self { from: from.into(), goals: vec![to.into()], ..Self::default() }
    }

    /// A random start, cells to avoid and rules for bends: all that the cost of a cell depends on.
    pub fn setting_out(random: &mut Random, oracle: &Oracle) -> Self {
        let grid = oracle.grid;
        let mut question = Self { from: mostly_open(random, oracle), ..Self::default() };
        if random.percent(25) {
            for _ in 0..random.pick(&[1, 2, 5, 12, 60]) {
                let reach = random.pick(&[1, 3, 10, 200]);
                question.avoid.push(random.near(grid, question.from, reach));
            }
        }
        // The oracle's search over headings is slow on a large map.
        let chance = if grid.as_bytes().len() < 1000 { 15 } else { 3 };
        question.bends.limit = random.percent(chance).then(|| random.pick(&[0, 1, 2, 3, 6, 12]));
        question.bends.cost = random.percent(chance).then(|| random.pick(&[0.0, 0.25, 1.0, 30.0]));
        question
    }

    /// Chooses new goals and new ways to arrive.
    pub fn aim(&mut self, random: &mut Random, oracle: &Oracle) {
        self.any = random.percent(25);
        let count = if self.any { random.pick(&[1, 2, 3, 9, 40, 40, 300]) } else { 1 };
        self.goals = (0..count).map(|_| mostly_open(random, oracle)).collect();
        if random.percent(15) {
            self.goals[0] = random.near(oracle.grid, self.from, 6);
        }
        self.within = random.percent(25).then(|| random.pick(&[0, 1, 1, 2, 5, 20]));
        self.closest = random.percent(25);
        self.smooth = random.percent(20);
    }

    pub fn request(&self, mover: MoverId) -> Request<'_> {
        let mut request = match self.any {
            true => Request::to_any(self.from, &self.goals),
            false => Request::to(self.from, self.goals[0]),
        };
        request = self.within.map_or(request, |moves| request.within(moves));
        self.on_the_way(request, mover).closest(self.closest).smooth(self.smooth)
    }

    /// Adds to a request what [`Self::setting_out`] chose.
    pub fn on_the_way<'a>(&'a self, mut request: Request<'a>, mover: MoverId) -> Request<'a> {
        request = self.bends.limit.map_or(request, |limit| request.max_bends(limit));
        request = self.bends.cost.map_or(request, |cost| request.bend_cost(cost));
        request.mover(mover).avoid(&self.avoid)
    }

    /// `oracle` already avoids the cells to avoid, and `costs` are its costs from the start.
    pub fn expected(&self, oracle: &Oracle, costs: &[f64]) -> Expected {
        let reached = |at: &Point| costs[oracle.index(*at)].is_finite();
        let mut ends: Vec<Point> = match self.within {
            None => self.goals.iter().copied().filter(reached).collect(),
            Some(most) => {
                let touches = |&at: &Point| {
                    self.goals.iter().any(|&goal| oracle.unit.moves_to(at, goal) <= most)
                };
                cells(oracle.grid).filter(reached).filter(touches).collect()
            }
        };
        let status = if !oracle.stands(self.from) {
            Status::StartBlocked
        } else if !ends.is_empty() {
            Status::Found
        } else if self.closest {
            let gap = |at: Point| {
                let squared = |goal: &Point| (goal.x - at.x).pow(2) + (goal.y - at.y).pow(2);
                self.goals.iter().map(squared).min()
            };
            ends = cells(oracle.grid).filter(reached).collect();
            let least = ends.iter().copied().map(gap).min().unwrap();
            ends.retain(|&at| gap(at) == least);
            Status::Closest
        } else if !self.any && self.within.is_none() && !oracle.stands(self.goals[0]) {
            Status::GoalBlocked
        } else {
            Status::Unreachable
        };
        Expected { status, ends }
    }
}

/// A random cell, most often one where the unit can stand.
pub fn mostly_open(random: &mut Random, oracle: &Oracle) -> Point {
    let tries = random.pick(&[0, 8, 8, 8, 8, 8]);
    let open = (0..tries).map(|_| random.cell(oracle.grid)).find(|&at| oracle.stands(at));
    open.unwrap_or_else(|| random.cell(oracle.grid))
}
