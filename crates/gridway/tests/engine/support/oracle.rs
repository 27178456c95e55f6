//! What each answer means, computed the slow and plain way. It shares no code with the engine.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use gridway::{Diagonals, Grid, Mover, Point, Terrain};

use super::cells;

const STEPS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// A mover, in a form that the oracle can read.
#[derive(Clone, Debug)]
pub struct Unit {
    pub size: i32,
    pub diagonals: Diagonals,
    pub costs: Vec<(Terrain, f64)>,
}

impl Unit {
    pub fn plain(diagonals: Diagonals) -> Self {
        Self { size: 1, diagonals, costs: Vec::new() }
    }

    pub fn mover(&self) -> Mover {
        let mover = Mover::new().size(self.size as u32).diagonals(self.diagonals);
        self.costs.iter().fold(mover, |mover, &(terrain, cost)| mover.cost(terrain, cost))
    }

    fn cost(&self, terrain: Terrain) -> f64 {
        let own = self.costs.iter().rfind(|own| own.0 == terrain);
        own.map_or(f64::from(terrain.0), |own| own.1)
    }

    /// The cells that it covers when it stands at a position.
    pub fn covers(&self, at: Point) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size * size).map(move |cell| at + Point::new(cell % size, cell / size))
    }

    /// The moves from its nearest cell to `goal`, as if there were no walls.
    pub fn moves_to(&self, at: Point, goal: Point) -> u32 {
        let moves = |cell: Point| {
            let (across, down) = (cell.x.abs_diff(goal.x), cell.y.abs_diff(goal.y));
            if self.diagonals == Diagonals::Never { across + down } else { across.max(down) }
        };
        self.covers(at).map(moves).min().unwrap()
    }
}

/// The limit on bends, and the cost of each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bends {
    pub limit: Option<u32>,
    pub cost: Option<f64>,
}

/// A map as one unit meets it.
pub struct Oracle<'a> {
    pub grid: &'a Grid,
    pub unit: &'a Unit,
    /// What it pays to enter each position; `None` where it cannot stand.
    prices: Vec<Option<f64>>,
}

impl<'a> Oracle<'a> {
    pub fn new(grid: &'a Grid, unit: &'a Unit) -> Self {
        let price = |at| {
            unit.covers(at).try_fold(0.0, |dearest, cell| {
                let cost = unit.cost(grid.get(cell)?);
                (cost > 0.0).then_some(cost.max(dearest))
            })
        };
        Self { grid, unit, prices: cells(grid).map(price).collect() }
    }

    /// The same with `avoid` closed, but for the cells that the unit covers at `from`.
    pub fn avoiding(&self, avoid: &[Point], from: Point) -> Self {
        let mut prices = self.prices.clone();
        for &cell in avoid.iter().filter(|&&cell| self.unit.covers(from).all(|own| own != cell)) {
            for offset in self.unit.covers(Point::default()) {
                if self.grid.get(cell - offset).is_some() {
                    prices[self.index(cell - offset)] = None;
                }
            }
        }
        Self { prices, ..*self }
    }

    pub fn index(&self, at: Point) -> usize {
        at.y as usize * self.grid.width() as usize + at.x as usize
    }

    pub fn price(&self, at: Point) -> Option<f64> {
        self.grid.get(at).and_then(|_| self.prices[self.index(at)])
    }

    pub fn stands(&self, at: Point) -> bool {
        self.price(at).is_some()
    }

    /// Whether `rule` lets the unit pass the corner that two diagonal neighbours share.
    fn passes_corner(&self, rule: Diagonals, from: Point, to: Point) -> bool {
        let sides = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
        let open = sides.into_iter().filter(|&side| self.stands(side)).count();
        match rule {
            Diagonals::Never | Diagonals::Clear => open == 2,
            Diagonals::OneSide => open >= 1,
            Diagonals::Always => true,
        }
    }

