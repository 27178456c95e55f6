//! Seeded choices, so that a failure can be run again.

use gridway::{Grid, Point};

pub struct Random(gridway::Random);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(gridway::Random::new(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u32) as usize
    }

    /// Both ends included.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.below((most - least + 1) as usize) as i32
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A cell of the grid. Many lie on the rim of a 64×64 tile, where the engine has special cases.
    pub fn cell(&mut self, grid: &Grid) -> Point {
        let [x, y] = [grid.width(), grid.height()].map(|side| {
            let last = side as i32 - 1;
            if last >= 64 && self.percent(20) {
                (64 * self.between(0, last / 64) + self.between(-2, 1)).clamp(0, last)
            } else {
                self.between(0, last)
            }
        });
        Point::new(x, y)
    }

    /// A cell of the grid at most `reach` columns and rows from `at`.
    pub fn near(&mut self, grid: &Grid, at: Point, reach: i32) -> Point {
        let [x, y] = [(at.x, grid.width()), (at.y, grid.height())]
            .map(|(along, side)| (along + self.between(-reach, reach)).clamp(0, side as i32 - 1));
        Point::new(x, y)
    }
}