    /// The cost of one step, if it is a legal one.
    pub fn step(&self, from: Point, to: Point) -> Option<f64> {
        let price = self.price(to)?;
        match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
            (0, 1) | (1, 0) => Some(price),
            (1, 1) if self.unit.diagonals != Diagonals::Never => {
                self.passes_corner(self.unit.diagonals, from, to).then_some(price * SQRT_2)
            }
            _ => None,
        }
    }

    /// The index of the first cell of a walk that the unit cannot step to.
    pub fn first_blocked(&self, walk: &[Point]) -> Option<usize> {
        (0..walk.len()).find(|&index| match index {
            0 => !self.stands(walk[0]),
            _ => self.step(walk[index - 1], walk[index]).is_none(),
        })
    }

    /// For each cell, the number of its region; and each region's size.
    pub fn regions(&self) -> (Vec<Option<usize>>, Vec<u32>) {
        let (mut regions, mut sizes) = (vec![None; self.prices.len()], Vec::new());
        for seed in cells(self.grid).filter(|&seed| self.stands(seed)) {
            let (mut pending, mut size) = (vec![seed], 0);
            while let Some(at) = pending.pop() {
                if regions[self.index(at)].is_none() {
                    regions[self.index(at)] = Some(sizes.len());
                    size += 1;
                    let around = STEPS.into_iter().map(|step| at + step.into());
                    pending.extend(around.filter(|&to| self.step(at, to).is_some()));
                }
            }
            sizes.extend((size > 0).then_some(size));
        }
        (regions, sizes)
    }

    /// For each cell, the cost of the cheapest path to it, or infinity.
    pub fn costs_from(&self, from: Point, bends: Bends) -> Vec<f64> {
        self.dijkstra(&[from], bends, |at, to| self.step(at, to))
    }

    /// For each cell, the cost of the cheapest path from it to a goal, or infinity.
    pub fn costs_to(&self, goals: &[Point]) -> Vec<f64> {
        self.dijkstra(goals, Bends::default(), |at, to| self.price(to).and(self.step(to, at)))
    }

    /// Dijkstra's search over (cell, heading, bends made), with the last two only where they count.
    fn dijkstra(
        &self,
        seeds: &[Point],
        bends: Bends,
        step: impl Fn(Point, Point) -> Option<f64>,
    ) -> Vec<f64> {
        let headings = if bends.limit.is_some() || bends.cost.is_some() { 8 } else { 1 };
        let counts = bends.limit.map_or(1, |limit| limit as usize + 1);
        let state = |at, heading, made| (self.index(at) * headings + heading) * counts + made;
        let mut best = vec![f64::INFINITY; self.prices.len() * headings * counts];
        // Costs are not negative, so their bits order as they do.
        let mut queue = BinaryHeap::new();
        for &seed in seeds.iter().filter(|&&seed| self.stands(seed)) {
            for heading in 0..headings {
                best[state(seed, heading, 0)] = 0.0;
                queue.push(Reverse((0, seed, heading, 0)));
            }
        }
        while let Some(Reverse((bits, at, heading, made))) = queue.pop() {
            if f64::from_bits(bits) > best[state(at, heading, made)] {
                continue;
            }
            for (direction, offset) in STEPS.into_iter().enumerate() {
                let to = at + offset.into();
                let Some(price) = step(at, to) else { continue };
                let bent = direction % headings != heading;
                let made = made + usize::from(bent && bends.limit.is_some());
                let toll = bends.cost.filter(|_| bent).unwrap_or(0.0);
                let cost = f64::from_bits(bits) + price + toll;
                if made < counts && cost < best[state(to, direction % headings, made)] {
                    best[state(to, direction % headings, made)] = cost;
                    queue.push(Reverse((cost.to_bits(), to, direction % headings, made)));
                }
            }
        }
        let cheapest = |states: &[f64]| states.iter().copied().fold(f64::INFINITY, f64::min);
        best.chunks(headings * counts).map(cheapest).collect()
    }

    /// The dearest price on the straight line between two cells' centres, not counting the first
    /// cell, or the last if it is closed; `None` if the line is not clear.
    pub fn sight(&self, from: Point, to: Point) -> Option<f64> {
        // No line slips between two walls that touch, even where a step may.
        let rule = match self.unit.diagonals {
            Diagonals::Always => Diagonals::OneSide,
            rule => rule,
        };
        let span = to - from;
        let (across, down) = (span.x.abs(), span.y.abs());
        let onward = Point::new(span.x.signum(), span.y.signum());
        let mut dearest = self.grid.get(from).and(self.grid.get(to)).map(|_| 0.0_f64)?;
        for (x, y) in (0..=down).flat_map(|y| (0..=across).map(move |x| (x, y))).skip(1) {
            let at = from + Point::new(x * onward.x, y * onward.y);
            // Twice the cross product is below this bound where the line enters a cell's inside.
            if 2 * (x * down - y * across).abs() < across + down {
                dearest = dearest.max(self.price(at).or((at == to).then_some(0.0))?);
            }
            let meets_corner = (2 * x - 1) * down == (2 * y - 1) * across;
            if meets_corner && x > 0 && y > 0 && !self.passes_corner(rule, at - onward, at) {
                return None;
            }
        }
        Some(dearest)
    }
}
